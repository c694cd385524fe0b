"""What is drawn on top of a puzzle."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from solvers.core.geometry import Cell, Move, heading_between
from solvers.core.puzzle import AnyVisit, State
from tui.drawing.canvas import Ink

TRAIL_LENGTH = 2000
"""Older moves are not drawn, so that a key costs the same however long the ride."""


class Mark(NamedTuple):
    """A label for one square."""

    text: str
    """Three characters."""
    ink: Ink
    detail: str = ""
    """Four more, for tiles with room."""


@dataclass(frozen=True)
class Scene:
    """The rider, the trail and the marks."""

    rider: State | None = None
    route: AnyVisit | None = None
    """The last visit of the trail."""
    in_reach: Callable[[Cell], bool] | None = None
    mark: Callable[[Cell], Mark | None] = lambda cell: None
    hint: Move | None = None

    @cached_property
    def trail(self) -> Mapping[Cell, int]:
        """For each cell, the sides that the trail touches, as an index into `JUNCTIONS`."""
        return trail_behind(self.route)


def trail_behind(visit: AnyVisit | None) -> dict[Cell, int]:
    trail: dict[Cell, int] = defaultdict(int)
    for later, earlier in pairwise(islice(visit.backwards(), TRAIL_LENGTH) if visit else ()):
        heading = heading_between(earlier.state.cell, later.state.cell)
        if heading is not None:
            trail[earlier.state.cell] |= 1 << heading
            trail[later.state.cell] |= 1 << heading.opposite
    return trail
