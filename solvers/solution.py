"""Solving one puzzle."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solvers.kinds import kind_of
from solvers.puzzle import AnyPuzzle
from solvers.search import Watch, unwatched


def shortest_route(puzzle: AnyPuzzle, start: Any, watch: Watch = unwatched) -> str | None:
    """Of the shortest routes from any state, the first in the alphabet. None if there is none."""
    return kind_of(puzzle).shortest_route(puzzle, start, watch)


@dataclass(frozen=True)
class Solution:
    puzzle: AnyPuzzle
    route: str | None
    """The moves from the start to the goal, or None if it cannot be reached."""

    @property
    def length(self) -> int | None:
        return None if self.route is None else len(self.route)

    @cached_property
    def states(self) -> list[Any] | None:
        """Every state on the route, the start included."""
        if self.route is None:
            return None
        return [visit.state for visit in self.puzzle.follow(self.route).path()]

    def answer(self, case: int = 1) -> str:
        """The judge's text for this puzzle as case number `case`, with its final newline."""
        return kind_of(self.puzzle).answer(self.puzzle, case, self.route)


def solve(puzzle: AnyPuzzle) -> Solution:
    return Solution(puzzle, shortest_route(puzzle, puzzle.start))
