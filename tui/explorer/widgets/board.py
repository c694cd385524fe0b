"""Shows a puzzle of any size. Only the tiles in view are drawn, and only changed rows are repainted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from solvers.core.geometry import Cell, Heading
from solvers.core.text import visible
from tui.drawing.canvas import ARROWS, Ink, line, trimmed
from tui.drawing.inks import Appearance
from tui.drawing.layers import renderer_for
from tui.drawing.painter import Painter, Zoom
from tui.drawing.renderer import Renderer
from tui.drawing.scene import Scene
from tui.explorer.widgets.panel import Inker, appearance_of, inker_of

CELLS_KEPT_IN_VIEW = 3
"""The cells that scrolling keeps in view on each side of the rider, where there is room."""


class Frame(NamedTuple):
    """What all the lines of one repaint share."""

    origin: Offset
    columns: range
    width: int
    pointer: tuple[Offset, str] | None
    inker: Inker


class BoardView(ScrollView, can_focus=True, inherit_bindings=False):
    """The puzzle's panel. Its title is in the bottom border, as the top one may hold the columns' numbers."""

    DEFAULT_CSS = "BoardView { border-subtitle-align: left; }"

    @dataclass
    class Clicked(Message):
        cell: Cell
        heading: Heading
        """The way into the cell along the road that is nearest to the pointer."""
        is_drag: bool
        layer: int | None

    def __init__(self) -> None:
        super().__init__()
        self.painter: Painter[Any] | None = None
        self.scene = Scene()
        self.zooms: Sequence[Zoom] = ()
        self.zoom = Zoom(1, 1, (0, 0))
        self.followed: Cell = 1, 1
        self._followed_layer = 0
        self._zoom_is_chosen = self._is_pressed = False
        self._margin = 0
        """The width of the rows' numbers."""
        self._extent = Size(0, 0)
        self._label = "", ""
        self._banner = ""
        self._renderer: Renderer | None = None
        self._appearance: Appearance | None = None
        self._frame: Frame

    def open(
        self, painter: Painter[Any] | None, zooms: Sequence[Zoom] = (), follow: Cell | None = None
    ) -> None:
        """Shows another puzzle. A chosen zoom lasts while the puzzles have the same kind and size."""
        shapes = {
            each and (each.puzzle.kind, each.puzzle.rows, each.puzzle.columns)
            for each in (painter, self.painter)
        }
        self._zoom_is_chosen &= len(shapes) == 1
        self.painter, self.zooms, self.scene = painter, zooms, Scene()
        self.followed = follow or (painter.puzzle.start.cell if painter else (1, 1))
        self._lay_out()

    def show(self, scene: Scene, follow: Cell, layer: int = 0) -> None:
        self.scene, before = scene, self._renderer
        if not before or (scene, follow) == (before.scene, self.followed):
            return
        self._renderer = renderer = renderer_for(before.painter, scene, self.zoom, before.colourless)
        scrolled_to = self.scroll_offset
        if (follow, layer) != (self.followed, self._followed_layer):
            self.followed, self._followed_layer = follow, layer
            self.bring_into_view()
        if self.scroll_offset != scrolled_to:
            return  # everything is repainted anyway
        origin, columns, (width, height) = self._origin(), self._columns(), self.zoom.size
        starts = self._tile_starts(0)
        for y in self._tile_starts(1):
            tiles = zip(starts, before.tiles(y, columns), renderer.tiles(y, columns), strict=True)
            if changed := [x for x, old, new in tiles if old != new]:
                region = Region(changed[0], y, changed[-1] - changed[0] + width, height)
                self.refresh(region.translate(origin).intersection(self.size.region))

    def label(self, title: str, subtitle: str = "") -> None:
        if (title, subtitle) != self._label:  # setting it repaints the whole widget
            self._label = title, subtitle
            rest = f" · {visible(subtitle)}" if subtitle else ""
            self.border_subtitle = Content.assemble((visible(title), "bold $foreground"), rest)

    def announce(self, text: str) -> None:
        """Shows a banner just below the puzzle, or in the bottom border if there is no room."""
        if text != self._banner:
            self._banner = text
            self.refresh()

    def next_zoom(self) -> None:
        """Steps out, to see more, and from the smallest goes round to the largest."""
        if zooms := self._usable_zooms():
            self.zoom = zooms[zooms.index(self.zoom) - 1]
            self._zoom_is_chosen = True
            self._lay_out()

    def scale_in(self, width: int, height: int) -> int:
        """A cell's width at the largest automatic zoom that fits a panel of this outer size, or 0."""
        zoom = self.largest_in(self.zooms, width, height)
        return zoom.width if zoom else 0

    def largest_in(self, zooms: Sequence[Zoom], width: int, height: int) -> Zoom | None:
        room = Size(width - self.gutter.width, height - self.gutter.height)
        return next((zoom for zoom in reversed(zooms) if zoom.automatic and self._fits(zoom, room)), None)

    def action_look(self, right: int, down: int) -> None:
        self.scroll_relative(right * self.size.width // 3, down * self.size.height // 3, animate=False)

    def bring_into_view(self) -> None:
        wanted = []
        corner = self._renderer.corner_of(self.followed, self._followed_layer) if self._renderer else (0, 0)
        for axis, start in enumerate(corner):
            tile, room = self.zoom.size[axis], self._view.size[axis]
            drawn = tile - self.zoom.gap[axis]
            margin = min(CELLS_KEPT_IN_VIEW * tile, (room - drawn) // 2, room // 3)
            wanted.append(min(max(self.scroll_offset[axis], start + drawn + margin - room), start - margin))
        self.scroll_to(*wanted, animate=False, force=True)

    def watch_scroll_x(self, old_value: float, new_value: float) -> None:
        # Textual moves only a bar that is showing, so a hidden one would come back at its old place.
        self.horizontal_scrollbar.position = new_value
        self.refresh()  # with the ruler in the border

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        self.vertical_scrollbar.position = new_value
        self.refresh(self.size.region)

    def on_resize(self) -> None:
        self._lay_out()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._is_pressed = self._report(event, is_drag=False)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._is_pressed &= bool(event.button)
        if self._is_pressed:
            self._report(event, is_drag=True)

    def _report(self, event: events.MouseEvent, is_drag: bool) -> bool:
        """Tells the screen where the mouse is, and returns True, if that is on the puzzle."""
        if not self._renderer or (offset := event.get_content_offset(self)) is None:
            return False
        x, y = offset - self._origin()
        # Some terminals tell where in a character the pointer is.
        tile, heading = self.zoom.place_at(x + 0.5, y + (event.pointer_y % 1 or 0.49))
        cell, layer = self._renderer.cell_at(tile)
        painter = self._renderer.painter
        is_on_puzzle = painter.puzzle.contains(cell) and (layer is None or 0 <= layer < len(painter.layers))
        return is_on_puzzle and self.post_message(self.Clicked(cell, heading, is_drag, layer))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._appearance != appearance_of(self):
            self._lay_out()
        self._frame = Frame(
            self._origin(),
            self._columns(),
            self.size.width,
            self._pointer_to_goal(),
            inker_of(self),
        )
        strips = super().render_lines(crop)
        ruler = self.gutter.top + self._frame.origin.y + self.scroll_offset.y - 1 - crop.y
        if self._renderer and 0 <= ruler < len(strips):
            strips[ruler] = self._with_ruler(strips[ruler], self._renderer, crop)
        if self._banner:
            below = min(self._frame.origin.y + self._extent.height + 1, self.size.height)
            if 0 <= (y := self.gutter.top + below - crop.y) < len(strips):
                # In the border it is as wide as the panel, or scraps of the title would show beside it.
                text = f"  {visible(self._banner)}  ".center(self.size.width * (below == self.size.height))
                x = max(1, (self.outer_size.width - cell_len(text)) // 2) - crop.x
                strips[y] = self._overwritten(strips[y], x, (text, "target"))
        return strips

    def render_line(self, y: int) -> Strip:
        renderer, (origin, columns, width, pointer, inker) = self._renderer, self._frame
        if not renderer or not 0 <= y - origin.y < self._extent.height:
            return Strip([inker((" " * width, ""))], width)
        # The rulers stay put while the puzzle scrolls beneath them.
        scrolled = self.scroll_offset.x
        margin, hidden = origin.x + scrolled, scrolled % self.zoom.width
        number = renderer.row_number(y - origin.y)
        drawn, shown = len(columns) * self.zoom.width, min(self._extent.width - scrolled, width - margin)
        tiles = trimmed(renderer.line(y - origin.y, columns), hidden, drawn - hidden - shown)
        runs = line(number.rjust(margin), "muted") + tiles + line(" " * (width - margin - shown))
        strip = Strip([inker(run) for run in runs if run[0]], width)
        if pointer and pointer[0].y == y:
            (x, _), text = pointer
            return Strip.join((strip.crop(0, x), Strip([inker((text, "target"))]), strip.crop(x + len(text))))
        return strip

    def _with_ruler(self, above: Strip, renderer: Renderer, crop: Region) -> Strip:
        """The line above the puzzle, which may be the border, with the columns' numbers within `crop`."""
        view, frame = self._view, self._frame
        left = self.gutter.left + frame.origin.x
        numbers = [
            (left + x, number)
            for x, number in renderer.column_numbers(frame.columns)
            if view.x <= x <= view.right - len(number)
        ]
        if not numbers:
            return above
        start, text = numbers[0][0], ""
        for x, number in numbers:
            text = text.ljust(x - start) + number
        return self._overwritten(above, start - crop.x, (text, "muted"))

    def _overwritten(self, strip: Strip, x: int, run: tuple[str, Ink]) -> Strip:
        """A finished line with a text put over it. What falls outside the line is cut off."""
        text = Strip([self._frame.inker(run)])
        for line_filter in self.get_line_filters():
            text = text.apply_filter(line_filter, self.background_colors[1])
        start, end = max(0, x), min(x + text.cell_length, strip.cell_length)
        if start >= end:
            return strip
        return Strip.join((strip.crop(0, start), text.crop(start - x, end - x), strip.crop(end)))

    def _pointer_to_goal(self) -> tuple[Offset, str] | None:
        """For a goal that is out of view: a label, and its place on the nearest edge."""
        if not self.painter or not self._renderer:
            return None
        view = self._view
        x, y = Offset(*self._renderer.corner_of(self.painter.puzzle.goal)) + Offset(*self.zoom.label_at)
        beyond = {
            Heading.NORTH: y < view.y,
            Heading.SOUTH: y >= view.bottom,
            Heading.WEST: x < view.x,
            Heading.EAST: x >= view.right,
        }
        if not (arrows := "".join(ARROWS[way] for way in beyond if beyond[way])):
            return None
        text = f" {self.painter.goal_symbol} {arrows} "
        place = Region(x - len(text) // 2, y, len(text), 1).translate_inside(view).offset
        return place + self._origin(), text

    def _tile_starts(self, axis: int) -> range:
        """The x (axis 0) or y (axis 1) of each tile in view."""
        tile, start = self.zoom.size[axis], self.scroll_offset[axis]
        return range(start - start % tile, min(start + self.size[axis], self._extent[axis]), tile)

    def _columns(self) -> range:
        starts = self._tile_starts(0)
        first = starts.start // self.zoom.width + 1
        return range(first, first + len(starts))

    @property
    def _window(self) -> Size:
        """The room that scrollbars leave."""
        width, height = self.size
        tall = self.virtual_size.height > height
        wide = self.virtual_size.width > width - tall
        return Size(width - (self.virtual_size.height > height - wide), height - wide)

    @property
    def _view(self) -> Region:
        """The part of the drawing that there is room to show."""
        width, height = self._window
        return Region(*self.scroll_offset, width - self._margin, height)

    def _origin(self) -> Offset:
        """Where the top left tile begins in the widget. A small puzzle is centred."""
        width, height = self._window - self.virtual_size  # never below zero
        return Offset(width // 2 + self._margin, (height + 1) // 2) - self.scroll_offset

    def _measure(self, zoom: Zoom) -> tuple[int, Size]:
        """The width that the rows' numbers take, and the room that the puzzle takes."""
        if not self.painter:
            return 0, Size(0, 0)
        renderer = renderer_for(self.painter, self.scene, zoom)
        return renderer.margin, Size(*renderer.size)

    def _fits(self, zoom: Zoom, room: Size) -> bool:
        margin, extent = self._measure(zoom)
        return margin + extent.width <= room.width and extent.height <= room.height

    def _usable_zooms(self) -> list[Zoom]:
        return [zoom for zoom in self.zooms if zoom.rows == 1 or not appearance_of(self).plain]

    def _lay_out(self) -> None:
        zooms = self._usable_zooms()
        if zooms and not (self._zoom_is_chosen and self.zoom in zooms):
            smallest, *larger = (zoom for zoom in zooms if zoom.automatic)
            self.zoom = [smallest, *(zoom for zoom in larger if self._fits(zoom, self.size))][-1]
        self._margin, self._extent = self._measure(self.zoom)
        self.virtual_size = self._extent + Size(self._margin, 0)
        self._appearance = appearance_of(self)
        colourless = self._appearance.shade == "colourless"
        self._renderer = (
            renderer_for(self.painter, self.scene, self.zoom, colourless) if self.painter else None
        )
        self.refresh()
        self.bring_into_view()
        self.call_after_refresh(self.bring_into_view)  # again, once the scrollbars have taken their room
