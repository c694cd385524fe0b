"""What a terminal says about itself. Its answers arrive among the keys."""

import os
import re
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import Literal

KITTY_QUESTION = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
COLOURS_QUESTION = "\x1b[?1;1;0S"
SIZE_QUESTIONS = "\x1b[16t\x1b[14t"
ROLL_CALL = "\x1b[c"
"""Every terminal answers this, and only once it has dealt with all that came before."""

ANSWER = re.compile(
    r"\x1b_G(?P<kitty>[^\x1b]*)\x1b\\"
    r"|\x1b\[\?(?P<features>[\d;]*)c"
    r"|\x1b\[\?(?:1;0;(?P<colours>\d{1,9})|[\d;]*)S"
    r"|\x1b\[(?P<what>[46]);(?P<height>\d{1,9});(?P<width>\d{1,9})t"
)
UNFINISHED = re.compile(r"\x1b(?:_(?:G[^\x1b]*\x1b?)?|\[\??[\d;]*)?\Z")
"""The end of some input, if it may be the first part of an answer."""

CellSize = tuple[Fraction, Fraction]
"""A character's width and height in pixels."""


class Answers:
    def __init__(self) -> None:
        self.protocol: Literal["kitty", "sixel"] | None = None
        self.colours = 256
        """How many a sixel image may have."""
        self.typed = ""
        """The keys that came while the first answers were awaited."""
        self.calls = self.replies = 0
        """The roll calls that were sent, and those that were answered."""
        self.on_reply: Callable[[], object] = lambda: None
        self._sizes: dict[str, tuple[int, int]] = {}

    def take_from(self, text: str) -> str:
        """Notes the answers in some input, and returns the rest."""
        return ANSWER.sub(self._note, text)

    def _note(self, answer: re.Match[str]) -> str:
        if answer["kitty"] == "i=31;OK":
            self.protocol = "kitty"
        elif answer["colours"]:
            self.colours = max(2, min(256, int(answer["colours"])))
        elif answer["what"]:
            self._sizes[answer["what"]] = int(answer["width"]), int(answer["height"])
        elif answer["features"] is not None:
            if not self.protocol and "4" in answer["features"].split(";")[1:]:
                self.protocol = "sixel"
            self.replies = min(self.replies + 1, self.calls)
            self.on_reply()
        return ""

    def cell_size(self) -> CellSize | None:
        """None if the terminal does not tell."""
        grid, window = os.get_terminal_size(1), self._sizes.get("4") or _window_size()
        said = self._sizes.get("6", (0, 0))
        width, height = (_side(*each) for each in zip(grid, window, said, strict=True))
        return (width, height) if width and height else None


def _side(cells: int, pixels: int, said: int) -> Fraction:
    """A cell's side. xterm.js rounds a side such as 7⅓ when it says it, and xterm counts its border."""
    if not cells:
        return Fraction(0)
    exact = Fraction(pixels, cells).limit_denominator(7)
    if said and abs(exact - said) <= 0.5 and abs(exact * cells - pixels) <= 0.5:
        return exact
    return Fraction(said or pixels // cells)


def _window_size() -> tuple[int, int]:
    if sys.platform == "win32":
        return 0, 0
    import fcntl
    import struct
    import termios

    _, _, width, height = struct.unpack("4H", fcntl.ioctl(1, termios.TIOCGWINSZ, bytes(8)))
    return width, height
