"""Draws the wheel, with the sector that is on the ground at the bottom."""

from functools import cache
from math import atan2, cos, hypot, sin, tau

from solvers.monocycle.rules import COLOURS, BoardState, Colour
from tui.painters.canvas import POINTERS, Canvas, Picture

_OUTLINE = [
    "   .-----.",
    "  /   |   \\",
    " | `-.|.-' |",
    " |   /o\\   |",
    "  \\ /   \\ /",
    "   '-----'",
]
_LETTER_PLACES = (6, 4), (9, 3), (8, 1), (4, 1), (3, 3)


def wheel_gauge(state: BoardState, large: bool, plain: bool) -> Picture:
    wheel = _outlined(state.colour) if plain else _filled(state.colour, 18 if large else 12)
    width, height = (18, 9) if large and not plain else (12, 6)
    canvas = Canvas(width + 14, height + 1)
    canvas.paste(0, 0, wheel)
    canvas.put(0, height, "▔" * width, "muted")

    x, y = width + 1 + large, height // 2 - 3
    canvas.put(x, y, "facing", "muted")
    canvas.put(x, y + 1, f"{POINTERS[state.heading]} {state.heading.word}", "strong")
    canvas.put(x, y + 3, f" {state.colour.word} ", f"{state.colour.word} rider")
    canvas.put(x + len(state.colour.word) + 3, y + 3, "down")
    if squares := state.colour.squares_to_green:
        canvas.put_lines(x, y + 5, ["green in", f"{squares} square" + "s" * (squares > 1)])
    else:
        canvas.put_lines(x, y + 5, ["green again", "in 5 squares"], "muted")
    return canvas.picture()


def _sector(down: Colour, place: int) -> Colour:
    """Places run anticlockwise from the bottom, as on a wheel that rolls to the right."""
    return COLOURS[(down + place) % len(COLOURS)]


@cache
def _outlined(down: Colour) -> Picture:
    canvas = Canvas(12, 6)
    canvas.put_lines(0, 0, _OUTLINE, "muted")
    for place, (x, y) in enumerate(_LETTER_PLACES):
        colour = _sector(down, place)
        canvas.put(x, y, colour.letter, f"{colour.word} rider" if place == 0 else "strong")
    return canvas.picture()


@cache
def _filled(down: Colour, size: int) -> Picture:
    """A character holds two square pixels: `▀` in one colour, on another."""
    radius = size / 2

    def pixel(x: int, y: int) -> str | None:
        right, below = x + 0.5 - radius, y + 0.5 - radius
        distance = hypot(right, below)
        if distance > radius + 0.1:
            return None
        if distance > radius - 0.8:
            return "tyre"
        return _sector(down, round(atan2(right, below) / tau * len(COLOURS))).word

    canvas = Canvas(size, size // 2)
    for y in range(size // 2):
        for x in range(size):
            upper, lower = pixel(x, 2 * y), pixel(x, 2 * y + 1)
            if upper and lower:
                canvas.put(x, y, " " if upper == lower else "▀", f"{lower} half-{upper}")
            elif upper or lower:
                canvas.put(x, y, "▀" if upper else "▄", f"half-{upper or lower}")
    for place in range(len(COLOURS)):
        angle, colour = place * tau / len(COLOURS), _sector(down, place)
        x, y = (int(radius + 0.55 * radius * along(angle)) for along in (sin, cos))
        canvas.put(x, y // 2, colour.letter, colour.word)
    return canvas.picture()
