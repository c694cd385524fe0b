"""A trail as curves. Each crossing from one cell to the next has a lane to itself, so none hides another."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyVisit
from tui.drawing.svg.shapes import RIGHT, Point, toward
from tui.drawing.trail import Pass, trail_behind

ROUNDNESS = 0.55
U_TURN_PULL = 38

Bezier = tuple[Point, Point, Point, Point]


class Layout(NamedTuple):
    """A kind's measures, in the drawing's units."""

    pitch: float
    """The distance from one cell's centre to the next."""
    junction: float
    """The side of the square in a cell's middle, within which a route bends."""
    road: float
    """The width that the lanes between two cells share."""
    keeps_right: bool
    """Whether a lane leaves the other half of the road free even if nothing comes the other way."""
    corner: float
    """How far across and down from a cell's centre a badge goes, to leave the middle free."""

    def centre_of(self, cell: Cell) -> Point:
        return complex(cell[1] - 0.5, cell[0] - 0.5) * self.pitch


class Curve(NamedTuple):
    """One pass: straight in from the cell's edge, round a bend, and straight out."""

    stay: Pass
    departure: int
    """The step at which its turns on the spot are over."""
    entry: Point
    bend: Bezier
    exit: Point
    width: float
    """The width of its narrowest lane."""

    @property
    def outline(self) -> tuple[object, ...]:
        return "M", self.entry, "L", self.bend[0], "C", *self.bend[1:], "L", self.exit

    @property
    def rest(self) -> float:
        """Where the rider stands, as a share of the way along the curve."""
        return 0 if self.stay.came is None else 1 if self.stay.left is None else 0.5

    def stops(self, layout: Layout) -> list[tuple[float, Point]]:
        """The points that the moving rider goes through, each with its time in steps."""
        step, rest, bending = self.stay.step, self.at(self.rest), layout.junction / layout.pitch / 2
        arriving = [(step - bending, self.bend[0])] * (self.stay.came is not None)
        leaving = [(self.departure + bending, self.bend[-1])] * (self.stay.left is not None)
        return [*arriving, (step, rest), (self.departure, rest), *leaving]

    def at(self, share: float) -> Point:
        (a, b, c, d), rest = self.bend, 1 - share
        return rest**3 * a + 3 * rest**2 * share * b + 3 * rest * share**2 * c + share**3 * d


class _Lane(NamedTuple):
    offset: float
    """The distance to the right of the road's middle."""
    width: float


_Lanes = dict[tuple[int, bool], _Lane]


def curves_of(end: AnyVisit, layout: Layout) -> list[Curve]:
    """A curve for each pass, in the order of the route."""
    trail = trail_behind(end, is_whole=True)
    passes = sorted((each for passes in trail.values() for each in passes), key=lambda each: each.step)
    lanes, departures = _lanes(passes, layout), [*(each.step - 1 for each in passes[1:]), end.depth]
    return [
        _curve(each, departure, lanes, layout, is_shared=len(trail[each.state.cell]) > 1)
        for each, departure in zip(passes, departures, strict=True)
    ]


def _lanes(passes: Sequence[Pass], layout: Layout) -> _Lanes:
    """The lanes, by a pass's step and by whether the lane leads out of that pass rather than into it."""
    crossings = defaultdict(list)
    for before, after in pairwise(passes):
        crossings[before.state.cell, after.state.cell].append((before.step, after.step))
    lanes = {}
    for (cell, neighbour), ours in crossings.items():
        oncoming = len(crossings.get((neighbour, cell), ()))
        width = layout.road / max(2, 2 * len(ours) if layout.keeps_right else len(ours) + oncoming)
        innermost = 0 if layout.keeps_right else (oncoming - len(ours)) / 2
        for place, (before_step, after_step) in enumerate(ours):
            lane = _Lane((innermost + place + 0.5) * width, width)
            lanes[before_step, True] = lanes[after_step, False] = lane
    return lanes


def _curve(stay: Pass, departure: int, lanes: _Lanes, layout: Layout, is_shared: bool) -> Curve:
    centre, half = layout.centre_of(stay.state.cell), layout.junction / 2
    into, out = lanes.get((stay.step, False)), lanes.get((stay.step, True))
    width = min((lane.width for lane in (into, out) if lane), default=layout.road)
    came = 0j if stay.came is None else toward(stay.came)
    left = 0j if stay.left is None else toward(stay.left)
    inward = centre + came * RIGHT * (into.offset if into else 0)
    outward = centre + left * RIGHT * (out.offset if out else 0)
    first, last = inward - came * half, outward + left * half
    entry, exit_ = inward - came * layout.pitch / 2, outward + left * layout.pitch / 2

    short = half * 0.6 * is_shared  # a route's ends stop short of the lanes that cross the middle
    if not into:
        entry = first = outward + left * short
    if not out:
        exit_ = last = inward - came * short
    return Curve(stay, departure, entry, bend_between(first, came, last, left), exit_, width)


def bend_between(first: Point, came: Point, last: Point, left: Point) -> Bezier:
    """A bend that sets off in the direction `came`, and ends in the direction `left`."""

    def pull(direction: Point) -> Point:
        if came and came == -left:
            return direction * U_TURN_PULL
        return direction * ((last - first) * direction.conjugate()).real * ROUNDNESS

    return first, first + pull(came), last - pull(left), last
