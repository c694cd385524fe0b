"""What the search view can ask of a search, be it one of ours or a student's trace."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from math import prod
from typing import Any

from solvers.core.geometry import HEADINGS, Cell
from solvers.core.model import Model
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from tui.drawing.canvas import Ink, Line
from tui.drawing.painter import Painter
from tui.drawing.scene import Place, Scene
from tui.session.search.code import StepValues
from tui.session.search.marking import FirstArrivals, Marker

MOST_SQUARES_FOR_FIVE_BOARDS = 30
"""A larger board's search opens on one board, because its route would be scattered over five."""


class WatchedSearch(ABC):
    """A search, stopped at one position of its timeline."""

    name: str
    table_caption: str
    is_trace = False
    """In a trace, a position is one printed line, and not a whole layer."""
    position = 0
    last = 0
    """The last position."""
    depth = 0
    """How far from the start it has come, in moves."""
    reached = 0
    """How many states it has found."""
    settled = 0
    """How many of those have left the queue."""
    route_end: AnyVisit | None = None
    """The last visit of the route that is on show, if one is."""
    is_end = False
    """Whether its result is on show."""
    pointed_at: State | None = None
    """The state that the last action was about."""
    remarks: Sequence[Line] = ()
    """The words about the last action. They replace the running commentary."""

    def __init__(self, painter: Painter[Any], model: Model[Any]) -> None:
        self.painter, self.puzzle, self.model = painter, painter.puzzle, model

    @property
    def has_colours(self) -> bool:
        """Whether its states have a colour, so that it can be drawn as wheels or as five boards."""
        return "colour" in self.model.keeps

    @property
    def opens_on_five_boards(self) -> bool:
        return self.has_colours and self.puzzle.area <= MOST_SQUARES_FOR_FIVE_BOARDS

    # Actions

    @abstractmethod
    def seek(self, position: int) -> None:
        """Goes to a position of the timeline, or to the nearer end."""

    def step_one(self, states: int) -> None:
        """Goes forward by a number of states, or back if that is negative."""
        self.seek(self.position + states)

    @abstractmethod
    def show_fault(self) -> None:
        """Goes to where the search goes wrong."""

    @abstractmethod
    def show_route(self, state: State) -> None:
        """Shows how the search came to a state."""

    # What the panels show

    @abstractmethod
    def arrivals(self) -> Iterable[tuple[State, int]]:
        """Every state that the search finds, in order, with its distance from the start."""

    @abstractmethod
    def highlights(self) -> Iterable[tuple[State, Ink]]:
        """The states to light now. Where two share a place, the later one shows."""

    @abstractmethod
    def table_entry(self, state: State) -> tuple[str, Ink]:
        """What the table of a cell's states says about one of them."""

    @abstractmethod
    def counters(self) -> str:
        """The figures that stand beside the timeline."""

    @abstractmethod
    def commentary(self, width: int) -> list[Line]:
        """What to say about the last action, or else about where the search stands."""

    @abstractmethod
    def result(self, covered: bool) -> tuple[str, Ink]:
        """The search's entry in the list of models."""

    def values(self) -> StepValues | None:
        """The values that the code shows after a step of one state."""
        return None

    def size(self) -> str:
        """The number of states that the model can tell apart, and how many of them it has reached."""
        cells = self.painter.free_cells
        counts = {
            "square": cells,
            "intersection": cells,
            "heading": len(HEADINGS),
            "colour": len(self.painter.layers),
        }
        formula = " × ".join(counted(counts[part], part) for part in self.model.seen_by)
        total = prod(counts[part] for part in self.model.seen_by)
        # The product counts the states that have a colour or a road.
        # A maze's start has neither, so it is one more.
        is_start_extra = self.painter.part_of(self.puzzle.start) is None
        if is_start_extra:
            formula += " + 1 start"
            total += 1
        return f"{formula} = {total:,} states, {self.reached:,} reached"

    def leading_cell(self) -> Cell | None:
        """The cell that the view travels with, until one is chosen."""
        return None

    def cell_of(self, state: State) -> Cell:
        """The state's cell, or the nearest one if it is over the edge."""
        row, column = state.cell
        nearest_row = max(1, min(row, self.puzzle.rows))
        nearest_column = max(1, min(column, self.puzzle.columns))
        return nearest_row, nearest_column

    def scene(self, chosen: State | None = None) -> Scene:
        """The picture of the search as it stands, with the cursor on a chosen state."""
        lit = [(self._place_of(state), ink) for state, ink in self.highlights()]
        if chosen:
            lit.append((self._place_of(chosen), "cursor"))
        marker = Marker(self._arrivals, self.reached, self.settled, lit)
        cursor = chosen.cell if chosen else None
        return Scene(route=self.route_end, mark=marker.mark, is_whole=True, cursor=cursor)

    @cached_property
    def _arrivals(self) -> FirstArrivals:
        return FirstArrivals(self.arrivals(), self.painter.part_of, self.has_colours)

    def _place_of(self, state: State) -> Place:
        """The place at which a state is lit."""
        return self.cell_of(state), self.painter.part_of(state)
