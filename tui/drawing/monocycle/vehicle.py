"""Draws the monocycle from the side, so the colour at the wheel's bottom is the one on the ground."""

from cmath import rect
from functools import lru_cache
from math import acos, radians, tau
from typing import NamedTuple, cast

from solvers.core.geometry import QUARTER_TURNS
from solvers.core.puzzle import AnyVisit
from solvers.monocycle.rules import COLOURS, BoardState, Colour
from tui.drawing.vector.shapes import Point, Shape, Stamp, shape
from tui.drawing.vector.svg import circle, group, label, path, rectangle, stroke

SECTOR_DEGREES = 360 // len(COLOURS)
DEGREES_A_POSE = 6
"""Angles are rounded to this, so that there are few pictures to make and keep."""

BODY, NOSE = 0.66, 0.95
"""The radius of the rider's pointer, and the distance to its tip, as shares of the rider's reach."""


class Pose(NamedTuple):
    """The monocycle at one moment, with its angles in degrees."""

    bearing: int
    spin: int
    colour: Colour

    @classmethod
    def of(cls, visit: AnyVisit, share: float) -> "Pose":
        """The pose a share of the way from a visit's parent to the visit."""
        state = cast("BoardState", visit.state)
        quarters: float = state.heading
        sectors: float = state.colour
        if visit.move == "F":
            sectors -= 1 - share
        elif visit.parent and share < 1:
            quarters -= QUARTER_TURNS[visit.move] * (1 - share)
        colour = COLOURS[round(sectors) % len(COLOURS)]
        return cls(_rounded(90 * quarters), _rounded(SECTOR_DEGREES * sectors), colour)


def on_the_board(at: Point, pose: Pose, reach: float, has_letters: bool) -> list[Stamp]:
    """The wheel, on a pointer that shows the heading in the colour that is down. All lies within `reach`."""
    radius = reach * BODY * 0.82
    stamps = [
        Stamp(at, _pointer(pose.colour, reach), turn=pose.bearing),
        Stamp(at, _wheel(radius), turn=pose.spin),
    ]
    return stamps + _letters(at, radius, pose.spin) if has_letters else stamps


def portrait(pose: Pose) -> list[Stamp]:
    """The whole monocycle on its patch of ground, in a square of 100 units."""
    hub, radius = 50 + 56j, 33
    ground = rectangle(0j, 56 + 6j, rx=3, fill=pose.colour.word, stroke="ink", stroke_width=0.8)
    tyre = circle(0j, 35, fill="none", stroke="muted", stroke_width=4)
    post = stroke((-35j, -46j), "muted", 3)
    outline = "M", -13 - 53j, "Q", -45j, 14 - 52j, "Q", 13 - 45j, -44j, "Q", -13 - 44j, -13 - 53j
    saddle = path(*outline, fill="ink")
    return [
        Stamp(hub + 40j, shape(30, ground)),
        Stamp(hub, shape(55, tyre, post, saddle)),
        Stamp(hub, _wheel(radius), turn=pose.spin),
        *_letters(hub, radius, pose.spin),
    ]


def lettered_wheel(radius: float) -> str:
    """The wheel with green down, for a key."""
    return _wheel(radius).svg + "".join(sector_letter(colour, radius) for colour in COLOURS)


def sector_letter(colour: Colour, radius: float) -> str:
    """The letter on one colour's part of a wheel that has green down."""
    letter = _letters(0j, radius, spin=0)[colour]
    return group(letter.shape.svg, at=letter.at)


def sector(colour: Colour, radius: float) -> str:
    """One colour's part of a wheel that has green down."""
    first = _on_the_wheel(colour, radius, spin=-SECTOR_DEGREES / 2)
    last = _on_the_wheel(colour, radius, spin=SECTOR_DEGREES / 2)
    outline = "M", 0j, "L", first, "A", radius, radius, 0, 0, 1, last, "Z"
    return path(*outline, fill=colour.word, stroke="on-light", stroke_width=radius / 30)


def ink_on(colour: Colour) -> str:
    """The colour of a letter that is written on one of the five."""
    return "on-light" if colour in (Colour.GREEN, Colour.WHITE) else "on-dark"


def _rounded(degrees: float) -> int:
    return DEGREES_A_POSE * round(degrees / DEGREES_A_POSE)


def _on_the_wheel(colour: Colour, distance: float, spin: float) -> Point:
    """A point in the middle of a colour's sector, once the wheel has turned clockwise from green down."""
    straight_down = 90
    return rect(distance, radians(straight_down - colour * SECTOR_DEGREES + spin))


@lru_cache(maxsize=64)
def _wheel(radius: float) -> Shape:
    """The wheel, with green down."""
    sectors = (sector(colour, radius) for colour in COLOURS)
    tyre = circle(0j, radius, fill="none", stroke="on-light", stroke_width=radius / 12)
    axle = circle(0j, radius / 9, fill="on-light")
    return shape(radius * 1.05, *sectors, tyre, axle)


def _letters(hub: Point, radius: float, spin: float) -> list[Stamp]:
    """The sectors' letters. They go round with the wheel but stay upright, or W would read as M."""
    return [
        Stamp(hub + _on_the_wheel(colour, radius * 0.63, spin), _letter(colour, radius * 0.44))
        for colour in COLOURS
    ]


@lru_cache(maxsize=64)
def _letter(colour: Colour, size: float) -> Shape:
    return shape(size * 0.6, label(0j, colour.letter, size, ink_on(colour)))


@lru_cache(maxsize=64)
def _pointer(colour: Colour, reach: float) -> Shape:
    """A drop that points north."""
    radius, tip = reach * BODY, -1j * reach * NOSE
    shoulder = acos(BODY / NOSE)  # At this angle from north, a line from the tip touches the circle.
    left, right = rect(radius, -tau / 4 - shoulder), rect(radius, -tau / 4 + shoulder)
    outline = "M", right, "A", radius, radius, 0, 1, 1, left, "L", tip, "Z"
    drop = path(*outline, fill=colour.word, stroke="ink", stroke_width=reach / 12, stroke_linejoin="round")
    return shape(reach, drop)
