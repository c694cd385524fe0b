"""Draws the gauge's wheel as text, with the sector that is on the ground at the bottom."""

from functools import cache

from solvers.core.geometry import Heading
from solvers.core.text import counted
from solvers.monocycle.rules import COLOURS, Colour
from tui.drawing.canvas import POINTERS, Canvas, Line, Picture, line

GAUGE_WIDTH = 25
WHEEL_WIDTH = 12
LARGE_WHEEL_WIDTH = 20
"""Only a wheel in pixels can be this large, as the one in text has a fixed outline."""
WORDS_INDENT = 2

_OUTLINE = [
    "   .-----.",
    "  /   |   \\",
    " | `-.|.-' |",
    " |   /o\\   |",
    "  \\ /   \\ /",
    "   '-----'",
]
_LETTER_PLACES = (6, 4), (9, 3), (8, 1), (4, 1), (3, 3)
"""Each letter's x and y in the outline, anticlockwise from the bottom, as on a wheel that rolls right."""


@cache
def wheel_gauge(heading: Heading, colour: Colour, large: bool, hole: str) -> Picture:
    """The wheel and its words. With a `hole`, that character keeps room for a wheel in pixels."""
    in_pixels = bool(hole)
    wheel_width = LARGE_WHEEL_WIDTH if large and in_pixels else WHEEL_WIDTH
    # A character is about twice as tall as it is wide, and the ground takes one more row.
    wheel_height = wheel_width // 2 + 1
    wheel = _room_for_pixels(wheel_width, wheel_height, hole) if in_pixels else _wheel(colour, wheel_width)

    facing = line("facing ", "muted")
    way = line(f"{heading.word} {POINTERS[heading]}", "strong")
    down = line(f" {colour.word} ", f"{colour.word} rider") + line(" down")
    next_green, how_far = _next_green(colour)

    words: Picture
    if large:  # The words stand below the wheel.
        words = facing + way, down, next_green + how_far
        canvas = Canvas(GAUGE_WIDTH, wheel_height + len(words))
        canvas.paste(x=(GAUGE_WIDTH - wheel_width) // 2, y=0, picture=wheel)
        canvas.paste(x=WORDS_INDENT, y=wheel_height, picture=words)
    else:  # The words stand beside the wheel.
        blank: Line = ()
        words = facing, way, blank, down, blank, next_green, how_far
        canvas = Canvas(GAUGE_WIDTH, wheel_height)
        canvas.paste(x=0, y=0, picture=wheel)
        canvas.paste(x=wheel_width + 1, y=0, picture=words)
    return canvas.picture()


def _next_green(colour: Colour) -> tuple[Line, Line]:
    """The words for when green next comes down, in two halves that can go on one row or on two."""
    if colour == Colour.GREEN:
        return line("green again ", "muted"), line(f"in {len(COLOURS)}", "muted")
    return line("green in "), line(counted(colour.squares_to_green, "square"))


def _room_for_pixels(width: int, height: int, hole: str) -> Picture:
    return (line(hole * width),) * height


def _wheel(down: Colour, width: int) -> Picture:
    """The wheel, standing on the ground."""
    rows = [*_OUTLINE, "▔" * width]
    canvas = Canvas(width, len(rows))
    canvas.put_lines(0, 0, rows, "muted")
    for rolls_away, (x, y) in enumerate(_LETTER_PLACES):
        colour = COLOURS[(down + rolls_away) % len(COLOURS)]  # This comes down after that many rolls.
        ink = f"{colour.word} rider" if colour == down else f"strong {colour.word}-print"
        canvas.put(x, y, colour.letter, ink)
    return canvas.picture()
