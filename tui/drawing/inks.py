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
    "alarm": _always("bold #ffffff on #c62f3e", "bold bright_white on red", "bold not dim reverse"),
    "mode": InkStyles("bold #10131c on #7cc4ff", "bold #ffffff on #1f62b8", "black on cyan", "bold reverse"),
    "selected": InkStyles("on #363a46", "on #d7d9df", "bold underline", "bold underline"),
    "underlined": _always("underline", "underline", "underline"),
    # A ride
    "start": _always("bold #10131c on #6fd3e0", "black on cyan", "bold"),
    "target": _always("bold #10131c on #ffc857", "black on yellow", "bold"),
    "reach": InkStyles("#9ad8ff on #1f4663", "#164e7c on #bfe2fb", "bold cyan", "bold"),
    "hint": _always("bold #1f1300 on #ff9f1c", "black on bright_yellow", "bold reverse underline"),
    "walker": InkStyles(
        "bold #000000 on #ffffff",
        "bold #ffffff on #10131c",
        "bold reverse default on default",
        "bold not dim reverse",
    ),
    "trail": InkStyles("#b48cff", "#7a3fe0", "bright_magenta", "bold"),
    "won": InkStyles("bold #ffd666", "bold #b87400", "bold yellow", "bold"),
    # A board
    "wall": InkStyles("#474c5c on #474c5c", "#9ba1b0 on #9ba1b0", "none"),
    "wall-in-ascii": InkStyles("#767d92 on #474c5c", "#c9cdd8 on #9ba1b0", "none"),
    "floor": InkStyles("#4b5060 on #1d1f26", "#aab0be on #e4e6eb", "none"),
    "wall-pixel": InkStyles("on #474c5c", "on #9ba1b0", "on bright_black"),
    "trail-pixel": InkStyles("on #b48cff", "on #7a3fe0", "on magenta"),
    "outline": InkStyles("#ffffff", "#10131c", "default", "bold"),
    "rider": _always("bold", "none", "bold reverse"),
    "green": _always("bold #06210f on #3ecf6e", "black on green"),
    "black": _always("bold #ffffff on #000000", "bright_white on black"),
    "red": _always("bold #ffffff on #d93644", "bright_white on red"),
    "blue": _always("bold #ffffff on #2f6fed", "bright_white on blue"),
    "white": _always("bold #10131c on #ffffff", "black on bright_white"),
    "green-print": InkStyles("bold #4fe383", "bold #0b9a44", "bold green", "bold"),
    "black-print": InkStyles("bold #8d93a5", "bold #10131c", "bright_black"),
    "red-print": InkStyles("bold #f0717b", "bold #c22f3d", "red"),
    "blue-print": InkStyles("bold #6f9df5", "bold #2a5fd0", "bright_blue"),
    "white-print": InkStyles("bold #f2f4fa", "bold #737a8c", "default"),
    # A maze. Its signs take their colour from the paper, so that they can be read on any band.
    "plate": InkStyles("#949cb0 on #21232b", "#596073 on #e6e8ec", "none"),
    "walker-plate": InkStyles("#949cb0 on #363a48", "#596073 on #ffffff", "none", "reverse"),
    "chosen-plate": InkStyles("#e3b8e3 on #5c1a5c", "#6b2a6b on #f5c4f5", "on magenta", "reverse"),
    "start-plate": InkStyles("#a9c3cc on #173c44", "#3f5a63 on #c9ecf1", "none"),
    "target-plate": InkStyles("#d6c59a on #4a3b12", "#6b5a2a on #fbe3a6", "none"),
    "road": InkStyles("#949cb0", "#596073", "none"),
    "way-out": InkStyles("bold #6fd3e0", "bold #0b7285", "bold cyan", "bold"),
    "unused": InkStyles("#515666", "#aeb3c0", "bright_black", "dim"),
    "tried": InkStyles("#8d76c4", "#9a7fd1", "magenta", "dim"),
    "band": InkStyles("#b999f2 on #7d41e3", "#6a38b3 on #b787ff", "black on bright_magenta", "dim reverse"),
    "band-old": InkStyles("#8d84ad on #332a52", "#78738f on #d2cce8", "bright_white on blue", "dim reverse"),
    "band-won": InkStyles("#d1b164 on #87620e", "#9a7a26 on #ffd766", "black on yellow", "dim reverse"),
    "taken": InkStyles("bold #ffffff", "bold #23074f", "bold"),
    "taken-old": InkStyles("#b9a5ee", "#6a4fb0", "bold"),
    "taken-won": InkStyles("bold #fff0b8", "bold #4a3000", "bold"),
    "way-on": InkStyles("bold #5cf08c", "bold #0b8a3c", "bold bright_green", "bold"),
    # A search
    "seen": InkStyles("#b4c3dc on #22304a", "#26395c on #cddcf4", "bright_white on blue"),
    "frontier": _always("bold #1f1300 on #ffc857", "black on bright_yellow", "bold reverse"),
    "again": InkStyles("#ffd98a on #54461f", "#5a3d00 on #f7e6b5", "bright_yellow on blue", "underline"),
    "route": _always("bold #ffffff on #7d41e3", "bright_white on magenta", "bold not dim reverse"),
    "missing": _always("bold #1f1300 on #ff9f1c", "black on yellow", "bold reverse"),
    "cursor": _always("bold #ffffff on #d11fd1", "black on bright_magenta", "bold reverse underline"),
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

    @cache  # noqa: B019 - there are only a few appearances
    def style(self, ink: str) -> Style:
        return sum((_layer(self, name) for name in ink.split()), Style())


def _layer(appearance: Appearance, name: str) -> Style:
    if name.startswith("half-"):  # for the half of a character that a block covers
        return Style(color=_layer(appearance, name.removeprefix("half-")).bgcolor, bold=False)
    if name == "wall" and appearance.in_ascii:
        name = "wall-in-ascii"
    return Style.parse(getattr(INKS[name], appearance.shade))
