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

QUARTER_DEGREES = 90
SECTOR_DEGREES = 360 // len(COLOURS)
DEGREES_A_POSE = 6
"""Angles are rounded to this, so that there are few pictures to make and keep."""

BODY = 0.66
"""The radius of the round part of the rider's pointer, as a share of the rider's reach."""
NOSE = 0.95
"""The distance to the pointer's tip, as a share of the rider's reach."""
WHEEL_IN_BODY = 0.82
"""The wheel's radius as a share of the body's. The rest of the body shows as a ring round it."""


class Pose(NamedTuple):
    """The monocycle at one moment, with its angles in degrees."""

    bearing: int
    """The way that it faces, clockwise from north."""
    spin: int
    """How far its wheel has turned, clockwise from green down."""
    colour: Colour

    @classmethod
    def of(cls, visit: AnyVisit, share: float) -> "Pose":
        """The pose a share of the way from a visit's parent to the visit."""
        state = cast("BoardState", visit.state)
        # A heading's number counts quarter turns from north, and a colour's counts sectors from green.
        quarters: float = state.heading
        sectors: float = state.colour
        # That is the pose at the end of the move. It goes back by the part that is still to come.
        still_to_come = 1 - share
        if visit.move == "F":
            sectors -= still_to_come
        elif visit.parent and share < 1:
            quarters -= QUARTER_TURNS[visit.move] * still_to_come
        colour = COLOURS[round(sectors) % len(COLOURS)]
        bearing = _rounded(QUARTER_DEGREES * quarters)
        spin = _rounded(SECTOR_DEGREES * sectors)
        return cls(bearing, spin, colour)


def on_the_board(at: Point, pose: Pose, reach: float, has_letters: bool) -> list[Stamp]:
    """The wheel, on a pointer that shows the heading in the colour that is down. All lies within `reach`."""
    radius = reach * BODY * WHEEL_IN_BODY
    stamps = [
        Stamp(at, _pointer(pose.colour, reach), turn=pose.bearing),
        Stamp(at, _wheel(radius), turn=pose.spin),
    ]
    if has_letters:
        stamps += _letters(at, radius, pose.spin)
    return stamps


def portrait(pose: Pose) -> list[Stamp]:
    """The whole monocycle on its patch of ground, in a square of 100 units."""
    hub = 50 + 56j  # It lies a little below the middle, to leave room for the saddle.
    radius = 33
    return [
        Stamp(hub + 40j, _ground(pose.colour)),  # The ground lies just below the tyre.
        Stamp(hub, _frame()),
        Stamp(hub, _wheel(radius), turn=pose.spin),
        *_letters(hub, radius, pose.spin),
    ]


def _ground(colour: Colour) -> Shape:
    """The portrait's patch of ground, in the colour that is down."""
    patch = rectangle(centre=0j, size=56 + 6j, rx=3, fill=colour.word, stroke="ink", stroke_width=0.8)
    reach = 30
    return shape(reach, patch)


def _frame() -> Shape:
    """The parts of the portrait that do not turn, measured from the hub."""
    tyre = circle(0j, radius=35, fill="none", stroke="muted", stroke_width=4)
    post = stroke(points=(-35j, -46j), colour="muted", width=3)
    # The saddle is three curves. Each "Q" has a point that pulls on the curve, and then the curve's end.
    back, front, underside = -13 - 53j, 14 - 52j, -44j
    seat = "Q", -45j, front
    under_the_front = "Q", 13 - 45j, underside
    under_the_back = "Q", -13 - 44j, back
    saddle = path("M", back, *seat, *under_the_front, *under_the_back, fill="ink")
    reach = 55
    return shape(reach, tyre, post, saddle)


def lettered_wheel(radius: float) -> str:
    """The wheel with green down, for a key."""
    return _wheel(radius).svg + "".join(sector_letter(colour, radius) for colour in COLOURS)


def sector_letter(colour: Colour, radius: float) -> str:
    """The letter on one colour's part of a wheel that has green down."""
    letters_by_colour = _letters(hub=0j, radius=radius, spin=0)
    letter = letters_by_colour[colour]
    return group(letter.shape.svg, at=letter.at)


def sector(colour: Colour, radius: float) -> str:
    """One colour's part of a wheel that has green down."""
    # The sector's two corners on the rim are where its middle would be, after half a sector's spin each way.
    first_corner = _on_the_wheel(colour, radius, spin=-SECTOR_DEGREES / 2)
    last_corner = _on_the_wheel(colour, radius, spin=SECTOR_DEGREES / 2)
    rim = _clockwise_arc(radius, end=last_corner, is_over_half=False)
    # In an SVG path, "M" moves to a point, "L" draws a line to one, and "Z" closes the outline.
    outline = "M", 0j, "L", first_corner, *rim, "Z"
    return path(*outline, fill=colour.word, stroke="on-light", stroke_width=radius / 30)


def ink_on(colour: Colour) -> str:
    """The colour of a letter that is written on one of the five."""
    return "on-light" if colour in (Colour.GREEN, Colour.WHITE) else "on-dark"


def _clockwise_arc(radius: float, end: Point, is_over_half: bool) -> tuple[object, ...]:
    """The step of an SVG path that follows a circle. SVG's arcs are of ellipses, with two radii."""
    tilt, clockwise = 0, 1
    return "A", radius, radius, tilt, int(is_over_half), clockwise, end


def _rounded(degrees: float) -> int:
    return DEGREES_A_POSE * round(degrees / DEGREES_A_POSE)


def _on_the_wheel(colour: Colour, distance: float, spin: float) -> Point:
    """A point in the middle of a colour's sector, once the wheel has turned clockwise from green down."""
    straight_down = 90  # Angles run clockwise from east.
    # The colours follow green anticlockwise, so that a clockwise spin brings them down in their order.
    before_the_spin = straight_down - colour * SECTOR_DEGREES
    return rect(distance, radians(before_the_spin + spin))


@lru_cache(maxsize=64)
def _wheel(radius: float) -> Shape:
    """The wheel, with green down."""
    sectors = (sector(colour, radius) for colour in COLOURS)
    tyre = circle(0j, radius, fill="none", stroke="on-light", stroke_width=radius / 12)
    axle = circle(0j, radius / 9, fill="on-light")
    reach_with_tyre = radius * 1.05
    return shape(reach_with_tyre, *sectors, tyre, axle)


def _letters(hub: Point, radius: float, spin: float) -> list[Stamp]:
    """The sectors' letters. They go round with the wheel but stay upright, or W would read as M."""
    from_hub = radius * 0.63
    size = radius * 0.44
    return [Stamp(hub + _on_the_wheel(colour, from_hub, spin), _letter(colour, size)) for colour in COLOURS]


@lru_cache(maxsize=64)
def _letter(colour: Colour, size: float) -> Shape:
    reach = size * 0.6
    return shape(reach, label(0j, colour.letter, size, ink_on(colour)))


@lru_cache(maxsize=64)
def _pointer(colour: Colour, reach: float) -> Shape:
    """A drop that points north."""
    up = -1j
    radius = reach * BODY
    tip = up * reach * NOSE
    shoulder = acos(BODY / NOSE)  # At this angle from north, a line from the tip touches the circle.
    north = -tau / 4  # Angles run clockwise from east.
    left, right = rect(radius, north - shoulder), rect(radius, north + shoulder)
    round_the_back = _clockwise_arc(radius, end=left, is_over_half=True)
    outline = "M", right, *round_the_back, "L", tip, "Z"
    drop = path(*outline, fill=colour.word, stroke="ink", stroke_width=reach / 12, stroke_linejoin="round")
    return shape(reach, drop)
