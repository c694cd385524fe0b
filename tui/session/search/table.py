"""The states inside the chosen square, each with the time at which it was reached."""

from solvers.core.geometry import cell_text
from solvers.core.puzzle import State
from tui.drawing.canvas import Ink, Line, line
from tui.session.search.cursor import SearchCursor

COLUMN_WIDTH = 4


class Table:
    def __init__(self, cursor: SearchCursor) -> None:
        self.cursor = cursor
        self.rows = cursor.painter.states_in(cursor.cell)
        self.depths = {visit.state: visit.depth for visit in cursor.moment.visits_to(cursor.cell)}
        self.waiting = {visit.state for visit in cursor.moment.frontier}
        self.margin = max(map(len, self.rows)) + 2
        names = "".join(name.rjust(COLUMN_WIDTH) for name in next(iter(self.rows.values())))
        self.head = [line(" " * self.margin + names, "strong")] if names.strip() else []

    def titles(self) -> tuple[str, str]:
        key = "time first reached" if self.cursor.recording is self.cursor.truth else "= counts as seen"
        if self.cursor.shown_trace:
            key = "line that prints it"
        return f"Inside {cell_text(self.cursor.cell)}", key

    def lines(self, with_cursor: bool) -> list[Line]:
        lines = self.head.copy()
        for row, (name, states) in enumerate(self.rows.items()):
            runs = line(name.ljust(self.margin), "muted")
            for column, state in enumerate(states.values()):
                symbol, text, ink = self._entry(state)
                if with_cursor and (row, column) == (self.cursor.row, self.cursor.column):
                    symbol, ink = ">", "cursor"
                entry = symbol + (text if len(text) <= COLUMN_WIDTH else "•")
                runs += line(entry[-COLUMN_WIDTH:].rjust(COLUMN_WIDTH), ink)
            lines.append(runs)
        return lines

    def place_at(self, x: int, y: int) -> tuple[int, int]:
        """The row and column under a character."""
        return y - len(self.head), (x - self.margin) // COLUMN_WIDTH

    def _entry(self, state: State) -> tuple[str, str, Ink]:
        if self.cursor.shown_trace:
            return self.cursor.shown_trace.table_entry(state)
        if state in self.waiting:
            symbol, ink = ("*", "frontier") if self.depths.keys() <= self.waiting else ("+", "again")
            return symbol, str(self.depths[state]), ink
        if state in self.depths:
            return "", str(self.depths[state]), ""
        key = self.cursor.recording.problem.key
        return ("", "=", "warning") if key(state) in map(key, self.depths) else ("", "·", "faint")
