"""Draws a search as a board for each colour: three above two, with a text in the sixth place."""

from functools import lru_cache
from itertools import pairwise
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
        self._zooms = [zoom._replace(layer=layer) for layer in range(len(painter.layers))]
        self.sixth_place = self.size[0], self._pitch[0] * zoom.height
        self.size = (ACROSS * self._pitch[1] - 1) * zoom.width, DOWN * self.sixth_place[1]
        self.margin = 0
        colours = painter.layers
        self._titles = [_title(*pair, self.sixth_place[0]) for pair in pairwise([*colours, colours[0]])]

    def corner_of(self, cell: Cell, layer: int = 0) -> Point:
        down, across = divmod(layer, ACROSS)
        row, column = cell[0] + self._title_rows + down * self._pitch[0], cell[1] + across * self._pitch[1]
        return self.zoom.corner_of((row, column))

    def cell_at(self, tile: Cell) -> tuple[Cell, int]:
        (down, row), (across, column) = (
            divmod(tile[0] - 1, self._pitch[0]),
            divmod(tile[1] - 1, self._pitch[1]),
        )
        return (row + 1 - self._title_rows, column + 1), down * ACROSS + across

    def row_number(self, y: int) -> str:
        return ""

    def column_numbers(self, columns: range) -> list[tuple[int, str]]:
        return []

    def _paint(self, row: int, columns: range) -> list[Picture]:
        return [self._tile(*self.cell_at((row, column))) for column in columns]

    def _tile(self, cell: Cell, layer: int) -> Picture:
        (row, column), (width, height) = cell, self.zoom.size
        is_board = layer < len(self._zooms)
        if is_board and row > 0 and column < self._pitch[1]:
            return self.painter.tile(cell, self.scene, self._zooms[layer], self.colourless)
        lines: Picture = ()
        if not is_board:
            top = (row + self._title_rows - 1) * height - (len(self.scene.aside) < self.sixth_place[1])
            lines = ((),) * -top + self.scene.aside[max(0, top) : top + height]
        elif row == 0:
            lines = ((),) * (height - 1) + (self._titles[layer],)
        return _cut(lines, (column - 1) * width, width, height)


def renderer_for(painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> Renderer:
    return (LayeredRenderer if zoom.layered else Renderer)(painter, scene, zoom, colourless)


def _title(colour: str, following: str, width: int) -> Line:
    """A board's title. Where there is room, it names the board to which a roll leads."""
    name, roll = f" {colour} down ", f"a roll → {following}"
    title = line(name if width >= len(" green down ") else colour, f"{colour} rider")
    return title + line(roll.rjust(width - len(name)), "muted") if width > 2 * len(" a roll → red") else title


@lru_cache(maxsize=1024)
def _cut(lines: tuple[Line, ...], x: int, width: int, height: int) -> Picture:
    """A tile's worth of some lines of text, from `x` on."""
    padded = (*lines, *((),) * (height - len(lines)))
    return tuple(trimmed(runs + line(" " * (x + width)), x, len(plain_text(runs))) for runs in padded)
