"""Where the search view stands: which model, which moment, which square and which state."""

from collections.abc import Sequence
from typing import Any

from solvers.analysis.recording import Moment, Recording
from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.puzzle import State
from tui.drawing.canvas import Line
from tui.drawing.painter import Painter
from tui.session.search_view import narration


class SearchCursor:
    def __init__(self, painter: Painter[Any], recordings: Sequence[Recording]) -> None:
        self.painter = painter
        self.puzzle = painter.puzzle
        self.recordings = recordings
        self.recording = self.truth = recordings[0]
        self.cell: Cell = self.puzzle.start.cell
        self._is_cell_chosen = False
        self.row = self.column = 0
        """Of the chosen state, in the table of the chosen cell."""
        self.go_to(self.recording.at_depth(0))

    def go_to(self, moment: Moment) -> None:
        self.moment = moment
        self.route_end = self.recording.goal if moment.is_end else None
        self.illegal_step = self.recording.illegal_step() if moment.is_end else None
        self.rider: State | None = None
        self.remarks: list[Line] = []
        """About the last thing that was asked for. They replace the running commentary."""

    def next_model(self) -> None:
        was = self.moment
        self.recording = self.recordings[(self.recordings.index(self.recording) + 1) % len(self.recordings)]
        self.go_to(self.recording.at_depth(self.recording.last_depth if was.is_end else was.depth))

    def step_one(self, states: int) -> None:
        was = self.moment
        self.go_to(self.recording.after(was.taken + states))
        if (taken := self.moment.last_taken) and not (was.is_end and self.moment.is_end):
            self._choose(taken.state)
            self.rider = taken.state
            self.remarks = narration.of_step(self.recording, taken)

    def show_discard(self) -> None:
        discard = self.recording.discard(self.truth.goal.route()) if self.truth.goal else None
        if discard:
            self.go_to(discard.moment)
            self._choose(discard.mistaken_for.state)
            self.route_end = discard.mistaken_for
        self.remarks = narration.of_discard(self.truth, discard)

    def show_route(self) -> None:
        state = self._states()[self.row][self.column]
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
        if self._is_cell_chosen or self.remarks:
            return self.cell
        way = (self.recording.goal or self.recording.visits[-1]).path()
        return way[min(self.moment.depth, len(way) - 1)].state.cell

    def _states(self) -> list[list[State]]:
        return [list(row.values()) for row in self.painter.states_in(self.cell).values()]

    def _choose(self, state: State) -> None:
        self.cell = state.cell
        for row, states in enumerate(self._states()):
            if state in states:
                self.row, self.column = row, states.index(state)
