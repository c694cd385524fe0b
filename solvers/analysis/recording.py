"""A search, recorded so that it can be watched: forwards, backwards, by layer or one state at a time."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from solvers.core.geometry import MOVES, Cell, Heading
from solvers.core.model import Model
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle, AnyVisit, State
from solvers.core.search import layers

MAX_RECORDED_AREA = 2500
"""A recording keeps every state. This many squares hold 50,000 of them."""


class IllegalStep(NamedTuple):
    """Where a simpler model's route breaks the real rules."""

    at: AnyVisit
    reason: str


class Discard(NamedTuple):
    """A state that a model took for one that it had seen, and threw away."""

    state: State
    depth: int
    mistaken_for: AnyVisit
    moment: "Moment"


class Recording:
    """The search up to the layer that holds the goal, or until it runs dry."""

    def __init__(self, puzzle: AnyPuzzle, model: Model[Any], on_progress: OnProgress = no_progress) -> None:
        self.puzzle = puzzle
        self.model = model
        self.problem = model.problem(puzzle)
        self.visits: list[AnyVisit] = []
        """Every visit, in the order of the queue. A *place* is an index into this list."""
        self.places: dict[Hashable, int] = {}
        """The place of each state, by its key."""
        self.places_by_cell: dict[Cell, list[int]] = defaultdict(list)
        self.layer_starts: list[int] = []
        """For each depth, the place of its first visit. The last layer never leaves the queue."""
        self.goal: AnyVisit | None = None
        for layer in layers(self.problem):
            on_progress(len(self.places_by_cell) / puzzle.area)
            self.layer_starts.append(len(self.visits))
            for place, visit in enumerate(layer, len(self.visits)):
                self.places[self.problem.key(visit.state)] = place
                self.places_by_cell[visit.state.cell].append(place)
            self.visits += layer
            self.goal = next((visit for visit in layer if self.problem.is_goal(visit.state)), None)
            if self.goal:
                break
        if not self.goal:
            # The search ran dry. One more layer, with nothing in it, lets the empty queue be watched too.
            self.layer_starts.append(len(self.visits))

    @property
    def last_depth(self) -> int:
        return len(self.layer_starts) - 1

    @property
    def taken_at_end(self) -> int:
        """How many states have left the queue when the recording ends: all but those of the last layer."""
        return self.layer_starts[-1]

    def at_depth(self, depth: int) -> "Moment":
        """When the queue holds exactly that layer."""
        depth = max(0, min(depth, self.last_depth))
        return self.after(taken=self.layer_starts[depth])

    def after(self, taken: int) -> "Moment":
        """When that many states have left the queue."""
        taken = max(0, min(taken, self.taken_at_end))

        def place_of_parent(visit: AnyVisit) -> int:
            assert visit.parent
            return self.place_of(visit.parent)

        # Children are queued in the order of their parents, so bisection finds the first visit whose parent
        # has not been taken yet. It skips the start, at place 0, which has no parent.
        reached = bisect_left(self.visits, taken, lo=1, key=place_of_parent)
        return Moment(self, taken, reached)

    def place_of(self, visit: AnyVisit) -> int:
        return self.places[self.problem.key(visit.state)]

    def attempts(self, visit: AnyVisit) -> dict[Heading, tuple[State, AnyVisit | None]]:
        """What came of each open move from a visit, by the heading after the move.

        Each value is the state that the move led to, and the earlier visit because of which that state
        counted as seen. The visit is None if the state was new, and so was queued.
        """
        found = {}
        for move, state in self.problem.moves(visit.state):
            place = self.places[self.problem.key(state)]
            kept = self.visits[place]
            was_queued_by_this_move = kept.parent is visit and kept.move == move
            seen_as = None if was_queued_by_this_move else kept
            found[state.heading] = state, seen_as
        return found

    def illegal_step(self) -> IllegalStep | None:
        """Where this model's route first breaks the real rules."""
        if not self.goal:
            return None
        for before, visit in pairwise(self.goal.path()):
            if visit.move not in MOVES:  # A model may take a turn and a roll, such as "LF", for one move.
                return IllegalStep(before, "it turns without spending a second")
            if self.puzzle.step(before.state, visit.move) is None:
                way_in, way_out = before.state.heading.word, visit.state.heading.word
                return IllegalStep(before, f"arriving {way_in}bound, it may not go {way_out}")
        if self.puzzle.is_goal(self.goal.state):
            return None
        return IllegalStep(self.goal, self.puzzle.why_unfinished(self.goal.state))

    def discard(self, best_route: str) -> Discard | None:
        """The first state on the best route that this model threw away, if that made it miss the route."""
        has_the_best_length = self.goal is not None and self.goal.depth == len(best_route)
        found_a_right_route = has_the_best_length and not self.illegal_step()
        if found_a_right_route:
            return None
        for before, wanted in pairwise(self.puzzle.follow(best_route).path()):
            place = self.places.get(self.problem.key(wanted.state))
            if place is None:
                return None  # The search never came to this state, so it did not throw it away.
            place_before = self.place_of(before)
            if place_before >= self.taken_at_end:
                return None  # The search ended while the state before this one was still in the queue.
            kept = self.visits[place]
            if kept.state != wanted.state:
                moment = self.after(taken=place_before + 1)
                return Discard(wanted.state, wanted.depth, mistaken_for=kept, moment=moment)
        return None


@dataclass(frozen=True)
class Moment:
    """A recording, stopped between two states."""

    recording: Recording
    taken: int
    """How many states have left the queue."""
    reached: int
    """How many states have entered the queue, counting those that have left it."""

    @property
    def depth(self) -> int:
        """The depth of the state at the head of the queue."""
        return bisect_right(self.recording.layer_starts, self.taken) - 1

    @property
    def frontier(self) -> list[AnyVisit]:
        return self.recording.visits[self.taken : self.reached]

    @property
    def last_taken(self) -> AnyVisit | None:
        return self.recording.visits[self.taken - 1] if self.taken else None

    @property
    def is_end(self) -> bool:
        return self.taken == self.recording.taken_at_end

    def visits_to(self, cell: Cell) -> list[AnyVisit]:
        places = self.recording.places_by_cell.get(cell, ())
        return [self.recording.visits[place] for place in places if place < self.reached]
