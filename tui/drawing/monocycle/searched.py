"""Draws a searched square of a board, as a wheel that fills as its colours arrive."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from solvers.monocycle.rules import COLOURS, Colour
from tui.drawing.monocycle.symbols import REACH_WITH_RIM
from tui.drawing.monocycle.vehicle import sector, sector_letter
from tui.drawing.scene import SYMBOLS, Mark
from tui.drawing.vector.illustrator import KeyLine
from tui.drawing.vector.marks import MEANINGS, mark_shape
from tui.drawing.vector.shapes import PITCH, Shape, shape
from tui.drawing.vector.svg import circle, label, square

TILE = 96
"""The side of a searched square's tile. It is less than `PITCH`, so that the grid shows between tiles."""
ROUTE_TILE = TILE * 0.68
"""A distance on the route has a smaller tile, so that the route's line shows between the numbers."""
WHEEL_RADIUS = 38
HUB_RADIUS = 20
SCALE_FOR_NUMBERS = 0.2
"""The least scale at which a number that fills a square can be read."""
SCALE_FOR_HUBS = 0.34
"""The least scale at which a number in the hub of a wheel can be read."""
SCALE_FOR_LETTERS = 0.5
"""The least scale at which the letters on a wheel's sectors can be read."""

FLOOR = square(TILE, fill="floor")
"""The patch under a wheel. An animation draws each mark over what was there, and this hides an S or a T."""
LIT_WIDTH = 9
"""The width of the line that lights a square on which a new colour has come down."""
LIT_RING_RADIUS = WHEEL_RADIUS + 5
"""The ring's line lies just outside the wheel."""
LIT_RING = circle(0j, LIT_RING_RADIUS, fill="none", stroke="frontier-edge", stroke_width=LIT_WIDTH)
LIT_BORDER = square(TILE - LIT_WIDTH, rx=10, fill="none", stroke="frontier-edge", stroke_width=LIT_WIDTH)
"""A square with all five colours has no wheel to ring, so it is lit just inside the edge of its tile."""

VEIL = shape(PITCH / 2, square(TILE, rx=TILE / 7, fill="seen", opacity=0.62))
"""A veil lies over each wheel while a route is on show, so that the route stands out."""


@lru_cache(maxsize=4096)
def searched_square(mark: Mark, scale: float) -> Shape:
    """A tile with its mark. A mark with no wheel is a plain distance."""
    if scale < SCALE_FOR_NUMBERS:
        mark = mark._replace(number="")
    is_fault = mark.ink in SYMBOLS
    if is_fault or not mark.wheel:
        side = ROUTE_TILE if mark.ink == "route" else TILE
        return mark_shape(mark, side, scale)
    if mark.ink == "route":  # The route's own line needs the room.
        return shape(PITCH / 2, _tile("seen"))
    is_lit = mark.ink == "frontier"
    if len(mark.wheel) == len(COLOURS):  # No colour is left to arrive, so the wheel goes quiet.
        tile = (_tile("seen") + LIT_BORDER) if is_lit else _tile(mark.ink)
        return shape(PITCH / 2, tile, _quiet_number(mark))
    ground = _tile("cursor") if mark.ink == "cursor" else FLOOR
    labels = ""
    if mark.number and scale >= SCALE_FOR_HUBS:
        labels = _hub(mark.number)
    elif scale >= SCALE_FOR_LETTERS:
        labels = "".join(sector_letter(COLOURS[colour], WHEEL_RADIUS) for colour in mark.wheel)
    return shape(PITCH / 2, ground, LIT_RING if is_lit else "", _wheel(mark.wheel), labels)


@lru_cache(maxsize=16)
def answer(seconds: int, radius: float) -> Shape:
    """The end of the shortest route, with its time."""
    ring = circle(0j, radius, fill="green", stroke="ink", stroke_width=radius / 8)
    inside_the_ring = radius * 0.9
    number = _number_in_disc(str(seconds), inside_the_ring, "on-light")
    return shape(radius * REACH_WITH_RIM, ring, number)


def key(marks: Collection[Mark]) -> Iterator[KeyLine]:
    """The key to a board of wheels."""
    inks = {mark.ink for mark in marks}
    filling = Mark("", "seen", wheel=(Colour.BLACK, Colour.RED))
    full = Mark("7", "seen", wheel=COLOURS)
    yield _key_symbol(filling), "Reached. A wheel fills with the colours that have come down here."
    yield (
        _key_symbol(full),
        "A number is the first time here with green down. A plain tile has had all five colours.",
    )
    if "frontier" in inks:
        lit = filling._replace(ink="frontier")
        yield _key_symbol(lit), "A new colour has just come down here, and the search goes on from it."
    for ink in SYMBOLS:
        if ink in inks:
            yield _key_symbol(Mark("", ink)), MEANINGS[ink]


def _key_symbol(mark: Mark) -> str:
    """A mark for the key, at a scale that leaves out no detail."""
    return searched_square(mark, scale=1).svg


def _tile(ink: str) -> str:
    return mark_shape(Mark("", ink), side=TILE, scale=1).svg


def _wheel(colours: Collection[int]) -> str:
    """A wheel with green at the bottom, as the rider starts. It has only these sectors."""
    # The empty part is faintly shaded, or on a light floor it would pass for the white sector.
    rim = circle(0j, WHEEL_RADIUS, fill="empty-sector", fill_opacity=0.45, stroke="muted", stroke_width=2)
    return rim + "".join(sector(COLOURS[colour], WHEEL_RADIUS) for colour in colours)


def _hub(number: str) -> str:
    disc = circle(0j, HUB_RADIUS, fill="paper", stroke="muted", stroke_width=1.5)
    return disc + _number_in_disc(number, HUB_RADIUS, "ink")


def _number_in_disc(number: str, radius: float, colour: str) -> str:
    size_in_radii = _font_size(number, usual=1.35, room=3.1)
    return label(0j, number, radius * size_in_radii, colour)


def _quiet_number(mark: Mark) -> str:
    if not mark.number:
        return ""
    size = _font_size(mark.number, usual=42, room=126)
    return label(0j, mark.number, size, "paper" if mark.ink == "cursor" else "quiet")


def _font_size(number: str, usual: float, room: float) -> float:
    """The size of a number's digits, in the same unit as `usual` and `room`. A long number is smaller."""
    size_that_fits = room / len(number)
    return min(usual, size_that_fits)
