"""Takes an output apart: its answers from its other lines, and one case's answer from the next."""

import re
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice, pairwise

from solvers.core.checks import AnswerStart
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

SPARE_ANSWERS = 1000
"""How many extra answers, or missing ones in a row, are told apart. A loop can print millions."""

_LINE_OR_BLANKS = re.compile(r"\s*\n|.+\n?")


def _labels(puzzles: Sequence[AnyPuzzle]) -> list[str]:
    """What each case's answer begins with: its number, or its name."""
    checks = kind_of(puzzles[0]).checks
    return [checks.label(puzzle, case) for case, puzzle in enumerate(puzzles, 1)]


def split_output(puzzles: Sequence[AnyPuzzle], output: str) -> tuple[str, str]:
    """The lines that are meant for the judge, with the blank ones; and the rest, such as debug prints."""
    answers, other_lines = StringIO(), StringIO()
    found = kind_of(puzzles[0]).checks.answer_lines(output, set(_labels(puzzles)))
    answer_starts = (line.start() for line, _ in found)
    next_answer = next(answer_starts, None)
    for line in _LINE_OR_BLANKS.finditer(output):
        is_an_answer = line.start() == next_answer
        (answers if is_an_answer or line[0].isspace() else other_lines).write(line[0])
        if is_an_answer:
            next_answer = next(answer_starts, None)
    return answers.getvalue(), other_lines.getvalue()


def split_answers(puzzles: Sequence[AnyPuzzle], output: str) -> list[str]:
    """Every character goes to some case, and a missing or garbled answer spoils no other.

    A case that the output does not mention gets an empty answer.
    """
    labels = _labels(puzzles)
    lines = kind_of(puzzles[0]).checks.answer_lines(output, set(labels))
    starts = list(islice((start for _, starts in lines for start in starts), 2 * len(labels) + SPARE_ANSWERS))
    pairs = _pair_up(starts, labels) or [(0, 0)]
    cuts = [0, *(_cut_between(output, one[0], other[0]) for one, other in pairwise(pairs)), len(output)]
    answers = [""] * len(puzzles)
    for (_, case), (start, end) in zip(pairs, pairwise(cuts), strict=True):
        answers[case] = output[start:end]
    return answers


def _cut_between(output: str, start: int, next_start: int) -> int:
    """Where one answer ends. Blank lines belong to the answer below them."""
    last_word_ends = start + len(output[start:next_start].rstrip())
    return output.find("\n", last_word_ends, next_start) + 1 or next_start


def _pair_up(starts: Sequence[AnswerStart], labels: Sequence[str]) -> list[tuple[int, int]]:
    """Each answer's position and its case: in turn, or by label if there are too few or too many."""
    if len(starts) == len(labels):
        return [(start.position, case) for case, start in enumerate(starts)]
    pairs, case = [], -1
    for position, label in starts:
        with suppress(ValueError):
            case = labels.index(label, case + 1, case + 1 + SPARE_ANSWERS)
            pairs.append((position, case))
    return pairs
