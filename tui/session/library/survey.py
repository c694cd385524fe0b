"""The result of every case in a document, worked out in the background."""

from collections.abc import Sequence
from functools import cached_property

from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle
from solvers.solution import RouteFinder


class Survey:
    """The lengths of a document's cases. A job fills them in, while the main thread reads them."""

    def __init__(self, puzzles: Sequence[AnyPuzzle]) -> None:
        self.puzzles = puzzles
        self.lengths: dict[int, int | None] = {}
        """The shortest route's length by each case's index, or None if there is no route."""

    @property
    def is_complete(self) -> bool:
        return len(self.lengths) == len(self.puzzles)

    def measure(self, index: int, on_progress: OnProgress) -> None:
        if index not in self.lengths:
            on_progress(0)  # This lets the job be cancelled.
            puzzle = self.puzzles[index]
            self.lengths[index] = RouteFinder(puzzle).moves_left(puzzle.start, on_progress)

    @cached_property
    def without_route(self) -> int:
        """How many cases of a complete survey have no route."""
        return list(self.lengths.values()).count(None)

    @cached_property
    def longest(self) -> int | None:
        """The index of the first of a complete survey's longest cases."""
        longest_index = None
        longest_length = 0
        for index in range(len(self.puzzles)):
            length = self.lengths[index]
            if length is not None and length > longest_length:
                longest_index = index
                longest_length = length
        return longest_index
