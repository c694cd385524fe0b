"""Draws the monocycle from the side, so the colour at the wheel's bottom is the one on the ground."""

from cmath import rect
from functools import lru_cache
from math import tau
from typing import NamedTuple, cast

from solvers.core.geometry import QUARTER_TURNS
from solvers.core.puzzle import AnyVisit
from solvers.monocycle.rules import COLOURS, BoardState, Colour
from tui.drawing.vector.shapes import Point, Shape, Stamp, shape
from tui.drawing.vector.svg import circle, label, path, rectangle, stroke

SECTOR = tau / len(COLOURS)


class Pose(NamedTuple):
    """The monocycle at one moment, with its angles in degrees."""

    bearing: int
    spin: int
    colour: Colour

    @classmethod
    def of(cls, visit: AnyVisit, share: float) -> "Pose":
        """The pose a share of the way from a visit's parent to the visit."""
        state, to_go = cast("BoardState", visit.state), 1 - share if visit.parent else 0
        turning = QUARTER_TURNS[visit.move] * to_go if to_go else 0
        rolled = state.colour - (to_go if visit.move == "F" else 0)
        # In steps of 6°, so that there are few pictures to make and keep.
        bearing, spin = 6 * round(15 * (state.heading - turning)), 6 * round(12 * rolled)
        return cls(bearing, spin, COLOURS[round(rolled) % 5])


def on_the_board(at: Point, pose: Pose, radius: float, has_letters: bool) -> list[Stamp]:
    """The wheel, on a pointer that shows the heading in the colour that is down."""
    return [
        Stamp(at, _pointer(pose.colour, radius), turn=pose.bearing),
        Stamp(at, wheel(radius * 0.8, has_letters), turn=pose.spin),
    ]


def portrait(pose: Pose) -> list[Stamp]:
    """The whole monocycle on its patch of ground, in a square of 100 units."""
    hub = 50 + 56j
    ground = rectangle(0j, 56 + 6j, rx=3, fill=pose.colour.word, stroke="ink", stroke_width=0.8)
    saddle = "M", -13 - 53j, "Q", -45j, 14 - 52j, "Q", 13 - 45j, -44j, "Q", -13 - 44j, -13 - 53j
    frame = stroke((0j, -46j), "paper", 5), stroke((0j, -46j), "muted", 3), path(*saddle, fill="ink")
    pedals = (rectangle(side * 10 + 0j, 3 + 7j, rx=1, fill="ink", stroke="paper") for side in (-1, 1))
    cranks = shape(16, stroke((-10, 10), "ink", 2), *pedals, circle(0j, 3, fill="ink"))
    return [
        Stamp(hub + 40j, shape(30, ground)),
        Stamp(hub, shape(38, circle(0j, 35, fill="none", stroke="muted", stroke_width=4))),
        Stamp(hub, wheel(33, has_letters=True), turn=pose.spin),
        Stamp(hub, shape(55, *frame)),
        Stamp(hub, cranks, turn=pose.spin),
    ]


@lru_cache(maxsize=64)
def wheel(radius: float, has_letters: bool) -> Shape:
    """The wheel, with green down."""
    parts = []
    for colour in COLOURS:
        middle = tau / 4 - colour * SECTOR
        first, last = rect(radius, middle - SECTOR / 2), rect(radius, middle + SECTOR / 2)
        outline = "M", 0j, "L", first, "A", radius, radius, 0, 0, 1, last, "Z"
        parts.append(path(*outline, fill=colour.word, stroke="on-light", stroke_width=radius / 30))
        if has_letters:  # each stands upright when it is down
            letter = label(radius * 0.66j, colour.letter, radius * 0.42, ink_on(colour))
            parts.append(f'<g transform="rotate({-72 * colour})">{letter}</g>')
    tyre = circle(0j, radius, fill="none", stroke="on-light", stroke_width=radius / 12)
    return shape(radius * 1.05, *parts, tyre, circle(0j, radius / 9, fill="on-light"))


def ink_on(colour: Colour) -> str:
    return "on-light" if colour in (Colour.GREEN, Colour.WHITE) else "on-dark"


@lru_cache(maxsize=64)
def _pointer(colour: Colour, radius: float) -> Shape:
    """A drop that points north."""
    left, right = (rect(radius, -tau / 4 + side * tau / 6.6) for side in (-1, 1))
    outline = "M", right, "A", radius, radius, 0, 1, 1, left, "L", -1.75j * radius, "Z"
    halo = path(*outline, fill="none", stroke="paper", stroke_width=radius / 3.5, stroke_linejoin="round")
    drop = path(*outline, fill=colour.word, stroke="ink", stroke_width=radius / 9, stroke_linejoin="round")
    return shape(radius * 1.9, halo, drop)
