"""Puts inked text on the screen. It is never read as markup, so users' text is safe here."""

from collections.abc import Callable
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from solvers.core.text import visible
from tui.drawing.canvas import Ink, Line, Picture, plain_text
from tui.drawing.inks import Appearance
from tui.explorer.themes import ASCII_CLASS

Inker = Callable[[tuple[str, Ink]], Segment]


def appearance_of(widget: Widget) -> Appearance:
    family, _, shade = widget.app.theme.partition("-")
    inks = "colourless" if widget.app.no_color else "sixteen" if family == "ansi" else shade
    return Appearance(inks, widget.app.has_class(ASCII_CLASS))


def inker_of(widget: Widget) -> Inker:
    return _inker(
        appearance_of(widget), widget.visual_style.rich_style
    )  # `rich_style` is not cached, and is slow


@lru_cache(maxsize=32)
def _inker(appearance: Appearance, paper: Style) -> Inker:
    """An inker that styles each run only once: a screen is thousands of runs, but few different ones."""
    return lru_cache(4096)(lambda run: Segment(run[0], paper + appearance.style(run[1])))


def inked(widget: Widget, line: Line) -> Strip:
    """A line in the widget's colours, padded or cut to its width."""
    return _fitted(line, inker_of(widget), widget.size.width)


def _fitted(line: Line, inker: Inker, width: int) -> Strip:
    return Strip(map(inker, line)).adjust_cell_length(width, inker(("", "")).style)


def set_titles(widget: Widget, title: str, subtitle: str = "") -> None:
    for attribute, text in ("border_title", title), ("border_subtitle", subtitle):
        content = Content(visible(text))
        if (getattr(widget, attribute) or "") != content.markup:  # setting one repaints the whole widget
            setattr(widget, attribute, content if text else None)


class Panel(Widget):
    """Lines that are cut off at the edge. Only those that change are repainted."""

    lines: Picture = ()

    def show(self, *lines: Line) -> None:
        if lines == self.lines:
            return
        width = self.size.width
        if not width:  # it has not been laid out yet
            self.lines = lines
            self._measure_again()
            return
        before, self.lines = self.rows(width), lines
        after = self.rows(width)
        if len(before) != len(after) and self.styles.is_auto_height:
            self._measure_again()
        elif changed := [y for y, (old, new) in enumerate(zip_longest(before, after)) if old != new]:
            self.refresh(Region(0, changed[0], width, changed[-1] - changed[0] + 1))

    def _measure_again(self) -> None:
        self._box_model_cache.clear()  # Textual would keep the old height if a layout were already pending
        self.refresh(layout=True)

    def rows(self, width: int) -> Picture:
        return self.lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows(width))

    def render_lines(self, crop: Region) -> list[Strip]:
        width = self.size.width
        self._frame = self.rows(width), inker_of(self), width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        rows, inker, width = self._frame
        return _fitted(rows[y] if y < len(rows) else (), inker, width)


class Prose(Panel):
    """Lines that wrap."""

    def rows(self, width: int) -> Picture:
        return tuple(row for line in self.lines for row in _wrapped(line, max(1, width), self.app.console))


@lru_cache(maxsize=256)
def _wrapped(line: Line, width: int, console: Console) -> Picture:
    if cell_len(plain_text(line)) <= width:
        return (line,)
    # Rich carries the inks through the wrapping, as if they were the names of styles.
    pieces = Text.assemble(*((text, ink or " ") for text, ink in line)).wrap(console, width)
    return tuple(
        tuple((piece.plain[start:end], str(ink)) for start, end, ink in piece.spans) for piece in pieces
    )
