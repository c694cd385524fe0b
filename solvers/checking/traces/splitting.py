"""Picks the trace lines out of a text, and shares them among the cases."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

MAX_TRACE_BYTES = 8 * 2**20
CUT_SHORT_NOTE = "# monocycle: the trace ends here, before the search was over.\n"
"""The last line of a saved trace, if the program crashed or was stopped."""

_NUMBER = "-?[0-9]{1,20}"
_LINE = re.compile(
    f"(?P<row>{_NUMBER}) (?P<column>{_NUMBER}) (?P<heading>[NESW]|{_NUMBER})"
    f"(?: (?P<colour>{_NUMBER}))?"
    f"(?: time= ?(?P<time>{_NUMBER}))?"
)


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
    for number, printed in enumerate(text.split("\n"), 1):
        match = _LINE.fullmatch(" ".join(printed.split()))
        if match and bool(match["colour"]) == has_colour:
            yield TraceLine(
                number=number,
                text=match[0],
                row=int(match["row"]),
                column=int(match["column"]),
                heading=match["heading"],
                colour=match["colour"],
                time=int(match["time"]) if match["time"] else None,
            )


def split_trace(puzzles: Sequence[AnyPuzzle], text: str) -> list[CaseTrace]:
    """A trace for each puzzle."""
    lines = list(trace_lines(puzzles[0], text))
    finished = CUT_SHORT_NOTE.strip() not in text
    if len(puzzles) == 1:
        return [CaseTrace(lines, finished)]
    starts = _starts_of_searches(lines)
    # Each case has one start, except that a run which was cut short may not have come to the last cases.
    fewest_starts = len(puzzles) if finished else 1
    if not fewest_starts <= len(starts) <= len(puzzles):
        return [CaseTrace([], finished)] * len(puzzles)  # the cases cannot be told apart

    traces = []
    for start, end in pairwise([*starts, len(lines)]):
        # A search must have ended if the next began, so only the last one can have been cut short.
        another_follows = end < len(lines)
        traces.append(CaseTrace(lines[start:end], finished=another_follows or finished))
    never_begun = [CaseTrace([], finished=False)] * (len(puzzles) - len(starts))
    return traces + never_begun


def _starts_of_searches(lines: Sequence[TraceLine]) -> list[int]:
    """The places where a search begins: those of the lines that have the same time as the very first."""
    starting_time = lines[0].time if lines else None
    if starting_time is None:
        return []
    return [place for place, line in enumerate(lines) if line.time == starting_time]
