"""A route, as its passes through each cell. No characters or inks are chosen here."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from solvers.core.geometry import Cell, Heading, heading_between
from solvers.core.puzzle import AnyVisit, State

TRAIL_LENGTH = 2000
"""The explorer draws only this many of the latest moves, so that a long ride does not slow a key."""
FRESH_STEPS = 12
"""The newest steps of a trail, which are brighter."""


class Pass(NamedTuple):
    """One stay in a cell, with any turns made on the spot."""

    step: int
    """The number of moves that the rider had made on arriving in the cell."""
    state: State
    """The rider's state on arriving."""
    way_in: Heading | None
    """The heading with which the rider came into the cell, or None where the route begins."""
    way_out: Heading | None
    """The heading with which the rider left the cell, or None where the route ends."""


Trail = Mapping[Cell, tuple[Pass, ...]]
"""Each cell's passes. Both the cells and their passes are listed latest first."""


def trail_behind(end: AnyVisit | None, is_whole: bool = False) -> Trail:
    trail: dict[Cell, tuple[Pass, ...]] = {}
    if end is None:
        return trail
    most_visits = None if is_whole else TRAIL_LENGTH
    way_out = None  # The walk goes backwards from the last cell, which the rider has not left.
    for visit in islice(end.backwards(), most_visits):
        cell = visit.state.cell
        cell_before = visit.parent.state.cell if visit.parent else None
        if cell == cell_before:  # A turn on the spot belongs to the pass that came into this cell.
            continue
        way_in = heading_between(cell_before, cell) if cell_before else None
        later_passes = trail.get(cell, ())
        trail[cell] = (*later_passes, Pass(visit.depth, visit.state, way_in, way_out))
        way_out = way_in  # The way into this cell is the way out of the one before.
    return trail


@lru_cache(maxsize=4096)
def sides_crossed(passes: tuple[Pass, ...]) -> frozenset[Heading]:
    """The sides by which these passes come into their cell, or leave it."""
    entries = {each.way_in.opposite for each in passes if each.way_in is not None}
    return frozenset(entries | {each.way_out for each in passes if each.way_out is not None})
