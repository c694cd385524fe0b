"""What each ink looks like on a dark theme, on a light one, in 16 colours and in none."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.style import Style


class InkStyles(NamedTuple):
    """An ink's style, in Rich's words, for each kind of screen."""

    dark: str
    light: str
    sixteen: str
    colourless: str = ""


def _in_both_themes(style: str, sixteen: str, colourless: str = "") -> InkStyles:
    return InkStyles(style, style, sixteen, colourless)


# The greys are only faintly blue: any more, and 256-colour terminals round them to navy and teal.
#
# With sixteen colours, the terminal's background may be white or black. Only red, magenta, bright blue
# and grey can be read on both, so green, yellow and cyan serve only as the background of black text.
# That text is never bold, since many terminals show bold black as grey.
#
# The ending of a name says what the ink is for:
#   -print  text in one of the wheel's colours (`green` alone is a background)
#   -pixel  a square that is drawn as half of a character
#   -plate  the background of an intersection
#   -band   the background of a trail
INKS = {
    "faint": InkStyles("#626879", "#9aa2b6", "bright_black", "dim"),
    "muted": InkStyles("#8f99b3", "#5f6880", "none"),
    "strong": InkStyles("bold #f2f4fa", "bold #141824", "bold", "bold"),
    "good": InkStyles("bold #6fdc8c", "bold #14703a", "bold bright_blue", "bold"),
    "warning": InkStyles("#ffc857", "#8f5400", "magenta", "bold"),
    "error": InkStyles("#ff8a80", "#b3261e", "bold bright_red", "bold"),
    "alarm": _in_both_themes("bold #ffffff on #c62f3e", "bold bright_white on red", "bold not dim reverse"),
    "mode": InkStyles("bold #10131c on #7cc4ff", "bold #ffffff on #1f62b8", "black on cyan", "bold reverse"),
    "key": InkStyles("#ffc857", "#8f5400", "bold bright_blue", "bold"),
    "plain-banner": InkStyles("#f2f4fa on #363a46", "#141824 on #d7d9df", "reverse", "underline"),
    "selected": InkStyles("on #363a46", "on #d7d9df", "bold underline", "bold underline"),
    "underlined": _in_both_themes("underline", "underline", "underline"),
    # A ride
    "start": _in_both_themes("bold #10131c on #6fd3e0", "not bold black on cyan", "bold"),
    "target": _in_both_themes("bold #10131c on #ffc857", "not bold black on bright_yellow", "bold"),
    "reach": InkStyles("#9ad8ff on #1f4663", "#164e7c on #bfe2fb", "black on bright_cyan", "bold"),
    "hint": _in_both_themes("bold #1f1300 on #ff9f1c", "bright_white on red", "bold reverse underline"),
    "walker": InkStyles(
        "bold #000000 on #ffffff",
        "bold #ffffff on #10131c",
        "bold bright_white on blue",
        "bold not dim reverse",
    ),
    "trail": InkStyles("#b48cff", "#7a3fe0", "magenta", "bold"),
    "old-trail": InkStyles("#7d62b8", "#a98be0", "magenta", "bold"),
    "tried": InkStyles("#8d76c4", "#9a7fd1", "magenta", "dim"),
    "won": InkStyles("bold #ffc857", "bold #b87400", "not bold black on bright_yellow", "bold"),
    # A board. The floor is lighter than the walls on every screen.
    "wall": InkStyles("#1b1d25 on #1b1d25", "#7b8294 on #7b8294", "bright_black on bright_black"),
    "wall-in-ascii": InkStyles("#4b5060 on #1b1d25", "#b4b9c6 on #7b8294", "black on bright_black"),
    "floor": InkStyles("#737b91 on #3a3e4b", "#aab0be on #fcfbf7", "bright_black on white"),
    "wall-pixel": InkStyles("on #1b1d25", "on #7b8294", "on bright_black"),
    "trail-pixel": InkStyles("on #b48cff", "on #7a3fe0", "on magenta"),
    "outline": InkStyles("#ffffff", "#10131c", "black", "bold"),
    "rider": _in_both_themes("bold", "none", "bold reverse"),
    "green": _in_both_themes("bold #06210f on #3ecf6e", "black on green"),
    "black": _in_both_themes("bold #ffffff on #000000", "bright_white on black"),
    "red": _in_both_themes("bold #ffffff on #d93644", "bright_white on red"),
    "blue": _in_both_themes("bold #ffffff on #2f6fed", "bright_white on blue"),
    "white": _in_both_themes("bold #10131c on #ffffff", "black on bright_white"),
    "green-print": InkStyles("bold #4fe383", "bold #0b9a44", "not bold black on green", "bold"),
    "black-print": InkStyles("bold #a3a9ba", "bold #10131c", "not bold bright_black"),
    "red-print": InkStyles("bold #ff858e", "bold #c22f3d", "not bold red"),
    "blue-print": InkStyles("bold #82adff", "bold #2a5fd0", "bright_blue"),
    "white-print": InkStyles("bold #f2f4fa", "bold #737a8c", "not bold black on bright_white"),
    # A maze. Its signs stand out most, then the trail, and the roads least.
    "ground": _in_both_themes("none", "black on bright_white"),
    "plate": InkStyles("#949cb0 on #252831", "#596073 on #e2e4e9", "black on white"),
    "walker-plate": InkStyles("on #3a3f4e", "on #e9e1fb", "black on white"),
    "chosen-plate": InkStyles("on #4d1a4d", "on #f5d0f5", "black on bright_cyan", "reverse"),
    "start-plate": InkStyles("on #173c44", "on #c9ecf1", "black on white"),
    "target-plate": InkStyles("on #4a3b12", "on #fbe9bd", "black on white"),
    "won-plate": InkStyles("on #6b520f", "on #ffd766", "black on bright_yellow", "bold"),
    "reach-plate": InkStyles("on #1f4663", "on #bfe2fb", "black on bright_cyan"),
    "road": InkStyles("#858da1", "#6f778b", "black"),
    "sign": InkStyles("#e4e8f2", "#1c2230", "black"),
    "choice": InkStyles("#8fd0ff", "#1257b8", "blue", "bold"),
    "unused": InkStyles("#5b6172", "#a3a9b8", "bright_black", "dim"),
    "band": InkStyles("on #40287a", "on #d5bffb", "none"),
    "old-band": InkStyles("on #312850", "on #ddd3f3", "none"),
    "won-band": InkStyles("on #4a3b12", "on #fbe3a6", "none"),
    "taken": InkStyles("#e2d2ff", "#4b1a9e", "magenta", "bold"),
    "won-arrow": InkStyles("#fff0b8", "#6b4200", "black on bright_yellow", "bold"),
    "step": InkStyles("#c9b3f5", "#5a2bb0", "black"),
    "way-out": InkStyles("#6fd3e0", "#0b7285", "bright_blue", "bold"),
    "way-on": InkStyles("bold #5cf08c", "bold #0b8a3c", "black on bright_green", "bold"),
    "edited": InkStyles("bold #ff9cf5", "bold #a312a3", "magenta", "bold"),
    # A search
    "seen": InkStyles("#dbe7fb on #34558f", "#26395c on #c3d6f4", "bright_white on blue"),
    "frontier": _in_both_themes("bold #1f1300 on #ffc857", "black on bright_yellow", "bold reverse"),
    "again": InkStyles(
        "bold #ffd98a on #34558f", "bold #7a4700 on #c3d6f4", "bright_yellow on blue", "underline"
    ),
    "route": _in_both_themes("bold #ffffff on #7d41e3", "bright_white on magenta", "bold not dim reverse"),
    "missing": _in_both_themes("bold #1f1300 on #ff9f1c", "black on yellow", "bold reverse"),
    "cursor": _in_both_themes("bold #ffffff on #d11fd1", "bright_white on magenta", "bold reverse underline"),
    "awaited": InkStyles("bold #ffc857", "bold #b87400", "magenta", "bold"),
    "unreached": InkStyles("#5b6172", "#a3a9b8", "bright_black", "dim"),
    "flooded": InkStyles("#6fb1ff", "#1f62b8", "bright_blue", "bold"),
    "flood-edge": InkStyles("bold #ffc857", "bold #b86e00", "black on bright_yellow", "bold"),
}


@dataclass(frozen=True)
class Appearance:
    """What the screen can show, which decides the style of each ink."""

    shade: str
    """The name of one of the fields of `InkStyles`."""
    in_ascii: bool = False

    @property
    def plain(self) -> bool:
        """Whether pictures must do without half blocks, which need both Unicode and colour."""
        return self.in_ascii or self.shade == "colourless"

    @cache  # noqa: B019 - there are only a few appearances
    def style(self, ink: str) -> Style:
        """The style of an ink, which may be several names. Each is laid over those before it."""
        style = Style()
        for name in ink.split():
            style += self._style_named(name)
        return style

    def _style_named(self, name: str) -> Style:
        if name.startswith("half-"):
            # A half block is a character, so `half-green` writes in the colour of `green`'s background.
            whole = self._style_named(name.removeprefix("half-"))
            return Style(color=whole.bgcolor, bold=False)
        if name == "wall" and self.in_ascii:
            name = "wall-in-ascii"
        return Style.parse(getattr(INKS[name], self.shade))
