"""Draws the wheel, with the sector that is on the ground at the bottom."""

from functools import cache
from math import atan2, cos, hypot, sin, tau

from solvers.core.geometry import Heading
from solvers.core.text import counted
from solvers.monocycle.rules import COLOURS, Colour
from tui.drawing.canvas import POINTERS, Canvas, Picture

GAUGE_WIDTH = 25

_OUTLINE = [
    "   .-----.",
    "  /   |   \\",
    " | `-.|.-' |",
    " |   /o\\   |",
    "  \\ /   \\ /",
    "   '-----'",
]
_LETTER_PLACES = (6, 4), (9, 3), (8, 1), (4, 1), (3, 3)


@cache
def wheel_gauge(heading: Heading, colour: Colour, large: bool, plain: bool, hole: str) -> Picture:
    """The words stand beside a small wheel, and below a large one."""
    size = 20 if large and not plain else 12
    squares = colour.squares_to_green
    canvas = Canvas(GAUGE_WIDTH, size // 2 + (4 if large else 1))
    left = (GAUGE_WIDTH - size) // 2 if large else 0
    if hole:
        canvas.put_lines(left, 0, [hole * size] * (size // 2 + 1))
    else:
        canvas.paste(left, 0, _outlined(colour) if plain else _filled(colour, size))
        canvas.put(left, size // 2, "▔" * size, "muted")

    x, y = (2, size // 2 + 1) if large else (size + 1, 0)
    facing = ("facing ", "muted"), (f"{heading.word} {POINTERS[heading]}", "strong")
    down = (f" {colour.word} ", f"{colour.word} rider"), (" down", "")
    wait = ("green in ", ""), (counted(squares, "square"), "")
    if not squares:
        wait = ("green again ", "muted"), ("in 5", "muted")
    lines = (facing, down, wait) if large else (facing[:1], facing[1:], (), down, (), wait[:1], wait[1:])
    canvas.paste(x, y, lines)
    return canvas.picture()


def _sector(down: Colour, place: int) -> Colour:
    """Places run anticlockwise from the bottom, as on a wheel that rolls to the right."""
    return COLOURS[(down + place) % len(COLOURS)]


def _outlined(down: Colour) -> Picture:
    canvas = Canvas(12, 6)
    canvas.put_lines(0, 0, _OUTLINE, "muted")
    for place, (x, y) in enumerate(_LETTER_PLACES):
        colour = _sector(down, place)
        canvas.put(x, y, colour.letter, f"{colour.word} rider" if place == 0 else "strong")
    return canvas.picture()


@cache
def _filled(down: Colour, size: int) -> Picture:
    radius = size / 2

    def pixel(x: int, y: int) -> str | None:
        right, below = x + 0.5 - radius, y + 0.5 - radius
        distance = hypot(right, below)
        if distance > radius + 0.1:
            return None
        if distance > radius - 1:
            return "tyre"
        return _sector(down, round(atan2(right, below) / tau * len(COLOURS))).word

    canvas = Canvas(size, size // 2)
    canvas.put_pixels(pixel)
    for place in range(len(COLOURS)):
        angle, colour = place * tau / len(COLOURS), _sector(down, place)
        x, y = (int(radius + 0.55 * radius * along(angle)) for along in (sin, cos))
        canvas.put(x, y // 2, colour.letter, colour.word)
    return canvas.picture()
