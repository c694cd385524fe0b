"""Mends what comes from the terminal, where Textual would crash on it or take it for other keys."""

import codecs
import sys
import time
import unicodedata
from collections.abc import Iterable
from functools import partial

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.keys import _character_to_key
from textual.message import Message

from tui.pixels.answers import UNFINISHED, Answers

INPUT_METHOD_MARKS = str.maketrans("【】「」。、", "[][]./")
"""What Chinese and Japanese input methods type for these keys. Their other marks are full-width forms."""
SECONDS_FOR_AN_ANSWER_TO_END = 1


class Parser(XTermParser):
    """Takes the terminal's answers out from among the keys."""

    def __init__(self, answers: Answers, debug: bool = False) -> None:
        super().__init__(debug)
        self._answers = answers
        self._held, self._held_until = "", 0.0

    def feed(self, data: str) -> Iterable[Message]:
        if not data:  # the end of the input
            return super().feed(data)
        text = self._answers.take_from(self._answers.typed + self._held + data)
        unfinished = UNFINISHED.search(text)
        self._answers.typed, self._held = "", unfinished[0] if unfinished else ""
        may_be_a_key = len(self._held) <= 2
        wait = constants.ESCAPE_DELAY if may_be_a_key else SECONDS_FOR_AN_ANSWER_TO_END
        self._held_until = time.monotonic() + wait
        return super().feed(keys) if (keys := text.removesuffix(self._held)) else ()

    def tick(self) -> Iterable[Message]:
        if typed := self._answers.typed:
            self._answers.typed = ""
            yield from self.feed(typed)
        if self._held and time.monotonic() > self._held_until:
            held, self._held = self._held, ""
            if held == "\x1b":
                yield events.Key("escape", held)
        yield from super().tick()

    def parse_mouse_code(self, code: str) -> Message | None:
        """A terminal may report its size as 0, by which Textual would divide."""
        self.mouse_pixels &= bool(self.terminal_size and self.terminal_pixel_size)
        return super().parse_mouse_code(code)


def mend_input(answers: Answers) -> None:
    """Textual has no setting for its parser or its decoder, which fails on a byte that is not UTF-8."""
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver
    forgiving = partial(codecs.getincrementaldecoder("utf-8"), "replace")
    vars(driver).update(XTermParser=partial(Parser, answers), getincrementaldecoder=lambda _: forgiving)


def as_command(key: events.Key) -> events.Key:
    """The key that was meant, whatever Caps Lock or an input method made of it."""
    typed = key.character or ""
    meant = unicodedata.normalize("NFKC", typed).translate(INPUT_METHOD_MARKS).lower()
    if meant == typed or len(meant) != 1 or "+" in key.key:
        return key
    return events.Key(_character_to_key(meant), meant)
