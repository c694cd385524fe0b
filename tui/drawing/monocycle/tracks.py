"""Draws the trail on one square: a line for each lane, with its colour's letter and an arrow."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, cast

from solvers.core.geometry import OFFSETS, Cell, Heading, ahead, distance, heading_between
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.canvas import ARROWS, LIGHT, Canvas, Point, junction
from tui.drawing.painter import Zoom
from tui.drawing.trail import Pass

ABOUT_TURNS = "∩⊃∪⊂"
"""By the heading before the turn."""


class Lane(NamedTuple):
    """One way through a square, and the colour that touched the square on it."""

    colour: Colour
    came: Heading | None
    left: Heading | None

    @property
    def is_about_turn(self) -> bool:
        return self.came is not None and self.left == self.came.opposite


@lru_cache(maxsize=4096)
def lanes_of(passes: tuple[Pass, ...]) -> tuple[Lane, ...]:
    """The latest first. It hides earlier passes that went exactly the same way."""
    latest: dict[tuple[Heading | None, Heading | None], Lane] = {}
    for _, state, came, left in passes:
        if (came, left) not in latest:
            latest[came, left] = Lane(cast("BoardState", state).colour, came, left)
    return tuple(latest.values())


def course(lane: Lane, lanes: Sequence[Lane]) -> list[Point]:
    """The corners of a lane's line. It keeps to the right at an edge that is crossed both ways.

    They are measured from the square's centre. Its edges are at ±2, and lanes that lie side by side at ±1.
    """
    came, left = lane.came, lane.left
    entry = exit_ = (0, 0)
    if came is not None and any(other.left == came.opposite for other in lanes):
        entry = _moved(entry, came.after("R"))
    if left is not None and any(other.came == left.opposite for other in lanes):
        exit_ = _moved(exit_, left.after("R"))

    if came is None or left is None:
        middle = [exit_ if came is None else entry]
    elif lane.is_about_turn:
        middle = [_moved(entry, came), _moved(exit_, came)]
    elif came == left:
        middle = [entry, exit_]
    else:
        middle = [(entry[0] + exit_[0], entry[1] + exit_[1])]
    first = [] if came is None else [_moved(entry, came, -2)]
    last = [] if left is None else [_moved(exit_, left, 2)]
    return first + middle + last


def colour_ahead(board: Board, rider: BoardState, cell: Cell) -> Colour | None:
    """The colour that would come down on a square, if the rider can roll straight to it."""
    (row, column), (down, right) = rider.cell, OFFSETS[rider.heading]
    squares = distance(rider.cell, cell)
    if not squares or cell != (row + squares * down, column + squares * right) or board.is_goal(rider):
        return None
    first, last = sorted((board.index_of(rider.cell), board.index_of(cell)))
    if "#" in board.plan[first : last + 1 : (last - first) // squares]:
        return None
    return COLOURS[(rider.colour + squares) % len(COLOURS)]


def _moved(point: Point, way: Heading, steps: int = 1) -> Point:
    down, right = OFFSETS[way]
    return point[0] + steps * right, point[1] + steps * down


def draw_tracks(canvas: Canvas, zoom: Zoom, lanes: Sequence[Lane], in_colour: bool, landmark: str) -> None:
    """Without `in_colour` there are only lines and arrows, in the paper's own ink."""
    lines = [(lane, _line(lane, lanes, zoom)) for lane in lanes]
    for lane, places in reversed(lines):
        for (y, x), glyph in places.items():
            canvas.put(x, y, glyph, f"{lane.colour.word}-line" if in_colour else "")
    if not in_colour:
        return
    centre = zoom.label_at[::-1]
    padding = " " * (zoom.height > 2)
    taken = _around(centre, 2 * len(padding)) if landmark else set()
    for lane, places in lines:
        others = {place for other, its_places in lines if other != lane for place in its_places}
        costs = {}
        for place, glyph in places.items():
            # A letter would rather not cover an arrow, another lane, or a corner of an about-turn.
            covers = (glyph in ARROWS) + 2 * (place in others) + 2 * (lane.is_about_turn and glyph in "╭╮╰╯")
            if place not in taken:
                costs[place] = covers, distance(place, centre)
        if costs and not (landmark and lane.came is None):
            y, x = min(costs, key=costs.__getitem__)
            taken |= _around((y, x), 2 * len(padding))
            canvas.put(
                x - len(padding), y, padding + lane.colour.letter + padding, f"{lane.colour.word}-print"
            )


def draw_print(canvas: Canvas, zoom: Zoom, lanes: Sequence[Lane]) -> None:
    """For a square of one row, which has room for only one colour and the way on."""
    lane = next((lane for lane in lanes if lane.is_about_turn), lanes[0])
    sides = {lane.left, None if lane.came is None else lane.came.opposite}
    if lane.came is not None and lane.is_about_turn:
        arrow = ABOUT_TURNS[lane.came]
    elif lane.left is None:
        arrow = " "
    elif any(other.came == lane.left.opposite and other.left is not None for other in lanes):
        arrow = "↔" if lane.left in (Heading.EAST, Heading.WEST) else "↕"
    else:
        arrow = ARROWS[lane.left]
    letter = lane.colour.letter
    if zoom.width == 2:
        text = arrow + letter if arrow in "←⊂" else letter + arrow
    elif arrow in "←⊂" or (arrow in "↑↓" and Heading.EAST in sides):
        text = arrow + letter + ("─" if Heading.EAST in sides else " ")
    else:
        text = ("─" if Heading.WEST in sides else " ") + letter + arrow
    canvas.put(0, 0, text, f"{lane.colour.word}-line")
    canvas.put(text.index(letter), 0, letter, f"{lane.colour.word}-print")


def _around(place: Cell, reach: int) -> set[Cell]:
    return {(place[0], place[1] + aside) for aside in range(-reach, reach + 1)}


def _line(lane: Lane, lanes: Sequence[Lane], zoom: Zoom) -> dict[Cell, str]:
    """The characters of a lane's line, each by its y and x in the tile."""
    (x, y), aside = zoom.label_at, max(1, zoom.width // 4)
    xs = -1, x - aside, x, x + aside, zoom.width
    ys = -1, max(0, y - 1), y, y + 1, zoom.height
    corners = [(ys[down + 2], xs[right + 2]) for right, down in course(lane, lanes)]
    path = corners[:1]
    for corner in corners[1:]:
        while path[-1] != corner:
            path.append(
                min((ahead(path[-1], way) for way in Heading), key=lambda near: distance(near, corner))
            )

    arms: dict[Cell, dict[Heading, int]] = {place: {} for place in path}
    for place, following in pairwise(path):
        if (way := heading_between(place, following)) is not None:
            arms[place][way] = arms[following][way.opposite] = LIGHT
    glyphs = {(y, x): junction(arms[y, x]) for y, x in path if 0 <= y < zoom.height and 0 <= x < zoom.width}
    if lane.left is not None and glyphs[path[-2]] in "─│":
        glyphs[path[-2]] = ARROWS[lane.left]
    return glyphs
