"""Finds room for S, and for the ramp that leads from it onto a maze's first road."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from solvers.abbott.rules import MazeState
from solvers.core.geometry import HEADINGS, Heading
from tui.drawing.abbott import paths
from tui.drawing.abbott.network import Network
from tui.drawing.vector.lanes import Stretch, curve, stretch
from tui.drawing.vector.shapes import PITCH, Point, toward

CLEARANCE = 22
"""The least distance from the centre of S, or of the walker, to anything else."""
LAST_STRAIGHT = 3
"""The first lane ends in a straight piece of this length, so that the walker arrives facing ahead."""


class Ramp(NamedTuple):
    """The line from S to where the walker waits before the first step.

    Like the places in `paths`, its points are given for a walker who heads east.
    """

    points: Stretch

    @property
    def badge(self) -> Point:
        return self.points[0]

    @property
    def walker(self) -> Point:
        return self.points[-1]


# Each of these three is straight. Its first point is the place of S, and its second that of the walker.
IN_LINE = Ramp((-30 + 12j, 6 + 12j))  # It lies in line with the first road's own lane.
THROUGH_THE_CENTRE = Ramp((-31 - 3j, 5 - 3j))  # It runs near the middle of the intersection.
ALONG_THE_SIDE = Ramp((-34 + 35j, 2 + 35j))  # It runs along the intersection's right edge.

_ON_THE_BLOCK, _ON_THE_ROAD = 52 + 54j, 30 + 12j
_CONTROL_POINTS = 24 + 50j, 14 + 12j  # They make the curve leave the block westwards, and arrive eastwards.
FROM_THE_BLOCK = Ramp(curve(_ON_THE_BLOCK, *_CONTROL_POINTS, _ON_THE_ROAD))
"""No lane runs over a block, so this ramp is always free. It curls up to the beginning of the road."""


def free_ramp(network: Network) -> Ramp:
    """The straightest ramp that keeps clear of everything else at the entrance."""
    way = toward(network.maze.heading)
    taken = list(_taken_places(network))
    for ramp in IN_LINE, THROUGH_THE_CENTRE, ALONG_THE_SIDE:
        needed = way * ramp.badge, way * ramp.walker
        if all(abs(place - other) >= CLEARANCE for place in needed for other in taken):
            return ramp
    return FROM_THE_BLOCK


@cache
def stem(ramp: Ramp, heading: Heading) -> Stretch:
    """The line from S to where the walker first waits."""
    return tuple(toward(heading) * point for point in ramp.points)


@cache
def first_lane(ramp: Ramp, heading: Heading) -> Stretch:
    """The lane from where the walker first waits, to the first stop."""
    way = toward(heading)
    stop = way * (PITCH + paths.STOP)
    just_before_the_stop = stop - way * LAST_STRAIGHT
    return stretch(
        bend_start=way * ramp.walker, way_in=way, bend_end=just_before_the_stop, way_out=way, end=stop
    )


def _taken_places(network: Network) -> Iterator[Point]:
    """The places in the entrance's intersection where something is drawn, from its centre."""
    maze = network.maze
    if maze.entrance == maze.goal:  # The star is here. Its centre and four points round it stand for it.
        yield 0j
        for way in HEADINGS:
            yield toward(way) * 20
    for lane in network.lanes_through[maze.entrance]:
        if not lane.start.entering:
            yield from paths.whole_lane(lane.turn)
    for way in HEADINGS:
        if MazeState(maze.entrance, way) in network.way_in:
            yield toward(way) * paths.STOP
            yield toward(way) * paths.DEAD_END
