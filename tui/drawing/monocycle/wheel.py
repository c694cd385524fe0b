"""Draws the gauge's wheel as text, with the sector that is on the ground at the bottom."""

from functools import cache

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
"""Anticlockwise from the bottom, as on a wheel that rolls to the right."""


@cache
def wheel_gauge(heading: Heading, colour: Colour, large: bool, hole: str) -> Picture:
    """The words stand beside a small wheel, and below a large one."""
    size = 20 if large and hole else 12
    squares = colour.squares_to_green
    canvas = Canvas(GAUGE_WIDTH, size // 2 + (4 if large else 1))
    left = (GAUGE_WIDTH - size) // 2 if large else 0
    if hole:
        canvas.put_lines(left, 0, [hole * size] * (size // 2 + 1))
    else:
        canvas.put_lines(left, 0, [*_OUTLINE, "▔" * size], "muted")
        for place, (x, y) in enumerate(_LETTER_PLACES):
            sector = COLOURS[(colour + place) % len(COLOURS)]
            ink = f"strong {sector.word}-print" if place else f"{sector.word} rider"
            canvas.put(left + x, y, sector.letter, ink)

    x, y = (2, size // 2 + 1) if large else (size + 1, 0)
    facing = ("facing ", "muted"), (f"{heading.word} {POINTERS[heading]}", "strong")
    down = (f" {colour.word} ", f"{colour.word} rider"), (" down", "")
    wait = ("green in ", ""), (counted(squares, "square"), "")
    if not squares:
        wait = ("green again ", "muted"), ("in 5", "muted")
    lines = (facing, down, wait) if large else (facing[:1], facing[1:], (), down, (), wait[:1], wait[1:])
    canvas.paste(x, y, lines)
    return canvas.picture()
