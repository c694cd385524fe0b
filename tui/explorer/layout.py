"""How the main screen's width is shared between the browser, the board and the side column."""

from collections.abc import Callable

WIDE, WIDER = 110, 150
"""From these many columns up, the browser has room beside the others, and then the side column grows."""
BROWSER_WIDTH = 31
SIDE_WIDTH, WIDER_SIDE_WIDTH, WHOLE_ANSWER_WIDTH = 27, 35, 65
GOOD_SCALE = 6
"""A cell this wide reads well, so the browser is not folded away to make it wider."""


def usual_side_width(width: int) -> int:
    return WIDER_SIDE_WIDTH if width >= WIDER else SIDE_WIDTH


class Layout:
    def __init__(self, width: int, scale_in: Callable[[int], int]) -> None:
        """`scale_in` gives a cell's width in a board panel of some width, or 0 if the puzzle does not fit."""
        self.width = width
        self.is_wide = width >= WIDE
        self._side = usual_side_width(width)
        self._scale_in = scale_in

    def has_room_for_browser(self) -> bool:
        beside, alone = self._scale(True, self._side), self._scale(False, self._side)
        return self.is_wide and beside >= min(alone, GOOD_SCALE)

    def side_width(self, browser: bool, covered: bool, long_lines: bool, is_focused: bool) -> int:
        """The side column's width, or 0 to fold it away. A maze's answer has long lines."""
        scale = self._scale(browser, self._side)
        if (browser and not self.is_wide) or (covered and not scale):
            return 0
        can_spare_room = 0 < scale == self._scale(browser, WHOLE_ANSWER_WIDTH)
        return WHOLE_ANSWER_WIDTH if long_lines and (is_focused or can_spare_room) else self._side

    def _scale(self, browser: bool, side: int) -> int:
        return self._scale_in(self.width - BROWSER_WIDTH * browser - side)
