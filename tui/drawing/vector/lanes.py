"""The lines that a rider follows. Each move from cell to cell is one *stretch*: a bend, then a straight."""

from cmath import phase
from functools import lru_cache
from itertools import pairwise
from math import degrees

from tui.drawing.vector.shapes import RIGHT, Point, Shape, shape
from tui.drawing.vector.svg import arrowhead, stroke

Stretch = tuple[Point, ...]
"""The points along a stretch, from the centre of the cell that it leaves."""

ROUNDNESS = 0.42
"""How far a bend's handles reach towards its corner. At 0, the corner is cut by a straight line.

A *handle* goes from one end of a Bézier curve to the control point that pulls on that end.
"""
U_TURN_HANDLE = 42
POINTS_A_BEND = 14


@lru_cache(maxsize=4096)
def stretch(bend_start: Point, way_in: Point, bend_end: Point, way_out: Point, end: Point) -> Stretch:
    """A bend, which turns from the direction `way_in` to `way_out`, and then a straight line to `end`."""

    def handle(direction: Point) -> Point:
        if way_in == -way_out:
            return direction * U_TURN_HANDLE
        span = bend_end - bend_start
        length_that_way = span.real * direction.real + span.imag * direction.imag  # the dot product
        return direction * length_that_way * ROUNDNESS

    bend = curve(bend_start, bend_start + handle(way_in), bend_end - handle(way_out), bend_end)
    return *bend, end


def curve(a: Point, b: Point, c: Point, d: Point) -> Stretch:
    """A Bézier curve. It leaves `a` towards `b`, and comes to `d` from the direction of `c`."""
    points = []
    for number in range(POINTS_A_BEND + 1):
        done = number / POINTS_A_BEND
        left = 1 - done
        points.append(left**3 * a + 3 * left**2 * done * b + 3 * left * done**2 * c + done**3 * d)
    return tuple(dict.fromkeys(points))  # A curve of no length is one point.


def part_of(points: Stretch, share: float) -> Stretch:
    """The first part of a stretch, by a share of its length. It is never empty, so it has a direction."""
    whole_length = sum(abs(b - a) for a, b in pairwise(points))
    still_to_go = max(share, 0.001) * whole_length
    for passed, (a, b) in enumerate(pairwise(points), 1):
        length = abs(b - a)
        if still_to_go < length:
            return *points[:passed], a + (b - a) * still_to_go / length
        still_to_go -= length
    return points


def bearing(direction: Point) -> float:
    """A direction in degrees, clockwise from north."""
    return degrees(phase(direction * RIGHT))


@lru_cache(maxsize=4096)
def line_along(points: Stretch, colour: str, width: float) -> Shape:
    """A line along a stretch. Its `pathLength` of 1 lets an animation draw a share of it."""
    return _along(points, width, stroke(points, colour, width, pathLength=1))


def gaps_under(stretches: list[Stretch], width: float) -> Shape:
    """Bands of bare ground along some stretches. A line that is drawn on them passes over earlier ones."""
    bands = (stroke(points, "ground", width, stroke_linecap="butt", pathLength=1) for points in stretches)
    all_points = tuple(point for points in stretches for point in points)
    return _along(all_points, width, "".join(bands))


def _along(points: Stretch, width: float, svg: str) -> Shape:
    xs = [point.real for point in points]
    ys = [point.imag for point in points]
    margin = width / 2 * (1 + 1j)
    return Shape(svg, complex(min(xs), min(ys)) - margin, complex(max(xs), max(ys)) + margin, is_line=True)


@lru_cache(maxsize=1024)
def arrow(direction: Point, length: float, colour: str) -> Shape:
    """An arrowhead with its middle on the origin."""
    return shape(length * 0.6, arrowhead(direction * length / 2, direction, length, fill=colour))
