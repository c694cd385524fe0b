"""How the window's width is shared out. The panels' widths do not depend on a puzzle's size."""

WIDE = 110
"""From this width up, the browser can stay beside the other panels."""
WIDER = 150
"""From this width up, the browser is shown at the start, because a 9×9 maze in text still fits beside it."""
WIDEST = 180
"""From this width up, a maze's answer is shown in whole lines, because a 9×9 maze in text still fits."""

BROWSER_WIDTH = 31
BOARD_SIDE_WIDTH = 27
MAZE_SIDE_WIDTH = 33
"""Beside a maze, the side column holds five intersections of the answer."""
PADDED_SIDE_WIDTH = 35
"""From the width `WIDER` up, `app.tcss` pads the side column's panels."""
WHOLE_ANSWER_WIDTH = 65
"""The side column's width when it holds the judge's lines of ten intersections."""


def side_width(window_width: int, is_maze: bool) -> int:
    """The side column's usual width."""
    if window_width >= WIDER:
        return PADDED_SIDE_WIDTH
    return MAZE_SIDE_WIDTH if is_maze else BOARD_SIDE_WIDTH
