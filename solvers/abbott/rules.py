"""The rules of Abbott's Revenge, UVa 816.

A walker goes from intersection to intersection. The first step is straight out of the entrance. After that,
a sign says whether they may go forward, left or right, and each heading of arrival has a sign of its own.
They must reach the goal in the fewest steps.

The same intersection offers other ways on when you come from another side, so the search runs over states:
an intersection and a heading. Here the walker may not turn right at (2,2), and goes round the block:

>>> from solvers import read_text
>>> from solvers.core.search import search
>>> signs = "2 2 NF EF *  1 2 NL *  1 1 WL *  2 1 SL *"
>>> (maze,) = read_text(f"Block\\n3 2 N 2 3\\n{signs} 0").puzzles
>>> [visit.state.cell for visit in search(maze.problem()).path()]
[(3, 2), (2, 2), (1, 2), (1, 1), (2, 1), (2, 2), (2, 3)]

Read `solvers/core/search.py` next, then `judge_format.py`. `fast/` and `checks/` can be skipped.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from solvers.core.geometry import HEADINGS, MOVE_WORDS, Cell, Heading, Move, ahead, cell_text
from solvers.core.puzzle import Puzzle

JUDGE_SIDE = 9
LONGEST_NAME = 20

Signpost = tuple[str, ...]
"""For each heading of arrival, from north round to west, the turns allowed, in the file's order."""

NO_SIGNS: Signpost = ("", "", "", "")


class MazeState(NamedTuple):
    cell: Cell
    heading: Heading
    """The way you were travelling as you arrived."""
    entering: bool = False
    """True only before the first move. Coming back to the entrance is a different state."""


# The hash is safe, because these fields are never changed. It leaves out the signposts: a dict has no hash.
@dataclass(unsafe_hash=True)
class Maze(Puzzle[MazeState]):
    name: str
    entrance: Cell
    heading: Heading
    goal: Cell
    signposts: Mapping[Cell, Signpost] = field(hash=False)

    kind = "abbott"

    def __post_init__(self) -> None:
        self.start = MazeState(self.entrance, self.heading, entering=True)

    # Measured only when asked for: `solve` has no use for a maze's size.
    @cached_property
    def rows(self) -> int:  # type: ignore[override]
        return max(row for row, _ in [self.entrance, self.goal, *self.signposts])

    @cached_property
    def columns(self) -> int:  # type: ignore[override]
        return max(column for _, column in [self.entrance, self.goal, *self.signposts])

    def turns(self, state: MazeState) -> str:
        """The moves that the sign for this state allows. The first move ignores all signs."""
        return "F" if state.entering else self.signposts.get(state.cell, NO_SIGNS)[state.heading]

    def step(self, state: MazeState, move: Move) -> MazeState | None:
        """Turn as the sign allows, and walk on to the next intersection."""
        if move not in self.turns(state):
            return None
        reached = walk(state, move)
        return reached if self.contains(reached.cell) else None

    def is_goal(self, state: MazeState) -> bool:
        return state.cell == self.goal and not state.entering

    def refusal(self, state: MazeState, move: Move) -> str:
        turns, place = self.turns(state), cell_text(state.cell)
        if move in turns:
            return f"going {state.heading.after(move).word} from {place} leads out of the maze"
        if state.entering:
            return f"the first move is always forward, {state.heading.word} out of the entrance"
        if not turns:
            return f"{place} has no sign for arriving {state.heading.word}bound: it is a dead end"
        sign = state.heading.letter + turns
        allowed = " or ".join(MOVE_WORDS[turn] for turn in sorted(turns))
        return f"arriving {state.heading.word}bound at {place}, the sign {sign} allows only {allowed}"

    def warning(self, state: MazeState) -> str | None:
        if self.is_goal(state) or any(self.moves(state)):
            return None
        if self.turns(state):
            return "you are at a dead end: the only way on leads out of the maze"
        return f"you are at a dead end: no sign for arriving {state.heading.word}bound"

    def describe(self, state: MazeState) -> str:
        return f"{cell_text(state.cell)} {'start' if state.entering else state.heading.word}"

    def likely_typos(self) -> Iterator[str]:
        """A message for each sign that is far from the others, or concerns a road outside the maze."""
        named = {self.entrance, self.goal, *self.signposts}
        # Row 0 and column 0 count as used, so that there is no gap before the first row or column.
        used_rows = {0} | {row for row, _ in named}
        used_columns = {0} | {column for _, column in named}
        for cell, signpost in self.signposts.items():
            row, column = cell
            is_beyond_a_gap = row - 1 not in used_rows or column - 1 not in used_columns
            is_apart = is_beyond_a_gap and not any(ahead(cell, way) in named for way in HEADINGS)
            is_on_the_edge = row in (1, self.rows) or column in (1, self.columns)
            if not is_apart and not is_on_the_edge:
                continue  # No sign here can lead off the maze, and a large maze has many to look at.
            for heading, turns in zip(HEADINGS, signpost, strict=True):
                if not turns:
                    continue
                if typo := self._typo(MazeState(cell, heading), is_apart):
                    yield f"the sign for arriving {heading.word}bound at {cell_text(cell)} {typo}"

    def _typo(self, state: MazeState, is_apart: bool) -> str | None:
        if is_apart:
            return "stands apart from the rest of the maze"
        if not self.contains(origin_of(state)):
            return "is for a road outside the maze"
        if any(self.step(state, move) is None for move in self.turns(state)):
            return "leads off the maze"
        return None

    def signs(self) -> Iterator[tuple[MazeState, str]]:
        """Each sign, as the state that it binds and the turns that it allows."""
        for cell, signpost in self.signposts.items():
            for heading, turns in zip(HEADINGS, signpost, strict=True):
                if turns:
                    yield MazeState(cell, heading), turns


def walk(state: MazeState, move: Move) -> MazeState:
    """Where a move would lead if nothing forbade it."""
    heading = state.heading.after(move)
    return MazeState(ahead(state.cell, heading), heading)


def origin_of(state: MazeState) -> Cell:
    """The intersection that a walker in this state has just come from."""
    return ahead(state.cell, state.heading.opposite)


def group_by_cell(signs: Mapping[MazeState, str]) -> dict[Cell, Signpost]:
    """The signposts that hold these signs, in reading order."""
    cells = sorted({state.cell for state, turns in signs.items() if turns})
    return {cell: tuple(signs.get(MazeState(cell, heading), "") for heading in HEADINGS) for cell in cells}
