"""The one renderer: a puzzle, a scene and a zoom become rows, for the board widget and for printing alike."""

from itertools import chain
from math import ceil
from typing import Any

from solvers.core.geometry import Cell
from tui.drawing.canvas import Line, Picture, Position, joined, line
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene

NARROWEST_MARGIN = 3
"""In a whole picture, the rows' numbers have room for at least two digits and a space."""
RULER_SPACINGS = 1, 5, 10
"""The ruler numbers every column if there is room, and otherwise every fifth or every tenth."""


class Renderer:
    """Paints only the tiles that are asked for, so that a large puzzle costs no more than a small one."""

    def __init__(self, painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> None:
        self.painter = painter
        self.scene = scene
        self.zoom = zoom
        self.colourless = colourless
        rows, columns = painter.puzzle.rows, painter.puzzle.columns
        last_x, last_y = zoom.corner_of((rows, columns))
        gap_width, gap_height = zoom.gap  # The last tile's gap leads nowhere, so it does not count.
        width = last_x + zoom.width - gap_width
        height = last_y + zoom.height - gap_height
        self.size = width, height
        """The puzzle's size in characters, without the rulers."""
        self.margin = len(str(rows)) + 1
        """The width of the rows' numbers."""
        self._tiles: dict[tuple[int, range], list[Picture]] = {}
        """The tiles that have been painted, by their row and their range of columns."""

    def tiles(self, y: int, columns: range) -> list[Picture]:
        """The tiles that a line runs through."""
        row = self._row_at(y)
        if (row, columns) not in self._tiles:
            self._tiles[row, columns] = [self._paint((row, column)) for column in columns]
        return self._tiles[row, columns]

    def corner_of(self, cell: Cell, layer: int = 0) -> Position:
        return self.zoom.corner_of(cell)

    def cell_at(self, tile: Cell) -> tuple[Cell, int | None]:
        """The cell that a tile shows, and its layer if there are several."""
        return tile, None

    def line(self, y: int, columns: range) -> Line:
        y_in_tile = y % self.zoom.height
        pieces = [tile[y_in_tile] for tile in self.tiles(y, columns)]
        return joined(chain.from_iterable(pieces))

    def row_number(self, y: int) -> str:
        """The number of the row, on the one line of its tiles that shows it."""
        _, label_y = self.zoom.label_at
        return f"{self._row_at(y)} " if y % self.zoom.height == label_y else ""

    def ruler(self, columns: range, xs: range) -> str:
        """The columns' numbers that lie wholly within `xs`. Some are left out if they would touch."""
        digits = len(str(self.painter.puzzle.columns))
        room_needed = digits + 1  # A space keeps each number apart from the next.
        wide_enough = [spacing for spacing in RULER_SPACINGS if spacing * self.zoom.width >= room_needed]
        spacing = min(wide_enough)
        label_x, _ = self.zoom.label_at
        ruler = ""
        for column in columns:
            number = str(column)
            tile_x, _ = self.zoom.corner_of((1, column))
            digits_left_of_middle = (len(number) - 1) // 2
            x = tile_x + label_x - digits_left_of_middle
            is_numbered = column == 1 or column % spacing == 0
            if is_numbered and xs.start <= x <= xs.stop - len(number):
                ruler = ruler.ljust(x - xs.start) + number
        return ruler

    def picture(self) -> Picture:
        """The whole puzzle, with its rulers."""
        width, height = self.size
        columns = range(1, ceil(width / self.zoom.width) + 1)
        margin = max(NARROWEST_MARGIN, self.margin)
        # The puzzle begins at x = 0. The ruler has a margin on each side, where a long number may stick out.
        rulers_xs = range(-margin, width + margin)
        lines = [line(self.ruler(columns, rulers_xs), "muted")]
        for y in range(height):
            lines.append(line(self.row_number(y).rjust(margin), "muted") + self.line(y, columns))
        return tuple(lines)

    def _paint(self, tile: Cell) -> Picture:
        return self.painter.tile(tile, self.scene, self.zoom, self.colourless)

    def _row_at(self, y: int) -> int:
        """The row of cells that a line runs through. If its tiles hold two rows, it is the upper one."""
        tiles_above = y // self.zoom.height
        return tiles_above * self.zoom.rows + 1
