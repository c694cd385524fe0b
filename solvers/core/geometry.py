"""The vocabulary that both puzzles share: cells, headings and moves."""

from enum import IntEnum

Cell = tuple[int, int]
"""A row and a column, each counted from 1 at the top left."""

Move = str
"""A move: `F`, `L` or `R`. A route is a string of them."""

MOVES = ("F", "L", "R")
"""The moves in alphabetical order, which is also the order that breaks ties between shortest routes."""

MOVE_WORDS = {"F": "forward", "L": "left", "R": "right"}
QUARTER_TURNS = {"F": 0, "L": -1, "R": 1}
OFFSETS = ((-1, 0), (0, 1), (1, 0), (0, -1))
"""The rows down and the columns to the right that one step goes: to the north, east, south and west."""


class Heading(IntEnum):
    """The way the rider faces. Headings run clockwise, so a right turn adds one."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def opposite(self) -> "Heading":
        return HEADINGS[(self + 2) % 4]

    def after(self, move: Move) -> "Heading":
        return HEADINGS[(self + QUARTER_TURNS[move]) % 4]

    def move_toward(self, wanted: "Heading") -> Move | None:
        """The move that leaves you facing `wanted`, or None if that is behind you."""
        return next((move for move in MOVES if self.after(move) == wanted), None)


HEADINGS = tuple(Heading)


def all_cells(rows: int, columns: int) -> list[Cell]:
    """Every cell, in reading order."""
    return [(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)]


def ahead(cell: Cell, heading: Heading) -> Cell:
    row, column = cell
    down, right = OFFSETS[heading]
    return row + down, column + right


def distance(cell: Cell, other: Cell) -> int:
    """The steps from one cell to another, if nothing were in the way."""
    row, column = cell
    other_row, other_column = other
    return abs(row - other_row) + abs(column - other_column)


def heading_between(cell: Cell, neighbour: Cell) -> Heading | None:
    """The way from one cell to the next, or None if they are not side by side."""
    row, column = cell
    next_row, next_column = neighbour
    offset = next_row - row, next_column - column
    return HEADINGS[OFFSETS.index(offset)] if offset in OFFSETS else None


def cell_text(cell: Cell) -> str:
    row, column = cell
    return f"({row},{column})"
