"""Draws the trail through one square: a line, with a dot where green came down and a few arrowheads."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from solvers.core.geometry import Cell, Heading, ahead, distance, heading_between
from solvers.monocycle.rules import BoardState, Colour
from tui.drawing.canvas import HEAVY, POINTERS, Canvas, Ink, junction
from tui.drawing.painter import Zoom
from tui.drawing.trail import Pass

ARROWHEAD_COLOUR = Colour.RED
"""A square has an arrowhead where this came down: one square in five, between the green dots."""


class Lane(NamedTuple):
    """One way through a square, and the colour that touched the square on it."""

    colour: Colour
    came: Heading | None
    left: Heading | None


@lru_cache(maxsize=4096)
def lanes_of(passes: tuple[Pass, ...]) -> tuple[Lane, ...]:
    """A square's different lanes, the latest first."""
    lanes = (Lane(cast("BoardState", state).colour, came, left) for _, state, came, left in passes)
    return tuple(dict.fromkeys(lanes))


def draw_line(canvas: Canvas, zoom: Zoom, lanes: Sequence[Lane], ink: Ink) -> None:
    arms: dict[Cell, dict[Heading, int]] = {}
    for lane in lanes:
        for place, following in pairwise(_path(lane, lanes, zoom)):
            if (way := heading_between(place, following)) is not None:
                arms.setdefault(place, {})[way] = arms.setdefault(following, {})[way.opposite] = HEAVY
    for (y, x), sides in arms.items():
        canvas.put(x, y, junction(sides), ink)


def draw_symbols(canvas: Canvas, zoom: Zoom, lanes: Sequence[Lane], ink: Ink, is_landmark: bool) -> None:
    """Adds the arrowheads and the green dots to a line."""
    centre = zoom.label_at[::-1]
    for lane in sorted(lanes, key=lambda lane: lane.colour == Colour.GREEN):
        inside = [(y, x) for y, x in _path(lane, lanes, zoom) if 0 <= y < zoom.height and 0 <= x < zoom.width]
        y, x = min(inside, key=lambda place: distance(place, centre))
        if is_landmark:
            y, x = centre[0], min(centre[1] + 2, zoom.width - 1)
        elif lane.colour == ARROWHEAD_COLOUR and lane.left is not None:
            canvas.put(*inside[-1][::-1], POINTERS[lane.left], ink)
        if lane.colour == Colour.GREEN and lane.came is not None:
            canvas.put(x, y, "●", "green-print")


def _path(lane: Lane, lanes: Sequence[Lane], zoom: Zoom) -> list[Cell]:
    """The y and x of each character of a lane, from just outside the tile to just outside it."""
    (x, y), aside = zoom.label_at, zoom.width // 4
    xs = -1, x - aside, x, x + aside, zoom.width
    ys = -1, max(0, y - 1), y, min(y + 1, zoom.height - 1), zoom.height
    corners = [(ys[down + 2], xs[right + 2]) for down, right in _corners(lane, lanes)]
    path = corners[:1]
    for corner in corners[1:]:
        while path[-1] != corner:
            neighbours = (ahead(path[-1], way) for way in Heading)
            path.append(min(neighbours, key=lambda near: distance(near, corner)))
    return path


def _corners(lane: Lane, lanes: Sequence[Lane]) -> list[Cell]:
    """The corners of a lane's line. It keeps to the left at an edge that is crossed both ways.

    They are measured from the square's centre. Its edges are at ±2, and lanes that lie side by side at ±1.
    """
    came, left = lane.came, lane.left
    entry = exit_ = (0, 0)
    if came is not None and any(other.left == came.opposite for other in lanes):
        entry = ahead(entry, came.after("L"))
    if left is not None and any(other.came == left.opposite for other in lanes):
        exit_ = ahead(exit_, left.after("L"))

    if came is None or left is None:
        middle = [exit_ if came is None else entry]
    elif left == came.opposite:
        middle = [entry, exit_]
    elif left == came:  # it changes lane away from the centre, where another lane may bend
        way = came.opposite if entry == (0, 0) else came
        middle = [ahead(entry, way), ahead(exit_, way)]
    else:
        middle = [(entry[0] + exit_[0], entry[1] + exit_[1])]
    first = [] if came is None else [ahead(ahead(entry, came.opposite), came.opposite)]
    last = [] if left is None else [ahead(ahead(exit_, left), left)]
    return first + middle + last
