"""A player's way through one puzzle."""

from collections import deque
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from solvers.analysis.running import run_to_next_choice
from solvers.core.geometry import HEADINGS, Cell, Heading, Move, ahead, distance
from solvers.core.puzzle import AnyPuzzle, AnyVisit, State
from solvers.core.search import Visit
from tui.drawing.trail import TRAIL_LENGTH
from tui.session.play.history import History, RefusedError
from tui.session.play.stars import Aid, Attempt

HANDLEBAR = {Heading.NORTH: "F", Heading.WEST: "L", Heading.EAST: "R"}
"""The move that each arrow key makes in handlebar steering. The key ↑ is `NORTH`, and so on."""
STEPS_REMEMBERED = 500
"""Only this many of the latest steps can be drawn as undone, so that a long ride does not slow the keys."""


class Stop(NamedTuple):
    """One entry in a ride's history."""

    visit: AnyVisit
    attempt: Attempt


class Ride:
    """A player's moves, with their history.

    A visit links back to the start, so one entry in the history stands for a whole route.
    That is why a move, a run, a restart and a jump are each one step of undo.
    """

    def __init__(self, puzzle: AnyPuzzle, helped: bool = False) -> None:
        self.puzzle = puzzle
        self._start: AnyVisit = Visit(puzzle.start)
        first_stop = Stop(visit=self._start, attempt=Attempt(helped))
        self.history = History(first_stop)
        self._travelled: deque[AnyVisit] = deque(maxlen=STEPS_REMEMBERED)
        """The player's latest arrivals in a cell, also those that were undone."""

    @property
    def now(self) -> AnyVisit:
        return self.history.now.visit

    @property
    def helped(self) -> bool:
        return self.history.now.attempt.helped

    @property
    def has_moves(self) -> bool:
        return self.now.depth > 0

    @property
    def finished(self) -> bool:
        return self.puzzle.is_goal(self.now.state)

    @property
    def is_untouched(self) -> bool:
        return self.history.is_untouched and not self.helped

    def tried(self) -> frozenset[tuple[State, State]]:
        """The steps from one cell to the next that were taken, and then taken back."""
        if not self._travelled:
            return frozenset()
        # Only the last moves of a ride are drawn as its trail, so only those are compared.
        oldest_drawn = self.now.depth - TRAIL_LENGTH
        ever_made = (visit for visit in self._travelled if visit.depth > oldest_drawn)
        still_in_the_ride = islice(self.now.backwards(), TRAIL_LENGTH)
        return _steps_to(ever_made) - _steps_to(still_in_the_ride)

    def use(self, aid: Aid) -> None:
        self.history.now.attempt.use(aid, self.now.depth)

    def jump(self, visit: AnyVisit) -> None:
        self.history.jump(Stop(visit, self.history.now.attempt))

    def restart(self) -> None:
        self.history.jump(Stop(self._start, Attempt()))

    def move(self, move: Move) -> None:
        self._ride_to(self._after(self.now, move))

    def run(self) -> None:
        moves = run_to_next_choice(self.puzzle, self.now)
        if not moves:
            is_stuck = not any(self.puzzle.moves(self.now.state))
            raise RefusedError("this is a dead end: u goes back" if is_stuck else "choose a way first")
        visit = self.now
        for move in moves:
            visit = self._after(visit, move)
        self._ride_to(visit)

    def steer(self, arrow: Heading, handlebar: bool) -> None:
        if not handlebar:
            self.move(self._move_toward(self.now.state, arrow))
        elif arrow in HANDLEBAR:
            self.move(HANDLEBAR[arrow])
        else:
            raise RefusedError("there is no reverse: ↑ is forward, ← left and → right")

    def go_to(self, cell: Cell) -> None:
        """Rides straight to a cell, as one step of undo. If anything is in the way, no move is made."""
        visit = self.now
        start = visit.state.cell
        cells_away = distance(start, cell)
        is_a_maze = not self._turns_on_the_spot(visit.state)
        if is_a_maze and cells_away > 1:
            raise RefusedError("click on an intersection next to yours")
        # One heading leads nearer to a cell in the same row or column. Two lead nearer to any other cell.
        ways_nearer = [way for way in HEADINGS if distance(ahead(start, way), cell) < cells_away]
        if len(ways_nearer) > 1:
            raise RefusedError("click on a square in a straight line from the rider")
        while visit.state.cell != cell:
            move = self._move_toward(visit.state, ways_nearer[0])
            visit = self._after(visit, move)
            if self.puzzle.is_goal(visit.state):
                break
        self._ride_to(visit)

    def _ride_to(self, end: AnyVisit) -> None:
        """Makes the moves from where the rider stands to a later visit."""
        moves_made = end.depth - self.now.depth
        latest_first = list(islice(end.backwards(), moves_made))
        for visit in reversed(latest_first):
            if visit.parent and visit.parent.state.cell != visit.state.cell:
                self._travelled.append(visit)
        self.jump(end)

    def _after(self, visit: AnyVisit, move: Move) -> AnyVisit:
        if self.puzzle.is_goal(visit.state):
            raise RefusedError("the ride is over")
        state = self.puzzle.step(visit.state, move)
        if state is None:
            raise RefusedError(self._refusal(visit, move))
        return Visit(state, move, visit)

    def _refusal(self, visit: AnyVisit, move: Move) -> str:
        """Why a move is refused.

        In a maze it names the open ways by the compass, as in "north or east".
        The word "left" would confuse, because a rider who is heading south turns left with the → key.
        """
        ways = " or ".join(reached.heading.word for _, reached in self.puzzle.moves(visit.state))
        is_a_maze = not self._turns_on_the_spot(visit.state)
        is_on_a_road = is_a_maze and visit.depth > 0  # At the entrance, the rider has come by no road yet.
        if is_on_a_road and ways:
            return f"from this road you can only go {ways}"
        return self.puzzle.refusal(visit.state, move)

    def _move_toward(self, state: State, wanted: Heading) -> Move:
        if move := state.heading.move_toward(wanted):
            return move
        if self._turns_on_the_spot(state):
            return "L"  # The wanted heading is behind the rider, so either turn leads towards it.
        raise RefusedError(f"you are heading {state.heading.word}, and there is no turning back")

    def _turns_on_the_spot(self, state: State) -> bool:
        turned = self.puzzle.step(state, "L")
        return bool(turned and turned.cell == state.cell)


def _steps_to(visits: Iterable[AnyVisit]) -> frozenset[tuple[State, State]]:
    """The step that led to each of these visits, from one state to the next."""
    return frozenset((visit.parent.state, visit.state) for visit in visits if visit.parent)
