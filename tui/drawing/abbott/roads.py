"""Draws the roads between intersections, with the trail and the walker on them."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from solvers.core.geometry import Heading
from tui.drawing.canvas import POINTERS, Canvas, Ink, Picture
from tui.drawing.painter import Zoom
from tui.drawing.scene import Mark


class Pen(NamedTuple):
    """How one stretch of the trail is drawn."""

    band: Ink
    """The paper under it, like a highlighter's mark."""
    ink: Ink
    """For its arrows."""


class Road(NamedTuple):
    walks: tuple[tuple[Heading, Pen], ...]
    """The ways in which it was walked, the latest last."""
    walker: Heading | None
    """Set if the walker stands on it, facing this way."""
    marks: tuple[tuple[Heading, Mark], ...]
    """A search's mark for each way along it."""


@lru_cache(maxsize=4096)
def draw_tile(plate: Picture, east: Road | None, south: Road | None, zoom: Zoom, colourless: bool) -> Picture:
    canvas = Canvas(*zoom.size)
    canvas.paste(0, 0, plate)
    (x, y), (across, down), (width, height) = zoom.label_at, zoom.gap, zoom.size
    left, top = width - across, height - down
    if east:
        _draw_road(canvas, east, range(left, width), range(y, y + 1), "─━")
    if south:
        _draw_road(canvas, south, range(x - 1, x + 2), range(top, height), "│┃")
    # What stands on a road stands at the end that it faces.
    ends = (x, top), (width - 1, y), (x, height - 1), (left, y)
    for road in filter(None, (east, south)):
        for way, pen in road.walks[-1:]:
            canvas.put(*ends[way], POINTERS[way], pen.ink)
        for way, _ in road.walks[:-1]:  # an earlier walk the other way is dim, and stands aside
            canvas.put(ends[way][0] + (road is south), ends[way][1], POINTERS[way])
        if road.walker is not None and len(plate) > 1:  # the overview has the walker on the intersection
            chip = f"{'@' if colourless else ' '}{POINTERS[road.walker]} "[: across if road is east else 3]
            chip = chip[::-1] if road.walker == Heading.WEST else chip
            start = (x - 1, width - len(chip), x - 1, left)[road.walker]
            canvas.put(start, ends[road.walker][1], chip, "walker")
        needed = sum(len(mark.text) + 1 for _, mark in road.marks)
        is_crowded = len(road.marks) > 1 and needed >= across  # then the westbound one stands above the road
        for way, mark in road.marks:
            text, (column, row) = mark.text, ends[way]
            text = text + POINTERS[way] if way == Heading.EAST else POINTERS[way] + text
            row -= is_crowded and way == Heading.WEST
            canvas.put(column - (len(text) - 1) * (way == Heading.EAST), row, text, mark.ink)
    return canvas.picture()


def _draw_road(canvas: Canvas, road: Road, xs: range, ys: range, glyphs: str) -> None:
    """Draws a line along the middle of a rectangle, which the band fills. `glyphs` are light and heavy."""
    pen = road.walks[-1][1] if road.walks else Pen("", "road")
    if pen.band:
        canvas.tint(xs, ys, pen.band)
    for x, y in product(xs[1:-1] if "│" in glyphs else xs, ys):
        canvas.put(x, y, glyphs[bool(road.walks)], pen.ink)
