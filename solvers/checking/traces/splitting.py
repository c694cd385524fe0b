"""Picks the trace lines out of a text, and shares them among the cases."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

MAX_TRACE_BYTES = 8 * 2**20
NOTE = "# monocycle:"
"""A saved trace ends at the first line that begins so."""
CUT_SHORT_NOTE = f"{NOTE} the trace ends here, before the search was over.\n"

_NUMBER = "(-?[0-9]{1,20})"
_LINE = re.compile(f"{_NUMBER} {_NUMBER} ([NESW]|-?[0-9]{{1,20}})(?: {_NUMBER})?(?: time[= ] ?{_NUMBER})?")


class TraceLine(NamedTuple):
    number: int
    text: str
    row: int
    column: int
    heading: str
    colour: str | None
    time: int | None


class CaseTrace(NamedTuple):
    lines: Sequence[TraceLine]
    finished: bool
    """Whether the search ran to its end: the program neither crashed nor was stopped."""


def trace_lines(puzzle: AnyPuzzle, text: str) -> Iterator[TraceLine]:
    """The lines of the form `ROW COLUMN HEADING [COLOUR] [time=T]`, with their numbers in the text."""
    has_colour = bool(kind_of(puzzle).checks.tracing.colours)
    for number, raw in enumerate(text.partition(NOTE)[0].split("\n"), 1):
        if (match := _LINE.fullmatch(" ".join(raw.split()))) and bool(match[4]) == has_colour:
            row, column, heading, colour = match.groups()[:4]
            time = int(match[5]) if match[5] else None
            yield TraceLine(number, match[0], int(row), int(column), heading, colour, time)


def split_trace(puzzles: Sequence[AnyPuzzle], text: str) -> list[CaseTrace]:
    """A trace for each puzzle. A search begins at each line that has the same time as the very first."""
    lines = list(trace_lines(puzzles[0], text))
    finished = CUT_SHORT_NOTE.strip() not in text
    if len(puzzles) == 1:
        return [CaseTrace(lines, finished)]
    starts = [at for at, line in enumerate(lines) if line.time is not None and line.time == lines[0].time]
    if not starts or len(starts) > len(puzzles) or (finished and len(starts) < len(puzzles)):
        return [CaseTrace([], finished)] * len(puzzles)  # the cases cannot be told apart
    cuts = starts + [len(lines)] * (len(puzzles) + 1 - len(starts))
    return [CaseTrace(lines[start:end], finished or end < len(lines)) for start, end in pairwise(cuts)]
