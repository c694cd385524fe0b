"""The small symbols on a board: S, T, the beads in the wheel's colours, and the hint."""

from functools import lru_cache

from solvers.monocycle.rules import Colour
from tui.drawing.monocycle.vehicle import ink_on
from tui.drawing.vector.lanes import stretch
from tui.drawing.vector.shapes import RIGHT, Point, Shape, shape
from tui.drawing.vector.svg import arrowhead, circle, element, group, label, square, stroke

REACH_WITH_RIM = 1.1
"""How far a badge reaches with its rim, as a multiple of its radius."""


@lru_cache(maxsize=64)
def start_badge(radius: float) -> Shape:
    disc = circle(0j, radius, fill="start", stroke="paper", stroke_width=radius / 7)
    letter = label(0j, "S", size=radius * 1.4, colour="paper")
    return shape(radius * REACH_WITH_RIM, disc, letter)


@lru_cache(maxsize=64)
def target(radius: float, colour: str = "target") -> Shape:
    tile = square(side=2 * radius, rx=radius / 3, fill=colour, stroke="paper", stroke_width=radius / 7)
    letter = label(0j, "T", size=radius * 1.5, colour="paper")
    return shape(radius * REACH_WITH_RIM, tile, letter)


_UP = -1j
_NORTH_ARROWHEAD = arrowhead(tip=47 * _UP, direction=_UP, length=18, fill="start")
_START_REACH = 48
START = shape(_START_REACH, _NORTH_ARROWHEAD, start_badge(radius=28).svg)
"""S, with an arrowhead that says that the rider begins facing north."""
TARGET = target(radius=30)
_LETTER_REACH = 30
NOT_THE_GOAL = shape(_LETTER_REACH, label(0j, "T", size=44, colour="muted"))
"""T on the board of any colour but green."""


@lru_cache(maxsize=256)
def bead(colour: Colour, radius: float, has_letter: bool) -> Shape:
    """A disc in one of the wheel's colours. Among letters, green has a heavier ring."""
    heavy_ring, light_ring = radius / 5, radius / 9
    ring = heavy_ring if colour == Colour.GREEN and has_letter else light_ring
    disc = circle(0j, radius, fill=colour.word, stroke="ink", stroke_width=ring)
    letter = label(0j, colour.letter, size=radius * 1.3, colour=ink_on(colour)) if has_letter else ""
    return shape(radius + ring, disc, letter)


def faded(symbol: Shape) -> Shape:
    return symbol._replace(svg=element("g", symbol.svg, opacity=0.55))


def hint(way: Point, move: str, enlargement: float) -> Shape:
    """An arrow for the square that the rider should face. For a turn it bends, as the rider stays put."""
    # `way` is the rider's direction after the move, so the opposite turn gives its direction now.
    if move == "L":
        facing_now = way * RIGHT
    elif move == "R":
        facing_now = way / RIGHT  # Dividing by `RIGHT` turns a direction left.
    else:
        facing_now = way
    straight_length, bend_width = 30, 34
    tail = -way * straight_length
    if move != "F":
        tail -= facing_now * bend_width
    under_the_head = way * 8
    # The shaft bends from its tail to the square's centre, and then runs straight on.
    centre_line = stretch(bend_start=tail, way_in=facing_now, bend_end=0j, way_out=way, end=under_the_head)
    shaft = stroke(centre_line, "hint", width=15)
    head = arrowhead(tip=way * 40, direction=way, length=38, fill="hint")
    reach = 55 * enlargement
    return shape(reach, group(shaft, head, scale=enlargement))
