"""The only list of kinds, and what works on puzzles of any kind."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from solvers import abbott, monocycle
from solvers.core.kind import Kind
from solvers.core.puzzle import AnyPuzzle

AnyKind = Kind[Any]

KINDS: dict[str, AnyKind] = {kind.name: kind for kind in (monocycle.KIND, abbott.KIND)}


def kind_of(puzzle: AnyPuzzle) -> AnyKind:
    return KINDS[puzzle.kind]


def judge_input(puzzles: Sequence[AnyPuzzle]) -> str:
    """A whole input file for one or more puzzles of one kind."""
    kind = kind_of(puzzles[0])
    return "".join(map(kind.write, puzzles)) + kind.terminator + "\n"


def judge_answers(puzzles: Iterable[AnyPuzzle]) -> Iterator[str]:
    """The judge's whole output, in one piece for each case."""
    for case, puzzle in enumerate(puzzles, 1):
        kind = kind_of(puzzle)
        separator = kind.between_answers if case > 1 else ""
        yield separator + kind.quick_answer(puzzle, case)
