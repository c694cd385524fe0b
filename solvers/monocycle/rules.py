"""The rules of The Monocycle, UVa 10047.

A monocycle's wheel has five sectors: green, black, red, blue and white. The rider starts on `S`, facing
north, with green on the ground. In one second they either roll a square ahead, which brings the next colour
down, or turn a quarter on the spot. They must reach `T` with green down, in the least time.

Where you are does not decide what you can do next, so the search runs over states: a square, a heading and
a colour. Here `T` is three squares away, and the rider has to roll past it and come back:

>>> from solvers.core.search import search
>>> goal = search(Board("S..T.").problem())
>>> goal.route(), goal.depth
('RFFFFLLF', 8)
>>> [visit.state.colour.letter for visit in goal.path() if visit.move == "F"]
['K', 'R', 'B', 'W', 'G']

Read `solvers/core/search.py` next, then `judge_format.py`. `fast/` and `checks/` can be skipped.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from solvers.core.geometry import Cell, Heading, Move, ahead, cell_text
from solvers.core.puzzle import Puzzle

JUDGE_SIDE = 25


class Colour(IntEnum):
    """The wheel's five sectors, in the order in which they touch the ground."""

    GREEN = 0
    BLACK = 1
    RED = 2
    BLUE = 3
    WHITE = 4

    @property
    def letter(self) -> str:
        return "GKRBW"[self]  # Black is K, as in printing, because B is blue.

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def squares_to_green(self) -> int:
        return (Colour.GREEN - self) % len(COLOURS)

    def rolled(self) -> "Colour":
        return COLOURS[(self + 1) % len(COLOURS)]


COLOURS = tuple(Colour)


class BoardState(NamedTuple):
    cell: Cell
    heading: Heading
    colour: Colour
    """The sector that is on the ground."""


def ride(state: BoardState, move: Move) -> BoardState:
    """Where a move would lead if nothing were in the way.

    `F` rolls one square and brings the next colour down. `L` and `R` turn on the spot.
    """
    cell, heading, colour = state
    if move == "F":
        return BoardState(ahead(cell, heading), heading, colour.rolled())
    return BoardState(cell, heading.after(move), colour)


# Boards are compared and hashed by their plan. Such a hash is safe, because a plan is never changed.
@dataclass(init=False, unsafe_hash=True)
class Board(Puzzle[BoardState]):
    plan: str
    """The rows, joined by newlines: `#`, `.`, one `S` and one `T`."""

    kind = "monocycle"

    def __init__(self, plan: str) -> None:
        self.plan = plan
        self.name = None
        self.rows = plan.count("\n") + 1
        newlines = self.rows - 1
        self.columns = (len(plan) - newlines) // self.rows
        self.start = BoardState(self.cell_at(plan.index("S")), Heading.NORTH, Colour.GREEN)
        self.goal = self.cell_at(plan.index("T"))

    @classmethod
    def from_rows(cls, rows: Iterable[Iterable[str]]) -> "Board":
        return cls("\n".join(map("".join, rows)))

    def step(self, state: BoardState, move: Move) -> BoardState | None:
        reached = ride(state, move)
        if move == "F" and not self.is_free(reached.cell):
            return None
        return reached

    def is_goal(self, state: BoardState) -> bool:
        return state.cell == self.goal and state.colour == Colour.GREEN

    def refusal(self, state: BoardState, move: Move) -> str:
        obstacle = "a wall" if self.contains(ahead(state.cell, state.heading)) else "the edge of the board"
        return f"{obstacle} is in the way to the {state.heading.word}"

    def warning(self, state: BoardState) -> str | None:
        if state.cell == self.goal and not self.is_goal(state):
            return f"you are on the target with {state.colour.word} down, not green"
        return None

    def why_unfinished(self, state: BoardState) -> str:
        if state.cell != self.goal:
            return super().why_unfinished(state)
        return f"it stops on the target with {state.colour.word} down, not green"

    def describe(self, state: BoardState) -> str:
        return f"{cell_text(state.cell)} {state.heading.word} {state.colour.word}"

    def is_free(self, cell: Cell) -> bool:
        return self.contains(cell) and self.plan[self.index_of(cell)] != "#"

    def index_of(self, cell: Cell) -> int:
        """Where a cell stands in the plan, in which each row takes its columns and a newline."""
        row, column = cell
        return (row - 1) * (self.columns + 1) + (column - 1)

    def cell_at(self, index: int) -> Cell:
        row, column = divmod(index, self.columns + 1)
        return row + 1, column + 1
