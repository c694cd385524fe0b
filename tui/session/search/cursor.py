"""Where the search view stands: which model, which moment, which square and which state."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from solvers.analysis.recording import Moment, Recording
from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.puzzle import AnyVisit, State
from solvers.core.search import Visit
from tui.drawing.canvas import Line
from tui.drawing.painter import Painter
from tui.session.search import narration

if TYPE_CHECKING:
    from tui.session.search.trace import TraceCursor

MOST_STEPS_BACK = 12
"""After the search, the route grows back from the goal in at most so many steps of the timeline."""


class SearchCursor:
    def __init__(
        self,
        painter: Painter[Any],
        recordings: Sequence[Recording],
        shortest_routes: int,
        trace: "TraceCursor | None" = None,
    ) -> None:
        self.painter = painter
        self.puzzle = painter.puzzle
        self.recordings = recordings
        self.recording = self.truth = recordings[0]
        self.shortest_routes = shortest_routes
        self.trace = trace
        self.shown_trace = trace
        """The trace, while it is the chosen model."""
        self.cell: Cell = self.puzzle.start.cell
        self._is_cell_chosen = False
        self.row = self.column = 0
        """Of the chosen state, in the table of the chosen cell."""
        self.go_to(self.recording.at_depth(0))

    def go_to(self, moment: Moment) -> None:
        self.moment = moment
        self._steps_back = self._all_steps_back if moment.is_end else 0
        self.route_end = self.recording.goal if moment.is_end else None
        self.illegal_step = self.recording.illegal_step() if moment.is_end else None
        self.rider: State | None = None
        self.remarks: list[Line] = []
        """About the last thing that was asked for. They replace the running commentary."""

    # The timeline has a position for each depth, then some for the way back. A trace has one for each line.

    @property
    def position(self) -> int:
        return self.shown_trace.position if self.shown_trace else self.moment.depth + self._steps_back

    @property
    def last(self) -> int:
        return self.shown_trace.last if self.shown_trace else self.recording.last_depth + self._all_steps_back

    @property
    def _all_steps_back(self) -> int:
        return min(self.recording.goal.depth, MOST_STEPS_BACK) if self.recording.goal else 0

    def seek(self, position: int) -> None:
        position = max(0, min(position, self.last))
        if trace := self.shown_trace:
            trace.position, self.remarks = position, []
            if state := trace.state_of_interest():
                self.cell = trace.cell_of(state)
                self.choose_in_table(self.row, self.column)
            return
        self.go_to(self.recording.at_depth(position))
        if goal := self.route_end:
            self._steps_back = position - self.moment.depth
            self.route_end = _last_moves(goal, goal.depth * self._steps_back // self._all_steps_back)
            self.illegal_step = self.illegal_step if position == self.last else None

    def next_model(self) -> None:
        """The trace stands first in the list. From it, the true search is shown as deep as its line is."""
        depth, was_at_the_end = self.moment.depth, self.moment.is_end
        following = (self.recordings.index(self.recording) + 1) % len(self.recordings)
        if self.shown_trace:
            depth, was_at_the_end, following = self.shown_trace.depth(), False, 0
        self.shown_trace = None if self.shown_trace or following else self.trace
        self.recording = self.recordings[following]
        self.go_to(self.recording.at_depth(self.recording.last_depth if was_at_the_end else depth))

    def step_one(self, states: int) -> None:
        if self.shown_trace:
            self.seek(self.position + states)
            return
        was = self.moment
        self.go_to(self.recording.after(was.taken + states))
        if (taken := self.moment.last_taken) and not (was.is_end and self.moment.is_end):
            self._choose(taken.state)
            self.rider = taken.state
            self.remarks = narration.of_step(self.recording, taken)

    def show_fault(self) -> None:
        """The first wrong line of the trace, or the state that a simpler model threw away."""
        if self.trace and self.recording is self.truth:
            self.shown_trace = self.trace
            self.seek(self.trace.fault_position or self.trace.last)
            return
        discard = self.recording.discard(self.truth.goal.route()) if self.truth.goal else None
        if discard:
            self.go_to(discard.moment)
            self._choose(discard.mistaken_for.state)
            self.route_end = discard.mistaken_for
        self.remarks = narration.of_discard(self.truth, discard)

    def show_route(self) -> None:
        """To the chosen state. In a trace, that is the line which prints it."""
        state = self._states()[self.row][self.column]
        if self.shown_trace:
            if (position := self.shown_trace.position_of(state)) is not None:
                self.seek(position)
            else:
                self.remarks = narration.of_route(self.puzzle, state, None)
            return
        visits = {visit.state: visit for visit in self.moment.visits_to(self.cell)}
        self.route_end = visits.get(state)
        self.illegal_step = self.rider = None
        self.remarks = narration.of_route(self.puzzle, state, self.route_end)

    def move_on_board(self, heading: Heading) -> None:
        self.choose_cell(ahead(self.cell, heading))

    def move_in_table(self, heading: Heading) -> None:
        self.choose_in_table(*ahead((self.row, self.column), heading))

    def choose_cell(self, cell: Cell) -> None:
        if self.puzzle.contains(cell):
            self.cell, self._is_cell_chosen = cell, True
            self.choose_in_table(self.row, self.column)  # the entrance's table has a row more

    def choose_in_table(self, row: int, column: int) -> None:
        states = self._states()
        self.row = max(0, min(row, len(states) - 1))
        self.column = max(0, min(column, len(states[0]) - 1))

    def centre_of_interest(self) -> Cell:
        """Until a square is chosen, the view travels with the wave, along the route that it will find."""
        if self._is_cell_chosen or self.remarks or self.shown_trace:
            return self.cell
        if self.route_end and self.position < self.last:
            return self.route_end.path()[0].state.cell
        way = (self.recording.goal or self.recording.visits[-1]).path()
        return way[min(self.moment.depth, len(way) - 1)].state.cell

    def _states(self) -> list[list[State]]:
        return [list(row.values()) for row in self.painter.states_in(self.cell).values()]

    def _choose(self, state: State) -> None:
        self.cell = state.cell
        for row, states in enumerate(self._states()):
            if state in states:
                self.row, self.column = row, states.index(state)


def _last_moves(end: AnyVisit, count: int) -> AnyVisit:
    """The end of a route, cut loose from what came before."""
    if count == end.depth:
        return end
    first, *rest = end.path()[-count - 1 :]
    visit = Visit(first.state)
    visit.depth = first.depth
    for each in rest:
        visit = Visit(each.state, each.move, visit)
    return visit
