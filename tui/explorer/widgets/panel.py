"""Puts inked text on the screen. It is never read as markup, so users' text is safe here."""

from rich.segment import Segment
from rich.text import Text
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from solvers.core.text import visible
from tui.drawing.canvas import Line, Picture
from tui.drawing.inks import Appearance
from tui.explorer.themes import appearance_in


def appearance_of(widget: Widget) -> Appearance:
    return appearance_in(widget.app)


def inked(widget: Widget, line: Line, width: int | None = None) -> Strip:
    """Padded or cut to a width, which is the widget's own by default."""
    appearance, paper = appearance_of(widget), widget.rich_style
    strip = Strip([Segment(text, paper + appearance.style(ink)) for text, ink in line])
    return strip.adjust_cell_length(widget.size.width if width is None else max(0, width), paper)


def set_titles(widget: Widget, title: str, subtitle: str = "") -> None:
    for attribute, text in ("border_title", title), ("border_subtitle", subtitle):
        content = Content(visible(text))
        if (getattr(widget, attribute) or "") != content.markup:  # setting one repaints the whole widget
            setattr(widget, attribute, content if text else None)


class Panel(Widget):
    """Lines that are cut off at the edge."""

    lines: Picture = ()

    def show(self, *lines: Line) -> None:
        if lines != self.lines:
            self.lines = lines
            self.refresh(layout=self.styles.is_auto_height and not self._has_its_height())

    def _has_its_height(self) -> bool:
        size = self.size
        return bool(size) and size.height == self.get_content_height(size, size, size.width)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines)

    def render_line(self, y: int) -> Strip:
        return inked(self, self.lines[y] if y < len(self.lines) else ())


class Prose(Panel):
    """Lines that wrap."""

    def wrapped(self, width: int) -> list[Line]:
        # Rich carries the inks through the wrapping, as if they were the names of styles.
        texts = (Text.assemble(*((text, ink or " ") for text, ink in line)) for line in self.lines)
        pieces = (piece for text in texts for piece in text.wrap(self.app.console, max(1, width)))
        return [
            tuple((piece.plain[start:end], str(ink)) for start, end, ink in piece.spans) for piece in pieces
        ]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.wrapped(width))

    def render_lines(self, crop: Region) -> list[Strip]:
        self._wrapped = self.wrapped(self.size.width)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return inked(self, self._wrapped[y] if y < len(self._wrapped) else ())
