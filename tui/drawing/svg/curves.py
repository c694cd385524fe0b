"""A trail as curves. Each crossing from one cell to the next has a lane to itself, so none hides another."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solvers.core.geometry import Cell
from tui.drawing.svg.shapes import RIGHT, Point, toward
from tui.drawing.trail import Pass, Trail

ROUNDNESS = 0.6
PLACES_FOR_A_BEAD = 0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95


class Layout(NamedTuple):
    """A kind's measures, in the drawing's units."""

    pitch: float
    """From one cell's centre to the next."""
    junction: float
    """The side of the square in a cell's middle, within which a route bends."""
    road: float
    """The width that the lanes between two cells share."""
    keeps_right: bool
    """Whether a lane leaves the other half of the road free even if nothing comes the other way."""
    bead: float
    """The radius of the disc that labels a pass."""
    landmark_corner: float
    """How far across and up the start's or the goal's badge moves, to leave the middle free."""

    def centre_of(self, cell: Cell) -> Point:
        return complex(cell[1] - 0.5, cell[0] - 0.5) * self.pitch


class Curve(NamedTuple):
    """One pass: straight in from the cell's edge, round a bend, and straight out."""

    stay: Pass
    entry: Point
    bend: tuple[Point, Point, Point, Point]
    """A cubic Bézier curve."""
    exit: Point
    width: float
    """Of its narrowest lane."""

    @property
    def outline(self) -> tuple[object, ...]:
        return "M", self.entry, "L", self.bend[0], "C", *self.bend[1:], "L", self.exit

    @property
    def rest(self) -> float:
        """How far along it the rider stands."""
        return 0 if self.stay.came is None else 1 if self.stay.left is None else 0.5

    def at(self, share: float) -> Point:
        (a, b, c, d), rest = self.bend, 1 - share
        return rest**3 * a + 3 * rest**2 * share * b + 3 * rest * share**2 * c + share**3 * d


class _Lane(NamedTuple):
    offset: float
    """To the right of the road's middle."""
    width: float


def curves_of(trail: Trail, layout: Layout) -> list[tuple[Curve, Point]]:
    """In the order of the route, each with the place for its bead."""
    lanes = _lanes(trail, layout)
    found: list[tuple[Curve, Point]] = []
    for passes in trail.values():
        found += _with_beads([_curve(each, lanes, layout, len(passes) > 1) for each in passes], layout)
    return sorted(found, key=lambda each: each[0].stay.step)


def _lanes(trail: Trail, layout: Layout) -> dict[tuple[int, bool], _Lane]:
    """By a pass's step, and by whether it is the lane out of that pass rather than into it."""
    passes = sorted((each for passes in trail.values() for each in passes), key=lambda each: each.step)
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


def _curve(stay: Pass, lanes: dict[tuple[int, bool], _Lane], layout: Layout, is_shared: bool) -> Curve:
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
    if came and came == -left:
        pulls = came * half * 1.5, left * half * 1.5
    else:
        gap = last - first
        pulls = came * _along(gap, came) * ROUNDNESS, left * _along(gap, left) * ROUNDNESS
    return Curve(stay, entry, (first, first + pulls[0], last - pulls[1], last), exit_, width)


def _along(gap: Point, direction: Point) -> float:
    return (gap * direction.conjugate()).real


def _with_beads(curves: Sequence[Curve], layout: Layout) -> Iterator[tuple[Curve, Point]]:
    """A bead keeps clear of the cell's other beads, and if it can, of its other lines."""
    beads: list[Point] = []
    neighbours = curves[:8]  # past this many, no place is clear
    lines = {curve: [curve.at(tenth / 10) for tenth in range(11)] for curve in neighbours if len(curves) > 1}
    for curve in sorted(curves, key=lambda curve: curve.rest == 0.5):
        others = [point for other, points in lines.items() if other is not curve for point in points]

        def crowding(place: Point, others: list[Point] = others) -> float:
            on_beads = sum(max(0, 2 * layout.bead + 1 - abs(place - bead)) for bead in beads[-8:])
            return 4 * on_beads + max([0, *(layout.bead + 3 - abs(place - point) for point in others)])

        shares = PLACES_FOR_A_BEAD if curve.rest == 0.5 else (curve.rest,)
        beads.append(min(map(curve.at, shares), key=crowding))
        yield curve, beads[-1]
