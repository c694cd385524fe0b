"""Where a trail runs inside a square, and the colours ahead. No characters or inks are chosen here."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from solvers.core.geometry import OFFSETS, Cell, Heading, distance
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.canvas import Point
from tui.drawing.trail import Pass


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
