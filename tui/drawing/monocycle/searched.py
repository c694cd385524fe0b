"""Draws a searched square of a board, as a wheel that fills as its colours arrive."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from solvers.monocycle.rules import COLOURS, Colour
from tui.drawing.monocycle.vehicle import sector, sector_letter
from tui.drawing.scene import SYMBOLS, Mark
from tui.drawing.vector.illustrator import KeyLine
from tui.drawing.vector.marks import MEANINGS, mark_shape
from tui.drawing.vector.shapes import PITCH, Shape, shape
from tui.drawing.vector.svg import circle, label, square

TILE, WHEEL_RADIUS, HUB_RADIUS = 96, 40, 22
SCALE_FOR_NUMBERS = 0.2
"""The least scale at which a number that fills a square can be read."""
SCALE_FOR_HUBS = 0.3
"""The least scale at which a number in the hub of a wheel can be read."""
SCALE_FOR_LETTERS = 0.5
"""The least scale at which the letters on a wheel's sectors can be read."""

VEIL = shape(PITCH / 2, square(TILE, rx=TILE / 7, fill="seen", opacity=0.62))
"""A veil lies over each wheel while a route is on show, so that the route stands out."""


@lru_cache(maxsize=4096)
def searched_square(mark: Mark, scale: float) -> Shape:
    """A tile with its mark. A mark with no wheel is a plain distance."""
    if scale < SCALE_FOR_NUMBERS:
        mark = mark._replace(number="")
    if not mark.wheel or mark.ink in SYMBOLS:
        return mark_shape(mark, TILE * 0.68 if mark.ink == "route" else TILE, scale)
    if mark.ink == "route":  # The route's own line needs the room.
        return shape(PITCH / 2, _tile("seen"))
    if len(mark.wheel) == len(COLOURS) and mark.ink != "frontier":
        # The last colour has had its moment, so the wheel goes quiet.
        return shape(PITCH / 2, _tile(mark.ink), _quiet_number(mark))
    labels = ""
    if mark.number and scale >= SCALE_FOR_HUBS:
        labels = _hub(mark.number, HUB_RADIUS)
    elif scale >= SCALE_FOR_LETTERS:
        labels = "".join(sector_letter(COLOURS[colour], WHEEL_RADIUS) for colour in mark.wheel)
    return shape(PITCH / 2, _tile(mark.ink), _wheel(mark.wheel), labels)


@lru_cache(maxsize=16)
def answer(seconds: int, radius: float) -> Shape:
    """The end of the shortest route, with its time."""
    ring = circle(0j, radius, fill="green", stroke="ink", stroke_width=radius / 8)
    return shape(radius * 1.1, ring, _hub(str(seconds), radius * 0.9))


def key(marks: Collection[Mark]) -> Iterator[KeyLine]:
    """The key to a board of wheels."""
    inks = {mark.ink for mark in marks}
    filling = Mark("", "seen", wheel=(Colour.BLACK, Colour.RED))
    full = Mark("7", "seen", wheel=COLOURS)
    yield searched_square(filling, 1).svg, "Reached. A wheel fills with the colours that have come down here."
    yield (
        searched_square(full, 1).svg,
        "A number is the first time here with green down. Once all five colours have come, the wheel fades.",
    )
    if "frontier" in inks:
        yield _tile("frontier"), "The frontier, which is the queue. A new colour has just come down here."
    if "again" in inks:
        yield _tile("again"), "The frontier, where only the heading is new."
    for ink in SYMBOLS:
        if ink in inks:
            yield searched_square(Mark("", ink), 1).svg, MEANINGS[ink]


def _tile(ink: str) -> str:
    return mark_shape(Mark("", ink), TILE, 1).svg


def _wheel(colours: Collection[int]) -> str:
    """A wheel with green at the bottom, as the rider starts. It has only these sectors."""
    rim = circle(0j, WHEEL_RADIUS, fill="empty-sector", stroke="on-light", stroke_width=2.5)
    return rim + "".join(sector(COLOURS[colour], WHEEL_RADIUS) for colour in colours)


def _hub(number: str, radius: float) -> str:
    size = radius * min(1.45, 3.3 / len(number))
    return circle(0j, radius, fill="green") + label(0j, number, size, "on-light")


def _quiet_number(mark: Mark) -> str:
    if not mark.number:
        return ""
    size = min(42, 126 / len(mark.number))
    return label(0j, mark.number, size, "quiet")
