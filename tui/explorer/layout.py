"""How the width is shared out. It depends on the window and not on a puzzle's size, so it holds still."""

WIDE, WIDER, WIDEST = 110, 150, 180
"""From these widths up, the browser can stay beside the other panels; it does so unasked; and a maze's
answer has whole lines. At each of the last two, a 9×9 maze still fits in text."""
WHOLE_ANSWER_WIDTH = 65


def side_width(width: int, is_maze: bool) -> int:
    """The side column's width. Beside a maze it holds five intersections of the answer."""
    return 35 if width >= WIDER else 33 if is_maze else 27
