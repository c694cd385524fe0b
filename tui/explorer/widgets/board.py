"""The puzzle's panel. It shows text or pixels, and owns the scrolling and the clicks for both."""

from collections.abc import Iterator
from dataclasses import dataclass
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
from tui.drawing.canvas import Ink, line
from tui.drawing.painter import Painter
from tui.drawing.scene import Scene
from tui.explorer.widgets.panel import appearance_of, inker_of
from tui.explorer.widgets.pictured import Pictured, View
from tui.explorer.widgets.pixel_sheet import MAX_AREA, PixelSheet
from tui.explorer.widgets.text_sheet import Label, TextSheet
from tui.session.text.banner import Banner

Sheet = TextSheet | PixelSheet

TOP_LEFT: Cell = 1, 1
TITLE_INDENT = 3
"""In the bottom border, the title takes this many columns more than its text does."""
LEFT_ARROW_INSET, RIGHT_ARROW_INSET = 4, 2
"""How many columns before the right border ← and → stand, in the bottom border."""
ROOM_FOR_ARROWS = LEFT_ARROW_INSET + 1
"""The columns at the right of the bottom border that are kept for ← and →."""
BANNER_PADDING = 2
"""The columns that are added round a banner below the puzzle, if there is room."""
LOOKS_A_PANEL = 3
"""This many presses of Shift and an arrow scroll by the panel's whole width or height."""
MIDDLE, JUST_ABOVE_THE_MIDDLE = 0.5, 0.49
"""Where in a character a click counts, across and down, if the terminal does not tell.

It is a little high, so that a click on a character of two half blocks means the upper square.
"""


class BoardView(ScrollView, Pictured, can_focus=True, inherit_bindings=False):
    """The puzzle's panel. Its title is in the bottom border, as the top one may hold column numbers."""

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
        """Whether `z` has switched from the scale at which the puzzle opens to its other scale."""
        self._followed: tuple[Cell, int] = TOP_LEFT, 0
        """The cell to keep in view, and its layer."""
        self._in_view = self._followed
        """The cell and the layer that were last scrolled to."""
        self._title = ""
        self._subtitle = ""
        self._banner: Banner | None = None
        self._laid_out_for: object = None
        """All that decided the sheet's scale and look, when the sheet was made."""

    def show(
        self,
        painter: Painter[Any] | None,
        scene: Scene,
        follow: Cell = TOP_LEFT,
        layer: int = 0,
        speed: int = 0,
    ) -> None:
        """Shows a scene, with one cell in view. `speed` is that of a replay, in steps a second."""
        self.is_switched = self.is_switched_for(painter)
        self.painter = painter
        self.scene = scene
        self._followed = follow, layer
        self._lay_out()
        if self.sheet:
            self.sheet.show(scene, speed)
        if self._followed != self._in_view:
            self._bring_into_view()

    @property
    def pixels(self) -> PixelSheet | None:
        """The sheet if it shows pixels, and None if the puzzle is shown as text."""
        return self.sheet if isinstance(self.sheet, PixelSheet) else None

    def label(self, title: str, subtitle: str = "") -> None:
        if (title, subtitle) == (self._title, self._subtitle):
            return  # Setting it again would repaint the whole widget.
        self._title, self._subtitle = title, subtitle
        rest = f" · {visible(subtitle)}" if subtitle else ""
        self.border_subtitle = Content.assemble((visible(title), "bold $foreground"), rest)

    def announce(self, banner: Banner | None) -> None:
        """Shows a banner just below the puzzle or, if there is no room, after the title."""
        if banner != self._banner:
            self._banner = banner
            self.refresh()

    def switch_zoom(self) -> None:
        self.is_switched = not self.is_switched
        self._lay_out()

    def is_switched_for(self, painter: Painter[Any] | None) -> bool:
        """Whether a puzzle would be shown at its other scale.

        The choice of `z` passes from the puzzle on show to the next, if they have the same kind and size.
        """
        return self.is_switched and _shape_of(painter) == _shape_of(self.painter)

    def rows_lent(self) -> int:
        """The rows that a long message has taken from the panel. The puzzle is scaled as if it had them."""
        return 0

    def sheet_for(self, painter: Painter[Any], scene: Scene, is_switched: bool = False) -> Sheet:
        room = self.outer_size - self.gutter.totals
        return self._sheet_in(room, painter, scene, is_switched, self.rows_lent())

    def can_spare(self, columns: int, painter: Painter[Any], room: Size) -> bool:
        """Whether a puzzle would keep its scale and fit across, if the room had that many columns fewer."""
        less_room = room - Size(columns, 0)
        is_switched = self.is_switched_for(painter)
        usual = self._sheet_in(room, painter, Scene(), is_switched)
        squeezed = self._sheet_in(less_room, painter, Scene(), is_switched)
        return squeezed.size == usual.size and squeezed.size.width <= less_room.width

    def _sheet_in(
        self, room: Size, painter: Painter[Any], scene: Scene, is_switched: bool, rows_lent: int = 0
    ) -> Sheet:
        character = self.character_size
        if character and painter.puzzle.area <= MAX_AREA:
            return PixelSheet(self, painter, scene, room, is_switched, character)
        return TextSheet(self, painter, scene, room, is_switched, rows_lent)

    def _lay_out(self) -> None:
        """Makes a new sheet, if anything has changed that decides its scale or its look."""
        painter, scene = self.painter, self.scene
        appearance = appearance_of(self)
        inputs = painter, scene.scale_key, self.is_switched, self.outer_size, self.character_size, appearance
        if inputs == self._laid_out_for:
            return
        self._laid_out_for = inputs
        self.sheet = self.sheet_for(painter, scene, self.is_switched) if painter else None
        self.virtual_size = self.sheet.size if self.sheet else Size(0, 0)
        self.refresh()
        self._bring_into_view()

    def view(self) -> View | None:
        self._lay_out()  # The terminal's font may have changed.
        return self.pixels.view() if self.pixels else None

    def action_look(self, right: int, down: int) -> None:
        columns = right * self.size.width // LOOKS_A_PANEL
        rows = down * self.size.height // LOOKS_A_PANEL
        self.scroll_relative(columns, rows, animate=False)

    def _bring_into_view(self) -> None:
        """Scrolls to the followed cell, but not in a drag, or the puzzle would slide under the pointer."""
        if self.sheet and self.app.mouse_captured is not self:
            self._in_view = self._followed
            x, y = self.sheet.scroll_for(*self._followed)
            self.scroll_to(x, y, animate=False, force=True, immediate=True)

    def watch_scroll_x(self, old_value: float, new_value: float) -> None:
        self.refresh()  # Textual would not repaint the border, whose numbers and arrows change.

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        self.refresh()  # The border changes with a scroll up or down, too.

    def on_resize(self) -> None:
        self._bring_into_view()  # Only now does Textual know how far the panel can scroll.

    def on_mouse_down(self, event: events.MouseDown) -> None:
        is_on_the_puzzle = self._report(event, is_drag=False)
        self.capture_mouse(is_on_the_puzzle)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if not event.button:
            self.release_mouse()
        elif self.app.mouse_captured is self:
            self._report(event, is_drag=True)

    def on_mouse_up(self) -> None:
        self.release_mouse()

    def _report(self, event: events.MouseEvent, is_drag: bool) -> bool:
        """Tells the screen where the mouse is, if that is on the puzzle. Returns whether it is."""
        offset = event.get_content_offset(self)
        if not self.sheet or offset is None:
            return False
        # Some terminals tell where in a character the pointer is. With the others, these fractions are 0.
        fraction_across = event.pointer_x % 1
        fraction_down = event.pointer_y % 1
        x = offset.x + (fraction_across or MIDDLE)
        y = offset.y + (fraction_down or JUST_ABOVE_THE_MIDDLE)
        place = self.sheet.place_at(x, y)
        if place is None:
            return False
        self.post_message(self.Clicked(*place, is_drag))
        return True

    def render_lines(self, crop: Region) -> list[Strip]:
        self._lay_out()  # Textual paints a resized widget before it calls `on_resize`.
        self._inker = inker_of(self)
        labels = self.sheet.begin_painting() if isinstance(self.sheet, TextSheet) else []
        strips = super().render_lines(crop)
        labels.extend(self._arrows_to_more())
        labels.extend(self._banner_label())
        for x, y, text, ink in labels:
            # A label's place is counted from inside the border, but the strips begin at the crop's corner.
            row = self.gutter.top + y - crop.y
            column = self.gutter.left + x - crop.x
            if 0 <= row < len(strips):
                strips[row] = self._overwritten(strips[row], column, text, ink)
        return strips

    def render_line(self, y: int) -> Strip:
        runs = self.sheet.line(y) if self.sheet else line(" " * self.size.width)
        return Strip([self._inker((text, ink)) for text, ink in runs if text], self.size.width)

    def _arrows_to_more(self) -> Iterator[Label]:
        """The arrows in the border that say where there is more of the puzzle."""
        right_border, bottom_border = self.size.width, self.size.height
        scrolled = self.scroll_offset
        if scrolled.y > 0:
            yield Label(x=right_border, y=0, text="↑", ink="warning")
        if scrolled.y < self.max_scroll_y:
            yield Label(x=right_border, y=bottom_border - 1, text="↓", ink="warning")
        if scrolled.x > 0:
            yield Label(x=right_border - LEFT_ARROW_INSET, y=bottom_border, text="←", ink="warning")
        if scrolled.x < self.max_scroll_x:
            yield Label(x=right_border - RIGHT_ARROW_INSET, y=bottom_border, text="→", ink="warning")

    def _banner_label(self) -> Iterator[Label]:
        """The banner in the longest form that fits. The status bar has the same news, if none does."""
        if not self._banner or not self.sheet:
            return
        width, height = self.size
        row = min(self.sheet.free_row(), height)
        is_in_the_border = row == height
        left, right = 0, width
        if is_in_the_border:
            left = TITLE_INDENT + cell_len(visible(self._title))
            if self.max_scroll_x:
                right -= ROOM_FOR_ARROWS
        room = right - left
        texts = (f" {visible(wording)} " for wording in self._banner.wordings)
        text = next((text for text in texts if cell_len(text) <= room), None)
        if text is None:
            return
        # In the border the banner fills its room, or scraps of the subtitle would show beside it.
        banner_width = room if is_in_the_border else min(room, cell_len(text) + BANNER_PADDING)
        centred_x = left + (room - banner_width) // 2
        yield Label(centred_x, row, _centred(text, banner_width), self._banner.ink)

    def _overwritten(self, strip: Strip, x: int, text: str, ink: Ink) -> Strip:
        """A finished line with a text put over it. What falls outside the line is cut off."""
        label = Strip([self._inker((text, ink))])
        for line_filter in self.get_line_filters():
            _behind_the_panel, background = self.background_colors
            label = label.apply_filter(line_filter, background)
        start = max(0, x)
        end = min(x + label.cell_length, strip.cell_length)
        if start >= end:
            return strip
        before, after = strip.crop(0, start), strip.crop(end)
        part_in_view = label.crop(start - x, end - x)
        return Strip.join((before, part_in_view, after))


def _centred(text: str, width: int) -> str:
    """A text with spaces round it. `str.center` would count a wide character as one column."""
    spaces = width - cell_len(text)
    before = spaces // 2
    after = spaces - before
    return " " * before + text + " " * after


def _shape_of(painter: Painter[Any] | None) -> object:
    if not painter:
        return None
    return painter.puzzle.kind, painter.puzzle.rows, painter.puzzle.columns
