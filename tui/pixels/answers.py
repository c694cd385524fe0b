"""What a terminal says about itself.

A question is an escape code that we print. The terminal's answer is another, and arrives among the keys.
One question, the roll call, is asked again and again. An answer to that one is called a reply.
"""

import os
import re
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import Literal, NamedTuple

from solvers.core.descriptors import STDOUT

KITTY_QUESTION = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\"
"""Asks whether the terminal would take an image of one pixel by the kitty protocol."""
KITTY_YES = "i=31;OK"
NAME_QUESTION = "\x1b[>q"
COLOURS_QUESTION = "\x1b[?1;1;0S"
SIZE_QUESTIONS = "\x1b[16t\x1b[14t"
"""Asks for the size in pixels of one character, and then of the window."""
ROLL_CALL = "\x1b[c"
"""Asks for the terminal's features. Every terminal replies, once it has dealt with all that came before."""
SECONDS_TO_REPLY = 5
"""A reply to a roll call that takes longer than this is taken to be lost."""
SIXEL_FEATURE = "4"
"""A terminal that shows sixel lists this number in its reply to a roll call."""
FEWEST_COLOURS = 2
MOST_COLOURS = 256

ANSWER = re.compile(
    r"""
      \x1b_G (?P<kitty> [^\x1b]* ) \x1b\\
    | \x1bP>\| (?P<name> [^\x1b]* ) \x1b\\
    | \x1b\[\? (?P<features> [\d;]* ) c
    | \x1b\[\?1;0; (?P<colours> \d{1,9} ) S
    | \x1b\[\? [\d;]* S                                  # The terminal will not say how many colours it has.
    | \x1b\[6; (?P<character_height> \d{1,9} ) ; (?P<character_width> \d{1,9} ) t
    | \x1b\[4; (?P<window_height> \d{1,9} ) ; (?P<window_width> \d{1,9} ) t
    """,
    re.VERBOSE,
)
UNFINISHED = re.compile(
    r"""
    ( \x1b (_G | P>\|) [^\x1b]* \x1b?    # an answer in words, before its closing backslash
    | \x1b (_ | P>?)                     # the opening of such an answer
    | \x1b\[ \?? [\d;]*                  # an answer in numbers, before its closing letter
    | \x1b
    ) \Z
    """,
    re.VERBOSE,
)
"""Matches the end of some input, if that may be the first part of an answer."""

LARGEST_DENOMINATOR = 7
"""On a scaled screen, a character's side is a whole number of pixels divided by the scale.

The usual scales are 5/4, 3/2 and 7/4, so the side comes in fifths, thirds or sevenths of a pixel.
"""


class CharacterSize(NamedTuple):
    """The size of one character, in pixels."""

    width: Fraction
    height: Fraction


class Pixels(NamedTuple):
    """A size as the terminal reports it. A side of 0 is not known."""

    width: int = 0
    height: int = 0

    @property
    def is_known(self) -> bool:
        return self.width > 0 and self.height > 0


class Answers:
    """All that the terminal has answered so far."""

    def __init__(self) -> None:
        self.protocol: Literal["kitty", "sixel"] | None = None
        self.name = ""
        """What the terminal calls itself, such as `XTerm(390)`."""
        self.colours = MOST_COLOURS
        """How many colours a sixel image may have."""
        self.typed = ""
        """The keys that came while the first answers were awaited."""
        self.roll_calls = 0
        """How many roll calls were sent."""
        self.replies = 0
        """How many roll calls were answered."""
        self.on_reply: Callable[[], object] = lambda: None
        """Called after each reply to a roll call, in the thread that reads the keys."""
        self._character = Pixels()
        self._window = Pixels()

    @property
    def replies_owed(self) -> int:
        return self.roll_calls - self.replies

    def take_from(self, text: str) -> str:
        """Notes the answers in some input, and returns the rest."""
        for answer in ANSWER.finditer(text):
            self._note(answer)
        return ANSWER.sub("", text)

    def _note(self, answer: re.Match[str]) -> None:
        if answer["kitty"] == KITTY_YES:
            self.protocol = "kitty"
        elif answer["name"]:
            self.name = answer["name"]
        elif answer["colours"]:
            offered = int(answer["colours"])
            self.colours = min(max(offered, FEWEST_COLOURS), MOST_COLOURS)
        elif answer["character_width"]:
            self._character = Pixels(int(answer["character_width"]), int(answer["character_height"]))
        elif answer["window_width"]:
            self._window = Pixels(int(answer["window_width"]), int(answer["window_height"]))
        elif answer["features"] is not None:
            self._note_reply(answer["features"])

    def _note_reply(self, numbers: str) -> None:
        features = numbers.split(";")[1:]  # The first number is the terminal's model.
        if not self.protocol and SIXEL_FEATURE in features:
            self.protocol = "sixel"
        if self.replies_owed:  # A reply that was taken to be lost may still come, and must not count twice.
            self.replies += 1
        self.on_reply()

    def character_size(self) -> CharacterSize | None:
        """The size of one character, or None if the terminal does not tell it."""
        columns, rows = os.get_terminal_size(STDOUT)
        if not columns or not rows:
            return None
        window = self._best_window_size()
        width = _character_side(self._character.width, window.width, columns)
        height = _character_side(self._character.height, window.height, rows)
        return CharacterSize(width, height) if width and height else None

    def _best_window_size(self) -> Pixels:
        """The window's size in pixels, which both the terminal and the operating system may know."""
        if self._character.is_known and self._window.is_known:
            return self._window
        # iTerm2 gives no character's size, and its answer for the window includes the title bar and the
        # other panes. What it tells the operating system is exact.
        from_the_system = _system_window_size()
        return from_the_system if from_the_system.is_known else self._window


def _character_side(reported: int, window_side: int, characters: int) -> Fraction:
    """The width or the height of one character, in pixels.

    `reported` is what the terminal said, or 0 if it said nothing. In the same direction, the window has
    `window_side` pixels and holds `characters` characters.
    """
    if not reported:
        return Fraction(window_side // characters)  # What is left over is the window's border.
    # xterm.js reports a side of 7⅓ as 7. The fraction can be worked out from the window's size.
    exact = Fraction(window_side, characters).limit_denominator(LARGEST_DENOMINATOR)
    rounds_to_the_report = abs(exact - reported) <= 0.5
    fills_the_window = abs(exact * characters - window_side) <= 0.5
    return exact if rounds_to_the_report and fills_the_window else Fraction(reported)


def _system_window_size() -> Pixels:
    if sys.platform == "win32":
        return Pixels()
    import fcntl
    import struct
    import termios

    four_numbers = struct.Struct("4H")  # This is C's `struct winsize`, which the system fills in.
    filled_in = fcntl.ioctl(STDOUT, termios.TIOCGWINSZ, bytes(four_numbers.size))
    _rows, _columns, width, height = four_numbers.unpack(filled_in)
    return Pixels(width, height)
