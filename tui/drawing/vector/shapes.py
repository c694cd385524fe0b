"""What a drawing is made of: small shapes in SVG, each stamped wherever it is needed.

A point is a complex number, x + yj, with y running down. Multiplying a direction by `RIGHT` turns it right.
"""

from typing import NamedTuple

from solvers.core.geometry import OFFSETS, Heading

Point = complex
RIGHT = 1j
PITCH = 100
"""The distance from one cell's centre to the next, in the drawing's units."""


class Shape(NamedTuple):
    """Some SVG near the origin, and the corners of a box that holds it."""

    svg: str
    low: Point
    """The top left corner, where x and y are lowest."""
    high: Point
    """The bottom right corner."""
    is_line: bool = False
    """Whether an animation draws it from one end to the other."""


class Stamp(NamedTuple):
    """A shape in its place."""

    at: Point
    shape: Shape
    step: int = 0
    """The step of an animation at which it appears."""
    turn: float = 0
    """In degrees, clockwise."""


def shape(reach: float, *parts: str) -> Shape:
    """A shape whose parts lie within `reach` of the origin."""
    return Shape("".join(parts), low=complex(-reach, -reach), high=complex(reach, reach))


def toward(way: Heading) -> Point:
    down, right = OFFSETS[way]
    return complex(right, down)
