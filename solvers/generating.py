"""New puzzles of either kind."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random, SystemRandom

from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.core.text import quoted
from solvers.kinds import KINDS

DIFFICULTIES = ("easy", "medium", "hard")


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
        """From a size as people type it. With no size, the kind's usual one."""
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
    """Effort is counted in tries, never in time, so a seed gives the same puzzles on any machine."""
    rng = seeded(seed)
    make = KINDS[spec.kind].load_generator()
    for number in range(1, count + 1):
        name = f"{spec.difficulty.title()}{number}"
        puzzle = make(spec.rows, spec.columns, spec.difficulty, name, rng, on_progress)
        if puzzle is None:
            raise SpecError(_advice(spec))
        yield puzzle


def _advice(spec: PuzzleSpec) -> str:
    """A size can be too small or too narrow, and the usual one is neither."""
    usual_size = KINDS[spec.kind].usual_size
    if spec.difficulty == DIFFICULTIES[0] or spec.rows * spec.columns == 1:
        return f"found no {spec}; try a size nearer to {usual_size}"
    return f"found no {spec}; try a lower difficulty, or a size nearer to {usual_size}"
