"""Takes an output apart: its answers from its other lines, and one case's answer from the next."""

import re
from collections.abc import Sequence
from io import StringIO
from itertools import chain, islice, pairwise
from typing import NamedTuple

from solvers.core.checks import AnswerStart
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

SPARE_ANSWERS = 1000
"""How many extra answers, or missing ones in a row, are told apart. A loop can print millions."""

_LINE_OR_BLANKS = re.compile(r"\s*\n|.+\n?")
"""A whole run of blank lines, or else one line with its line end."""


class _PlacedAnswer(NamedTuple):
    position: int
    """Where it begins in the output."""
    case: int
    """The case that it is for, counted from 0."""


def _labels(puzzles: Sequence[AnyPuzzle]) -> list[str]:
    """What each case's answer begins with: its number, or its name."""
    checks = kind_of(puzzles[0]).checks
    return [checks.label(puzzle, case) for case, puzzle in enumerate(puzzles, 1)]


def split_output(puzzles: Sequence[AnyPuzzle], output: str) -> tuple[str, str]:
    """Sorts an output's lines into two texts: the answers, and other lines such as debug prints.

    Blank lines go with the answers.
    """
    answers, other_lines = StringIO(), StringIO()
    answer_lines = kind_of(puzzles[0]).checks.answer_lines(output, set(_labels(puzzles)))
    positions = (line.start() for line, _starts_in_the_line in answer_lines)
    next_position = next(positions, None)
    for line in _LINE_OR_BLANKS.finditer(output):
        if line.start() == next_position:
            answers.write(line[0])
            next_position = next(positions, None)
        elif line[0].isspace():
            answers.write(line[0])
        else:
            other_lines.write(line[0])
    return answers.getvalue(), other_lines.getvalue()


def split_answers(puzzles: Sequence[AnyPuzzle], output: str) -> list[str]:
    """Cuts an output into one piece for each case.

    Every character goes to some case, and a missing or garbled answer spoils no other. A case that the
    output does not mention gets an empty piece.
    """
    labels = _labels(puzzles)
    lines = kind_of(puzzles[0]).checks.answer_lines(output, set(labels))
    all_starts = chain.from_iterable(starts_in_a_line for _, starts_in_a_line in lines)
    most_starts = 2 * len(labels) + SPARE_ANSWERS  # enough even if every answer is printed twice
    starts = list(islice(all_starts, most_starts))
    placed = _pair_up(starts, labels)
    if not placed:  # no answer was recognised, so the whole output goes to the first case
        placed = [_PlacedAnswer(position=0, case=0)]

    cuts = [_cut_between(output, one.position, other.position) for one, other in pairwise(placed)]
    spans = pairwise([0, *cuts, len(output)])
    answers = [""] * len(puzzles)
    for answer, (start, end) in zip(placed, spans, strict=True):
        answers[answer.case] = output[start:end]
    return answers


def _cut_between(output: str, start: int, next_start: int) -> int:
    """Where one answer ends. Blank lines belong to the answer below them."""
    last_word_ends = start + len(output[start:next_start].rstrip())
    line_end = output.find("\n", last_word_ends, next_start)
    return next_start if line_end == -1 else line_end + 1


def _pair_up(starts: Sequence[AnswerStart], labels: Sequence[str]) -> list[_PlacedAnswer]:
    """Gives the answers to the cases in turn. If there are too few or too many, it goes by their labels."""
    if len(starts) == len(labels):
        return [_PlacedAnswer(start.position, case) for case, start in enumerate(starts)]
    placed = []
    next_case = 0
    for start in starts:
        end_of_the_search = next_case + SPARE_ANSWERS
        try:
            case = labels.index(start.label, next_case, end_of_the_search)
        except ValueError:
            continue  # none of the next cases has this label, so this is not the start of a new piece
        placed.append(_PlacedAnswer(start.position, case))
        next_case = case + 1
    return placed
