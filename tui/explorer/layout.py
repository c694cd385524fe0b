"""How the window's width is shared out. The panels' widths do not depend on a puzzle's size."""

WIDE = 110
"""From this width up, the browser can stay beside the other panels."""
WIDER = 150
"""From this width up, the browser is shown at the start, and a 9×9 maze still fits in text."""
WIDEST = 180
"""From this width up, a maze's answer has whole lines, and a 9×9 maze still fits in text."""

BROWSER_WIDTH = 31
WHOLE_ANSWER_WIDTH = 65
"""The side column's width when it holds the judge's lines of ten intersections."""


def side_width(window_width: int, is_maze: bool) -> int:
    """The side column's usual width. Beside a maze it holds five intersections of the answer."""
    if window_width >= WIDER:
        return 35
    return 33 if is_maze else 27
