"""Draws one square of a board: a wall, or the floor with whatever is on it."""

from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import Heading
from solvers.monocycle.rules import Colour
from tui.drawing.canvas import ARROWS, POINTERS, Canvas, Ink, Picture, line
from tui.drawing.monocycle.tracks import Lane, draw_line, draw_symbols
from tui.drawing.painter import Zoom
from tui.drawing.scene import Mark

LANDMARK_INKS = {"S": "start", "T": "target"}


class Square(NamedTuple):
    """All that decides how a free square looks."""

    landmark: str
    paper: Ink
    lanes: tuple[Lane, ...] = ()
    is_won: bool = False
    rider: tuple[Heading, Colour] | None = None
    ahead: Colour | None = None
    """The colour that would come down here, if the rider rolled straight on."""
    hint: Heading | None = None


@lru_cache(maxsize=4096)
def draw_ground(letter: str, paper: Ink, zoom: Zoom) -> Picture:
    """A wall, or a square that the ride has nothing to do with. Most are such, so this is the quick way."""
    if letter != "#":
        return draw_square(Square(letter.strip("."), paper), zoom, colourless=False)
    return Canvas(*zoom.size, "wall", "▒").picture()  # solid where there is colour


@lru_cache(maxsize=4096)
def draw_square(square: Square, zoom: Zoom, colourless: bool) -> Picture:
    canvas = Canvas(*zoom.size, square.paper)
    ink = "" if square.paper == "target" else "won" if square.is_won else "trail"
    if square.rider:
        draw_line(canvas, zoom, square.lanes, ink)
        _draw_rider(canvas, zoom, square, *square.rider, colourless)
    else:
        _draw_floor(canvas, zoom, square, ink)
    return canvas.picture()


@lru_cache(maxsize=8192)
def draw_searched(
    letter: str, mark: Mark | None, lanes: tuple[Lane, ...], zoom: Zoom, has_neighbour: bool
) -> Picture:
    """A square in a search. Only the green board has the start, and only there is T lit as the goal."""
    if not mark and letter != "T":
        return draw_ground(letter.replace("S", "."), "floor", zoom)
    # In its usual colour, a T that has not been reached would pass for the frontier.
    mark, (x, y) = mark or Mark("", "floor muted" if zoom.layer else "floor won"), zoom.label_at
    has_line = lanes and zoom.layer is None  # between five boards the route hops
    canvas = Canvas(*zoom.size, "seen" if has_line else "wall" if letter == "#" else mark.ink)
    draw_line(canvas, zoom, lanes if has_line else (), "trail")
    name = letter if letter == "T" or (letter == "S" and not zoom.layer) else ""
    ink = LANDMARK_INKS[name] if name and mark.number and not zoom.layer else mark.ink
    if name and len(name + mark.text) + has_neighbour > zoom.width:  # it would touch the number on its left
        name, mark = "", mark if mark.text != mark.number else Mark(mark.number, f"{ink} underlined")
    text = mark.text or " "
    end = min(zoom.width, max(x + 2, len(name + text) + 1))
    canvas.paste(end - len(name + text), y, (line(name, ink) + line(text, mark.ink),))
    return canvas.picture()


def outlined(picture: Picture, zoom: Zoom) -> Picture:
    """A square with the cursor at its sides."""
    canvas = Canvas(*zoom.size)
    canvas.paste(0, 0, picture)
    canvas.put_lines(zoom.width - 1, 0, "]" * zoom.height, "cursor")
    canvas.put_lines(0, 0, "[" * zoom.height * (zoom.width > 2), "cursor")
    return canvas.picture()


def _draw_floor(canvas: Canvas, zoom: Zoom, square: Square, ink: Ink) -> None:
    (x, y), landmark = zoom.label_at, square.landmark
    if not square.lanes:
        canvas.put(x, y, "•" if square.paper == "reach" else "·")
    draw_line(canvas, zoom, square.lanes, ink)
    if landmark:
        canvas.put(x - 1, y, f" {landmark} ", LANDMARK_INKS[landmark])
    draw_symbols(canvas, zoom, square.lanes, ink, bool(landmark))
    if square.hint is not None:
        canvas.put(x - 1, y, f"{landmark:1}{ARROWS[square.hint]} ", "hint")
    if square.ahead is not None:
        # The letter moves aside from a centre in use.
        is_busy = square.lanes or landmark or square.hint is not None
        place = (min(x + 2, zoom.width - 1), min(y + 1, zoom.height - 1)) if is_busy else (x, y)
        canvas.put(*place, square.ahead.letter.lower(), f"{square.ahead.word}-print")


def _draw_rider(
    canvas: Canvas, zoom: Zoom, square: Square, heading: Heading, colour: Colour, colourless: bool
) -> None:
    """Draws a patch in the colour that is down, with an outline and an arrow."""
    (x, y), patch = zoom.label_at, f"{colour.word} rider"
    across, down = (min(x, 2), 0) if square.paper == "target" or zoom.height < 3 else (3, 1)
    inside = 2 * across - 1
    if down:
        canvas.put_lines(x - across, y - 1, ["▐" + " " * inside + "▌"] * 3, "outline")
        canvas.put_lines(x - across + 1, y - 1, (edge * inside for edge in "▔ ▁"), f"{patch} outline")
    elif square.paper == "target":
        canvas.put(x - 1, y, "   ", patch)
    else:
        canvas.put(x - across, y, "▌" + " " * inside + "▐", f"{patch} outline")
    canvas.put(x, y, POINTERS[heading] + colour.letter * colourless, patch)
    if square.landmark and x:
        canvas.put(max(0, x - 2), y, square.landmark, LANDMARK_INKS[square.landmark])
    if square.hint is not None:
        side = ((0, -down), (across, 0), (0, down), (-across, 0))[square.hint]
        right, below = side if side != (0, 0) else (max(1, across), 0)
        canvas.put(x + right, y + below, ARROWS[square.hint], "hint")
