"""Shows a puzzle of any size. Only the tiles in view are drawn, and only changed rows are repainted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from textual import events
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from solvers.core.geometry import Cell
from tui.drawing.painter import Painter, Zoom
from tui.drawing.renderer import Renderer
from tui.drawing.scene import Scene
from tui.explorer.widgets.panel import inked, set_titles

CELLS_KEPT_IN_VIEW = 3
"""On each side of the rider, where there is room."""


class BoardView(ScrollView, can_focus=True, inherit_bindings=False):
    @dataclass
    class Clicked(Message):
        cell: Cell

    def __init__(self) -> None:
        super().__init__()
        self.painter: Painter[Any] | None = None
        self.scene = Scene()
        self.zooms: Sequence[Zoom] = ()
        self.zoom = Zoom(1, 1, (0, 0))
        self.followed: Cell = 1, 1
        self._zoom_is_chosen = False
        self._rulers = self._extent = Size(0, 0)
        self._renderer: Renderer | None = None

    def open(self, painter: Painter[Any] | None, zooms: Sequence[Zoom] = ()) -> None:
        """A chosen zoom lasts while the puzzles stay alike."""
        shapes = {
            each and (each.puzzle.kind, each.puzzle.rows, each.puzzle.columns)
            for each in (painter, self.painter)
        }
        self._zoom_is_chosen &= len(shapes) == 1
        self.painter, self.zooms, self.scene = painter, zooms, Scene()
        self.followed = painter.puzzle.start.cell if painter else (1, 1)
        self._lay_out()

    def show(self, scene: Scene, follow: Cell) -> None:
        self.scene, before = scene, self._renderer
        if not before:
            return
        self._renderer = Renderer(before.painter, scene, self.zoom)
        if follow != self.followed:
            self.followed = follow
            self.bring_into_view()
        for row in self._span(1):
            if before.tiles(row, self._span(0)) != self._renderer.tiles(row, self._span(0)):
                top = self._origin().y + (row - 1) * self.zoom.height
                self.refresh(Region(0, top, self.size.width, self.zoom.height))

    def label(self, title: str, subtitle: str = "") -> None:
        set_titles(self, title, subtitle)

    def next_zoom(self) -> None:
        """Steps out, to see more, and from the smallest goes round to the largest."""
        if self.zooms:
            self.zoom = self.zooms[self.zooms.index(self.zoom) - 1]
            self._zoom_is_chosen = True
            self._lay_out()

    @property
    def least_width(self) -> int:
        """The room, with the border, in which the whole puzzle is still readable."""
        rulers, extent = self._measure(next((zoom for zoom in self.zooms if zoom.automatic), self.zoom))
        return rulers.width + extent.width + self.gutter.width + 1

    def action_look(self, right: int, down: int) -> None:
        self.scroll_relative(right * self.size.width // 3, down * self.size.height // 3, animate=False)

    def bring_into_view(self) -> None:
        wanted = []
        for axis, line in enumerate(reversed(self.followed)):
            tile, room = self.zoom.size[axis], self._window[axis] - self._rulers[axis]
            start, drawn = (line - 1) * tile, tile - self.zoom.gap[axis]
            margin = min(CELLS_KEPT_IN_VIEW * tile, (room - drawn) // 2, room // 3)
            wanted.append(min(max(self.scroll_offset[axis], start + drawn + margin - room), start - margin))
        self.scroll_to(*wanted, animate=False, force=True)

    def on_resize(self) -> None:
        self._lay_out()

    def on_click(self, event: events.Click) -> None:
        if self.painter and (offset := event.get_content_offset(self)) is not None:
            x, y = offset - self._origin()
            cell = y // self.zoom.height + 1, x // self.zoom.width + 1
            if self.painter.puzzle.contains(cell):
                self.post_message(self.Clicked(cell))

    def render_line(self, y: int) -> Strip:
        if not (renderer := self._renderer):
            return inked(self, ())
        origin, columns = self._origin(), self._span(0)
        ruler_x, ruler_y = origin + self.scroll_offset - Offset(*self._rulers)
        number = ""
        if self._rulers.height and y == ruler_y:
            line = renderer.column_numbers(columns)
        elif 0 <= y - origin.y < self._extent.height:
            line, number = renderer.line(y - origin.y, columns), renderer.row_number(y - origin.y)
        else:
            return inked(self, ())
        # The rulers stay put while the puzzle scrolls beneath them.
        margin = ruler_x + self._rulers.width
        hidden = self.scroll_offset.x - (columns.start - 1) * self.zoom.width
        shown = min(self._extent.width - self.scroll_offset.x, self.size.width - margin)
        parts = (
            inked(self, ((number.rjust(margin), "muted"),), margin),
            inked(self, line, hidden + shown).crop(hidden),
        )
        return Strip.join(parts).adjust_cell_length(self.size.width, self.rich_style)

    def _span(self, axis: int) -> range:
        """The columns (axis 0) or rows (axis 1) that are in view."""
        tile, start = self.zoom.size[axis], self.scroll_offset[axis]
        end = min(start + self.size[axis], self._extent[axis])
        return range(start // tile + 1, (end - 1) // tile + 2)

    @property
    def _window(self) -> Size:
        """The room that scrollbars leave."""
        width, height = self.size
        tall = self.virtual_size.height > height
        wide = self.virtual_size.width > width - tall
        return Size(width - (self.virtual_size.height > height - wide), height - wide)

    def _origin(self) -> Offset:
        """Where the top left tile begins in the widget. A small puzzle is centred."""
        spare = (max(0, room - used) // 2 for room, used in zip(self._window, self.virtual_size, strict=True))
        return Offset(*spare) + Offset(*self._rulers) - self.scroll_offset

    def _measure(self, zoom: Zoom) -> tuple[Size, Size]:
        """The room that the rulers take, and the room that the puzzle takes."""
        if not self.painter:
            return Size(0, 0), Size(0, 0)
        renderer = Renderer(self.painter, self.scene, zoom)
        return Size(*renderer.rulers), Size(*renderer.size)

    def _fits(self, zoom: Zoom) -> bool:
        rulers, extent = self._measure(zoom)
        return self.size.region.contains_region((rulers + extent).region)

    def _lay_out(self) -> None:
        if self.zooms and not self._zoom_is_chosen:
            smallest, *larger = (zoom for zoom in self.zooms if zoom.automatic)
            self.zoom = [smallest, *filter(self._fits, larger)][-1]
        self._rulers, self._extent = self._measure(self.zoom)
        self.virtual_size = self._rulers + self._extent
        self._renderer = Renderer(self.painter, self.scene, self.zoom) if self.painter else None
        self.refresh()
        self.bring_into_view()
        self.call_after_refresh(self.bring_into_view)  # again, once the scrollbars have taken their room
