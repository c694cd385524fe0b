"""A player's way through one puzzle, with undo and redo."""

from solvers.core.geometry import Heading, Move
from solvers.core.puzzle import AnyPuzzle, AnyVisit
from solvers.core.search import Visit

HANDLEBAR = {Heading.NORTH: "F", Heading.WEST: "L", Heading.EAST: "R"}


class RefusedError(Exception):
    """A move was not made. The message says why."""


class Ride:
    """Each visit knows the way to it, so a move, a restart and a jump are all one step of the history."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle
        self._past: list[AnyVisit] = [Visit(puzzle.start)]
        self._undone: list[AnyVisit] = []

    @property
    def now(self) -> AnyVisit:
        return self._past[-1]

    @property
    def finished(self) -> bool:
        return self.puzzle.is_goal(self.now.state)

    def move(self, move: Move) -> None:
        if self.finished:
            raise RefusedError("the ride is over")
        state = self.puzzle.step(self.now.state, move)
        if state is None:
            raise RefusedError(self.puzzle.refusal(self.now.state, move))
        self.jump(Visit(state, move, self.now))

    def jump(self, visit: AnyVisit) -> None:
        if visit is not self.now:
            self._past.append(visit)
            self._undone.clear()

    def restart(self) -> None:
        self.jump(self._past[0])

    def undo(self) -> None:
        if len(self._past) == 1:
            raise RefusedError("there is nothing to undo")
        self._undone.append(self._past.pop())

    def redo(self) -> None:
        if not self._undone:
            raise RefusedError("there is nothing to redo")
        self._past.append(self._undone.pop())

    def steer(self, arrow: Heading, handlebar: bool) -> None:
        if handlebar and arrow not in HANDLEBAR:
            raise RefusedError("there is no reverse: ↑ is forward, ← left and → right")
        self.move(HANDLEBAR[arrow] if handlebar else self._move_toward(arrow))

    def _move_toward(self, wanted: Heading) -> Move:
        state = self.now.state
        if move := state.heading.move_toward(wanted):
            return str(move)
        turned = self.puzzle.step(state, "L")
        if turned and turned.cell == state.cell:
            return "L"
        raise RefusedError(f"you are heading {state.heading.word}, and there is no turning back")
