"""Decides which mark each place of a puzzle has, at one moment of a search."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from solvers.core.geometry import Cell
from solvers.core.puzzle import State
from solvers.monocycle.rules import Colour
from tui.drawing.canvas import Ink
from tui.drawing.scene import SYMBOLS, Mark, Place

WHOLE_CELL = None
"""In a `Place`, this stands for all the parts of the cell together."""


class Arrival(NamedTuple):
    """The first time that a search comes to a place. Arrivals compare by `order`: the earliest is least."""

    order: int
    """How many states the search has found before this one."""
    distance: int


class FirstArrivals:
    """When a search first comes to each part of each cell, from its start to its end."""

    def __init__(
        self, states: Iterable[tuple[State, int]], part_of: Callable[[State], int | None], has_colours: bool
    ) -> None:
        """`states` has every state that the search finds, in order, with its distance."""
        self.has_colours = has_colours
        self.by_cell: dict[Cell, dict[int | None, Arrival]] = {}
        """Each cell's parts are listed in the order in which they are reached."""
        for order, (state, distance) in enumerate(states):
            parts = self.by_cell.setdefault(state.cell, {})
            parts.setdefault(part_of(state), Arrival(order, distance))


class Marker:
    """The marks at the moment when `reached` states are found, and `settled` of them have left the queue."""

    def __init__(
        self, arrivals: FirstArrivals, reached: int, settled: int, lit: Iterable[tuple[Place, Ink]]
    ) -> None:
        """`lit` has the places to light, each with an ink.

        Of two inks at one place the later one shows, except that the cursor never hides a fault.
        """
        self._arrivals = arrivals
        self._reached = reached
        self._settled = settled
        self._inks: dict[Place, Ink] = {}
        for place, ink in lit:
            cell, _ = place
            self._light(place, ink)
            self._light((cell, WHOLE_CELL), ink)  # A cell is lit when any part of it is.

    def mark(self, place: Place) -> Mark | None:
        _, part = place
        arrivals = self._arrivals_at(place)
        if not arrivals and place not in self._inks:
            return None
        ink = self._inks.get(place, "seen")
        if part is WHOLE_CELL and self._arrivals.has_colours:
            return self._wheel(arrivals, ink)
        first = min(arrivals.values(), default=None)
        if ink == "frontier" and self._has_left_the_queue(first):
            ink = "again"  # The frontier is bright only where the search is new.
        return Mark(str(first.distance) if first else "", ink)

    def _wheel(self, arrivals: dict[int | None, Arrival], ink: Ink) -> Mark:
        """The mark of a whole square, with the colours that have reached it.

        Most squares have some state in the queue, so lighting them all would show no wave.
        A square is lit only while the state that brought its newest colour is still in the queue.
        """
        newest = max(arrivals.values(), default=None)
        if ink == "frontier" and self._has_left_the_queue(newest):
            ink = "seen"
        green = arrivals.get(Colour.GREEN)
        colours = tuple(colour for colour in arrivals if colour is not None)
        return Mark(str(green.distance) if green else "", ink, colours)

    def _has_left_the_queue(self, arrival: Arrival | None) -> bool:
        return arrival is not None and arrival.order < self._settled

    def _arrivals_at(self, place: Place) -> dict[int | None, Arrival]:
        """The parts of a place that have been reached so far."""
        cell, wanted = place
        parts = self._arrivals.by_cell.get(cell, {})
        return {
            part: arrival
            for part, arrival in parts.items()
            if arrival.order < self._reached and (wanted is WHOLE_CELL or wanted == part)
        }

    def _light(self, place: Place, ink: Ink) -> None:
        shows_fault = self._inks.get(place) in SYMBOLS  # Only the inks of faults have symbols.
        would_hide_fault = shows_fault and ink == "cursor"
        if not would_hide_fault:
            self._inks[place] = ink
