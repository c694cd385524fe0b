"""Puts inked text on the screen. It is never read as markup, so users' text is safe here."""

from collections.abc import Callable
from functools import lru_cache

from rich.console import Group
from rich.segment import Segment, Segments
from rich.style import Style
from rich.text import Text
from textual.content import Content
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from solvers.core.text import visible
from tui.drawing.canvas import Line, Picture, Run
from tui.drawing.inks import Appearance
from tui.explorer.themes import ASCII_CLASS

Inker = Callable[[Run], Segment]
"""Gives a run the style of its ink."""


def appearance_of(widget: Widget) -> Appearance:
    app = widget.app
    family, _, shade = app.theme.partition("-")  # A theme's name is like `monocycle-dark` or `ansi-light`.
    if app.no_color:
        shade = "colourless"
    elif family == "ansi":
        shade = "sixteen"
    return Appearance(shade, in_ascii=app.has_class(ASCII_CLASS))


def inker_of(widget: Widget) -> Inker:
    paper = widget.visual_style.rich_style  # The widget's own `rich_style` is not cached, and is slow.
    return _inker(appearance_of(widget), paper)


@lru_cache(maxsize=32)
def _inker(appearance: Appearance, paper: Style) -> Inker:
    """An inker that styles each run only once: a screen is thousands of runs, but few different ones."""

    @lru_cache(maxsize=4096)
    def inker(run: Run) -> Segment:
        text, ink = run
        return Segment(text, paper + appearance.style(ink))

    return inker


def inked(widget: Widget, line: Line) -> Strip:
    """A line in the widget's colours, padded or cut to its width."""
    inker = inker_of(widget)
    no_text, no_ink = "", ""
    padding_style = inker((no_text, no_ink)).style  # With no ink, a run has the widget's own colours.
    return Strip(map(inker, line)).adjust_cell_length(widget.size.width, padding_style)


def set_titles(widget: Widget, title: str, subtitle: str = "") -> None:
    _set_border_text(widget, "border_title", title)
    _set_border_text(widget, "border_subtitle", subtitle)


def _set_border_text(widget: Widget, attribute: str, text: str) -> None:
    """Sets a title only if it has changed, because setting it repaints the whole widget."""
    content = Content(visible(text))
    current_markup = getattr(widget, attribute) or ""  # Textual gives a title back as markup.
    if content.markup != current_markup:
        setattr(widget, attribute, content if text else None)


class Panel(Static):
    """Inked lines. They wrap, or else are cut off at the edge."""

    def __init__(self, *lines: Line, id: str | None = None, wraps: bool = False) -> None:
        super().__init__(id=id)
        self.lines: Picture = lines
        self.wraps = wraps

    def show(self, *lines: Line) -> None:
        if lines == self.lines:
            return
        self.lines = lines
        self.refresh()
        if self._needs_new_height():  # A new layout for every text would slow each key.
            self._box_model_cache.clear()  # A layout that is already pending would keep the old height.
            self.refresh(layout=True)

    def _needs_new_height(self) -> bool:
        size = self.size
        if not size:
            return True
        if not self.styles.is_auto_height:
            return False
        if self.wraps:
            height = self.get_content_height(container=size, viewport=size, width=size.width)
        else:
            height = len(self.lines)
        return height != size.height

    def render(self) -> Group | Segments:
        if self.wraps:
            return Group(*(self._as_text(line) for line in self.lines))
        # A picture such as the gauge's wheel has many short runs. Making a `Text` of it would slow each key.
        inker = inker_of(self)
        segments: list[Segment] = []
        for line in self.lines:
            segments.extend(map(inker, line))
            segments.append(Segment.line())
        return Segments(segments)

    def _as_text(self, line: Line) -> Text:
        appearance = appearance_of(self)
        return Text.assemble(*((text, appearance.style(ink)) for text, ink in line))
