"""New puzzles of either kind, and their grades."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random, SystemRandom

from solvers.core.counting import shortest_routes
from solvers.core.progress import OnProgress, no_progress, part_of
from solvers.core.puzzle import AnyPuzzle, State
from solvers.core.text import quoted
from solvers.kinds import KINDS, kind_of
from solvers.solution import solve

TRICKY = "tricky"
BY_LENGTH = ("easy", "medium", "hard")
"""The grades that depend on the length of the route. Each kind's `generator.py` defines them."""
DIFFICULTIES = (*BY_LENGTH, TRICKY)
"""The grades that can be generated."""
EXPERT_MOVES = 120
"""An expert puzzle is a hard one that takes at least this many moves, with no upper limit."""
MAX_GRADED_AREA = 10_000
"""Counting a larger puzzle's routes would take minutes."""
TRICKY_ATTEMPTS = 100
"""Even at the worst size, about a third of the attempts succeed, so these never run out in practice."""
NEW_SEEDS = 1_000_000
"""A new seed is below this, so that it is short enough to type again."""

_SIZE = re.compile(r"\s*0*(?P<rows>[1-9][0-9]*)\s*[xX×]\s*0*(?P<columns>[1-9][0-9]*)\s*")


class SpecError(ValueError):
    """The puzzle that was asked for cannot be made."""


@dataclass(frozen=True)
class PuzzleSpec:
    """What to generate."""

    kind: str
    rows: int
    columns: int
    difficulty: str

    def __post_init__(self) -> None:
        if self.difficulty == TRICKY and not _can_be_tricky(self.kind, self.rows, self.columns):
            kind = KINDS[self.kind]
            least, most = min(kind.tricky.SIDES), max(kind.tricky.SIDES)
            raise SpecError(
                f"a tricky {kind.noun} is from {least}x{least} to {most}x{most}: found {self.size}"
            )

    @classmethod
    def parse(cls, kind: str, size: str | None, difficulty: str) -> "PuzzleSpec":
        """The spec for a size as people type it, or for the usual size if none is given."""
        usual = usual_size(kind, difficulty)
        size = size or usual
        sides = _SIZE.fullmatch(size)
        if not sides:
            raise SpecError(f"expected a size such as {usual}, found {quoted(size)}")
        limit = KINDS[kind].max_side
        for digits in sides.groups():
            # The digits are counted first, because `int` refuses a number that has thousands of them.
            if len(digits) > len(str(limit)) or int(digits) > limit:
                raise SpecError(f"a side is over the limit of {limit:,}: found {quoted(size)}")
        return cls(kind, int(sides["rows"]), int(sides["columns"]), difficulty)

    @property
    def size(self) -> str:
        return f"{self.rows}x{self.columns}"

    def __str__(self) -> str:
        return f"{self.difficulty} {self.size} {KINDS[self.kind].noun}"


def usual_size(kind: str, difficulty: str) -> str:
    """The size of a generated puzzle, if no other is asked for."""
    return KINDS[kind].tricky.USUAL_SIZE if difficulty == TRICKY else KINDS[kind].usual_size


def new_seed() -> int:
    return SystemRandom().randrange(NEW_SEEDS)


def seeded(seed: int) -> Random:
    # The seed is passed as text, because `Random` ignores the sign of a number.
    return Random(str(seed))


def generate(
    spec: PuzzleSpec, seed: int, count: int = 1, on_progress: OnProgress = no_progress
) -> Iterator[AnyPuzzle]:
    """New puzzles. Effort is counted in tries, not time, so a seed gives the same ones on any machine."""
    rng = seeded(seed)
    generator = KINDS[spec.kind].generator
    for made in range(count):
        name = f"{spec.difficulty.title()}{made + 1}"
        report_this_one = part_of(on_progress, made, count)
        if spec.difficulty == TRICKY:
            puzzle = _generate_tricky(spec, name, rng, report_this_one)
        else:
            puzzle = generator.generate(spec.rows, spec.columns, spec.difficulty, name, rng, report_this_one)
        if puzzle is None:
            raise SpecError(f"found no {spec}; try {_advice(spec)}")
        yield puzzle


def _generate_tricky(spec: PuzzleSpec, name: str, rng: Random, on_progress: OnProgress) -> AnyPuzzle | None:
    def report(failed: int, share_of_attempt: float) -> None:
        # Nobody knows how many attempts it will take, so each one fills half of what is left of the bar.
        still_empty = 0.5**failed
        filled_before = 1 - still_empty
        room_for_attempt = still_empty / 2
        on_progress(filled_before + share_of_attempt * room_for_attempt)

    tricky = KINDS[spec.kind].tricky
    for failed in range(TRICKY_ATTEMPTS):
        puzzle: AnyPuzzle | None = tricky.attempt(spec.rows, spec.columns, name, rng, partial(report, failed))
        if puzzle is not None:
            return puzzle
    return None


def _advice(spec: PuzzleSpec) -> str:
    """What to ask for instead, when no such puzzle was found."""
    other_size = f"a size nearer to {usual_size(spec.kind, spec.difficulty)}"
    has_room_for_two_ends = spec.rows * spec.columns > 1
    if spec.difficulty != "easy" and has_room_for_two_ends:
        return f"a lower difficulty, or {other_size}"
    return other_size


def grade_of(puzzle: AnyPuzzle) -> str:
    """The grade that a puzzle earns, or an empty string. A tricky puzzle is called that at any length."""
    kind = kind_of(puzzle)
    if _can_be_tricky(kind.name, puzzle.rows, puzzle.columns) and kind.tricky.earns(puzzle):
        return TRICKY
    moves = solve(puzzle).length
    has_a_very_long_route = moves is not None and moves >= EXPERT_MOVES
    if has_a_very_long_route and kind.generator.earns(puzzle, "expert"):
        return "expert"
    for grade in BY_LENGTH:
        if kind.generator.earns(puzzle, grade):
            return grade
    return ""


def _can_be_tricky(kind: str, rows: int, columns: int) -> bool:
    sides = KINDS[kind].tricky.SIDES
    return rows in sides and columns in sides


def count_routes(puzzle: AnyPuzzle, on_progress: OnProgress) -> int:
    """How many shortest routes a puzzle has."""

    def moves(state: State) -> Iterator[tuple[str, State]]:
        on_progress(0)  # the share is not known, but each call is a chance to cancel
        return puzzle.moves(state)

    _, routes = shortest_routes(replace(puzzle.problem(), moves=moves))
    return routes
