"""A search, recorded so that it can be watched: forwards, backwards, by layer or one state at a time."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from solvers.abbott import models as maze_models
from solvers.geometry import MOVES, Cell
from solvers.model import Model
from solvers.monocycle import models as board_models
from solvers.puzzle import AnyPuzzle, AnyVisit
from solvers.search import Watch, layers, unwatched

MAX_AREA = 2500
"""A trace keeps every state. This many squares hold 50,000 of them."""


class Study(NamedTuple):
    models: Sequence[Model[Any]]
    """The true one comes first."""
    reach: Callable[[Any, Watch], Callable[[Cell], bool]]
    why_no_route: str


STUDIES = {
    "monocycle": Study(board_models.MODELS, board_models.reach, "the target is walled off"),
    "abbott": Study(maze_models.MODELS, maze_models.reach, "the signs never lead to the goal"),
}


class Outcome(NamedTuple):
    """What came of trying one move."""

    move: str
    state: Any
    """None if the move is blocked."""
    seen_as: AnyVisit | None
    """The earlier visit that made the search drop this state. None if it is new."""


class Breach(NamedTuple):
    at: AnyVisit
    reason: str


class Discard(NamedTuple):
    state: Any
    depth: int
    mistaken_for: AnyVisit
    moment: "Moment"


class Trace:
    """The search up to the layer that holds the goal, or until it runs dry."""

    def __init__(self, puzzle: AnyPuzzle, model: Model[Any], watch: Watch = unwatched) -> None:
        self.puzzle = puzzle
        self.model = model
        self.problem = model.problem(puzzle)
        self.visits: list[AnyVisit] = []
        """In the order of the queue."""
        self.layer_starts: list[int] = []
        self.goal: AnyVisit | None = None
        for layer in layers(self.problem):
            watch(len(self.visits) / (puzzle.area * model.states_in_a_square + 1))
            self.layer_starts.append(len(self.visits))
            self.visits += layer
            self.goal = next((visit for visit in layer if self.problem.is_goal(visit.state)), None)
            if self.goal:
                break
        else:
            self.layer_starts.append(len(self.visits))  # the empty queue is worth a look too
        self.places: dict[Hashable, int] = {}
        self.places_by_cell: dict[Cell, list[int]] = defaultdict(list)
        for place, visit in enumerate(self.visits):
            self.places[self.problem.key(visit.state)] = place
            self.places_by_cell[visit.state.cell].append(place)

    @property
    def last_depth(self) -> int:
        return len(self.layer_starts) - 1

    def at_depth(self, depth: int) -> "Moment":
        """When the queue holds exactly that layer."""
        return self.after(self.layer_starts[max(0, min(depth, self.last_depth))])

    def after(self, taken: int) -> "Moment":
        """When that many states have left the queue."""
        taken = max(0, min(taken, self.layer_starts[-1]))
        # Children are queued in the order of their parents.
        reached = bisect_right(self.visits, taken - 1, lo=1, key=lambda visit: self.place_of(visit.parent))
        return Moment(self, taken, reached)

    def place_of(self, visit: Any) -> int:
        return self.places[self.problem.key(visit.state)]

    def outcomes(self, visit: AnyVisit) -> list[Outcome]:
        """What each move led to when a state left the queue."""
        found = {}
        for move, state in self.problem.moves(visit.state):
            first = self.visits[self.places[self.problem.key(state)]]
            found[move] = Outcome(move, state, None if (first.parent, first.move) == (visit, move) else first)
        blocked = [
            Outcome(move, None, None) for move in MOVES if not any(tried[0] == move for tried in found)
        ]
        return sorted([*found.values(), *blocked], key=lambda outcome: outcome.move)

    def breach(self) -> Breach | None:
        """Where this model's route first breaks the real rules."""
        if not self.goal:
            return None
        for before, visit in pairwise(self.goal.path()):
            if visit.move not in MOVES:
                return Breach(before, "it turns without spending a second")
            if self.puzzle.step(before.state, visit.move) is None:
                return Breach(before, self.puzzle.refusal(before.state, visit.move))
        if self.puzzle.is_goal(self.goal.state):
            return None
        return Breach(self.goal, f"it stops {self.puzzle.setback(self.goal.state)}")

    def discard(self, best_route: str) -> Discard | None:
        """The first state on the best route that this model threw away, if that made it miss the route."""
        if self.goal and self.goal.depth == len(best_route) and not self.breach():
            return None
        for before, wanted in pairwise(self.puzzle.follow(best_route).path()):
            place = self.places.get(self.problem.key(wanted.state))
            if place is None or self.place_of(before) >= self.layer_starts[-1]:
                return None
            if self.visits[place].state != wanted.state:
                return Discard(
                    wanted.state, wanted.depth, self.visits[place], self.after(self.place_of(before) + 1)
                )
        return None


@dataclass(frozen=True)
class Moment:
    """A trace, stopped between two states. Both counts are places in `trace.visits`."""

    trace: Trace
    taken: int
    reached: int

    @property
    def depth(self) -> int:
        """Of the state at the head of the queue."""
        return bisect_right(self.trace.layer_starts, self.taken) - 1

    @property
    def frontier(self) -> list[AnyVisit]:
        return self.trace.visits[self.taken : self.reached]

    @property
    def last_taken(self) -> AnyVisit | None:
        return self.trace.visits[self.taken - 1] if self.taken else None

    @property
    def is_end(self) -> bool:
        return self.taken == self.trace.layer_starts[-1]

    def visits_to(self, cell: Cell) -> list[AnyVisit]:
        places = self.trace.places_by_cell.get(cell, ())
        return [self.trace.visits[place] for place in places if place < self.reached]
