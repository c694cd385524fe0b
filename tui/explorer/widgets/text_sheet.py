"""Shows a puzzle of any size as text. Only the tiles in view are drawn, and changed rows repainted."""

from collections.abc import Iterator
from itertools import compress
from typing import Any

from textual.geometry import Offset, Region, Size
from textual.widget import Widget

from solvers.core.geometry import Cell, Heading
from tui.drawing.canvas import ARROWS, Ink, Line, line, trimmed
from tui.drawing.layers import renderer_for
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene
from tui.explorer.widgets.panel import appearance_of

Label = tuple[int, int, str, Ink]
"""A text to put over the panel, after its x and y. The border is at -1."""

CELLS_KEPT_IN_VIEW = 3
"""The cells that scrolling keeps in view on each side of the rider, where there is room."""


class TextSheet:
    """One puzzle at one scale, in a panel of one size. `PixelSheet` has the same methods."""

    def __init__(
        self, panel: Widget, painter: Painter[Any], scene: Scene, room: Size, is_switched: bool
    ) -> None:
        self._panel, self._painter, self._room = panel, painter, room
        appearance = appearance_of(panel)
        zooms = [zoom for zoom in painter.zooms_for(scene) if zoom.rows == 1 or not appearance.plain]

        def fits(zoom: Zoom) -> bool:
            renderer = renderer_for(painter, scene, zoom)
            return renderer.margin + renderer.size[0] <= room.width and renderer.size[1] <= room.height

        # The two scales: the largest that fits and a closer one, or else the smallest and the overview.
        readable = [zoom for zoom in zooms if not zoom.is_overview]
        usual = [readable[0], *filter(fits, readable)][-1]
        other = next((zoom for zoom in readable if zoom.height > usual.height), usual)
        if zooms[0].is_overview and not fits(usual):
            other = zooms[0]
        self.zoom = other if is_switched else usual
        self._renderer = renderer_for(painter, scene, self.zoom, appearance.shade == "colourless")
        self._extent, self._margin = Size(*self._renderer.size), self._renderer.margin
        self.size = self._extent + Size(self._margin, 0)
        self.is_readable = fits(self.zoom)
        self._has_edge = self.zoom.gap == (0, 0) and not scene.is_layered
        """A board's squares fill their tiles, so it needs a line round it."""

    def show(self, scene: Scene, speed: int) -> None:
        before = self._renderer
        if scene == before.scene:
            return
        self._renderer = renderer = renderer_for(self._painter, scene, self.zoom, before.colourless)
        origin, columns, (width, height) = self._origin(), self._columns(), self.zoom.size
        starts = self._tile_starts(0)
        for y in self._tile_starts(1):
            tiles = zip(starts, before.tiles(y, columns), renderer.tiles(y, columns), strict=True)
            if changed := [x for x, old, new in tiles if old != new]:
                region = Region(changed[0], y, changed[-1] - changed[0] + width, height)
                self._panel.refresh(region.translate(origin).intersection(self._room.region))

    def scroll_for(self, cell: Cell, layer: int) -> list[int]:
        """The scrolling that has a cell well in view."""
        wanted, view = [], self._view()
        for axis, start in enumerate(self._renderer.corner_of(cell, layer)):
            tile, room = self.zoom.size[axis], view.size[axis]
            drawn = tile - self.zoom.gap[axis]
            margin = min(CELLS_KEPT_IN_VIEW * tile, (room - drawn) // 2, room // 3)
            wanted.append(min(max(view.offset[axis], start + drawn + margin - room), start - margin))
        return wanted

    def place_at(self, x: float, y: float) -> tuple[Cell, Heading, int | None] | None:
        """The cell at a point of the panel, the way into it that is nearest, and its layer."""
        origin = self._origin()
        tile, heading = self.zoom.place_at(x - origin.x, y - origin.y)
        cell, layer = self._renderer.cell_at(tile)
        is_on_a_board = layer is None or 0 <= layer < len(self._painter.layers)
        return (cell, heading, layer) if is_on_a_board and self._painter.puzzle.contains(cell) else None

    def free_row(self) -> int:
        """The row for a banner."""
        return self._origin().y + self._extent.height + 1

    def begin_painting(self) -> list[Label]:
        """Called before the lines are asked for. It returns the labels that go over them."""
        self._frame = self._origin(), self._columns(), self._panel.scroll_offset.x
        return [*self._top_and_bottom_edges(), *self._ruler(), *self._pointer_to_goal()]

    def line(self, y: int) -> Line:
        (origin, columns, scrolled), width = self._frame, self._room.width
        if not 0 <= y - origin.y < self._extent.height:
            return line(" " * width)
        # The rulers stay put while the puzzle scrolls beneath them.
        margin, hidden = origin.x + scrolled, scrolled % self.zoom.width
        number = self._renderer.row_number(y - origin.y).rjust(margin)
        drawn, shown = len(columns) * self.zoom.width, min(self._extent.width - scrolled, width - margin)
        tiles = trimmed(self._renderer.line(y - origin.y, columns), hidden, drawn - hidden - shown)
        rest = width - margin - shown
        if not self._has_edge:
            return line(number, "muted") + tiles + line(" " * rest)
        left = line(number[:-1], "muted") + line(" " if scrolled else "│", "faint")
        return left + tiles + line("│".ljust(rest)[:rest], "faint")

    def _top_and_bottom_edges(self) -> Iterator[Label]:
        (x, top), view = self._origin(), self._view()
        for y, (left, right) in (top - 1, "┌┐"), (top + self._extent.height, "└┘"):
            if self._has_edge and 0 <= y < self._room.height:
                edge = (left + "─" * self._extent.width + right)[view.x : view.right + 1]
                yield x + view.x - 1, y, edge, "faint"

    def _ruler(self) -> Iterator[Label]:
        """The columns' numbers, on the line above the puzzle, which may be the border."""
        view = self._view()
        x, y = self._origin() + view.offset
        ruler = self._renderer.ruler(self._columns(), view.column_range)
        yield x + len(ruler) - len(ruler.lstrip()), y - 1, ruler.lstrip(), "muted"

    def _pointer_to_goal(self) -> Iterator[Label]:
        """For a goal that is out of view: a label on the nearest edge."""
        view = self._view()
        x, y = Offset(*self._renderer.corner_of(self._painter.puzzle.goal)) + Offset(*self.zoom.label_at)
        is_beyond = y < view.y, x >= view.right, y >= view.bottom, x < view.x
        if arrows := "".join(compress(ARROWS, is_beyond)):
            text = f" {self._painter.goal_symbol} {arrows} "
            place = Region(x - len(text) // 2, y, len(text), 1).translate_inside(view).offset + self._origin()
            yield place.x, place.y, text, "target"

    def _tile_starts(self, axis: int) -> range:
        """The x (axis 0) or y (axis 1) of each tile in view."""
        tile, start = self.zoom.size[axis], self._panel.scroll_offset[axis]
        return range(start - start % tile, min(start + self._room[axis], self._extent[axis]), tile)

    def _columns(self) -> range:
        starts = self._tile_starts(0)
        first = starts.start // self.zoom.width + 1
        return range(first, first + len(starts))

    def _view(self) -> Region:
        """The part of the drawing that there is room to show."""
        return Region(*self._panel.scroll_offset, self._room.width - self._margin, self._room.height)

    def _origin(self) -> Offset:
        """Where the top left tile begins in the panel. A small puzzle is centred."""
        width, height = self._room - self.size  # never below zero
        return Offset(width // 2 + self._margin, (height + 1) // 2) - self._panel.scroll_offset
