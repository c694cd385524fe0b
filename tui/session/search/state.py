"""Where the search view stands: which search, how far along it, which square and which state."""

from dataclasses import replace

from solvers.analysis.recording import MAX_RECORDED_AREA, Recording
from solvers.core.counting import shortest_routes
from solvers.core.geometry import Cell
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle, State
from solvers.monocycle.rules import COLOURS
from tui.drawing.canvas import Line, line
from tui.drawing.scene import Scene
from tui.session.play.game import Game
from tui.session.play.playback import Playback
from tui.session.search.recorded import RecordedSearch
from tui.session.search.watched import WatchedSearch

COLUMN_WIDTH = 4
"""The width of each column in the table of a cell's states."""
TOO_WIDE = "•"
"""What the table shows in place of a number that does not fit in its column."""
GAP_AFTER_ROW_NAMES = 2


def too_large_to_search(puzzle: AnyPuzzle) -> str:
    """Why the search view does not show a puzzle, if it does not."""
    if puzzle.area <= MAX_RECORDED_AREA:
        return ""
    size = f"it has {puzzle.area:,} squares, and the limit is {MAX_RECORDED_AREA:,}"
    return f"This puzzle is too large to show: {size}."


class SearchViewState(Playback):
    """The searches of one puzzle, and the chosen state. As a `Playback`, it plays the search on show."""

    def __init__(self, game: Game, on_progress: OnProgress) -> None:
        """Records the searches of the open puzzle. Any thread may call this."""
        self.game = game
        self.painter = game.painter
        self.puzzle = game.puzzle
        recordings = [Recording(self.puzzle, model, on_progress) for model in game.kind.models]
        true_recording = recordings[0]  # A kind's first model is its full rules.
        _, route_count = shortest_routes(self.puzzle.problem())
        ours = [RecordedSearch(self.painter, each, true_recording, route_count) for each in recordings]
        self.truth = ours[0]
        self.searches: list[WatchedSearch] = [*ours]  # This list has a wider type, so that a trace can join.
        """A student's trace, if there is one, then the true search and the simpler models."""
        document = game.case.document
        if document.trace is not None:
            # The import is made here, because at the top it would delay every start.
            from tui.session.search.trace import TracedSearch, case_traces

            case = case_traces(document.survey, document.trace)[game.case.index]
            self.searches.insert(0, TracedSearch(self.painter, case, on_progress))
        self.shown = self.searches[0]
        super().__init__(self.shown.last)
        # A trace waits for its report to be read, and a covered search waits for a guess at its answer.
        if self.shown.is_trace or game.covered:
            self.playing = False
        self._left_to_guess: set[WatchedSearch] = set()
        """The searches whose own results are still hidden, although the puzzle's answer is uncovered."""
        self.cell: Cell = self.puzzle.start.cell
        self._is_cell_chosen = False
        self.row = self.column = 0
        """The place of the chosen state in the table of the chosen cell."""

    @property
    def state(self) -> State:
        """The chosen state."""
        return self._states()[self.row][self.column]

    @property
    def has_cursor(self) -> bool:
        """The cursor stays off the board until a cell is chosen, or an action points at one."""
        return self._is_cell_chosen or self.action_was_about_a_state

    @property
    def action_was_about_a_state(self) -> bool:
        """Whether the last action pointed at a state, or left remarks such as those on a state's route."""
        return bool(self.shown.pointed_at or self.shown.remarks)

    # The picture

    def scene(self, with_cursor: bool) -> Scene:
        scene = self.shown.scene(self.state if with_cursor else None)
        largest_number = self.shown.depth
        # Leaving room for the search's last number keeps the squares one size as it plays.
        # But that room would hint at how many digits a covered answer has.
        if not self.game.covered:
            largest_number = max(largest_number, self.truth.last)
        return replace(scene, digits=len(str(largest_number)))

    def followed_cell(self) -> Cell:
        """The cell to keep in view."""
        if self.has_cursor:
            return self.cell
        return self.shown.leading_cell() or self.cell

    # The cover

    def is_covered(self, search: WatchedSearch) -> bool:
        return self.game.covered or search in self._left_to_guess

    def follow_the_cover(self) -> None:
        """Brings the view into line with the answer's cover, if the player has put that back on."""
        if self.game.covered:
            self._left_to_guess.clear()  # The answer's cover hides every result, so none needs its own.
            if self.shown.is_end:  # A finished search would give the answer away.
                self.seek(0)

    def _uncover(self) -> None:
        """Uncovers the answer and the search on show. Each other model can still be guessed."""
        if self.game.covered:
            self.game.case.set_cover(False)
            self._left_to_guess = set(self.searches) - {self.truth}
        self._left_to_guess.discard(self.shown)

    # Moving through a search

    def seek(self, position: int) -> None:
        self.shown.seek(position)
        self._catch_up()

    def step_one(self, states: int) -> None:
        self.shown.step_one(states)
        self._catch_up()

    def show_fault(self) -> None:
        """Goes to where the search goes wrong. The true search never does, so a trace is shown instead."""
        if self.shown is self.truth:
            self.shown = self.searches[0]  # This is the trace, if there is one.
        self.shown.show_fault()
        self._catch_up()

    def show_route(self) -> None:
        self.shown.show_route(self.state)
        self._catch_up()

    def next_model(self) -> None:
        before, was_playing = self.shown, self.playing
        following = (self.searches.index(before) + 1) % len(self.searches)
        self.shown = self.searches[following]
        has_trace = self.searches[0].is_trace
        if self.shown.is_trace:  # A trace stays on the line where it was left.
            self.seek(self.shown.position)
        elif self.is_covered(self.shown) and not has_trace:
            # There is a new guess to make. But one who has brought a trace is comparing, and not guessing.
            self.seek(0)
        else:  # The new search takes up where the last one stood, so that the two can be compared.
            self.seek(self.shown.last if before.is_end else before.depth)
            self.playing = was_playing and self.position < self.last

    def _catch_up(self) -> None:
        """Brings the timeline, the cover and the cursor to where an action left the search, and pauses."""
        self.last = self.shown.last
        self.position = self.shown.position
        self.playing = False
        if self.shown.is_end:
            self._uncover()
        if self.shown.pointed_at:
            self._choose_state(self.shown.pointed_at)

    # Choosing a state

    def choose_cell(self, cell: Cell, colour: int | None = None) -> None:
        if self.puzzle.contains(cell):
            self.cell = cell
            self._is_cell_chosen = True
            column = self.column if colour is None else colour  # A colour's number is that of its column.
            # The row is chosen again, because the table of a maze's entrance has one more than the others.
            self.choose_in_table(self.row, column)

    def choose_in_table(self, row: int, column: int) -> None:
        """Chooses the entry of the table that is nearest to a row and a column."""
        states = self._states()
        self.row = max(0, min(row, len(states) - 1))
        self.column = max(0, min(column, len(states[0]) - 1))

    def click_table(self, x: int, y: int) -> None:
        header_rows = 1 if self.painter.layers else 0
        row = y - header_rows
        column = (x - self._margin()) // COLUMN_WIDTH
        self.choose_in_table(row, column)
        self.show_route()

    def _choose_state(self, state: State) -> None:
        """Chooses a state. If it is over the edge, the nearest cell stands in for its own."""
        self.cell = self.shown.cell_of(state)
        # The loop below may find no entry for the state. The old choice then stays, and must fit this table.
        self.choose_in_table(self.row, self.column)
        part_of = self.painter.part_of
        for row, states in enumerate(self._states()):
            for column, each in enumerate(states):
                if each.heading == state.heading and part_of(each) == part_of(state):
                    self.row, self.column = row, column

    def _states(self) -> list[list[State]]:
        """The chosen cell's states, by the rows and columns of its table."""
        return list(self.painter.states_in(self.cell).values())

    # The side panels

    def model_lines(self, width: int) -> list[Line]:
        """A line for each search, with its result."""
        lines: list[Line] = []
        for search in self.searches:
            sign, ink = ("▸", "strong") if search is self.shown else (" ", "muted")
            label = f"{sign} {search.name} "
            result, result_ink = search.result(self.is_covered(search))
            room = width - len(label)
            lines.append(line(label, ink) + line(result.rjust(room), result_ink))
        return lines

    def table_lines(self, with_cursor: bool) -> list[Line]:
        """The chosen cell's states: a row for each heading and, on a board, a column for each colour."""
        margin = self._margin()
        lines = []
        if self.painter.layers:
            letters = "".join(colour.letter.rjust(COLUMN_WIDTH) for colour in COLOURS)
            lines.append(line(" " * margin + letters, "strong"))
        chosen = self.state if with_cursor else None
        for name, states in self.painter.states_in(self.cell).items():
            runs = line(name.ljust(margin), "muted")
            for state in states:
                text, ink = self.shown.table_entry(state)
                if len(text) > COLUMN_WIDTH:
                    text = TOO_WIDE
                runs += line(text.rjust(COLUMN_WIDTH), "cursor" if state == chosen else ink)
            lines.append(runs)
        return lines

    def _margin(self) -> int:
        """The width of the names of the table's rows."""
        row_names = self.painter.states_in(self.cell).keys()
        return max(len(name) for name in row_names) + GAP_AFTER_ROW_NAMES
