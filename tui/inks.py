"""What each ink looks like on a dark theme, on a light one, in 16 colours and in none."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.style import Style


class Ink(NamedTuple):
    dark: str
    light: str
    sixteen: str
    colourless: str = ""


def _always(style: str, sixteen: str, colourless: str = "") -> Ink:
    return Ink(style, style, sixteen, colourless)


# The greys are only faintly blue: any more, and 256-colour terminals round them to navy and teal.
INKS = {
    "faint": Ink("#626879", "#9aa2b6", "bright_black", "dim"),
    "muted": Ink("#8f99b3", "#5f6880", "none"),
    "strong": Ink("bold #f2f4fa", "bold #141824", "bold", "bold"),
    "good": Ink("bold #6fdc8c", "bold #14703a", "bold green", "bold"),
    "warning": Ink("#ffc857", "#8f5400", "yellow", "bold"),
    "error": Ink("#ff8a80", "#b3261e", "bold red", "bold"),
    "alarm": _always("bold #ffffff on #c62f3e", "bold bright_white on red", "bold reverse"),
    "mode": Ink("bold #10131c on #7cc4ff", "bold #ffffff on #1f62b8", "black on cyan", "bold reverse"),
    "selected": Ink("on #363a46", "on #d7d9df", "bold underline", "bold underline"),
    # A board
    "wall": Ink("#7c8396 on #7c8396", "#5f6576 on #5f6576", "none"),
    "wall-in-ascii": Ink("#a9b3cc on #505563", "#dfe3ee on #727889", "none"),
    "floor": Ink("on #2b2d37", "on #e1e3e7", "none"),
    "floor-2": Ink("on #31343f", "on #d7d9df", "none"),
    "reach": Ink("#9ad8ff on #1f4663", "#164e7c on #bfe2fb", "bold cyan", "bold"),
    "start": _always("bold #10131c on #6fd3e0", "black on cyan", "bold"),
    "target": _always("bold #10131c on #ffc857", "black on yellow", "bold"),
    "trail": Ink("bold #d49bff", "bold #8a2fd0", "bold magenta", "bold"),
    "rider": _always("bold", "none", "bold reverse"),
    "green": _always("bold #06210f on #3ecf6e", "black on green"),
    "black": _always("bold #ffffff on #000000", "bright_white on black"),
    "red": _always("bold #ffffff on #d93644", "bright_white on red"),
    "blue": _always("bold #ffffff on #2f6fed", "bright_white on blue"),
    "white": Ink("bold #10131c on #ffffff", "bold #10131c on #ffffff", "black on bright_white"),
    "tyre": Ink("on #7f8698", "on #7f8698", "on bright_black"),
    # A maze
    "plate": Ink("on #272a33", "on #ffffff", "none"),
    "edge": Ink("#474c5a", "#c6c9d0", "bright_black", "dim"),
    "start-edge": Ink("#3f97a3", "#3aa5b5", "cyan"),
    "target-edge": Ink("#ffc857", "#c98a00", "yellow"),
    "road": Ink("#7f8698", "#7f8698", "none"),
    "sign": Ink("bold #dfe5f5", "bold #1d2333", "none"),
    "sign-2": Ink("bold #7cc4ff", "bold #1f62b8", "cyan"),
    "binding": _always("bold #06210f on #5cf08c", "black on bright_green", "bold reverse"),
    "way-on": Ink("bold #5cf08c", "bold #0f9444", "bold green", "bold"),
    "walker": _always("#ffffff on #9d3fe0", "bright_white on magenta"),
    # A search
    "seen-1": Ink("#b9d4f5 on #1d3557", "#14335c on #dbeafe", "bright_white on blue"),
    "seen-2": Ink("#d6e6fb on #24497d", "#102b4f on #b4d3fb", "bright_white on blue"),
    "seen-3": Ink("#f0f6ff on #2256a8", "#0b2140 on #8ab8f5", "black on cyan"),
    "seen-4": Ink("#ffffff on #1f62d6", "#06162c on #659ff0", "black on cyan"),
    "frontier": _always("bold #1f1300 on #ffd23e", "black on bright_white", "bold reverse"),
    "again": Ink("#fff1e0 on #a3541c", "#2b1400 on #f5a55f", "black on yellow", "reverse"),
    "route": _always("bold #06210f on #5cf08c", "black on green", "bold underline"),
    "cursor": _always("bold #ffffff on #9d3fe0", "bright_white on magenta", "bold reverse underline"),
}


@dataclass(frozen=True)
class Look:
    shade: str
    """One of `Ink`'s fields."""
    in_ascii: bool = False

    @property
    def plain(self) -> bool:
        """Whether pictures must do without blocks of colour."""
        return self.in_ascii or self.shade == "colourless"

    def style(self, ink: str) -> Style:
        return _style(self, ink)


@cache
def _style(look: Look, ink: str) -> Style:
    return sum((_layer(look, name) for name in ink.split()), Style())


def _layer(look: Look, name: str) -> Style:
    if name.startswith("half-"):  # for the half of a character that a block covers
        return Style(color=_layer(look, name.removeprefix("half-")).bgcolor, bold=False)
    if name == "wall" and look.in_ascii:
        name = "wall-in-ascii"
    return Style.parse(getattr(INKS[name], look.shade))
