"""The light and dark themes, and the filter that turns the whole screen into ASCII."""

from dataclasses import replace
from typing import Any

from rich.cells import cell_len
from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import BUILTIN_THEMES, Theme

from solvers.core.system import shows_unicode
from tui.drawing.canvas import TO_ASCII
from tui.drawing.vector import colours

ASCII_CLASS = "-ascii"

# The screen has the colour of the pictures' paper, so that no image stands in a box of its own.
THEMES = [
    Theme(
        "monocycle-dark",
        primary="#7cc4ff",
        accent="#ffc857",
        foreground="#d5dbea",
        background=colours.THEMES["dark"]["paper"],
        surface="#1c1e24",
        panel="#272a33",
        variables={"border-blurred": "#474c5a"},
    ),
    Theme(
        "monocycle-light",
        primary="#1f62b8",
        accent="#8f5400",
        foreground="#252b3b",
        background=colours.THEMES["light"]["paper"],
        surface="#f3f4f5",
        panel="#e1e3e7",
        dark=False,
        variables={"border-blurred": "#aeb2bd"},
    ),
    # These two keep the terminal's own sixteen colours. Bright blue can be read on both black and white.
    replace(BUILTIN_THEMES["ansi-dark"], primary="ansi_bright_blue"),
    replace(BUILTIN_THEMES["ansi-light"], primary="ansi_bright_blue"),
]


class AsciiFilter(LineFilter):
    """Turns every line of every widget into ASCII: borders, scrollbars and the footer too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(_in_ascii(text), style, control) for text, style, control in segments]


def _in_ascii(text: str) -> str:
    """Text with our glyphs in ASCII. A name in another script stays, if the terminal can show it."""
    text = text.translate(TO_ASCII)
    if text.isascii() or shows_unicode():
        return text
    return "".join(letter if letter.isascii() else "?" * cell_len(letter) for letter in text)


def theme_name(app: App[Any], is_light: bool) -> str:
    """The theme to use. With few colours or none, it is one that keeps the terminal's own."""
    has_many_colours = app.console.color_system in ("truecolor", "256") and not app.no_color
    family = "monocycle" if has_many_colours else "ansi"
    return f"{family}-light" if is_light else f"{family}-dark"
