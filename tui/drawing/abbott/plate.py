"""Draws one intersection: each sign grows out of its road, and the labels take the room that is left."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from solvers.core.geometry import OFFSETS, Heading
from tui.drawing.abbott.roads import Pen
from tui.drawing.abbott.streets import Approach
from tui.drawing.canvas import ARROWS, LIGHT, Canvas, Ink, Line, Picture, Point, junction
from tui.drawing.painter import Zoom


class Arrow(NamedTuple):
    """One arrow of a sign. With no exit, it is just the end of the road."""

    arrival: Heading
    exit: Heading | None
    ink: Ink
    weight: int = LIGHT
    is_hinted: bool = False


class Plate(NamedTuple):
    """All that decides how an intersection looks."""

    approaches: tuple[Approach, ...]
    paper: Ink
    bands: tuple[tuple[Heading, Pen], ...]
    """Each side by which the trail comes in or goes out, the latest last."""
    lit: tuple[Arrow, ...]
    """The arrows that were taken, and then the walker's own. They lie over the others."""
    label: Line
    steps: tuple[int, ...]
    """The numbers of the steps that passed here."""


@lru_cache(maxsize=4096)
def draw_plate(plate: Plate, zoom: Zoom, colourless: bool) -> Picture:
    x, y = zoom.label_at
    width, height = 2 * x + 1, 2 * y + 1
    canvas = Canvas(width, height, plate.paper)
    if not plate.label and (colourless or not plate.paper):
        canvas.put(x, y, "·", "faint")
    columns = range(x - 1, x + 2), range(x - 1, width), range(x - 1, x + 2), range(x + 2)
    rows = range(y + 1), [y], range(y, height), [y]
    for side, pen in plate.bands:
        canvas.tint(columns[side], rows[side], pen.band)
    if colourless:  # printed text has no band, so a heavy line runs along it
        canvas.put_spokes((x, y), {side for side, _ in plate.bands})

    free = set(product(range(width), range(height))) - _draw_signs(canvas, plate, zoom)
    for text, ink in plate.label:
        if not _write(canvas, free, f" {text} ", ink):
            for character in text.replace(" ", ""):
                _write(canvas, free, character, ink)
    ink = plate.bands[-1][1].ink if plate.bands and plate.paper != "target" else ""
    if not all(_write(canvas, free, str(step), ink) for step in reversed(plate.steps)):
        _write(canvas, free, "…", ink)
    return canvas.picture()


def _write(canvas: Canvas, free: set[Point], text: str, ink: Ink) -> bool:
    """Writes a text as near to the centre as it fits, and keeps a place clear on each side of it."""
    (width, height), length = canvas.size, len(text)
    places = [(x, y) for x, y in sorted(free) if all((x + along, y) in free for along in range(length))]
    if places:
        x, y = min(places, key=lambda at: abs(2 * at[0] + length - width) + 3 * abs(2 * at[1] + 1 - height))
        canvas.put(x, y, text, ink)
        free -= {(column, y) for column in range(x - 1, x + length + 1)}
    return bool(places)


def _draw_signs(canvas: Canvas, plate: Plate, zoom: Zoom) -> set[Point]:
    """Draws every arrow, and returns the places that they take."""
    unlit = [
        Arrow(approach.arrival, way, "" if approach.has_way_in else "unused")
        for approach in plate.approaches
        for way in approach.exits or [None]
    ]
    glyphs: dict[Point, tuple[str, Ink]] = {}
    arms: dict[Point, dict[Heading, int]] = {}
    for arrow in *unlit, *plate.lit:
        approach, behind = plate.approaches[arrow.arrival], arrow.arrival.opposite
        (x, y), (down, right) = zoom.label_at, OFFSETS[behind]
        x, y = x + right * x, y + down * y  # where the road ends
        if approach.is_dead_end:
            glyphs[x, y] = "×", arrow.ink
        elif approach.is_finish:
            glyphs[x, y] = ARROWS[arrow.arrival], arrow.ink
        elif arrow.exit in approach.exits:
            for way in _stem(plate, arrow.arrival, arrow.exit, zoom):
                here = arms.setdefault((x, y), {})
                for side in behind, way:
                    here[side] = max(arrow.weight, here.get(side, LIGHT))
                glyphs[x, y] = junction(here), arrow.ink
                x, y, behind = x + OFFSETS[way][1], y + OFFSETS[way][0], way.opposite
            glyphs[x, y] = ARROWS[arrow.exit], "hint" if arrow.is_hinted else arrow.ink
    for point, (glyph, ink) in glyphs.items():
        canvas.put(*point, glyph, ink)
    return set(glyphs)


def _stem(plate: Plate, arrival: Heading, way: Heading, zoom: Zoom) -> list[Heading]:
    """The steps from the end of a road to one of its arrowheads."""
    x, y = zoom.label_at
    is_across = way in (Heading.EAST, Heading.WEST)
    # On a small plate, two forward arrows would meet in the centre and look like one line.
    up, _, down, _ = plate.approaches
    if y == 1 and all(each.arrival in each.exits and not each.is_finish for each in (up, down)):
        if way == arrival and not is_across and len(plate.approaches[arrival].exits) == 1:
            return []
        if arrival == Heading.NORTH and way != Heading.WEST and min(len(up.exits), len(down.exits)) > 1:
            return [Heading.EAST, way]
    return [way] * (x // 2 if is_across else 1)
