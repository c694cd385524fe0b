"""The one renderer: a puzzle, a scene and a zoom become rows, for the board widget and for printing alike."""

from itertools import chain
from typing import Any

from solvers.core.puzzle import AnyPuzzle
from tui.drawing.canvas import Line, Picture, line, plain_text
from tui.drawing.kinds import painter_for
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene


class Renderer:
    """Paints only the tiles that are asked for, so that a large puzzle costs no more than a small one."""

    def __init__(self, painter: Painter[Any], scene: Scene, zoom: Zoom) -> None:
        self.painter = painter
        self.scene = scene
        self.zoom = zoom
        rows, columns = painter.puzzle.rows, painter.puzzle.columns
        self.size = columns * zoom.width - zoom.gap[0], rows * zoom.height - zoom.gap[1]
        """In characters, without the rulers."""
        self.rulers = (len(str(rows)) + 1, 1) if zoom.has_rulers else (0, 0)
        """The width of the rows' numbers, and the height of the columns'."""
        self._tiles: dict[tuple[int, range], list[Picture]] = {}

    def tiles(self, row: int, columns: range) -> list[Picture]:
        if (row, columns) not in self._tiles:
            tiles = [self.painter.tile((row, column), self.scene, self.zoom) for column in columns]
            self._tiles[row, columns] = tiles
        return self._tiles[row, columns]

    def line(self, y: int, columns: range) -> Line:
        row, within = divmod(y, self.zoom.height)
        return tuple(chain.from_iterable(tile[within] for tile in self.tiles(row + 1, columns)))

    def row_number(self, y: int) -> str:
        row, within = divmod(y, self.zoom.height)
        return f"{row + 1} " if self.zoom.has_rulers and within == self.zoom.label_at[1] else ""

    def column_numbers(self, columns: range) -> Line:
        width, end = self.zoom.width, self.zoom.label_at[0] + 1
        every = 1 if len(str(columns.stop - 1)) < width else 2
        numbers = (str(column if column % every == 0 else "")[-width:] for column in columns)
        return line("".join(number.rjust(end).ljust(width) for number in numbers), "muted")

    def picture(self) -> Picture:
        """The whole puzzle, with its rulers."""
        columns = range(1, self.painter.puzzle.columns + 1)
        margin = max(3, self.rulers[0]) if self.zoom.has_rulers else 0
        head = [line(" " * margin) + self.column_numbers(columns)] if self.zoom.has_rulers else []
        rows = (
            line(self.row_number(y).rjust(margin), "muted") + self.line(y, columns)
            for y in range(self.size[1])
        )
        return *head, *rows


def as_text(puzzle: AnyPuzzle) -> str:
    """The whole puzzle, for a terminal that is not ours to take over."""
    painter = painter_for(puzzle)
    zoom = next(zoom for zoom in painter.zooms if zoom.automatic)
    return "\n".join(plain_text(row).rstrip() for row in Renderer(painter, Scene(), zoom).picture()).rstrip()
