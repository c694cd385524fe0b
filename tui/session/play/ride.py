"""A player's way through one puzzle."""

from solvers.core.geometry import HEADINGS, Cell, Heading, Move, ahead, distance
from solvers.core.puzzle import AnyPuzzle, AnyVisit, State
from solvers.core.search import Visit
from tui.session.play.history import History, RefusedError

HANDLEBAR = {Heading.NORTH: "F", Heading.WEST: "L", Heading.EAST: "R"}


class Ride(History[AnyVisit]):
    """Each visit knows the way to it, so a move, a restart and a jump are all one step of the history."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        super().__init__(Visit(puzzle.start))
        self.puzzle = puzzle

    @property
    def finished(self) -> bool:
        return self.puzzle.is_goal(self.now.state)

    def resume(self, visit: AnyVisit) -> None:
        """As if its moves had just been made, so that undo takes them back one at a time."""
        self.past = visit.path()

    def move(self, move: Move) -> None:
        self.jump(self._after(self.now, move))

    def restart(self) -> None:
        self.jump(self.past[0])

    def steer(self, arrow: Heading, handlebar: bool) -> None:
        if handlebar and arrow not in HANDLEBAR:
            raise RefusedError("there is no reverse: ↑ is forward, ← left and → right")
        self.move(HANDLEBAR[arrow] if handlebar else self._move_toward(self.now.state, arrow))

    def go_to(self, cell: Cell) -> None:
        """In a straight line, as one step of the history. If anything is in the way, no move is made."""
        visit, start = self.now, self.now.state.cell
        nearer = [way for way in HEADINGS if distance(ahead(start, way), cell) < distance(start, cell)]
        if not self._turns_on_the_spot(visit.state) and distance(start, cell) > 1:
            raise RefusedError("click on an intersection next to yours")
        if len(nearer) > 1:
            raise RefusedError("click on a square in a straight line from the rider")
        while visit.state.cell != cell:
            visit = self._after(visit, self._move_toward(visit.state, nearer[0]))
            if self.puzzle.is_goal(visit.state):
                break
        self.jump(visit)

    def _after(self, visit: AnyVisit, move: Move) -> AnyVisit:
        if self.puzzle.is_goal(visit.state):
            raise RefusedError("the ride is over")
        state = self.puzzle.step(visit.state, move)
        if state is None:
            raise RefusedError(self._refusal(visit, move))
        return Visit(state, move, visit)

    def _refusal(self, visit: AnyVisit, move: Move) -> str:
        """At a sign, the ways on by the compass: "left" would mislead whoever has just pressed →."""
        ways = " or ".join(reached.heading.word for _, reached in self.puzzle.moves(visit.state))
        is_at_a_sign = ways and visit.depth and not self._turns_on_the_spot(visit.state)
        return (
            f"from this road you can only go {ways}"
            if is_at_a_sign
            else self.puzzle.refusal(visit.state, move)
        )

    def _move_toward(self, state: State, wanted: Heading) -> Move:
        if move := state.heading.move_toward(wanted):
            return move
        if self._turns_on_the_spot(state):
            return "L"
        raise RefusedError(f"you are heading {state.heading.word}, and there is no turning back")

    def _turns_on_the_spot(self, state: State) -> bool:
        turned = self.puzzle.step(state, "L")
        return bool(turned and turned.cell == state.cell)
