"""The side panel's large picture of the rider."""

from textual.geometry import Region

from solvers.core.puzzle import State
from tui.drawing.canvas import plain_text
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.panel import Panel, appearance_of, set_titles
from tui.explorer.widgets.pictured import Pictured, View
from tui.pixels.holes import HOLE


class Gauge(Panel, Pictured):
    """Its words are text. Where the board has pixels, so has the picture, and the two move together."""

    def __init__(self, board: BoardView) -> None:
        super().__init__(id="gauge")
        self._board = board

    def show_rider(self, state: State, is_large: bool) -> None:
        painter, sheet = self._board.painter, self._board.sheet
        assert painter and sheet
        self.show(
            *painter.gauge(state, is_large, appearance_of(self).plain, HOLE if sheet.has_pixels else "")
        )
        set_titles(self, painter.gauge_title)

    def view(self) -> View | None:
        rows = [text for text in map(plain_text, self.lines) if HOLE in text]
        if not rows or not self._board.sheet:
            return None
        return self._board.sheet.portrait(Region(rows[0].index(HOLE), 0, rows[0].count(HOLE), len(rows)))
