"""One of our own searches, under the full rules or a simpler model, played from its recording."""

from collections.abc import Iterator
from textwrap import wrap
from typing import Any

from solvers.analysis.recording import Moment, Recording
from solvers.core.geometry import Cell
from solvers.core.puzzle import State
from tui.drawing.canvas import Ink, Line, line
from tui.drawing.painter import Painter
from tui.session.search import code, narration
from tui.session.search.watched import WatchedSearch

QUEUE_LABEL = "Queue "
COUNTS_AS_SEEN = "="
"""The table's sign for a state that the model cannot tell from one that it has found."""


class RecordedSearch(WatchedSearch):
    """One of our own searches, as the view shows it. Its timeline has a position for each depth."""

    moment: Moment
    """Where the recording is stopped."""
    _waiting: set[State]
    """The states in the queue."""
    _wrong: State | None
    """The state that is marked as a fault: where a route breaks the rules, or what a model threw away."""
    _shows_step: bool
    """Whether the code shows the values of the state that last left the queue."""

    def __init__(
        self, painter: Painter[Any], recording: Recording, truth: Recording, shortest_routes: int = 0
    ) -> None:
        """`truth` is the search under the full rules, with which this one is compared."""
        super().__init__(painter, recording.model)
        self.recording = recording
        self.truth = truth
        self._shortest_routes = shortest_routes
        self.name = recording.model.name
        confuses_states = self.model.seen_by != truth.model.seen_by
        self.table_caption = f"{COUNTS_AS_SEEN} counts as seen" if confuses_states else "time first reached"
        self.last = recording.last_depth
        self.seek(0)

    def go_to(self, moment: Moment) -> None:
        self.moment = moment
        self.is_end = moment.is_end
        self.position = moment.depth
        self.depth = moment.depth
        self.route_end = self.recording.goal if moment.is_end else None
        self.reached = moment.reached
        self.settled = moment.taken
        self.pointed_at = None
        self.remarks = []
        illegal_step = self.recording.illegal_step() if moment.is_end else None
        self._wrong = illegal_step.at.state if illegal_step else None
        self._waiting = {visit.state for visit in moment.frontier}
        # Where the queue runs dry, its last step shows why.
        self._shows_step = moment.is_end and not self.route_end

    def seek(self, position: int) -> None:
        self.go_to(self.recording.at_depth(position))

    def step_one(self, states: int) -> None:
        """Takes that many states from the queue, or puts them back, and points at the last one taken."""
        before = self.moment
        self.go_to(self.recording.after(before.taken + states))
        taken = self.moment.last_taken
        # A step past the end takes no state, so the result stays on show.
        stays_at_end = before.is_end and self.is_end
        if taken and not stays_at_end:
            self.pointed_at = taken.state
            self._shows_step = True

    def show_fault(self) -> None:
        """Goes to the state that a simpler model threw away."""
        discard = self.recording.discard(self.truth.goal.route()) if self.truth.goal else None
        if discard:
            self.go_to(discard.moment)
            self.route_end = discard.mistaken_for
            self._wrong = discard.state
            self._shows_step = True
        self.pointed_at = discard.mistaken_for.state if discard else None
        self.remarks = narration.of_discard(self.truth, discard)

    def show_route(self, state: State) -> None:
        visits = {visit.state: visit for visit in self.moment.visits_to(state.cell)}
        self.route_end = visits.get(state)
        self._wrong = None
        self.pointed_at = None
        self.remarks = narration.of_route(self.puzzle, state, self.route_end)

    def arrivals(self) -> Iterator[tuple[State, int]]:
        return ((visit.state, visit.depth) for visit in self.recording.visits)

    def highlights(self) -> Iterator[tuple[State, Ink]]:
        if self.route_end:
            yield from ((visit.state, "route") for visit in self.route_end.backwards())
        else:
            yield from ((state, "frontier") for state in self._waiting)
        if self._wrong:
            yield self._wrong, "alarm"

    def values(self) -> code.StepValues | None:
        taken = self.moment.last_taken
        if taken and self._shows_step:
            return code.step_values(self.painter, self.recording, taken)
        return None

    def table_entry(self, state: State) -> tuple[str, Ink]:
        distances = {visit.state: visit.depth for visit in self.moment.visits_to(state.cell)}
        if state in distances:
            is_lit = state in self._waiting and not self.is_end
            ink = "frontier" if is_lit else ""
            return str(distances[state]), ink
        key = self.recording.problem.key
        if any(key(state) == key(found) for found in distances):
            return COUNTS_AS_SEEN, "warning"
        return "·", "faint"

    def _queue_lines(self, width: int) -> list[Line]:
        """The queue from its head, as far as it fits in two rows."""
        # Each name takes several characters, so `width` of them are more than the two rows can hold.
        head = self.moment.frontier[:width]
        names = (code.name_of(self.model, visit.state) for visit in head)
        least_room = len(QUEUE_LABEL)  # `wrap` fails without some room, however narrow the window is.
        room = max(width - len(QUEUE_LABEL), least_room)
        text = " ".join(names) or "empty"
        first, *rest = wrap(text, room, max_lines=2, placeholder=" …")
        indent = " " * len(QUEUE_LABEL)
        return [line(QUEUE_LABEL, "strong") + line(first), *(line(indent + row) for row in rest)]

    def listing(self) -> str:
        """A trace line for each state, in the order of the queue."""
        lines = []
        for visit in self.recording.visits:
            state: Any = visit.state
            row, column = state.cell
            colour = f" {state.colour:d}" if self.has_colours else ""
            lines.append(f"{row} {column} {state.heading.letter}{colour} time={visit.depth}\n")
        return "".join(lines)

    def counters(self) -> str:
        return f"depth {self.depth} · frontier {len(self._waiting)}"

    def commentary(self, width: int) -> list[Line]:
        if self.remarks:
            return [*self.remarks]
        if self.is_end:
            return [narration.of_end(self.moment, self.truth, self._shortest_routes)]
        if self.pointed_at:  # The last action was a step of one state.
            return self._queue_lines(width)
        return [narration.of_goal(self.moment, self.painter.goal_symbol)]

    def result(self, covered: bool) -> tuple[str, Ink]:
        if covered:
            return "?", "muted"
        result = narration.result_of(self.recording)
        return result, "good" if result == narration.result_of(self.truth) else "error"

    def leading_cell(self) -> Cell:
        """The view travels with the wave, along the route that it will find."""
        end = self.recording.goal or self.recording.visits[-1]
        route = end.path()
        moves_made = min(self.depth, end.depth)
        return route[moves_made].state.cell
