"""The true search of a puzzle, in the form in which a trace is held against it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from solvers.core.geometry import MOVES, Move
from solvers.core.puzzle import AnyPuzzle
from solvers.core.search import layers
from solvers.kinds import kind_of


class Truth:
    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle
        self.tracing = kind_of(puzzle).checks.tracing
        self.opening = self.tracing.opening(puzzle)
        self.printed_start = self.tracing.state(puzzle.start.cell, puzzle.start.heading, 0)
        """A trace cannot tell a maze's start from a later arrival at its entrance."""
        self._attempts: dict[Any, list[tuple[Move, Any, bool]]] = {}
        search = layers(replace(puzzle.problem(), moves=self._allowed))
        self.depths = {visit.state: visit.depth for layer in search for visit in layer}
        goals = [state for state in self.depths if puzzle.is_goal(state)]
        self.best = self.depths[goals[0]] if goals else None
        self.nearest_goals = [goal for goal in goals if self.depths[goal] == self.best]
        self.needed = [
            state
            for state, depth in self.depths.items()
            if (self.best is None or depth < self.best) and any(puzzle.moves(state))
        ]
        """What every right search meets, the nearest first. It may leave out dead ends."""
        self.may_be_silent = all(
            state in self.opening or self.is_near_the_goal(state) for state in self.needed
        )
        """Whether a right search can end before it prints anything."""
        self.most_lines = 10 * len(self.depths) + 5000
        """No right search prints more, so what an endless loop adds need not be read."""

    def attempts(self, state: Any) -> list[tuple[Move, Any, bool]]:
        """Each move, where it would lead, and whether it is allowed."""
        if state not in self._attempts:
            attempt, allows = self.tracing.attempt, self.tracing.allows
            self._attempts[state] = [
                (move, attempt(state, move), allows(self.puzzle, state, move)) for move in MOVES
            ]
        return self._attempts[state]

    def is_near_the_goal(self, state: Any) -> bool:
        """A right search may meet the goal before it would print such a state."""
        return self.best is not None and self.depths[state] >= self.best - 1

    def leads_to(self, state: Any, other: Any) -> bool:
        return any(reached == other for _, reached, _ in self.attempts(state))

    def as_printed(self, state: Any) -> Any:
        return self.printed_start if state == self.puzzle.start else state

    def _allowed(self, state: Any) -> Iterator[tuple[Move, Any]]:
        return ((move, reached) for move, reached, allowed in self.attempts(state) if allowed)
