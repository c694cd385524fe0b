"""A route, as its passes through each cell. No characters or inks are chosen here."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from solvers.core.geometry import Cell, Heading, heading_between
from solvers.core.puzzle import AnyVisit, State

TRAIL_LENGTH = 2000
"""The explorer draws no older moves, so that a key costs the same however long the ride."""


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
        if found := _pass_from(visit, left):
            cell, each = found
            trail[cell] = (*trail[cell], each) if cell in trail else (each,)
            left = each.came
    return trail


@lru_cache(maxsize=2 * TRAIL_LENGTH)  # the next move's trail is nearly all the same
def _pass_from(visit: AnyVisit, left: Heading | None) -> tuple[Cell, Pass] | None:
    """The pass that begins with a visit, or None if that is a turn on the spot."""
    cell, before = visit.state.cell, visit.parent and visit.parent.state.cell
    if cell == before:
        return None
    return cell, Pass(visit.depth, visit.state, heading_between(before, cell) if before else None, left)
