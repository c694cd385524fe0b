"""Puts inked text on the screen. It is never read as markup, so users' text is safe here."""

from collections.abc import Callable
from functools import lru_cache

from rich.console import Group
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text
from textual.content import Content
from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from solvers.core.text import visible
from tui.drawing.canvas import Ink, Line, Picture
from tui.drawing.inks import Appearance
from tui.explorer.themes import ASCII_CLASS

Inker = Callable[[tuple[str, Ink]], Segment]


def appearance_of(widget: Widget) -> Appearance:
    family, _, shade = widget.app.theme.partition("-")
    inks = "colourless" if widget.app.no_color else "sixteen" if family == "ansi" else shade
    return Appearance(inks, widget.app.has_class(ASCII_CLASS))


def inker_of(widget: Widget) -> Inker:
    paper = widget.visual_style.rich_style  # the widget's own `rich_style` is not cached, and is slow
    return _inker(appearance_of(widget), paper)


@lru_cache(maxsize=32)
def _inker(appearance: Appearance, paper: Style) -> Inker:
    """An inker that styles each run only once: a screen is thousands of runs, but few different ones."""
    return lru_cache(4096)(lambda run: Segment(run[0], paper + appearance.style(run[1])))


def inked(widget: Widget, line: Line) -> Strip:
    """A line in the widget's colours, padded or cut to its width."""
    inker = inker_of(widget)
    return Strip(map(inker, line)).adjust_cell_length(widget.size.width, inker(("", "")).style)


def set_titles(widget: Widget, title: str, subtitle: str = "") -> None:
    for attribute, text in ("border_title", title), ("border_subtitle", subtitle):
        content = Content(visible(text))
        if (getattr(widget, attribute) or "") != content.markup:  # setting one repaints the whole widget
            setattr(widget, attribute, content if text else None)


class Panel(Static):
    """Inked lines. They wrap, or else are cut off at the edge."""

    def __init__(self, *lines: Line, id: str | None = None, wraps: bool = False) -> None:
        super().__init__(id=id)
        self.lines: Picture = lines
        self.wraps = wraps

    def show(self, *lines: Line) -> None:
        if lines != self.lines:
            self.lines, size = lines, self.size
            self.refresh()
            # A new layout for every text would slow each key.
            if not size or (self.styles.is_auto_height and self._height_in(size) != size.height):
                self._box_model_cache.clear()  # or a layout that is already pending keeps the old height
                self.refresh(layout=True)

    def _height_in(self, size: Size) -> int:
        return self.get_content_height(size, size, size.width) if self.wraps else len(self.lines)

    def render(self) -> Group | Segments:
        inker = inker_of(self)
        if not self.wraps:  # the wheel is many short runs, and laying them out as text would slow each key
            return Segments([each for line in self.lines for each in (*map(inker, line), Segment.line())])
        style = appearance_of(self).style
        return Group(*(Text.assemble(*((text, style(ink)) for text, ink in line)) for line in self.lines))
