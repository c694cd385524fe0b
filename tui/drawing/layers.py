"""Draws a search as a board for each colour: three above two, with a text in the sixth place."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from solvers.core.geometry import Cell
from tui.drawing.canvas import Line, Picture, Point, line, plain_text, trimmed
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
        self.sixth_place = self.size[0], self._pitch[0] * zoom.height
        self.size = (ACROSS * self._pitch[1] - 1) * zoom.width, DOWN * self.sixth_place[1]
        self.margin = 0
        self._zooms = [zoom._replace(layer=layer) for layer in range(len(painter.layers))]

    def corner_of(self, cell: Cell, layer: int = 0) -> Point:
        down, across = divmod(layer, ACROSS)
        row, column = cell[0] + self._title_rows + down * self._pitch[0], cell[1] + across * self._pitch[1]
        return self.zoom.corner_of((row, column))

    def cell_at(self, tile: Cell) -> tuple[Cell, int]:
        down, row = divmod(tile[0] - 1, self._pitch[0])
        across, column = divmod(tile[1] - 1, self._pitch[1])
        return (row + 1 - self._title_rows, column + 1), down * ACROSS + across

    def row_number(self, y: int) -> str:
        return ""

    def column_numbers(self, columns: range) -> list[tuple[int, str]]:
        return []

    def _tile(self, place: Cell) -> Picture:
        cell, layer = self.cell_at(place)
        (x, y), (width, height) = self.zoom.corner_of(cell), self.sixth_place
        if layer == len(self.painter.layers):
            blank_lines = 1 if len(self.scene.aside) < height else 0
            return _cut(self.scene.aside, x, y + self._title_rows * self.zoom.height - blank_lines, self.zoom)
        if self.painter.puzzle.contains(cell):
            return self.painter.tile(cell, self.scene, self._zooms[layer], self.colourless)
        return _cut((_title(self.painter.layers, layer, width),), x, y + 1, self.zoom)


def renderer_for(painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> Renderer:
    return (LayeredRenderer if scene.is_layered else Renderer)(painter, scene, zoom, colourless)


def _title(colours: Sequence[str], layer: int, width: int) -> Line:
    """A board's title. Where there is room, it names the board to which a roll leads."""
    colour, following = colours[layer], colours[(layer + 1) % len(colours)]
    name, roll = f" {colour} down ", f"a roll → {following}"
    title = line(name if width >= len(" green down ") else colour, f"{colour} rider")
    return title + line(roll.rjust(width - len(name)), "muted") if width > 2 * len(" a roll → red") else title


@lru_cache(maxsize=1024)
def _cut(text: Picture, x: int, y: int, zoom: Zoom) -> Picture:
    """The tile that begins at this place in a text."""
    lines = (text[row] if 0 <= row < len(text) else () for row in range(y, y + zoom.height))
    return tuple(trimmed(runs + line(" " * (x + zoom.width)), x, len(plain_text(runs))) for runs in lines)
