"""The small shapes on a maze's map."""

from cmath import rect
from functools import lru_cache
from math import tau

from tui.drawing.vector.shapes import RIGHT, Point, Shape, shape
from tui.drawing.vector.svg import circle, label, path, square, stroke

_STAR_CORNERS = [rect(11 if corner % 2 else 26, tau * (corner / 10 - 1 / 4)) for corner in range(10)]
STAR = shape(26, path("M", *_STAR_CORNERS, "Z", fill="target"))

NOTHING = shape(0)

BAY = shape(30, square(60, rx=24, fill="start-plate"))
"""The floor under S, where it stands on a block."""

EMPTY_PLACE = shape(8, circle(0j, 5, fill="none", stroke="faint", stroke_width=3))
"""An intersection with nothing on it yet, in the editor."""


def plate(colour: str) -> Shape:
    """The floor of one intersection. What can be reached has a dot too, to show without colour."""
    dot = circle(0j, 4, fill="ink") if colour == "reach" else ""
    return shape(38, square(76, rx=30, fill=colour), dot)


@lru_cache(maxsize=16)
def start_badge(radius: float) -> Shape:
    return shape(radius, circle(0j, radius, fill="start"), label(0j, "S", radius * 1.45, "paper"))


def glow(radius: float) -> Shape:
    return shape(radius, circle(0j, radius, fill="frontier-lane"))


@lru_cache(maxsize=64)
def choice(radius: float, is_faint: bool) -> Shape:
    """The dot where a line ends and the walker must choose."""
    fill, rim = ("faint", "ground") if is_faint else ("white", "choice-rim")
    return shape(radius * 1.2, circle(0j, radius, fill=fill, stroke=rim, stroke_width=radius * 0.4))


@lru_cache(maxsize=64)
def cross(colour: str) -> Shape:
    return shape(9, stroke((-6 - 6j, 6 + 6j), colour, 4.5), stroke((6 - 6j, -6 + 6j), colour, 4.5))


@lru_cache(maxsize=64)
def terminus(way: Point, colour: str, width: float) -> Shape:
    """The bar across the beginning of a line that nothing leads into."""
    aside = way * RIGHT * 6.5
    return shape(7 + width, stroke((-aside, aside), colour, width))


@lru_cache(maxsize=16)
def walker(radius: float) -> Shape:
    """The walker, facing north: an arrow on a disc in the trail's colour."""
    corners = (corner * radius for corner in (-0.74j, 0.56 + 0.56j, 0.26j, -0.56 + 0.56j))
    return shape(
        radius * 1.1,
        circle(0j, radius, fill="route", stroke="walker-rim", stroke_width=radius / 7),
        path("M", *corners, "Z", fill="white"),
    )


@lru_cache(maxsize=16)
def cursor(way: Point, width: float) -> Shape:
    """The editor's cursor: a frame round a road's arrowhead, which points the way that the road runs."""
    corners = (corner * way for corner in (-18 - 14j, 12 - 14j, 26, 12 + 14j, -18 + 14j))
    outline = path(
        "M", *corners, "Z", fill="none", stroke="cursor", stroke_width=width, stroke_linejoin="round"
    )
    return shape(26 + width, outline)


@lru_cache(maxsize=1024)
def step_number(step: int, colour: str, radius: float) -> Shape:
    size = radius * min(1.35, 3.2 / len(str(step)))
    return shape(radius, circle(0j, radius, fill=colour), label(0j, str(step), size, "paper"))


@lru_cache(maxsize=1024)
def distance(number: str) -> Shape:
    """A search's distance, to stand beside a road."""
    return shape(18, label(0j, number, 14, "muted"))
