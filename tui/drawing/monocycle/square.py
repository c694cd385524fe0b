"""Draws one square of a board: a wall, or the floor with whatever is on it."""

from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import Heading
from solvers.monocycle.rules import BoardState, Colour
from tui.drawing.canvas import ARROWS, LIGHT, POINTERS, Canvas, Ink, Picture, junction
from tui.drawing.painter import Zoom

LANDMARK_INKS = {"S": "start", "T": "target"}


class Square(NamedTuple):
    """All that decides how a square looks."""

    letter: str
    paper: Ink = "floor"
    sides: frozenset[Heading] = frozenset()
    """Where the trail crosses its edges."""
    sides_taken_back: frozenset[Heading] = frozenset()
    """Where rolls that were undone crossed its edges."""
    trail_ink: Ink = "trail"
    has_green: bool = False
    """Whether green came down here."""
    arrowhead: Heading | None = None
    offered: Colour | None = None
    """The colour that would come down here, if the rider rolled here in a straight line."""
    is_ahead: bool = False
    """Whether the rider already faces this way."""
    rider: BoardState | None = None
    hint: Heading | None = None
    has_cursor: bool = False


@lru_cache(maxsize=4096)
def draw_square(square: Square, zoom: Zoom, colourless: bool) -> Picture:
    canvas = Canvas(*zoom.size, square.paper)
    _draw_taken_back(canvas, zoom, square.sides_taken_back)
    canvas.put_spokes(zoom.label_at, square.sides, "" if square.paper == "target" else square.trail_ink)
    if square.letter == "#":
        canvas = Canvas(*zoom.size, "wall", "▒")  # It looks solid on a screen that has colour.
    elif square.rider:
        _draw_rider(canvas, zoom, square, square.rider, colourless)
    else:
        _draw_floor(canvas, zoom, square)
    if square.has_cursor:
        for y in range(zoom.height):
            canvas.put(0, y, "[" if zoom.width > 2 else "", "cursor")
            canvas.put(zoom.width - 1, y, "]", "cursor")
    return canvas.picture()


def _draw_taken_back(canvas: Canvas, zoom: Zoom, sides: frozenset[Heading]) -> None:
    """Draws a thin, dotted line from the centre to each of these sides."""
    x, y = zoom.label_at
    if Heading.NORTH in sides:
        canvas.put_lines(x, 0, ["┆"] * y, "tried")
    if Heading.SOUTH in sides:
        canvas.put_lines(x, y, ["┆"] * zoom.height, "tried")
    if Heading.WEST in sides:
        canvas.put(0, y, "┄" * x, "tried")
    if Heading.EAST in sides:
        canvas.put(x, y, "┄" * zoom.width, "tried")
    if sides:
        canvas.put(x, y, junction(dict.fromkeys(sides, LIGHT)), "tried")


def _draw_floor(canvas: Canvas, zoom: Zoom, square: Square) -> None:
    x, y = zoom.label_at
    beside = min(x + 2, zoom.width - 1)  # What finds the centre in use is put here.
    is_landmark = square.letter in LANDMARK_INKS
    if is_landmark:
        canvas.put(x - 1, y, f" {square.letter} ", LANDMARK_INKS[square.letter])
    elif square.arrowhead is not None:
        canvas.put(x, y, POINTERS[square.arrowhead], square.trail_ink)
    elif not (square.sides or square.sides_taken_back):
        canvas.put(x, y, "•" if square.paper == "reach" else "·")
    if square.has_green:
        canvas.put(beside if is_landmark else x, y, "●", "green-print")
    if square.offered is not None:
        below = min(y + 1, zoom.height - 1)
        place = (beside, below) if square.sides or is_landmark else (x, y)
        ink = f"{square.offered.word}-print" if square.is_ahead else "muted"
        canvas.put(*place, square.offered.letter.lower(), ink)


def _draw_rider(canvas: Canvas, zoom: Zoom, square: Square, rider: BoardState, colourless: bool) -> None:
    """Draws a patch in the colour that is down, with an outline and an arrow."""
    x, y = zoom.label_at
    patch = f"{rider.colour.word} rider"
    if zoom.height >= 3 and square.paper != "target":  # A large patch would hide that the goal is lit.
        canvas.put_lines(x - 3, y - 1, ["▐     ▌"] * 3, "outline")
        canvas.put_lines(x - 2, y - 1, ["▔▔▔▔▔", "     ", "▁▁▁▁▁"], f"{patch} outline")
    else:
        canvas.put(max(0, x - 2), y, "▌   ▐" if x >= 2 else "▌ ▐", f"{patch} outline")
    letter = rider.colour.letter if colourless else ""
    canvas.put(x, y, POINTERS[rider.heading] + letter, patch)
    if square.letter in LANDMARK_INKS and x:
        canvas.put(max(0, x - 2), y, square.letter, LANDMARK_INKS[square.letter])
    if square.hint is not None:
        canvas.put(min(x + 2, zoom.width - 1), y, ARROWS[square.hint], "hint")
