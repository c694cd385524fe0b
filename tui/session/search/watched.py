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
from tui.drawing.scene import SYMBOLS, Mark, Place, Scene


class WatchedSearch(ABC):
    """A search, stopped at one position of its timeline."""

    name: str
    table_caption: str
    is_trace = False
    """In a trace, a position is one printed line, and not a whole layer."""
    position = last = 0
    depth = 0
    """How far from the start it has come, in moves."""
    reached = 0
    """How many states it has found."""
    settled = 0
    """How many of those have left the queue."""
    route_end: AnyVisit | None = None
    is_end = False
    """Whether its result is on show."""
    pointed_at: State | None = None
    """The state that the last action was about."""
    remarks: Sequence[Line] = ()
    """The words about the last action. They replace the running commentary."""

    def __init__(self, painter: Painter[Any], model: Model[Any]) -> None:
        self.painter, self.puzzle, self.model = painter, painter.puzzle, model

    # Actions

    @abstractmethod
    def seek(self, position: int) -> None: ...

    def step_one(self, states: int) -> None:
        self.seek(self.position + states)

    @abstractmethod
    def show_fault(self) -> None: ...

    @abstractmethod
    def show_route(self, state: State) -> None: ...

    # What the panels show

    @abstractmethod
    def arrivals(self) -> Iterable[tuple[State, int]]:
        """Every state that the search finds, in order, with its distance from the start."""

    @abstractmethod
    def highlights(self) -> Iterable[tuple[State, Ink]]:
        """The states to light now. Where two share a place, the later one shows."""

    @abstractmethod
    def table_entry(self, state: State) -> tuple[str, Ink]: ...

    @abstractmethod
    def queue_lines(self, width: int) -> list[Line]: ...

    @abstractmethod
    def counters(self) -> str: ...

    @abstractmethod
    def commentary(self, covered: bool) -> list[Line]: ...

    @abstractmethod
    def result(self, covered: bool) -> tuple[str, Ink]: ...

    def values(self) -> tuple[Line, list[Line]] | None:
        """For the code, in a single step: the state that was taken, and what each move led to."""
        return None

    def size(self) -> str:
        """The number of states that the model can tell apart, and how many of them it has reached."""
        others = {"heading": len(HEADINGS), "colour": len(self.painter.layers)}
        sizes = {part: others.get(part, self.painter.free_cells) for part in self.model.seen_by}
        is_start_apart = self.painter.part_of(self.puzzle.start) is None  # in a maze it is on no road
        product = " × ".join(counted(size, part) for part, size in sizes.items())
        if is_start_apart:
            product += " + 1 start"
        return f"{product} = {prod(sizes.values()) + is_start_apart:,} states, {self.reached:,} reached"

    def leading_cell(self) -> Cell | None:
        """The cell that the view travels with, until one is chosen."""
        return None

    def cell_of(self, state: State) -> Cell:
        """The state's cell, or the nearest one if it is over the edge."""
        row, column = state.cell
        return max(1, min(row, self.puzzle.rows)), max(1, min(column, self.puzzle.columns))

    def scene(self, chosen: State | None = None) -> Scene:
        first_arrivals, reached, settled = self._first_arrivals, self.reached, self.settled
        lit = {place: ink for state, ink in self.highlights() for place in self._places_of(state)}
        if chosen:  # the cursor hides no fault
            lit |= {place: "cursor" for place in self._places_of(chosen) if lit.get(place) not in SYMBOLS}

        def mark(place: Place) -> Mark | None:
            order, seen = first_arrivals.get(place, (reached, None))
            seen = seen if order < reached else None
            if place not in lit:
                return seen
            is_back = lit[place] == "frontier" and order < settled
            return Mark(seen.number if seen else "", "again" if is_back else lit[place])

        return Scene(route=self.route_end, mark=mark, is_whole=True, cursor=chosen.cell if chosen else None)

    @cached_property
    def _first_arrivals(self) -> dict[Place, tuple[int, Mark]]:
        """For each place: the number of states found before the search gets there, and its mark."""
        first: dict[Place, tuple[int, Mark]] = {}
        for order, (state, distance) in enumerate(self.arrivals()):
            for place in (state.cell, None), (state.cell, self.painter.part_of(state)):
                if place not in first:
                    first[place] = order, Mark(str(distance), "seen")
        return first

    def _places_of(self, state: State) -> tuple[Place, Place]:
        cell = self.cell_of(state)
        return (cell, None), (cell, self.painter.part_of(state))
