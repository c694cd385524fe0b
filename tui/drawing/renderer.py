"""The one renderer: a puzzle, a scene and a zoom become rows, for the board widget and for printing alike."""

from itertools import chain
from operator import itemgetter
from typing import Any

from solvers.core.geometry import Cell
from tui.drawing.canvas import Line, Picture, Position, joined, line
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene


class Renderer:
    """Paints only the tiles that are asked for, so that a large puzzle costs no more than a small one."""

    def __init__(self, painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> None:
        self.painter = painter
        self.scene = scene
        self.zoom = zoom
        self.colourless = colourless
        rows, columns = painter.puzzle.rows, painter.puzzle.columns
        x, y = zoom.corner_of((rows, columns))
        self.size = x + zoom.width - zoom.gap[0], y + zoom.height - zoom.gap[1]
        """The puzzle's size in characters, without the rulers."""
        self.margin = len(str(rows)) + 1
        """The width of the rows' numbers."""
        self._tiles: dict[tuple[int, range], list[Picture]] = {}

    def tiles(self, y: int, columns: range) -> list[Picture]:
        """The tiles that a line runs through."""
        row = self._row_at(y)
        if (row, columns) not in self._tiles:
            self._tiles[row, columns] = [self._tile((row, column)) for column in columns]
        return self._tiles[row, columns]

    def corner_of(self, cell: Cell, layer: int = 0) -> Position:
        return self.zoom.corner_of(cell)

    def cell_at(self, tile: Cell) -> tuple[Cell, int | None]:
        """The cell that a tile shows, and its layer if there are several."""
        return tile, None

    def line(self, y: int, columns: range) -> Line:
        within = y % self.zoom.height
        return joined(chain.from_iterable(map(itemgetter(within), self.tiles(y, columns))))

    def row_number(self, y: int) -> str:
        return f"{self._row_at(y)} " if y % self.zoom.height == self.zoom.label_at[1] else ""

    def ruler(self, columns: range, xs: range) -> str:
        """The columns' numbers that lie wholly within some xs. Some are left out if they would touch."""
        digits, ruler = len(str(self.painter.puzzle.columns)), ""
        every = next(every for every in (1, 5, 10) if every * self.zoom.width > digits)
        for column in columns:
            x = self.zoom.corner_of((1, column))[0] + self.zoom.label_at[0] - (len(str(column)) - 1) // 2
            if (column % every == 0 or column == 1) and xs.start <= x <= xs.stop - len(str(column)):
                ruler = ruler.ljust(x - xs.start) + str(column)
        return ruler

    def picture(self) -> Picture:
        """The whole puzzle, with its rulers."""
        columns, margin = range(1, (self.size[0] - 1) // self.zoom.width + 2), max(3, self.margin)
        rows = (
            line(self.row_number(y).rjust(margin), "muted") + self.line(y, columns)
            for y in range(self.size[1])
        )
        return line(self.ruler(columns, range(-margin, self.size[0] + margin)), "muted"), *rows

    def _tile(self, place: Cell) -> Picture:
        return self.painter.tile(place, self.scene, self.zoom, self.colourless)

    def _row_at(self, y: int) -> int:
        return y // self.zoom.height * self.zoom.rows + 1
