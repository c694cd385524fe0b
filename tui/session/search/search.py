"""What the search view can ask of a search, be it one of ours or a student's trace."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from solvers.core.geometry import Cell
from solvers.core.puzzle import State
from solvers.kinds import kind_of
from tui.drawing.canvas import ARROWS, Ink, Line
from tui.drawing.painter import Painter
from tui.drawing.scene import Mark, Scene


class Search(ABC):
    """A search, stopped at one position of its timeline."""

    name: str
    legend: Sequence[Line]
    figure_legend: Sequence[tuple[Mark, str]]
    table_caption: str
    steps_by_line = False
    """Whether a position is one printed line, and not a whole layer."""
    position = last = 0
    depth = 0
    """How far from the start it has come, in moves."""
    is_end = False
    """Whether its result is on show."""
    pointed_at: State | None = None
    """The state that the last action was about."""
    remarks: Sequence[Line] = ()
    """The words about the last action. They replace the running commentary."""

    def __init__(self, painter: Painter[Any]) -> None:
        self.painter, self.puzzle = painter, painter.puzzle

    # Actions

    @abstractmethod
    def seek(self, position: int) -> None: ...

    @abstractmethod
    def take_over_from(self, other: "Search") -> None: ...

    @abstractmethod
    def step_one(self, states: int) -> None: ...

    @abstractmethod
    def show_fault(self) -> None: ...

    @abstractmethod
    def show_route(self, state: State) -> None: ...

    def position_after(self, steps: int) -> int:
        return self.position + steps

    # What the panels show

    @abstractmethod
    def distances_in(self, cell: Cell) -> Mapping[State, int]:
        """The cell's states that have been reached so far, each with its distance from the start."""

    @abstractmethod
    def scene(self, chosen: Cell | None) -> Scene:
        """The board. A figure has no chosen cell."""

    @abstractmethod
    def table_entry(self, state: State) -> tuple[str, str, Ink]:
        """A symbol, a number and an ink."""

    @abstractmethod
    def queue_lines(self, width: int) -> list[Line]: ...

    @abstractmethod
    def counters(self) -> str: ...

    @abstractmethod
    def progress(self, covered: bool) -> tuple[int, int | None]:
        """The timeline's two figures. The second is None while it is covered."""

    @abstractmethod
    def commentary(self, covered: bool) -> list[Line]: ...

    @abstractmethod
    def result(self, covered: bool) -> tuple[str, Ink]: ...

    def leading_cell(self) -> Cell | None:
        """The cell that the view travels with, until one is chosen."""
        return None

    def cell_of(self, state: State) -> Cell:
        """The state's cell, or the nearest one if it is over the edge."""
        row, column = state.cell
        return max(1, min(row, self.puzzle.rows)), max(1, min(column, self.puzzle.columns))

    def mark(self, cell: Cell, symbol: str, ink: Ink, is_chosen: bool) -> Mark | None:
        """A cell's mark. With no ink, it gets darker as more of its states are reached."""
        reached = self.distances_in(cell)
        if not ink and reached:
            room = kind_of(self.puzzle).models[0].states_in_a_square
            ink = f"seen-{min(4, 1 + 4 * (len(reached) - 1) // room)}"
        elif not ink and cell == self.puzzle.goal:  # in its usual colour it would pass for the frontier
            ink = "floor target-edge"
        elif not ink and not is_chosen:
            return None
        headings = "".join(ARROWS[way] for way in sorted({state.heading for state in reached}))
        return Mark(f"{symbol}{len(reached) or '':>2}", ink or "floor", headings, is_chosen)
