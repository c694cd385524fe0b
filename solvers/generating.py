"""New puzzles of either kind, and their grades."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random, SystemRandom

from solvers.core.counting import shortest_routes
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle, State
from solvers.core.text import quoted
from solvers.kinds import KINDS, kind_of
from solvers.solution import solve

DIFFICULTIES = ("easy", "medium", "hard")
EXPERT_MOVES = 120
"""An expert puzzle is a hard one that takes at least this many moves, with no upper limit."""
MAX_GRADED_AREA = 10_000
"""Counting a larger puzzle's routes would take minutes."""


class SpecError(ValueError):
    """The puzzle that was asked for cannot be made."""


@dataclass(frozen=True)
class PuzzleSpec:
    """What to generate."""

    kind: str
    rows: int
    columns: int
    difficulty: str

    @classmethod
    def parse(cls, kind: str, size: str | None, difficulty: str) -> "PuzzleSpec":
        """The spec for a size as people type it, or for the kind's usual size."""
        size = size or KINDS[kind].usual_size
        sides = re.fullmatch(r"\s*0*([1-9][0-9]*)\s*[xX×]\s*0*([1-9][0-9]*)\s*", size)
        if not sides:
            raise SpecError(f"expected a size such as {KINDS[kind].usual_size}, found {quoted(size)}")
        limit = KINDS[kind].max_side
        if any(len(side) > len(str(limit)) or int(side) > limit for side in sides.groups()):
            raise SpecError(f"a side is over the limit of {limit:,}: found {quoted(size)}")
        return cls(kind, int(sides[1]), int(sides[2]), difficulty)

    @property
    def size(self) -> str:
        return f"{self.rows}x{self.columns}"

    def __str__(self) -> str:
        return f"{self.difficulty} {self.size} {KINDS[self.kind].noun}"


def new_seed() -> int:
    return SystemRandom().randrange(1_000_000)


def seeded(seed: int) -> Random:
    return Random(str(seed))  # as a number, its sign would be ignored


def generate(
    spec: PuzzleSpec, seed: int, count: int = 1, on_progress: OnProgress = no_progress
) -> Iterator[AnyPuzzle]:
    """New puzzles. Effort is counted in tries, not time, so a seed gives the same ones on any machine."""
    rng = seeded(seed)
    make = KINDS[spec.kind].generator.generate

    def report(made: int, share: float) -> None:
        on_progress((made + share) / count)

    for made in range(count):
        name = f"{spec.difficulty.title()}{made + 1}"
        puzzle = make(spec.rows, spec.columns, spec.difficulty, name, rng, partial(report, made))
        if puzzle is None:
            can_be_easier = spec.difficulty != DIFFICULTIES[0] and spec.rows * spec.columns > 1
            easier = "a lower difficulty, or " if can_be_easier else ""
            raise SpecError(f"found no {spec}; try {easier}a size nearer to {KINDS[spec.kind].usual_size}")
        yield puzzle


def grade_of(puzzle: AnyPuzzle) -> str:
    """The grade that a puzzle earns, or an empty string."""
    is_long = (solve(puzzle).length or 0) >= EXPERT_MOVES
    grades = ("expert", *DIFFICULTIES) if is_long else DIFFICULTIES
    return next((grade for grade in grades if kind_of(puzzle).generator.earns(puzzle, grade)), "")


def count_routes(puzzle: AnyPuzzle, on_progress: OnProgress) -> int:
    """How many shortest routes a puzzle has."""

    def moves(state: State) -> Iterator[tuple[str, State]]:
        on_progress(0)
        return puzzle.moves(state)

    return shortest_routes(replace(puzzle.problem(), moves=moves))[1]
