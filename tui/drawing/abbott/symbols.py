"""The small shapes on a maze's map. Each is drawn round the origin, `0j`.

The first argument of `shape` is how far the shape reaches from there.
"""

from cmath import rect
from functools import lru_cache
from math import tau

from tui.drawing.vector.shapes import RIGHT, Point, Shape, shape
from tui.drawing.vector.svg import circle, label, path, square, stroke


def _star(tip_radius: float, notch_radius: float) -> Shape:
    """A star with five tips, and a notch between each two."""
    corners = []
    for number in range(10):
        radius = tip_radius if number % 2 == 0 else notch_radius
        turns = number / 10 - 1 / 4  # The quarter turn back puts the first tip at the top.
        corners.append(rect(radius, tau * turns))
    return shape(tip_radius, path("M", *corners, "Z", fill="target"))


STAR = _star(tip_radius=26, notch_radius=11)

NOTHING = shape(0)

BAY = shape(30, square(side=60, rx=24, fill="start-plate"))
"""The floor under S, where it stands on a block."""

EMPTY_PLACE = shape(8, circle(0j, radius=5, fill="none", stroke="faint", stroke_width=3))
"""An intersection with nothing on it yet, in the editor."""


def plate(colour: str) -> Shape:
    """The floor of one intersection. What can be reached has a dot too, to show without colour."""
    dot = circle(0j, radius=4, fill="ink") if colour == "reach" else ""
    return shape(38, square(side=76, rx=30, fill=colour), dot)


@lru_cache(maxsize=16)
def start_badge(radius: float) -> Shape:
    letter = label(0j, "S", size=radius * 1.45, colour="paper")
    return shape(radius, circle(0j, radius, fill="start"), letter)


def glow(radius: float) -> Shape:
    return shape(radius, circle(0j, radius, fill="frontier-lane"))


@lru_cache(maxsize=64)
def choice(radius: float, is_faint: bool) -> Shape:
    """The dot where a line ends and the walker must choose."""
    fill, rim = ("faint", "ground") if is_faint else ("white", "choice-rim")
    rim_width = radius * 0.4
    reach = radius * 1.2  # Half of the rim lies outside the circle.
    return shape(reach, circle(0j, radius, fill=fill, stroke=rim, stroke_width=rim_width))


@lru_cache(maxsize=64)
def cross(colour: str) -> Shape:
    one_diagonal = stroke((-6 - 6j, 6 + 6j), colour, width=4.5)
    other_diagonal = stroke((6 - 6j, -6 + 6j), colour, width=4.5)
    return shape(9, one_diagonal, other_diagonal)


@lru_cache(maxsize=64)
def terminus(way: Point, colour: str, width: float) -> Shape:
    """The bar across the beginning of a line that nothing leads into."""
    aside = way * RIGHT * 6.5
    return shape(7 + width, stroke((-aside, aside), colour, width))


@lru_cache(maxsize=16)
def walker(radius: float) -> Shape:
    """The walker, facing north: an arrow on a disc in the trail's colour."""
    tip, notch = -0.74j, 0.26j
    right_wing, left_wing = 0.56 + 0.56j, -0.56 + 0.56j
    corners = [corner * radius for corner in (tip, right_wing, notch, left_wing)]
    return shape(
        radius * 1.1,
        circle(0j, radius, fill="route", stroke="walker-rim", stroke_width=radius / 7),
        path("M", *corners, "Z", fill="white"),
    )


@lru_cache(maxsize=16)
def cursor(way: Point, width: float) -> Shape:
    """The editor's cursor: a frame round a road's arrowhead, which points the way that the road runs."""
    # The frame is given pointing east: a box from `back` to `front`, with a tip beyond that.
    back, front, tip = -18, 12, 26
    aside = 14j
    pointing_east = back - aside, front - aside, tip, front + aside, back + aside
    corners = [corner * way for corner in pointing_east]
    outline = path(
        "M", *corners, "Z", fill="none", stroke="cursor", stroke_width=width, stroke_linejoin="round"
    )
    return shape(tip + width, outline)


@lru_cache(maxsize=1024)
def step_number(step: int, colour: str, radius: float) -> Shape:
    digits = str(step)
    usual_size = radius * 1.35
    size_that_fits = radius * (3.2 / len(digits))  # It is the smaller one from three digits on.
    size = min(usual_size, size_that_fits)
    return shape(radius, circle(0j, radius, fill=colour), label(0j, digits, size, colour="paper"))


@lru_cache(maxsize=1024)
def distance(number: str) -> Shape:
    """A search's distance, to stand beside a road."""
    return shape(18, label(0j, number, size=14, colour="muted"))
