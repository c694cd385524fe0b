"""Solving one puzzle."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from solvers.core.kind import Search
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle, State
from solvers.kinds import kind_of


class RouteFinder:
    """Answers many questions about one puzzle from one search, which it keeps. Any thread may ask."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle

    def route(self, start: State, on_progress: OnProgress = no_progress) -> str | None:
        return self._search.route(start, on_progress)

    def moves_left(self, start: State, on_progress: OnProgress = no_progress) -> int | None:
        route = self.route(start, on_progress)
        return None if route is None else len(route)

    def next_move(self, start: State, on_progress: OnProgress = no_progress) -> str | None:
        """The first move of the shortest route. None at the goal, and where there is no route."""
        first_move = self._search.route(start, on_progress, limit=1)
        is_at_the_goal = first_move == ""
        return None if is_at_the_goal else first_move

    @cached_property
    def _search(self) -> Search:
        """The search, made at the first question, since a large board's takes 32 MB."""
        return kind_of(self.puzzle).search(self.puzzle)


@dataclass(frozen=True)
class Solution:
    """A puzzle's shortest route, and the judge's answer."""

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
    return Solution(puzzle, RouteFinder(puzzle).route(puzzle.start))
