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
"""The length of a U-turn's handles. Its ends lie side by side, so it has no corner to measure them by."""
POINTS_A_BEND = 14
LEAST_SHARE = 0.001
"""A part of a stretch is never shorter than this share of it, so that the part has a direction."""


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
        to_go = 1 - done
        # Each point of the curve is a weighted mean of the four. The weights are those of (to_go + done)³.
        from_a = to_go**3 * a
        from_b = 3 * to_go**2 * done * b
        from_c = 3 * to_go * done**2 * c
        from_d = done**3 * d
        points.append(from_a + from_b + from_c + from_d)
    without_repeats = dict.fromkeys(points)  # Unlike a set, a dict keeps the points in order.
    return tuple(without_repeats)  # A curve of no length is one point.


def part_of(points: Stretch, share: float) -> Stretch:
    """The first part of a stretch, by a share of its length."""
    whole_length = sum(abs(b - a) for a, b in pairwise(points))
    still_to_go = max(share, LEAST_SHARE) * whole_length
    passed = []
    for a, b in pairwise(points):
        passed.append(a)
        length = abs(b - a)
        if still_to_go < length:
            end = a + (b - a) * still_to_go / length
            return *passed, end
        still_to_go -= length
    return points


def bearing(direction: Point) -> float:
    """A direction in degrees, clockwise from north."""
    # `phase` measures from east, and a right turn takes north to east.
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
    """The shape of a line's SVG, in a box that holds its points and its width."""
    xs = [point.real for point in points]
    ys = [point.imag for point in points]
    margin = complex(width / 2, width / 2)
    top_left = complex(min(xs), min(ys)) - margin
    bottom_right = complex(max(xs), max(ys)) + margin
    return Shape(svg, top_left, bottom_right, is_line=True)


@lru_cache(maxsize=1024)
def arrow(direction: Point, length: float, colour: str) -> Shape:
    """An arrowhead with its middle on the origin."""
    tip = direction * length / 2
    reach = length * 0.6  # An arrowhead is a little wider than it is long.
    return shape(reach, arrowhead(tip, direction, length, fill=colour))
