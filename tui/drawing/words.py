"""How a ride is told in words. Each kind has its own."""

from abc import ABC, abstractmethod
from typing import Generic

from solvers.core.geometry import Move
from solvers.core.puzzle import AnyVisit, P, State


class Words(ABC, Generic[P]):
    def __init__(self, puzzle: P) -> None:
        self.puzzle = puzzle

    @abstractmethod
    def move_made(self, before: State, move: Move, after: State) -> str:
        """A sentence for one step of a replay."""

    @abstractmethod
    def time_taken(self, visit: AnyVisit) -> list[str]:
        """The phrases that account for a ride's length. A line may break between them."""

    def remark(self, visit: AnyVisit) -> str | None:
        """A sentence about the ride so far, if there is something to say."""
        return None
