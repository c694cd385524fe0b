"""The small symbols on a board: S, T, the beads in the wheel's colours, and the hint."""

from functools import lru_cache

from solvers.monocycle.rules import Colour
from tui.drawing.monocycle.vehicle import ink_on
from tui.drawing.vector.lanes import stretch
from tui.drawing.vector.shapes import RIGHT, Point, Shape, shape
from tui.drawing.vector.svg import arrowhead, circle, element, group, label, square, stroke


@lru_cache(maxsize=64)
def start_badge(radius: float) -> Shape:
    disc = circle(0j, radius, fill="start", stroke="paper", stroke_width=radius / 7)
    return shape(radius * 1.1, disc, label(0j, "S", radius * 1.4, "paper"))


@lru_cache(maxsize=64)
def target(radius: float, colour: str = "target") -> Shape:
    tile = square(2 * radius, rx=radius / 3, fill=colour, stroke="paper", stroke_width=radius / 7)
    return shape(radius * 1.1, tile, label(0j, "T", radius * 1.5, "paper"))


START = shape(48, arrowhead(-47j, -1j, 18, fill="start"), start_badge(28).svg)
"""S, with an arrowhead that says that the rider begins facing north."""
TARGET = target(30)
NOT_THE_GOAL = shape(30, label(0j, "T", 44, "muted"))
"""T on the board of any colour but green."""


@lru_cache(maxsize=256)
def bead(colour: Colour, radius: float, has_letter: bool) -> Shape:
    """A disc in one of the wheel's colours. Among letters, green has a heavier ring."""
    ring = radius / (5 if colour == Colour.GREEN and has_letter else 9)
    disc = circle(0j, radius, fill=colour.word, stroke="ink", stroke_width=ring)
    letter = label(0j, colour.letter, radius * 1.3, ink_on(colour)) if has_letter else ""
    return shape(radius + ring, disc, letter)


def faded(symbol: Shape) -> Shape:
    return symbol._replace(svg=element("g", symbol.svg, opacity=0.55))


def hint(way: Point, move: str, size: float) -> Shape:
    """An arrow for the square that the rider should face. For a turn it bends, as the rider stays put."""
    facing_now = {"F": way, "L": way * RIGHT, "R": way / RIGHT}[move]
    tail = -way * 30
    if move != "F":
        tail -= facing_now * 34
    shaft = stretch(tail, facing_now, 0j, way, way * 8)
    head = arrowhead(way * 40, way, 38, fill="hint")
    return shape(55 * size, group(stroke(shaft, "hint", 15), head, scale=size))
