"""Draws the gauge's wheel as text, with the sector that is on the ground at the bottom."""

from functools import cache

from solvers.core.geometry import Heading
from solvers.core.text import counted
from solvers.monocycle.rules import COLOURS, Colour
from tui.drawing.canvas import POINTERS, Canvas, Picture, line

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
"""The letters' places run anticlockwise from the bottom, as on a wheel that rolls to the right."""


@cache
def wheel_gauge(heading: Heading, colour: Colour, large: bool, hole: str) -> Picture:
    """The wheel and its words. With a `hole`, that character keeps room for a wheel in pixels."""
    wheel_width = 20 if large and hole else 12
    wheel_height = wheel_width // 2 + 1
    wheel = _room_for_pixels(wheel_width, wheel_height, hole) if hole else _wheel(colour, wheel_width)

    facing, way = line("facing ", "muted"), line(f"{heading.word} {POINTERS[heading]}", "strong")
    down = line(f" {colour.word} ", f"{colour.word} rider") + line(" down")
    green, when = line("green again ", "muted"), line("in 5", "muted")
    if colour != Colour.GREEN:
        green, when = line("green in "), line(counted(colour.squares_to_green, "square"))

    if large:  # The words stand below the wheel.
        canvas = Canvas(GAUGE_WIDTH, wheel_height + 3)
        canvas.paste((GAUGE_WIDTH - wheel_width) // 2, 0, wheel)
        canvas.paste(2, wheel_height, (facing + way, down, green + when))
    else:  # The words stand beside the wheel.
        canvas = Canvas(GAUGE_WIDTH, wheel_height)
        canvas.paste(0, 0, wheel)
        canvas.paste(wheel_width + 1, 0, (facing, way, (), down, (), green, when))
    return canvas.picture()


def _room_for_pixels(width: int, height: int, hole: str) -> Picture:
    return (line(hole * width),) * height


def _wheel(down: Colour, width: int) -> Picture:
    """The wheel, standing on the ground."""
    rows = [*_OUTLINE, "▔" * width]
    canvas = Canvas(width, len(rows))
    canvas.put_lines(0, 0, rows, "muted")
    for place, (x, y) in enumerate(_LETTER_PLACES):
        colour = COLOURS[(down + place) % len(COLOURS)]
        ink = f"{colour.word} rider" if colour == down else f"strong {colour.word}-print"
        canvas.put(x, y, colour.letter, ink)
    return canvas.picture()
