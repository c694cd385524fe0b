"""The result of every case in a document, worked out in the background."""

from collections.abc import Sequence

from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle
from solvers.solution import RouteFinder
from tui.session.jobs import Jobs

SURVEYOR = "surveyor"


class Survey:
    """The lengths of a document's cases. One thread fills them in, while the main thread reads them."""

    def __init__(self, puzzles: Sequence[AnyPuzzle]) -> None:
        self.puzzles = puzzles
        self.lengths: dict[int, int | None] = {}
        """The shortest route's length by each case's index, or None if there is no route."""
        self.without_route = 0
        self.longest: int | None = None
        """The index of the first of the longest cases."""
        self.first_unknown = 0

    @property
    def is_complete(self) -> bool:
        return self.first_unknown == len(self.puzzles)

    def measure(self, index: int, at_hand: RouteFinder | None, on_progress: OnProgress) -> None:
        puzzle = self.puzzles[index]
        finder = at_hand if at_hand and at_hand.puzzle is puzzle else RouteFinder(puzzle)
        length = self.lengths[index] = finder.moves_left(puzzle.start, on_progress)
        if length is None:
            self.without_route += 1
        elif self.longest is None or (length, -index) > (self.lengths[self.longest], -self.longest):
            self.longest = index
        while self.first_unknown in self.lengths:
            self.first_unknown += 1


class Surveyor:
    """Measures the cases that are in view, and then the rest of the open document."""

    def __init__(self, jobs: Jobs) -> None:
        self.in_view: list[tuple[Survey, int]] = []
        self._jobs = jobs
        self._whole = Survey(())
        self._open_puzzle: RouteFinder | None = None
        """The open puzzle's finder, so that it need not be searched again."""

    def resume(self, whole: Survey, open_puzzle: RouteFinder | None) -> None:
        self._open_puzzle = open_puzzle
        if whole is not self._whole:
            self._whole = whole
            self.pause()
        if SURVEYOR not in self._jobs.running and self._next():
            self._jobs.start(SURVEYOR, "", self._work, lambda nothing: None)

    def pause(self) -> None:
        self._jobs.cancel(SURVEYOR)

    def _next(self) -> tuple[Survey, int] | None:
        whole = self._whole
        unknown = ((survey, index) for survey, index in self.in_view if index not in survey.lengths)
        return next(unknown, None if whole.is_complete else (whole, whole.first_unknown))

    def _work(self, on_progress: OnProgress) -> None:
        while case := self._next():
            survey, index = case
            on_progress(0)
            survey.measure(index, self._open_puzzle, on_progress)
