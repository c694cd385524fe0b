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


INKS = {
    "faint": Ink("#59637f", "#9aa2b6", "bright_black", "dim"),
    "muted": Ink("#8f99b3", "#5f6880", "none"),
    "strong": Ink("bold #f2f4fa", "bold #141824", "bold", "bold"),
    "good": Ink("bold #6fdc8c", "bold #14703a", "bold green", "bold"),
    "warning": Ink("#ffc857", "#8f5400", "yellow", "bold"),
    "error": Ink("#ff8a80", "#b3261e", "bold red", "bold"),
    "alarm": _always("bold #ffffff on #c62f3e", "bold bright_white on red", "bold reverse"),
    "mode": Ink("bold #10131c on #7cc4ff", "bold #ffffff on #1f62b8", "black on cyan", "bold reverse"),
    "selected": Ink("on #2d3650", "on #d5deef", "bold underline", "bold underline"),
    # A board
    "wall": Ink("#7380a0 on #7380a0", "#59647f on #59647f", "none"),
    "wall-in-ascii": Ink("#a9b3cc on #4a546e", "#dfe3ee on #6c7792", "none"),
    "floor": Ink("on #252c41", "on #dfe4f0", "none"),
    "floor-2": Ink("on #2a3249", "on #d6dcea", "none"),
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
    "tyre": Ink("on #7b86a3", "on #7b86a3", "on bright_black"),
    # A maze
    "plate": Ink("on #222940", "on #ffffff", "none"),
    "edge": Ink("#3f4968", "#c3c9d8", "bright_black", "dim"),
    "start-edge": Ink("#3f97a3", "#3aa5b5", "cyan"),
    "target-edge": Ink("#ffc857", "#c98a00", "yellow"),
    "road": Ink("#7b86a3", "#7b86a3", "none"),
    "sign": Ink("bold #dfe5f5", "bold #1d2333", "none"),
    "sign-2": Ink("bold #7cc4ff", "bold #1f62b8", "cyan"),
    "binding": _always("bold #06210f on #5cf08c", "black on bright_green", "bold reverse"),
    "way-on": Ink("bold #5cf08c", "bold #0f9444", "bold green", "bold"),
    "walker": _always("#ffffff on #9d3fe0", "bright_white on magenta"),
    # A search
    "seen-1": Ink("#b9d4f5 on #1d3557", "#14335c on #dbeafe", "bright_white on blue"),
    "seen-2": Ink("#d6e6fb on #24497d", "#102b4f on #b4d3fb", "bright_white on blue"),
    "seen-3": Ink("#f0f6ff on #2c5fa6", "#0b2140 on #8ab8f5", "black on cyan"),
    "seen-4": Ink("#ffffff on #3575cf", "#06162c on #659ff0", "black on cyan"),
    "frontier": _always("bold #1f1300 on #ffd23e", "black on bright_yellow", "bold reverse"),
    "again": Ink("#fff1e0 on #a3541c", "#2b1400 on #f5a55f", "bright_white on red", "reverse"),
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
