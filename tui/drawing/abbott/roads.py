"""Draws the roads between intersections, with the trail and the walker on them."""

from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import Heading
from tui.drawing.canvas import Canvas, Ink, Picture
from tui.drawing.painter import Zoom


class Pen(NamedTuple):
    """How a road is drawn."""

    ink: Ink
    band: Ink = ""
    """The paper under it, like a highlighter's mark."""
    glyphs: str = "━┃"
    """Its line across, and its line down."""


class Road(NamedTuple):
    pen: Pen
    labels: tuple[tuple[Heading, tuple[str, Ink]], ...]
    """For each way along it, a pointer and perhaps more. It stands at the end that it faces."""


@lru_cache(maxsize=4096)
def draw_tile(plate: Picture, east: Road | None, south: Road | None, zoom: Zoom) -> Picture:
    canvas = Canvas(*zoom.size)
    canvas.paste(0, 0, plate)
    (x, y), (across, down), (width, height) = zoom.label_at, zoom.gap, zoom.size
    left, top = width - across, height - down
    if east:
        canvas.tint(range(left, width), [y], east.pen.band)
        canvas.put(left, y, east.pen.glyphs[0] * across, east.pen.ink)
        is_crowded = sum(len(text) for _, (text, _) in east.labels) >= max(4, across)
        for way, (text, ink) in east.labels:
            if way == Heading.EAST:
                canvas.put(width - len(text), y, text, ink)
            else:
                canvas.put(left, y - 1 if is_crowded else y, text, ink)
    if south:
        canvas.tint(range(x - 1, x + 2), range(top, height), south.pen.band)
        canvas.put_lines(x, top, south.pen.glyphs[1] * down, south.pen.ink)
        for way, (text, ink) in south.labels:
            is_aside = down == 1 and way != south.labels[-1][0]  # both ends are one place
            start = x - 1 if ink == "walker" else x + 1 if is_aside else x
            canvas.put(start, top if way == Heading.NORTH else height - 1, text, ink)
    return canvas.picture()
