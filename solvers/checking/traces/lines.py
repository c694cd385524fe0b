"""Picks the values out of a trace's lines, and guesses which lines hold states."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import HEADINGS, Heading
from solvers.monocycle.rules import Colour

Value = int | str | None

COMPASS = [heading.word for heading in HEADINGS]
SCREEN = ["up", "right", "down", "left"]
COLOUR_WORDS = [colour.word for colour in Colour]
HEADING_NAMES: list[dict[Value, Heading]] = [
    dict(zip(names, HEADINGS, strict=True)) for names in (COMPASS, "nesw", SCREEN, "urdl", "^>v<", "↑→↓←")
]

TIME_LABELS = {"t", "time", "sec", "secs", "seconds", "dist", "dis", "distance", "depth", "cost", "level"}

NUMBERS = 0
"""The first family of values. Then come letters, and the words of COMPASS, SCREEN and COLOUR_WORDS."""

MAX_NUMBERS = 14
MAX_LINE_LENGTH = 400

_NOT_VALUES = re.compile(r"(?<=[a-z_])\d(?=\s*=|:\s*-?\w+\b(?![=:]))|[-=]+>|<-+(?!\d)|\x1b\[[\d;]*m|\0")
_GLUED_LABEL = re.compile(r"\b[rd](?=-?\d+\b(?!\s*=))")  # as in `r2 c1 d0`: not red, right or down
_NUMBER = re.compile(r"(?:(?<![\d-])-)?\d{1,18}")
_TOKEN = re.compile(r"([^\W\d_]+|[\0^<>↑→↓←])(\s*=)?")
_CRASH_REPORT = re.compile(
    r"Traceback \(most recent call last\):\n(?: .*\n)*+.*"
    r"|Exception in thread .*(?:\n\t.*)*+"
    r"|^ +what\(\): .*|^.*: Assertion .* failed.*",
    re.MULTILINE,
)


class TraceLine(NamedTuple):
    number: int
    text: str
    values: tuple[tuple[Value, ...], ...]
    """By family, so that a word which only some lines have shifts no other value."""
    labels: tuple[str, ...]
    """The word before each number."""
    wording: tuple[str, ...]
    """The words that are not values. Lines from one print statement share them."""

    @property
    def numbers(self) -> tuple[Value, ...]:
        return self.values[NUMBERS]

    @property
    def may_be_a_state(self) -> bool:
        return 2 <= len(self.numbers) <= MAX_NUMBERS and sum(map(len, self.values)) >= 3


def lines_of(text: str) -> list[str]:
    """With their ends. Unlike `splitlines`, it breaks only where an editor would."""
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def without_crash_numbers(text: str) -> str:
    """A crash report can quote a state, as a KeyError does. With no digits, its lines still count."""
    return _CRASH_REPORT.sub(lambda report: _NUMBER.sub("", report[0]), text)


def parse_line(number: int, text: str) -> TraceLine:
    text = text.strip()[:MAX_LINE_LENGTH]
    bare = _NOT_VALUES.sub(" ", _GLUED_LABEL.sub(" ", text).lower())
    names, labels, wording = _parse_words(_NUMBER.sub("\0", bare))
    return TraceLine(number, text, (tuple(map(int, _NUMBER.findall(bare))), *names), labels, wording)


@lru_cache(maxsize=4096)
def _parse_words(template: str) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...], tuple[str, ...]]:
    """Of a line in which each number is a NUL. A trace has few such templates."""
    tokens = _TOKEN.findall(template)
    words = [word for word, is_label in tokens if word != "\0" and not is_label]
    letters = tuple(word for word in words if len(word) == 1)
    names = [tuple(word for word in words if word in family) for family in (COMPASS, SCREEN, COLOUR_WORDS)]
    labels = tuple(tokens[at - 1][0] if at else "" for at, (word, _) in enumerate(tokens) if word == "\0")
    named = {*COMPASS, *SCREEN, *COLOUR_WORDS}
    wording = tuple(word for word, _ in tokens if len(word) > 1 and word not in named)
    return (letters, *names), labels, wording


def selections(lines: Sequence[TraceLine]) -> list[list[TraceLine]]:
    """Guesses at which lines make up the search, among headers, other prints and a crash's message."""
    found: list[list[TraceLine]] = []
    for selection in _selections([line for line in lines if line.may_be_a_state]):
        if selection and selection not in found:
            found.append(selection)
    return found


def _selections(lines: list[TraceLine]) -> Iterator[list[TraceLine]]:
    for count, _ in Counter(len(line.numbers) for line in lines).most_common(4):
        alike = [line for line in lines if len(line.numbers) == count]
        yield alike
        wordings = Counter(line.wording for line in alike)
        for wording, _ in wordings.most_common(3):
            yield [line for line in alike if line.wording == wording]
        yield [line for line in alike if wordings[line.wording] > 1]
        # Several prints, of which some say more than others, before the state or after it.
        longer = [line for line in lines if len(line.numbers) >= count]
        for kept in slice(count), slice(-count, None):
            yield [
                line._replace(values=(line.numbers[kept], *line.values[1:]), labels=line.labels[kept])
                for line in longer
            ]
