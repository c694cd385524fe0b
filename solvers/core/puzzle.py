"""What every kind of puzzle offers."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from solvers.core.geometry import MOVES, Cell, Heading, Move
from solvers.core.search import Problem, Visit


class State(Hashable, Protocol):
    """All that decides what a rider can do next. Each kind adds its own fields to these two."""

    @property
    def cell(self) -> Cell: ...

    @property
    def heading(self) -> Heading: ...


S = TypeVar("S", bound=State)


class Puzzle(ABC, Generic[S]):
    """One case of a judge's input, with the rules for moving through it."""

    kind: ClassVar[str]
    """`monocycle` or `abbott`."""

    name: str | None
    rows: int
    columns: int
    start: S
    goal: Cell

    @abstractmethod
    def step(self, state: S, move: Move) -> S | None:
        """Where a move leads, or None if the rules forbid it."""

    @abstractmethod
    def refusal(self, state: S, move: Move) -> str:
        """A sentence that says why the rules forbid a move."""

    @abstractmethod
    def is_goal(self, state: S) -> bool: ...

    @abstractmethod
    def warning(self, state: S) -> str | None:
        """A sentence about what may surprise a rider who stands here, if anything may."""

    @abstractmethod
    def describe(self, state: S) -> str:
        """A state in a few words."""

    def why_unfinished(self, state: S) -> str:
        """A sentence that says why a route may not end in this state."""
        return "it stops short of the goal"

    def likely_typos(self) -> Iterable[str]:
        """A sentence for each thing in the puzzle that is allowed, but is probably a typing mistake."""
        return ()

    @property
    def area(self) -> int:
        return self.rows * self.columns

    def contains(self, cell: Cell) -> bool:
        row, column = cell
        return 1 <= row <= self.rows and 1 <= column <= self.columns

    def moves(self, state: S) -> Iterator[tuple[Move, S]]:
        for move in MOVES:
            if (reached := self.step(state, move)) is not None:
                yield move, reached

    def problem(self) -> Problem[S]:
        return Problem(self.start, self.moves, self.is_goal)

    def follow(self, route: Iterable[Move], start: S | None = None) -> Visit[S]:
        """Where a route ends. Raises ValueError at the first move that cannot be made."""
        visit = Visit(start or self.start)
        for number, move in enumerate(route, 1):
            if move not in MOVES:
                raise ValueError(f"move {number}: expected F, L or R, found {move!r}")
            state = self.step(visit.state, move)
            if state is None:
                raise ValueError(f"move {number} ({move}): {self.refusal(visit.state, move)}")
            visit = Visit(state, move, visit)
        return visit


AnyPuzzle = Puzzle[Any]
"""A puzzle of either kind. `Puzzle[State]` would claim that a board can take a maze's state."""

AnyVisit = Visit[State]

P = TypeVar("P", bound=AnyPuzzle)
