"""What each ink looks like on a dark theme, on a light one, in 16 colours and in none."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.style import Style


class InkStyles(NamedTuple):
    dark: str
    light: str
    sixteen: str
    colourless: str = ""


def _always(style: str, sixteen: str, colourless: str = "") -> InkStyles:
    return InkStyles(style, style, sixteen, colourless)


# The greys are only faintly blue: any more, and 256-colour terminals round them to navy and teal.
INKS = {
    "faint": InkStyles("#626879", "#9aa2b6", "bright_black", "dim"),
    "muted": InkStyles("#8f99b3", "#5f6880", "none"),
    "strong": InkStyles("bold #f2f4fa", "bold #141824", "bold", "bold"),
    "good": InkStyles("bold #6fdc8c", "bold #14703a", "bold green", "bold"),
    "warning": InkStyles("#ffc857", "#8f5400", "yellow", "bold"),
    "error": InkStyles("#ff8a80", "#b3261e", "bold red", "bold"),
    "alarm": _always("bold #ffffff on #c62f3e", "bold bright_white on red", "bold reverse"),
    "mode": InkStyles("bold #10131c on #7cc4ff", "bold #ffffff on #1f62b8", "black on cyan", "bold reverse"),
    "selected": InkStyles("on #363a46", "on #d7d9df", "bold underline", "bold underline"),
    # A board
    "wall": InkStyles("#5c6273 on #5c6273", "#737a8c on #737a8c", "none"),
    "wall-pixel": InkStyles("on #5c6273", "on #737a8c", "on bright_black"),
    "wall-in-ascii": InkStyles("#a9b3cc on #505563", "#dfe3ee on #727889", "none"),
    "floor": InkStyles("on #202229", "on #e9ebee", "none"),
    "floor-2": InkStyles("on #2c2f39", "on #d9dbe1", "none"),
    "reach": InkStyles("#9ad8ff on #1f4663", "#164e7c on #bfe2fb", "bold cyan", "bold"),
    "start": _always("bold #10131c on #6fd3e0", "black on cyan", "bold"),
    "target": _always("bold #10131c on #ffc857", "black on yellow", "bold"),
    "hint": _always("bold #1f1300 on #ff9f1c", "black on bright_yellow", "bold underline"),
    "walker": _always("bold #ffffff on #d11fd1", "bold bright_white on magenta", "bold reverse"),
    "arrowhead": _always("on #ffffff", "on bright_white"),
    "rider": _always("bold", "none", "bold reverse"),
    "green": _always("bold #06210f on #3ecf6e", "black on green"),
    "black": _always("bold #ffffff on #000000", "bright_white on black"),
    "red": _always("bold #ffffff on #d93644", "bright_white on red"),
    "blue": _always("bold #ffffff on #2f6fed", "bright_white on blue"),
    "white": InkStyles("bold #10131c on #ffffff", "bold #10131c on #ffffff", "black on bright_white"),
    "tyre": InkStyles("on #7f8698", "on #7f8698", "on bright_black"),
    # What the wheel leaves on a square, and the line through it. Only green is at full strength.
    "green-print": _always("bold #06210f on #3ecf6e", "black on bright_green", "bold underline"),
    "black-print": InkStyles("#b4bac9 on #000000", "#ffffff on #3d414d", "white on black"),
    "red-print": InkStyles("#ffd9dc on #802b35", "#7a1420 on #f4b0b6", "white on red"),
    "blue-print": InkStyles("#d6e4ff on #284c96", "#12306e on #aec8f7", "white on blue"),
    "white-print": InkStyles("#15161b on #b9bdc9", "#3d414d on #ffffff", "black on white"),
    "green-line": InkStyles("bold #4fe383", "bold #0b8a3c", "bold green", "bold"),
    "black-line": InkStyles("#8d93a5", "#22252e", "bright_black"),
    "red-line": InkStyles("#e8707a", "#c22f3d", "red"),
    "blue-line": InkStyles("#6f9df5", "#2a5fd0", "bright_blue"),
    "white-line": InkStyles("#e4e7ef", "#737a8c", "none"),
    # A maze
    "plate": InkStyles("on #272a33", "on #e1e3e7", "none"),
    "start-plate": InkStyles("on #17454d", "on #bfe8ee", "none"),
    "target-plate": InkStyles("on #57440f", "on #fbe3a6", "none"),
    "target-edge": InkStyles("#ffc857", "#c98a00", "yellow"),
    "road": InkStyles("#b9c0d2", "#3a4152", "none"),
    "unused": InkStyles("#565b6b", "#a3a9b8", "bright_black", "dim"),
    "trail": InkStyles("bold #ecb8ff", "bold #9013d6", "bold bright_magenta", "bold"),
    "trail-2": InkStyles("#bd8cf0", "#9550d6", "bright_magenta", "bold"),
    "trail-3": InkStyles("#987dcb", "#9474c4", "magenta"),
    "binding": _always("bold #06210f on #5cf08c", "black on bright_green", "bold reverse"),
    "way-on": InkStyles("bold #5cf08c", "bold #0f9444", "bold green", "bold"),
    # A search
    "seen-1": InkStyles("#b9d4f5 on #1d3557", "#14335c on #dbeafe", "bright_white on blue"),
    "seen-2": InkStyles("#d6e6fb on #24497d", "#102b4f on #b4d3fb", "bright_white on blue"),
    "seen-3": InkStyles("#f0f6ff on #2256a8", "#0b2140 on #8ab8f5", "black on cyan"),
    "seen-4": InkStyles("#ffffff on #1f62d6", "#06162c on #659ff0", "black on cyan"),
    "frontier": _always("bold #1f1300 on #ffd23e", "black on bright_white", "bold reverse"),
    "again": InkStyles("#fff1e0 on #a3541c", "#2b1400 on #f5a55f", "black on yellow", "reverse"),
    "route": _always("bold #06210f on #5cf08c", "black on green", "bold underline"),
    "cursor": _always("bold #ffffff on #d11fd1", "bright_white on magenta", "bold reverse underline"),
}


@dataclass(frozen=True)
class Appearance:
    shade: str
    """One of `InkStyles`'s fields."""
    in_ascii: bool = False

    @property
    def plain(self) -> bool:
        """Whether pictures must do without blocks of colour."""
        return self.in_ascii or self.shade == "colourless"

    def style(self, ink: str) -> Style:
        return _style(self, ink)


@cache
def _style(appearance: Appearance, ink: str) -> Style:
    return sum((_layer(appearance, name) for name in ink.split()), Style())


def _layer(appearance: Appearance, name: str) -> Style:
    if name.startswith("half-"):  # for the half of a character that a block covers
        return Style(color=_layer(appearance, name.removeprefix("half-")).bgcolor, bold=False)
    if name == "wall" and appearance.in_ascii:
        name = "wall-in-ascii"
    return Style.parse(getattr(INKS[name], appearance.shade))
