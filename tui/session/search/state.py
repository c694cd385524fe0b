"""Where the search view stands: which search, how far along it, which square and which state."""

from solvers.analysis.recording import MAX_RECORDED_AREA, Recording
from solvers.core.counting import shortest_routes
from solvers.core.geometry import Cell
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle, State
from solvers.monocycle.rules import COLOURS
from tui.drawing.canvas import Line, line
from tui.session.play.game import Game
from tui.session.play.playback import Playback
from tui.session.search.recorded import RecordedSearch
from tui.session.search.watched import WatchedSearch

COLUMN_WIDTH = 4


def too_large_to_search(puzzle: AnyPuzzle) -> str:
    """Why the search view does not show a puzzle, if it does not."""
    size = f"it has {puzzle.area:,} squares, and the limit is {MAX_RECORDED_AREA:,}"
    return f"This puzzle is too large to show: {size}." if puzzle.area > MAX_RECORDED_AREA else ""


class SearchViewState(Playback):
    def __init__(self, game: Game, on_progress: OnProgress) -> None:
        """Records the searches of the open puzzle. Any thread may call this."""
        self.game, self.painter, self.puzzle = game, game.painter, game.puzzle
        recordings = [Recording(self.puzzle, model, on_progress) for model in game.kind.models]
        _, routes = shortest_routes(self.puzzle.problem())
        ours = [RecordedSearch(self.painter, each, recordings[0], routes) for each in recordings]
        self.searches: list[WatchedSearch] = [*ours]
        """A student's trace, if there is one, then the true search and the simpler models."""
        if (document := game.case.document).trace is not None:
            from tui.session.search.trace import TracedSearch, case_traces  # it would delay every first frame

            case = case_traces(document.survey, document.trace)[game.case.index]
            self.searches.insert(0, TracedSearch(self.painter, case, on_progress))
        self.truth, self.shown = ours[0], self.searches[0]
        super().__init__(self.shown.last)
        self.playing &= not (self.shown.is_trace or game.covered)  # there is something to read, or to guess
        self.cell: Cell = self.puzzle.start.cell
        self._is_cell_chosen = False
        self.row = self.column = 0
        """The place of the chosen state in the table of the chosen cell."""

    @property
    def state(self) -> State:
        return self._states()[self.row][self.column]

    @property
    def has_cursor(self) -> bool:
        """The cursor stays off the board until a cell is chosen, or an action points at one."""
        return bool(self._is_cell_chosen or self.shown.pointed_at or self.shown.remarks)

    # Moving through a search

    def seek(self, position: int) -> None:
        self.shown.seek(position)
        self._stop()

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

    def next_model(self) -> None:
        was, was_playing = self.shown, self.playing
        self.shown = self.searches[(self.searches.index(was) + 1) % len(self.searches)]
        if self.shown.is_trace:  # it stays on the line where it was left
            self.seek(self.shown.position)
        elif self.game.covered and not self.searches[0].is_trace:  # there is a new guess to make
            self.seek(0)
        else:
            self.seek(self.shown.last if was.is_end else was.depth)
            self.playing = was_playing and self.position < self.last

    def _stop(self) -> None:
        """Pauses where an action has left the search, and chooses the state that it points at."""
        self.last, self.position, self.playing = self.shown.last, self.shown.position, False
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

    def click_table(self, x: int, y: int) -> None:
        self.choose_in_table(y - bool(self.painter.layers), (x - self._margin()) // COLUMN_WIDTH)
        self.show_route()

    def _states(self) -> list[list[State]]:
        return list(self.painter.states_in(self.cell).values())

    # The side panels

    def model_lines(self, width: int) -> list[Line]:
        """A line for each search, with its result."""
        lines: list[Line] = []
        for search in self.searches:
            sign, ink = ("▸", "strong") if search is self.shown else (" ", "muted")
            label = f"{sign} {search.name} "
            result, result_ink = search.result(self.game.covered)
            lines.append(((label, ink), (result.rjust(width - len(label)), result_ink)))
        return lines

    def table_lines(self, with_cursor: bool) -> list[Line]:
        """The chosen cell's states: a row for each heading and, on a board, a column for each colour."""
        margin, rows = self._margin(), self.painter.states_in(self.cell)
        letters = "".join(colour.letter.rjust(COLUMN_WIDTH) for colour in COLOURS)
        lines = [line(" " * margin + letters, "strong")] if self.painter.layers else []
        chosen = self.state if with_cursor else None
        for name, states in rows.items():
            runs = line(name.ljust(margin), "muted")
            for state in states:
                text, ink = self.shown.table_entry(state)
                entry = (text if len(text) <= COLUMN_WIDTH else "•").rjust(COLUMN_WIDTH)
                runs += line(entry, "cursor" if state == chosen else ink)
            lines.append(runs)
        return lines

    def _margin(self) -> int:
        """The width of the names of the table's rows."""
        return max(map(len, self.painter.states_in(self.cell))) + 2
