"""Draws a search as five boards, one for each colour. Three lie in the top row, and two below them."""

from typing import Any

from solvers.core.geometry import Cell
from tui.drawing.canvas import Canvas, Picture, Position
from tui.drawing.painter import Painter, Zoom
from tui.drawing.renderer import Renderer
from tui.drawing.scene import Scene

BOARDS_ACROSS, BOARDS_DOWN = 3, 2
LONGEST_TITLE = " green down "


class LayeredRenderer(Renderer):
    """The boards lie on one grid of tiles. Each has tiles for its title above it, and a gap to its right."""

    def __init__(self, painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> None:
        super().__init__(painter, scene, zoom, colourless)
        # A title needs two lines: its own, and a blank one above it.
        # So it takes two rows of tiles if they are one line high, and otherwise one row.
        self._title_rows = 2 if zoom.height == 1 else 1
        self._rows_per_board = painter.puzzle.rows + self._title_rows
        self._columns_per_board = painter.puzzle.columns + 1
        columns = BOARDS_ACROSS * self._columns_per_board - 1  # The last board needs no gap.
        rows = BOARDS_DOWN * self._rows_per_board
        self.size = columns * zoom.width, rows * zoom.height
        self.margin = 0
        self._zooms = [zoom._replace(layer=layer) for layer in range(len(painter.layers))]

    def corner_of(self, cell: Cell, layer: int = 0) -> Position:
        row, column = cell
        down, across = divmod(layer, BOARDS_ACROSS)
        row += down * self._rows_per_board + self._title_rows
        column += across * self._columns_per_board
        return self.zoom.corner_of((row, column))

    def cell_at(self, tile: Cell) -> tuple[Cell, int]:
        """A tile's cell and layer. A title or a gap gives a cell that is outside the board."""
        tile_row, tile_column = tile
        # Tiles and cells count from 1, but `divmod` counts from 0.
        boards_above, rows_above = divmod(tile_row - 1, self._rows_per_board)
        boards_before, columns_before = divmod(tile_column - 1, self._columns_per_board)
        row = rows_above - self._title_rows + 1
        column = columns_before + 1
        layer = boards_above * BOARDS_ACROSS + boards_before
        return (row, column), layer

    def row_number(self, y: int) -> str:
        return ""

    def ruler(self, columns: range, xs: range) -> str:
        return ""

    def _paint(self, tile: Cell) -> Picture:
        cell, layer = self.cell_at(tile)
        is_a_board = layer < len(self._zooms)  # Five boards leave the sixth place empty.
        if is_a_board and self.painter.puzzle.contains(cell):
            return self.painter.tile(cell, self.scene, self._zooms[layer], self.colourless)
        canvas = Canvas(*self.zoom.size)
        row, _ = cell
        is_just_above_the_board = row == 0
        if is_a_board and is_just_above_the_board:
            self._draw_title(canvas, cell, self.painter.layers[layer])
        return canvas.picture()

    def _draw_title(self, canvas: Canvas, cell: Cell, colour: str) -> None:
        """Writes a board's title just above its first square. The canvas keeps the piece that falls on it."""
        board_width = self.painter.puzzle.columns * self.zoom.width
        has_room = board_width >= len(LONGEST_TITLE)
        title = f" {colour} down " if has_room else colour
        # Both places are measured from the board's top left corner. The title is one line above that.
        title_x, title_y = 0, -1
        tile_x, tile_y = self.zoom.corner_of(cell)
        riders_ink = f"{colour} rider"
        canvas.put(title_x - tile_x, title_y - tile_y, title, riders_ink)


def renderer_for(painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> Renderer:
    if scene.is_layered:
        return LayeredRenderer(painter, scene, zoom, colourless)
    return Renderer(painter, scene, zoom, colourless)
