"""The side panel's large picture of the rider."""

from textual.geometry import Region

from solvers.core.puzzle import State
from tui.drawing.canvas import plain_text
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.panel import Panel, set_titles
from tui.explorer.widgets.pictured import Pictured, View
from tui.pixels.holes import HOLE


class Gauge(Panel, Pictured):
    """The gauge's words are text. Its picture is in pixels if the board's is, and the two move together."""

    def __init__(self, board: BoardView) -> None:
        super().__init__(id="gauge")
        self._board = board

    def show_rider(self, state: State, is_large: bool) -> None:
        painter = self._board.painter
        assert painter
        hole = HOLE if self._board.pixels else ""  # Given no hole, the painter draws the rider in text.
        self.show(*painter.gauge(state, is_large, hole))
        set_titles(self, painter.gauge_title)

    def view(self) -> View | None:
        """The rider's portrait, fitted to the rectangle of holes that the painter has left."""
        rows = [text for text in map(plain_text, self.lines) if HOLE in text]
        if not rows or not self._board.pixels:
            return None
        top_row = rows[0]  # The rectangle begins on the gauge's first line.
        holes = Region(x=top_row.index(HOLE), y=0, width=top_row.count(HOLE), height=len(rows))
        return self._board.pixels.portrait(holes)
