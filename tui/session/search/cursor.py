"""Where the search view stands: which search, which square and which state."""

from collections.abc import Callable, Sequence

from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.puzzle import State
from tui.drawing.canvas import Line
from tui.session.search.recorded import RecordedSearch
from tui.session.search.search import Search

NARROW = 22
"""The side column's width where five boards need the room."""


class SearchCursor:
    def __init__(self, searches: Sequence[Search], truth: RecordedSearch) -> None:
        self.searches = searches
        """A student's trace, if there is one, then the true search and the simpler models."""
        self.truth, self.shown = truth, searches[0]
        self.painter, self.puzzle = truth.painter, truth.puzzle
        self.cell: Cell = self.puzzle.start.cell
        self._is_cell_chosen = False
        self.row = self.column = 0
        """The place of the chosen state in the table of the chosen cell."""

    @property
    def state(self) -> State:
        return self._states()[self.row][self.column]

    def act(self, action: Callable[[Search], None]) -> None:
        """Acts on the shown search, and chooses the state that it then points at."""
        action(self.shown)
        if state := self.shown.pointed_at:
            self.cell, part_of = self.shown.cell_of(state), self.painter.part_of
            self.choose_in_table(self.row, self.column)
            for row, states in enumerate(self._states()):
                for column, each in enumerate(states):
                    if (each.heading, part_of(each)) == (state.heading, part_of(state)):
                        self.row, self.column = row, column

    def next_model(self) -> None:
        was = self.shown
        self.shown = self.searches[(self.searches.index(was) + 1) % len(self.searches)]
        self.shown.take_over_from(was)

    def show_fault(self) -> None:
        """The true search has no fault, so it gives way to the first in the list."""
        self.shown = self.searches[0] if self.shown is self.truth else self.shown
        self.act(lambda search: search.show_fault())

    def show_route(self) -> None:
        self.act(lambda search: search.show_route(self.state))

    def move_on_board(self, heading: Heading) -> None:
        self.choose_cell(ahead(self.cell, heading))

    def move_in_table(self, heading: Heading) -> None:
        self.choose_in_table(*ahead((self.row, self.column), heading))

    def choose_cell(self, cell: Cell, colour: int | None = None) -> None:
        if self.puzzle.contains(cell):
            self.cell, self._is_cell_chosen = cell, True
            # The entrance's table has a row more than the others.
            self.choose_in_table(self.row, self.column if colour is None else colour)

    def choose_in_table(self, row: int, column: int) -> None:
        states = self._states()
        self.row = max(0, min(row, len(states) - 1))
        self.column = max(0, min(column, len(states[0]) - 1))

    @property
    def is_shown(self) -> bool:
        """The cursor stays off the board until a cell is chosen, or an action points at one."""
        return bool(self._is_cell_chosen or self.shown.pointed_at or self.shown.remarks)

    def centre_of_interest(self) -> Cell:
        return self.cell if self.is_shown else self.shown.leading_cell() or self.cell

    def model_lines(self, width: int, covered: bool) -> list[Line]:
        """A line for each search, with its result."""
        lines: list[Line] = []
        for search in self.searches:
            sign, ink = ("▸", "strong") if search is self.shown else (" ", "muted")
            label = f"{sign:{2 if width > NARROW else 1}}{search.name} "
            result, result_ink = search.result(covered)
            lines.append(((label, ink), (result.rjust(width - len(label)), result_ink)))
        return lines

    def _states(self) -> list[list[State]]:
        return [list(row.values()) for row in self.painter.states_in(self.cell).values()]
