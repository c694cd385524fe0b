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

QUEUE_MARGIN = 7


class RecordedSearch(WatchedSearch):
    """The timeline has a position for each depth."""

    def __init__(
        self, painter: Painter[Any], recording: Recording, truth: Recording, routes: int = 0
    ) -> None:
        super().__init__(painter, recording.model)
        self.recording, self.truth, self._shortest_routes = recording, truth, routes
        self.name = recording.model.name
        confuses_states = self.model.seen_by != truth.model.seen_by
        self.table_caption = "= counts as seen" if confuses_states else "time first reached"
        self.last = recording.last_depth
        self.seek(0)

    def go_to(self, moment: Moment) -> None:
        self.moment, self.is_end = moment, moment.is_end
        self.position = self.depth = moment.depth
        self.route_end = self.recording.goal if moment.is_end else None
        self.reached, self.settled = moment.reached, moment.taken
        illegal_step = self.recording.illegal_step() if moment.is_end else None
        self._wrong = illegal_step.at.state if illegal_step else None
        self._waiting = {visit.state for visit in moment.frontier}
        # Where the queue runs dry, its last step shows why.
        self._shows_step = moment.is_end and not self.route_end
        self.pointed_at, self.remarks = None, []

    def seek(self, position: int) -> None:
        self.go_to(self.recording.at_depth(position))

    def step_one(self, states: int) -> None:
        was = self.moment
        self.go_to(self.recording.after(was.taken + states))
        if (taken := self.moment.last_taken) and not (was.is_end and self.is_end):
            self.pointed_at, self._shows_step = taken.state, True

    def show_fault(self) -> None:
        """Goes to the state that a simpler model threw away."""
        discard = self.recording.discard(self.truth.goal.route()) if self.truth.goal else None
        if discard:
            self.go_to(discard.moment)
            self.route_end, self._wrong, self._shows_step = discard.mistaken_for, discard.state, True
        self.pointed_at = discard.mistaken_for.state if discard else None
        self.remarks = narration.of_discard(self.truth, discard)

    def show_route(self, state: State) -> None:
        self.route_end = next((at for at in self.moment.visits_to(state.cell) if at.state == state), None)
        self._wrong = self.pointed_at = None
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

    def values(self) -> tuple[Line, list[Line]] | None:
        taken = self.moment.last_taken
        return code.values(self.painter, self.recording, taken) if taken and self._shows_step else None

    def table_entry(self, state: State) -> tuple[str, Ink]:
        distances = {visit.state: visit.depth for visit in self.moment.visits_to(state.cell)}
        key = self.recording.problem.key
        if state in distances:
            return str(distances[state]), "frontier" if state in self._waiting and not self.is_end else ""
        return ("=", "warning") if key(state) in map(key, distances) else ("·", "faint")

    def queue_lines(self, width: int) -> list[Line]:
        """The queue from its head, as far as it fits in two rows."""
        names = (code.name_of(self.model, each.state) for each in self.moment.frontier[:width])
        room = max(QUEUE_MARGIN, width - QUEUE_MARGIN)
        rows = wrap(" ".join(names) or "empty", room, max_lines=2, placeholder=" …")
        labels = " Queue ", " " * QUEUE_MARGIN
        return [line(label, "strong") + line(row) for label, row in zip(labels, rows, strict=False)]

    def listing(self) -> str:
        """A trace line for each state, in the order of the queue."""
        lines = []
        for visit in self.recording.visits:
            state: Any = visit.state
            row, column = state.cell
            colour = f" {state.colour:d}" if "colour" in self.model.keeps else ""
            lines.append(f"{row} {column} {state.heading.letter}{colour} time={visit.depth}\n")
        return "".join(lines)

    def counters(self) -> str:
        return f"depth {self.depth} · frontier {len(self._waiting)}"

    def commentary(self, covered: bool) -> list[Line]:
        return narration.of_moment(self.moment, self.truth, self._shortest_routes, covered)

    def result(self, covered: bool) -> tuple[str, Ink]:
        result = narration.result_of(self.recording)
        ink = "good" if result == narration.result_of(self.truth) else "error"
        return ("?", "muted") if covered else (result, ink)

    def leading_cell(self) -> Cell:
        """The view travels with the wave, along the route that it will find."""
        way = (self.recording.goal or self.recording.visits[-1]).path()
        return way[min(self.depth, len(way) - 1)].state.cell
