"""The lines that a rider follows. Each move from cell to cell is one stretch: a bend, then a line."""

from cmath import phase
from functools import lru_cache
from itertools import pairwise
from math import degrees

from tui.drawing.vector.shapes import RIGHT, Point, Shape, shape
from tui.drawing.vector.svg import arrowhead, stroke

Stretch = tuple[Point, ...]
"""The points along a stretch, from the centre of the cell that it leaves."""

ROUNDNESS, U_TURN_PULL = 0.42, 42
POINTS_A_BEND = 14


@lru_cache(maxsize=4096)
def stretch(first: Point, came: Point, last: Point, left: Point, end: Point) -> Stretch:
    """A bend from `first` to `last`, which turns from one direction to another, and a line on to `end`."""

    def pull(direction: Point) -> Point:
        if came == -left:
            return direction * U_TURN_PULL
        return direction * ((last - first) * direction.conjugate()).real * ROUNDNESS

    return *curve(first, first + pull(came), last - pull(left), last), end


def curve(a: Point, b: Point, c: Point, d: Point) -> Stretch:
    """A Bézier curve. It leaves `a` towards `b`, and comes to `d` from the direction of `c`."""
    points = []
    for number in range(POINTS_A_BEND + 1):
        done = number / POINTS_A_BEND
        left = 1 - done
        points.append(left**3 * a + 3 * left**2 * done * b + 3 * left * done**2 * c + done**3 * d)
    return tuple(dict.fromkeys(points))  # A curve of no length is one point.


def part_of(points: Stretch, share: float) -> Stretch:
    """The first part of a stretch, by a share of its length."""
    rest = max(share, 0.001) * sum(abs(b - a) for a, b in pairwise(points))
    for count, (a, b) in enumerate(pairwise(points), 1):
        if rest < abs(b - a):
            return *points[:count], a + (b - a) * rest / abs(b - a)
        rest -= abs(b - a)
    return points


def bearing(direction: Point) -> float:
    """A direction in degrees, clockwise from north."""
    return degrees(phase(direction * RIGHT))


@lru_cache(maxsize=4096)
def line(points: Stretch, colour: str, width: float, casing: float = 0) -> Shape:
    """A line along a stretch. With a casing, it passes over the lines that it crosses."""
    under = stroke(points, "ground", width + casing, stroke_linecap="butt", pathLength=1) if casing else ""
    return _along(points, width + casing, under + stroke(points, colour, width, pathLength=1))


def gaps_under(stretches: list[Stretch], width: float) -> Shape:
    """Bands of bare ground along some stretches. A line that is drawn on them passes over earlier ones."""
    bands = (stroke(points, "ground", width, stroke_linecap="butt", pathLength=1) for points in stretches)
    return _along(sum(stretches, ()), width, "".join(bands))


def _along(points: Stretch, width: float, svg: str) -> Shape:
    xs = [point.real for point in points]
    ys = [point.imag for point in points]
    margin = width / 2 * (1 + 1j)
    return Shape(svg, complex(min(xs), min(ys)) - margin, complex(max(xs), max(ys)) + margin, is_line=True)


@lru_cache(maxsize=1024)
def arrow(direction: Point, length: float, colour: str) -> Shape:
    """An arrowhead with its middle on the origin."""
    return shape(length * 0.6, arrowhead(direction * length / 2, direction, length, fill=colour))
