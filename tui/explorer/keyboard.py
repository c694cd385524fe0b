"""Mends what comes from the terminal, where Textual would crash on it or take it for other keys."""

import codecs
import sys
import time
import unicodedata
from collections.abc import Callable, Iterable
from functools import partial

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.keys import _character_to_key
from textual.message import Message

from tui.pixels.answers import UNFINISHED, Answers

INPUT_METHOD_MARKS = str.maketrans("【】「」。、", "[][]./")
"""Turns what Chinese and Japanese input methods type for the keys `[`, `]`, `.` and `/` back into those.

Their other marks are full-width forms of ASCII, which Unicode's normalisation turns back.
"""
SECONDS_FOR_AN_ANSWER_TO_END = 1
ESCAPE = "\x1b"


class Parser(XTermParser):
    """Textual's parser of keys, which first takes the terminal's answers out from among them."""

    def __init__(self, answers: Answers, debug: bool = False) -> None:
        super().__init__(debug)
        self._answers = answers
        self._held = ""
        """The end of the input so far, if it may be the first part of an answer."""
        self._held_until = 0.0

    def feed(self, data: str) -> Iterable[Message]:
        """Textual calls this with each piece of input, and with an empty one when the input ends."""
        if not data:
            return super().feed(data)
        unread = self._take_early_keys() + self._held + data
        rest = self._answers.take_from(unread)
        # What is left is keys, but it may end in the first part of an answer. That waits for more input.
        unfinished = UNFINISHED.search(rest)
        tail = unfinished.group() if unfinished else ""
        self._hold(tail)
        keys = rest.removesuffix(tail)
        return super().feed(keys) if keys else ()

    def tick(self) -> Iterable[Message]:
        """Textual calls this several times a second, with or without input."""
        if early_keys := self._take_early_keys():
            yield from self.feed(early_keys)
        if self._held and time.monotonic() > self._held_until:
            # Nothing followed. A lone ESC was the key, and anything longer is dropped.
            was_the_key = self._held == ESCAPE
            self._held = ""
            if was_the_key:
                yield events.Key("escape", ESCAPE)
        yield from super().tick()

    def parse_mouse_code(self, code: str) -> Message | None:
        # A terminal may report its size as 0, and Textual would divide by that.
        if not self.terminal_size or not self.terminal_pixel_size:
            self.mouse_pixels = False
        return super().parse_mouse_code(code)

    def _take_early_keys(self) -> str:
        """The keys that were typed before Textual started. They are handed out only once."""
        keys = self._answers.typed
        self._answers.typed = ""
        return keys

    def _hold(self, text: str) -> None:
        may_be_a_key = len(text) <= 2  # Esc is one character, and Alt with a key is two.
        seconds = constants.ESCAPE_DELAY if may_be_a_key else SECONDS_FOR_AN_ANSWER_TO_END
        self._held = text
        self._held_until = time.monotonic() + seconds


def mend_input(answers: Answers) -> None:
    """Puts our parser and our decoder into Textual's driver, which has no setting for either."""
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver
    # These replace two names in the driver's module. mypy would forbid a plain assignment.
    vars(driver)["XTermParser"] = partial(Parser, answers)
    vars(driver)["getincrementaldecoder"] = _forgiving_decoder


def _forgiving_decoder(encoding: str) -> Callable[[], codecs.IncrementalDecoder]:
    """Makes decoders that replace a byte which is not UTF-8. Textual's own would crash on it."""
    return partial(codecs.getincrementaldecoder(encoding), errors="replace")


def as_command(key: events.Key) -> events.Key:
    """The key that was meant, whatever Caps Lock or an input method made of it."""
    has_modifier = "+" in key.key
    if has_modifier or not key.character:
        return key
    half_width = unicodedata.normalize("NFKC", key.character)
    meant = half_width.translate(INPUT_METHOD_MARKS).lower()
    if meant == key.character or len(meant) != 1:
        return key
    return events.Key(_character_to_key(meant), meant)
