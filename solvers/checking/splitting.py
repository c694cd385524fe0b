"""Takes an output apart: its answers from its other lines, and one case's answer from the next."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice, pairwise
from typing import NamedTuple

from solvers.core.checks import AnswerLine
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

SPARE_ANSWERS = 1000
"""How many more answers than cases are told apart. A program that loops can print millions."""

_BLANK_LINES = re.compile(r"^\s*\n", re.MULTILINE)


class SplitOutput(NamedTuple):
    answers: str
    """The lines that are meant for the judge, and the blank ones."""
    other_lines: str
    """All the rest, such as debug prints."""


def labels_of(puzzles: Sequence[AnyPuzzle]) -> list[str]:
    """What each case's answer begins with: its number, or its name."""
    checks = kind_of(puzzles[0]).checks
    return [checks.label(puzzle, case) for case, puzzle in enumerate(puzzles, 1)]


def answer_lines(puzzles: Sequence[AnyPuzzle], output: str) -> Iterator[AnswerLine]:
    return kind_of(puzzles[0]).checks.answer_lines(output, set(labels_of(puzzles)))


def split_output(puzzles: Sequence[AnyPuzzle], output: str) -> SplitOutput:
    """Every line goes to one side or the other, whole and in order."""
    answers, other_lines = StringIO(), StringIO()

    def share_out(start: int, end: int) -> None:
        for blank in _BLANK_LINES.finditer(output, start, end):
            other_lines.write(output[start : blank.start()])
            answers.write(blank[0])
            start = blank.end()
        rest = output[start:end]
        (answers if rest.isspace() else other_lines).write(rest)

    start = end = 0  # of the latest stretch of answer lines
    for line, _ in answer_lines(puzzles, output):
        if end < line.start():
            answers.write(output[start:end])
            share_out(end, line.start())
            start = line.start()
        end = line.end()
    answers.write(output[start:end])
    share_out(end, len(output))
    return SplitOutput(answers.getvalue(), other_lines.getvalue())


def split_answers(puzzles: Sequence[AnyPuzzle], output: str) -> list[str]:
    """Every character goes to some case, and a missing or garbled answer spoils no other.

    A case that the output does not mention gets an empty answer.
    """
    every_start = (start for _, starts in answer_lines(puzzles, output) for start in starts)
    starts = list(islice(every_start, 2 * len(puzzles) + SPARE_ANSWERS))
    pairs = _pair_up([start.label for start in starts], labels_of(puzzles)) or [(0, 0)]
    cuts = [0, *(_cut_before(output, starts[found].position) for found, _ in pairs[1:]), len(output)]
    answers = [""] * len(puzzles)
    for (_, case), (start, end) in zip(pairs, pairwise(cuts), strict=True):
        answers[case] = output[start:end]
    return answers


def _cut_before(output: str, position: int) -> int:
    """Blank lines belong to the answer below them."""
    cut = position
    while position and output[position - 1].isspace():
        position -= 1
        if output[position] == "\n":
            cut = position + 1
    return cut


def _pair_up(found: Sequence[str], wanted: Sequence[str]) -> list[tuple[int, int]]:
    """Which start answers which case. After a mismatch, the nearest match brings the two back in step."""
    if len(found) == len(wanted) and not any(map(str.__eq__, found, wanted)):
        return [(case, case) for case in range(len(wanted))]  # numbered from 0, most likely
    cases_by_label = defaultdict(list)
    for case, label in enumerate(wanted):
        cases_by_label[label].append(case)

    pairs: list[tuple[int, int]] = []
    next_found = next_case = 0
    while next_found < len(found) and next_case < len(wanted):
        match = len(found), len(wanted)
        for place in range(next_found, len(found)):
            if place + next_case >= sum(match):
                break
            cases = cases_by_label.get(found[place], [])
            if (later := bisect_left(cases, next_case)) < len(cases):
                match = min(match, (place, cases[later]), key=sum)
        pairs += zip(range(next_found, match[0]), range(next_case, match[1]), strict=False)
        if match[0] < len(found):
            pairs.append(match)
        next_found, next_case = match[0] + 1, match[1] + 1
    return pairs
