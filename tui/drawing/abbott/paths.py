"""Where a maze's lanes run. Traffic keeps to the right.

Each place is given for a walker who heads east, from the centre of an intersection.
Multiplying it by `toward(heading)` turns it for any other heading.
"""

from functools import cache
from itertools import pairwise

from tui.drawing.abbott.network import Turn
from tui.drawing.vector.lanes import Stretch, stretch
from tui.drawing.vector.shapes import PITCH, Point, toward

STOP = -51 + 12j
"""The place on a road where its arrowhead is, and where the walker waits."""
GATE = -36 + 12j
"""The place where a road enters its intersection. Here its lanes fork."""
EXIT_GATE = complex(-GATE.real, GATE.imag)
"""The place where a road leaves its intersection, straight across from the gate."""
BESIDE_THE_STOP = -50 + 31j
"""The place of a search's distance."""
BLOCK = 50 + 50j
"""The centre of the block that is ahead and to the right."""
DEAD_END = -29 + 12j
"""The place of a dead end's cross."""

BRIDGE_LENGTH = 21


@cache
def bend(turn: Turn) -> Stretch:
    """A lane from its gate, through its intersection, to the next stop."""
    way_in, way_out = toward(turn.way_in), toward(turn.way_out)
    next_stop = way_out * (PITCH + STOP)
    return stretch(
        bend_start=way_in * GATE, way_in=way_in, bend_end=way_out * EXIT_GATE, way_out=way_out, end=next_stop
    )


@cache
def whole_lane(turn: Turn) -> Stretch:
    """A lane from one stop to the next."""
    return toward(turn.way_in) * STOP, *bend(turn)


@cache
def bridge(over: Turn, under: Turn) -> Stretch:
    """The short piece of one lane that passes over another."""
    upper, lower = _in_small_steps(bend(over)), _in_small_steps(bend(under))

    def distance_from_lower(point: Point) -> float:
        return min(abs(point - other) for other in lower)

    crossing = min(upper, key=distance_from_lower)
    return tuple(point for point in upper if abs(point - crossing) < BRIDGE_LENGTH / 2)


def _in_small_steps(points: Stretch) -> list[Point]:
    """The points of a bend, with one more between each two."""
    curve = points[:-1]  # The last point is the end of the straight that follows the bend.
    steps = []
    for point, following in pairwise(curve):
        halfway = (point + following) / 2
        steps += [point, halfway]
    return steps
