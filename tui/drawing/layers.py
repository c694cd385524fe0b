"""Draws a search as a board for each colour: three above two."""

from typing import Any

from solvers.core.geometry import Cell
from tui.drawing.canvas import Canvas, Picture, Position
from tui.drawing.painter import Painter, Zoom
from tui.drawing.renderer import Renderer
from tui.drawing.scene import Scene

ACROSS, DOWN = 3, 2


class LayeredRenderer(Renderer):
    """The boards lie on one grid of tiles. Each has tiles for its title above it, and a gap to its right."""

    def __init__(self, painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> None:
        super().__init__(painter, scene, zoom, colourless)
        self._title_rows = 2 if zoom.height == 1 else 1
        self._pitch = painter.puzzle.rows + self._title_rows, painter.puzzle.columns + 1
        self.size = (ACROSS * self._pitch[1] - 1) * zoom.width, DOWN * self._pitch[0] * zoom.height
        self.margin = 0
        self._zooms = [zoom._replace(layer=layer) for layer in range(len(painter.layers))]

    def corner_of(self, cell: Cell, layer: int = 0) -> Position:
        down, across = divmod(layer, ACROSS)
        row, column = cell[0] + self._title_rows + down * self._pitch[0], cell[1] + across * self._pitch[1]
        return self.zoom.corner_of((row, column))

    def cell_at(self, tile: Cell) -> tuple[Cell, int]:
        down, row = divmod(tile[0] - 1, self._pitch[0])
        across, column = divmod(tile[1] - 1, self._pitch[1])
        return (row + 1 - self._title_rows, column + 1), down * ACROSS + across

    def row_number(self, y: int) -> str:
        return ""

    def ruler(self, columns: range, xs: range) -> str:
        return ""

    def _tile(self, place: Cell) -> Picture:
        (cell, layer), puzzle = self.cell_at(place), self.painter.puzzle
        if layer < len(self._zooms) and puzzle.contains(cell):
            return self.painter.tile(cell, self.scene, self._zooms[layer], self.colourless)
        canvas, (x, y) = Canvas(*self.zoom.size), self.zoom.corner_of(cell)
        if layer < len(self._zooms) and cell[0] == 0:  # its piece of the board's title
            colour, width = self.painter.layers[layer], puzzle.columns * self.zoom.width
            title = f" {colour} down " if width >= len(" green down ") else colour
            canvas.put(-x, -y - 1, title, f"{colour} rider")
        return canvas.picture()


def renderer_for(painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> Renderer:
    return (LayeredRenderer if scene.is_layered else Renderer)(painter, scene, zoom, colourless)
