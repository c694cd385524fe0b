"""Draws one square of a board: a wall, or the floor with whatever is on it."""

from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import Heading
from solvers.monocycle.rules import BoardState, Colour
from tui.drawing.canvas import ARROWS, LIGHT, POINTERS, Canvas, Ink, Picture
from tui.drawing.painter import Zoom

LANDMARK_INKS = {"S": "start", "T": "target"}

TO_THE_SIDE = 2
"""How many characters from the centre a square's lesser symbols stand, if the square is wide enough."""

# The rider stands on a patch of the colour that is down, and these are its outlines. The large patch has
# three rows, and its sides are drawn apart from it, on the floor. The two smaller ones have one row.
LARGE_PATCH = "▔▔▔▔▔", "     ", "▁▁▁▁▁"
LARGE_PATCH_SIDES = "▐     ▌", "▐     ▌", "▐     ▌"
SMALL_PATCH = "▌   ▐"
SMALLEST_PATCH = "▌ ▐"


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
    canvas.put_spokes(zoom.label_at, square.sides_taken_back, "tried", across="┄", down="┆", weight=LIGHT)
    # On the lit goal the trail has no ink of its own, and takes that of the paper.
    trail_ink = "" if square.paper == "target" else square.trail_ink
    canvas.put_spokes(zoom.label_at, square.sides, trail_ink)
    if square.letter == "#":
        # A wall covers any trail. Its shading shows without colour, and with colour the wall looks solid.
        canvas = Canvas(*zoom.size, paper="wall", fill="▒")
    elif square.rider:
        _draw_rider(canvas, zoom, square, square.rider, colourless)
    else:
        _draw_floor(canvas, zoom, square)
    if square.has_cursor:
        has_room_for_both = zoom.width > 2  # In a narrower square, "[" would hide the symbol.
        for y in range(zoom.height):
            if has_room_for_both:
                canvas.put(0, y, "[", "cursor")
            canvas.put(zoom.width - 1, y, "]", "cursor")
    return canvas.picture()


def _draw_floor(canvas: Canvas, zoom: Zoom, square: Square) -> None:
    x, y = zoom.label_at
    beside = _right_of_centre(zoom)  # A symbol goes here if the centre is taken.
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
        is_centre_taken = square.sides or is_landmark
        place = (beside, below) if is_centre_taken else (x, y)
        ink = f"{square.offered.word}-print" if square.is_ahead else "muted"
        canvas.put(*place, square.offered.letter.lower(), ink)


def _draw_rider(canvas: Canvas, zoom: Zoom, square: Square, rider: BoardState, colourless: bool) -> None:
    """Draws a patch in the colour that is down, with an outline and an arrow."""
    x, y = zoom.label_at
    patch = f"{rider.colour.word} rider"
    left_of_centre = max(0, x - TO_THE_SIDE)
    is_goal_lit = square.paper == "target"  # A large patch would hide that.
    if zoom.height >= len(LARGE_PATCH) and not is_goal_lit:
        _put_centred(canvas, zoom, LARGE_PATCH_SIDES, "outline")
        _put_centred(canvas, zoom, LARGE_PATCH, f"{patch} outline")
    else:
        outline = SMALL_PATCH if x >= TO_THE_SIDE else SMALLEST_PATCH
        canvas.put(left_of_centre, y, outline, f"{patch} outline")
    letter = rider.colour.letter if colourless else ""
    canvas.put(x, y, POINTERS[rider.heading] + letter, patch)
    has_room_on_the_left = x > 0
    if square.letter in LANDMARK_INKS and has_room_on_the_left:
        canvas.put(left_of_centre, y, square.letter, LANDMARK_INKS[square.letter])
    if square.hint is not None:
        canvas.put(_right_of_centre(zoom), y, ARROWS[square.hint], "hint")


def _right_of_centre(zoom: Zoom) -> int:
    x, _ = zoom.label_at
    return min(x + TO_THE_SIDE, zoom.width - 1)


def _put_centred(canvas: Canvas, zoom: Zoom, rows: tuple[str, ...], ink: Ink) -> None:
    """Writes a block of text with its middle on the centre of the square."""
    x, y = zoom.label_at
    width, height = len(rows[0]), len(rows)
    canvas.put_lines(x - width // 2, y - height // 2, rows, ink)
