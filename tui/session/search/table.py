"""The states inside the chosen square, each with the time at which it was reached."""

from solvers.core.geometry import cell_text
from tui.drawing.canvas import Line, line
from tui.session.search.cursor import SearchCursor

COLUMN_WIDTH = 4


class Table:
    def __init__(self, cursor: SearchCursor, width: int) -> None:
        self.cursor = cursor
        self.rows = cursor.painter.states_in(cursor.cell)
        names = "".join(name.rjust(COLUMN_WIDTH) for name in next(iter(self.rows.values())))
        self.margin = max(1, min(max(map(len, self.rows)) + 2, width - len(names)))
        self.head = [line(" " * self.margin + names, "strong")] if names.strip() else []

    def titles(self) -> tuple[str, str]:
        return f"Inside {cell_text(self.cursor.cell)}", self.cursor.shown.table_caption

    def lines(self, with_cursor: bool) -> list[Line]:
        lines = self.head.copy()
        for row, (name, states) in enumerate(self.rows.items()):
            runs = line(name.ljust(self.margin)[: self.margin], "muted")
            for column, state in enumerate(states.values()):
                symbol, (text, ink) = "", self.cursor.shown.table_entry(state)
                if with_cursor and (row, column) == (self.cursor.row, self.cursor.column):
                    symbol, ink = ">", "cursor"
                entry = symbol + (text if len(text) <= COLUMN_WIDTH else "•")
                runs += line(entry[-COLUMN_WIDTH:].rjust(COLUMN_WIDTH), ink)
            lines.append(runs)
        return lines

    def place_at(self, x: int, y: int) -> tuple[int, int]:
        """The row and column under a character."""
        return y - len(self.head), (x - self.margin) // COLUMN_WIDTH
