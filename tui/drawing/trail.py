"""A route, as its passes through each cell. No characters or inks are chosen here."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from solvers.core.geometry import Cell, Heading, heading_between
from solvers.core.puzzle import AnyVisit, State

TRAIL_LENGTH = 2000
"""The explorer draws no older moves, so that a key costs the same however long the ride."""
FRESH_STEPS = 12
"""The newest steps of a trail, which are brighter."""


class Pass(NamedTuple):
    """One stay in a cell, with any turns made on the spot."""

    step: int
    """The moves made on arriving."""
    state: State
    """On arriving."""
    came: Heading | None
    """The way of travel into the cell, or None where the route begins."""
    left: Heading | None
    """The way of travel out of it, or None where the route ends."""


Trail = Mapping[Cell, tuple[Pass, ...]]
"""Each cell's passes. Both the cells and their passes are listed latest first."""


def trail_behind(end: AnyVisit | None, is_whole: bool = False) -> Trail:
    trail: dict[Cell, tuple[Pass, ...]] = {}
    left = None
    for visit in islice(end.backwards(), None if is_whole else TRAIL_LENGTH) if end else ():
        cell, before = visit.state.cell, visit.parent and visit.parent.state.cell
        if cell != before:  # or it is a turn on the spot
            came = heading_between(before, cell) if before else None
            trail[cell] = *trail.get(cell, ()), Pass(visit.depth, visit.state, came, left)
            left = came
    return trail


@lru_cache(maxsize=4096)
def sides_crossed(passes: tuple[Pass, ...]) -> frozenset[Heading]:
    """The sides by which these passes come into their cell, or leave it."""
    entries = {each.came.opposite for each in passes if each.came is not None}
    return frozenset(entries | {each.left for each in passes if each.left is not None})
