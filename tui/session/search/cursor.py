"""Where the search view stands: which search, how far along it, which square and which state."""

from collections.abc import Callable, Sequence

from solvers.core.geometry import Cell
from solvers.core.puzzle import State
from tui.drawing.canvas import Line, line
from tui.session.play.playback import Playback
from tui.session.search.recorded import RecordedSearch
from tui.session.search.search import Search

NARROW = 22
"""The side column's width where five boards need the room."""
COLUMN_WIDTH = 4


class SearchCursor:
    def __init__(
        self, searches: Sequence[Search], truth: RecordedSearch, changed: Callable[[], None]
    ) -> None:
        self.searches = searches
        """A student's trace, if there is one, then the true search and the simpler models."""
        self.truth, self.shown = truth, searches[0]
        self.painter, self.puzzle = truth.painter, truth.puzzle
        self.playback = Playback(self.shown.last, changed, self._follow_playback)
        self._changed = changed
        self.cell: Cell = self.puzzle.start.cell
        self._is_cell_chosen = False
        self.row = self.column = 0
        """The place of the chosen state in the table of the chosen cell."""

    @property
    def state(self) -> State:
        return self._states()[self.row][self.column]

    @property
    def is_shown(self) -> bool:
        """The cursor stays off the board until a cell is chosen, or an action points at one."""
        return bool(self._is_cell_chosen or self.shown.pointed_at or self.shown.remarks)

    # Moving through a search

    def step(self, layers: int) -> None:
        self.playback.seek(self.shown.position_after(layers))

    def step_one(self, states: int) -> None:
        self.shown.step_one(states)
        self._stop()

    def show_fault(self) -> None:
        """The true search has no fault, so it gives way to the first in the list."""
        self.shown = self.searches[0] if self.shown is self.truth else self.shown
        self.shown.show_fault()
        self._stop()

    def show_route(self) -> None:
        self.shown.show_route(self.state)
        self._stop()

    def next_model(self, covered: bool) -> None:
        was, was_playing = self.shown, self.playback.playing
        self.shown = self.searches[(self.searches.index(was) + 1) % len(self.searches)]
        self.shown.take_over_from(was)
        self._stop()
        if covered and not self.searches[0].is_trace:  # there is a new guess to make
            self.playback.seek(0)
        else:
            self.playback.playing = was_playing and self.shown.position < self.shown.last

    def _follow_playback(self) -> None:
        self.shown.seek(self.playback.position)
        self._follow_search()

    def _stop(self) -> None:
        """Pauses where an action has left the search."""
        self._follow_search()
        self.playback.last, self.playback.position = self.shown.last, self.shown.position
        self.playback.pause()

    def _follow_search(self) -> None:
        """Chooses the state that the search points at."""
        if state := self.shown.pointed_at:
            self.cell, part_of = self.shown.cell_of(state), self.painter.part_of
            self.choose_in_table(self.row, self.column)
            for row, states in enumerate(self._states()):
                for column, each in enumerate(states):
                    if (each.heading, part_of(each)) == (state.heading, part_of(state)):
                        self.row, self.column = row, column

    # Choosing a state

    def choose_cell(self, cell: Cell, colour: int | None = None) -> None:
        if self.puzzle.contains(cell):
            self.cell, self._is_cell_chosen = cell, True
            # The entrance's table has a row more than the others.
            self.choose_in_table(self.row, self.column if colour is None else colour)

    def choose_in_table(self, row: int, column: int) -> None:
        states = self._states()
        self.row = max(0, min(row, len(states) - 1))
        self.column = max(0, min(column, len(states[0]) - 1))
        self._changed()

    def click_table(self, x: int, y: int, width: int) -> None:
        self.choose_in_table(y - bool(self.painter.layers), (x - self._margin(width)) // COLUMN_WIDTH)
        self.show_route()

    def _states(self) -> list[list[State]]:
        return list(self.painter.states_in(self.cell).values())

    # The side panels

    def model_lines(self, width: int, covered: bool) -> list[Line]:
        """A line for each search, with its result."""
        lines: list[Line] = []
        for search in self.searches:
            sign, ink = ("▸", "strong") if search is self.shown else (" ", "muted")
            label = f"{sign:{2 if width > NARROW else 1}}{search.name} "
            result, result_ink = search.result(covered)
            lines.append(((label, ink), (result.rjust(width - len(label)), result_ink)))
        return lines

    def table_lines(self, width: int, with_cursor: bool) -> list[Line]:
        """The chosen cell's states: a row for each heading and, on a board, a column for each colour."""
        margin, rows = self._margin(width), self.painter.states_in(self.cell)
        letters = "".join(self.painter.colour_letter(each).rjust(COLUMN_WIDTH) for each in self._states()[0])
        lines = [line(" " * margin + letters, "strong")] if self.painter.layers else []
        chosen = self.state if with_cursor else None
        for name, states in rows.items():
            runs = line(name.ljust(margin)[:margin], "muted")
            for state in states:
                text, ink = self.shown.table_entry(state)
                entry = (text if len(text) <= COLUMN_WIDTH else "•").rjust(COLUMN_WIDTH)
                runs += line(entry, "cursor" if state == chosen else ink)
            lines.append(runs)
        return lines

    def _margin(self, width: int) -> int:
        """The width of the names of the table's rows."""
        longest = max(map(len, self.painter.states_in(self.cell)))
        return max(1, min(longest + 2, width - COLUMN_WIDTH * len(self._states()[0])))
