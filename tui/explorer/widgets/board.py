"""The puzzle's panel. It shows text or pixels, and owns the scrolling and the clicks for both."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from solvers.core.geometry import Cell, Heading
from solvers.core.text import visible
from tui.drawing.canvas import ARROWS, Ink
from tui.drawing.painter import Painter
from tui.drawing.scene import Scene
from tui.explorer.widgets.panel import appearance_of, inker_of
from tui.explorer.widgets.pictured import Pictured, View
from tui.explorer.widgets.pixel_sheet import MAX_AREA, PixelSheet
from tui.explorer.widgets.text_sheet import Label, TextSheet

Sheet = TextSheet | PixelSheet


class BoardView(ScrollView, Pictured, can_focus=True, inherit_bindings=False):
    """Its title is in the bottom border, as the top one may hold the columns' numbers."""

    # A scrollbar would look like a wall. Arrows in the border say where there is more.
    DEFAULT_CSS = "BoardView { border-subtitle-align: left; scrollbar-size: 0 0; }"

    @dataclass
    class Clicked(Message):
        cell: Cell
        heading: Heading
        """The way into the cell along the road that is nearest to the pointer."""
        layer: int | None
        is_drag: bool

    def __init__(self) -> None:
        super().__init__()
        self.painter: Painter[Any] | None = None
        self.scene = Scene()
        self.sheet: Sheet | None = None
        self.is_switched = False
        """Whether `z` has switched to the other scale."""
        self._followed = self._in_view = (1, 1), 0
        self._label, self._banner = ("", ""), ""
        self._laid_out_for: object = None

    def show(
        self,
        painter: Painter[Any] | None,
        scene: Scene,
        follow: Cell = (1, 1),
        layer: int = 0,
        speed: int = 0,
    ) -> None:
        """Shows a scene, with one cell in view. `speed` is that of a replay, in steps a second."""
        if _shape_of(painter) != _shape_of(self.painter):
            self.is_switched = False
        self.painter, self.scene, self._followed = painter, scene, (follow, layer)
        self._lay_out()
        if self.sheet:
            self.sheet.show(scene, speed)
        if self._followed != self._in_view:
            self._bring_into_view()

    @property
    def pixels(self) -> PixelSheet | None:
        return self.sheet if isinstance(self.sheet, PixelSheet) else None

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

    def switch_zoom(self) -> None:
        self.is_switched = not self.is_switched
        self._lay_out()

    def sheet_for(self, painter: Painter[Any], scene: Scene, is_switched: bool = False) -> Sheet:
        room = self.outer_size - self.gutter.totals
        if (cell := self.cell_size) and painter.puzzle.area <= MAX_AREA:
            return PixelSheet(self, painter, scene, room, is_switched, cell)
        return TextSheet(self, painter, scene, room, is_switched)

    def _lay_out(self) -> None:
        """Makes a new sheet, if anything has changed that decides its scale or its look."""
        painter, scene = self.painter, self.scene
        wanted = painter, scene.style, self.is_switched, self.outer_size, self.cell_size, appearance_of(self)
        if wanted != self._laid_out_for:
            self._laid_out_for = wanted
            self.sheet = self.sheet_for(painter, scene, self.is_switched) if painter else None
            self.virtual_size = self.sheet.size if self.sheet else Size(0, 0)
            self.refresh()
            self._bring_into_view()

    def view(self) -> View | None:
        self._lay_out()  # the font may have changed
        return self.pixels.view() if self.pixels else None

    def action_look(self, right: int, down: int) -> None:
        self.scroll_relative(right * self.size.width // 3, down * self.size.height // 3, animate=False)

    def _bring_into_view(self) -> None:
        """It waits for a drag to end, or the puzzle would slide away under the pointer."""
        if self.sheet and self.app.mouse_captured is not self:
            self._in_view = self._followed
            self.scroll_to(*self.sheet.scroll_for(*self._followed), animate=False, force=True, immediate=True)

    def watch_scroll_x(self, old_value: float, new_value: float) -> None:
        self.refresh()  # Textual would leave out the border, which has numbers and arrows

    watch_scroll_y = watch_scroll_x

    def on_resize(self) -> None:
        self._bring_into_view()  # only now does Textual know how far it can scroll

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse(self._report(event, is_drag=False))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:
            self.release_mouse()
        elif self.app.mouse_captured is self:
            self._report(event, is_drag=True)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _report(self, event: events.MouseEvent, is_drag: bool) -> bool:
        """Tells the screen where the mouse is, and returns True, if that is on the puzzle."""
        if not self.sheet or (offset := event.get_content_offset(self)) is None:
            return False
        # Some terminals tell where in a character the pointer is.
        x, y = offset.x + (event.pointer_x % 1 or 0.5), offset.y + (event.pointer_y % 1 or 0.49)
        place = self.sheet.place_at(x, y)
        return place is not None and self.post_message(self.Clicked(*place, is_drag))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._lay_out()  # a resize is told only after painting
        self._inker = inker_of(self)
        labels = self.sheet.begin_painting() if isinstance(self.sheet, TextSheet) else []
        strips = super().render_lines(crop)
        for x, y, text, ink in *labels, *self._border_labels():
            if 0 <= (row := self.gutter.top + y - crop.y) < len(strips):
                strips[row] = self._overwritten(strips[row], self.gutter.left + x - crop.x, text, ink)
        return strips

    def render_line(self, y: int) -> Strip:
        runs = self.sheet.line(y) if self.sheet else ((" " * self.size.width, ""),)
        return Strip([self._inker(run) for run in runs if run[0]], self.size.width)

    def _border_labels(self) -> Iterator[Label]:
        """The arrows that say where there is more of the puzzle, and the banner."""
        (width, height), (x, y) = self.size, self.scroll_offset
        has_more = y > 0, x < self.max_scroll_x, y < self.max_scroll_y, x > 0
        places = (width, 0), (width - 2, height), (width, height - 1), (width - 4, height)
        for place, arrow in compress(zip(places, ARROWS, strict=True), has_more):
            yield *place, arrow, "warning"
        if self._banner and self.sheet:
            row, text = min(self.sheet.free_row(), height), f"  {visible(self._banner)}  "
            # In the border it is as wide as the panel, or scraps of the title would show beside it.
            text = text.center(width) if row == height else text
            yield max(0, (width - cell_len(text)) // 2), row, text, "target"

    def _overwritten(self, strip: Strip, x: int, text: str, ink: Ink) -> Strip:
        """A finished line with a text put over it. What falls outside the line is cut off."""
        label = Strip([self._inker((text, ink))])
        for line_filter in self.get_line_filters():
            label = label.apply_filter(line_filter, self.background_colors[1])
        start, end = max(0, x), min(x + label.cell_length, strip.cell_length)
        if start >= end:
            return strip
        return Strip.join((strip.crop(0, start), label.crop(start - x, end - x), strip.crop(end)))


def _shape_of(painter: Painter[Any] | None) -> object:
    """A chosen zoom lasts while the puzzles have the same kind and size."""
    return painter and (painter.puzzle.kind, painter.puzzle.rows, painter.puzzle.columns)
