"""New puzzles of either kind, to order."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import NamedTuple

from solvers.abbott import generator as maze_generator
from solvers.kinds import KINDS
from solvers.monocycle import generator as board_generator
from solvers.puzzle import AnyPuzzle
from solvers.search import Watch, unwatched
from solvers.text import quoted

DIFFICULTIES = ("easy", "medium", "hard")


class Designer(NamedTuple):
    usual_size: str
    design: Callable[[int, int, str, str, Random, Watch], AnyPuzzle | None]


DESIGNERS = {
    "monocycle": Designer("12x12", board_generator.design),
    "abbott": Designer("9x9", maze_generator.design),
}


class OrderError(ValueError):
    """The puzzle that was asked for cannot be made."""


@dataclass(frozen=True)
class Order:
    kind: str
    rows: int
    columns: int
    difficulty: str

    @classmethod
    def parse(cls, kind: str, size: str | None, difficulty: str) -> "Order":
        """From a size as people type it. With no size, the kind's usual one."""
        size = size or DESIGNERS[kind].usual_size
        sides = re.fullmatch(r"\s*0*([1-9][0-9]*)\s*[xX×]\s*0*([1-9][0-9]*)\s*", size)
        if not sides:
            raise OrderError(f"expected a size such as {DESIGNERS[kind].usual_size}, found {quoted(size)}")
        limit = KINDS[kind].max_side
        if any(len(side) > len(str(limit)) or int(side) > limit for side in sides.groups()):
            raise OrderError(f"a side is over the limit of {limit:,}: found {quoted(size)}")
        return cls(kind, int(sides[1]), int(sides[2]), difficulty)

    def __str__(self) -> str:
        return f"{self.difficulty} {self.rows}x{self.columns} {KINDS[self.kind].noun}"


def new_seed() -> int:
    return SystemRandom().randrange(1_000_000)


def generate(order: Order, seed: int, count: int = 1, watch: Watch = unwatched) -> Iterator[AnyPuzzle]:
    """Effort is counted in tries, never in time, so a seed gives the same puzzles on any machine."""
    rng = Random(str(seed))  # as a number, its sign would be ignored
    design = DESIGNERS[order.kind].design
    for number in range(1, count + 1):
        name = f"{order.difficulty.title()}{number}"
        puzzle = design(order.rows, order.columns, order.difficulty, name, rng, watch)
        if puzzle is None:
            raise OrderError(f"found no {order}; try a larger size or a lower difficulty")
        yield puzzle
