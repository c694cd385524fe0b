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
        tile, scene, colourless, pitch = self.painter.tile, self.scene, self.colourless, self._pitch[1]
        (row, _), leftmost = self.cell_at((row, 1))
        tiles: list[Picture] = []
        for across, layer in enumerate(range(leftmost, leftmost + ACROSS)):
            shown = range(
                max(1, columns.start - across * pitch), min(pitch + 1, columns.stop - across * pitch)
            )
            text, zoom = self._text(row, layer), self.zoom._replace(layer=layer)
            squares = pitch - 1 if row > 0 and layer < len(self.painter.layers) else 0
            tiles += (
                tile((row, column), scene, zoom, colourless)
                if column <= squares
                else _cut(text, column, zoom)
                for column in shown
            )
        return tiles

    def _text(self, row: int, layer: int) -> Picture:
        """What a row of tiles has besides squares: a board's title, or some of the sixth place's text."""
        height, aside = self.zoom.height, self.scene.aside
        if layer == len(self.painter.layers):
            top = (row + self._title_rows - 1) * height - (len(aside) < self.sixth_place[1])
            return ((),) * -top + aside[max(0, top) : top + height]
        return ((),) * (height - 1) + (_title(self.painter.layers, layer, self.sixth_place[0]),) * (row == 0)


def renderer_for(painter: Painter[Any], scene: Scene, zoom: Zoom, colourless: bool = True) -> Renderer:
    return (LayeredRenderer if scene.is_layered else Renderer)(painter, scene, zoom, colourless)


def _title(colours: Sequence[str], layer: int, width: int) -> Line:
    """A board's title. Where there is room, it names the board to which a roll leads."""
    colour, following = colours[layer], colours[(layer + 1) % len(colours)]
    name, roll = f" {colour} down ", f"a roll → {following}"
    title = line(name if width >= len(" green down ") else colour, f"{colour} rider")
    return title + line(roll.rjust(width - len(name)), "muted") if width > 2 * len(" a roll → red") else title


@lru_cache(maxsize=1024)
def _cut(lines: Picture, column: int, zoom: Zoom) -> Picture:
    """The tile in one column of some lines of text."""
    padded, x = lines + ((),) * (zoom.height - len(lines)), (column - 1) * zoom.width
    return tuple(trimmed(runs + line(" " * (x + zoom.width)), x, len(plain_text(runs))) for runs in padded)
