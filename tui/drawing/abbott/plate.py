"""Draws one intersection: each sign grows out of its road, and the labels take the room that is left."""

from collections.abc import Iterable, Set
from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import OFFSETS, Heading
from tui.drawing.abbott.roads import Pen
from tui.drawing.abbott.streets import Approach
from tui.drawing.canvas import ARROWS, HEAVY, LIGHT, Canvas, Ink, Line, Picture, Point, junction
from tui.drawing.painter import Zoom

MOST_STEPS = 4
"""The numbers on one intersection. A shortest route passes it no more often."""


class Arrow(NamedTuple):
    """One arrow of a sign. With no exit, it is just the end of the road."""

    arrival: Heading
    exit: Heading | None
    ink: Ink
    head_ink: Ink
    weight: int = LIGHT


class Plate(NamedTuple):
    """All that decides how an intersection looks."""

    approaches: tuple[Approach, ...]
    paper: Ink
    trail: tuple[tuple[Heading | None, Heading | None, Pen], ...]
    """The way in and the way out of each pass, the latest first."""
    fork: tuple[Arrow, ...]
    """The walker's own arrows."""
    labels: Line
    steps: tuple[int, ...] = ()
    """The numbers of the steps that passed here, the latest first."""


@lru_cache(maxsize=4096)
def draw_plate(plate: Plate, zoom: Zoom, colourless: bool) -> Picture:
    x, y = zoom.label_at
    canvas = Canvas(2 * x + 1, 2 * y + 1, plate.paper)
    if not plate.labels and not plate.trail and (colourless or not plate.paper):
        canvas.put(x, y, "·", "faint")
    _draw_band(canvas, plate, zoom, colourless)
    signs = _signs(plate, zoom, colourless)
    for point, (glyph, ink) in signs.items():
        canvas.put(*point, glyph, ink)
    room = _Room(canvas, taken=set(signs))
    for text, ink in plate.labels:
        is_chip = ink in ("start", "target", "walker")
        if not (is_chip and room.place(f" {text} ", ink)) and not room.place(text, ink):
            for character in text:
                room.place(character, ink)
    _draw_steps(room, plate, avoided=set(canvas.tints) if colourless else set())
    return canvas.picture()


def _draw_band(canvas: Canvas, plate: Plate, zoom: Zoom, colourless: bool) -> None:
    """Lays each pass from its road in, through the centre, to its road out. Later ones lie on top."""
    x, y = zoom.label_at
    middle, row = range(x - 1, x + 2), range(y, y + 1)
    columns = middle, range(x - 1, 2 * x + 1), middle, range(x + 2)
    rows = range(y + 1), row, range(y, 2 * y + 1), row
    arms = {}
    for came, left, pen in reversed(plate.trail):
        if left is not None:
            for side in left, left if came is None else came.opposite:
                canvas.tint(columns[side], rows[side], pen.band)
                arms[side] = HEAVY
    if colourless and arms:  # printed text has no band, so a heavy line runs along it
        for side in arms:
            if side in (Heading.EAST, Heading.WEST):
                canvas.put(x if side == Heading.EAST else 0, y, "━" * (x + 1))
            else:
                canvas.put_lines(x, rows[side].start, "┃" * (y + 1))
        canvas.put(x, y, junction(arms))


def _draw_steps(room: "_Room", plate: Plate, avoided: Set[Point]) -> None:
    """Writes the steps' numbers in order or else one by one, with `…` if some have no room."""
    numbers = [str(step) for step in plate.steps[:MOST_STEPS]]
    ink = plate.trail[0][2].ink if numbers and plate.paper != "target" else ""
    is_whole = len(plate.steps) <= MOST_STEPS
    if not numbers or (is_whole and room.place("·".join(reversed(numbers)), ink, avoided)):
        return
    if not (all(room.place(number, ink, avoided) for number in numbers) and is_whole):
        room.place("…", ink)


def _signs(plate: Plate, zoom: Zoom, colourless: bool) -> dict[Point, tuple[str, Ink]]:
    """The glyphs of all the arrows. Those taken lie over the others, and the walker's on top."""
    arrows = []
    for approach in plate.approaches:
        ink = "" if approach.has_way_in else "unused"
        for way in approach.exits or (None,):
            arrows.append(
                Arrow(approach.arrival, way, ink, "unused" if way in approach.off_the_edge else ink)
            )
    for came, left, pen in reversed(plate.trail):
        if came is not None and left is not None:
            arrows.append(Arrow(came, left, pen.ink, pen.ink, HEAVY if colourless else LIGHT))
    # Without colour, heavy lines are the trail's alone.
    arrows += (arrow._replace(weight=LIGHT if colourless else HEAVY) for arrow in plate.fork)

    glyphs: dict[Point, tuple[str, Ink]] = {}
    arms: dict[Point, dict[Heading, int]] = {}
    for arrow in arrows:
        approach = plate.approaches[arrow.arrival]
        point, behind = _end_of_road(arrow.arrival, zoom), arrow.arrival.opposite
        if approach.is_dead_end:
            glyphs[point] = "×", arrow.head_ink
        elif approach.is_finish:
            glyphs[point] = ARROWS[arrow.arrival], arrow.ink
        elif arrow.exit in approach.exits:
            for way in _stem(plate, arrow.arrival, arrow.exit, zoom):
                here = arms.setdefault(point, {})
                for side in behind, way:
                    here[side] = max(arrow.weight, here.get(side, LIGHT))
                glyphs[point] = junction(here), arrow.ink
                point, behind = (point[0] + OFFSETS[way][1], point[1] + OFFSETS[way][0]), way.opposite
            glyphs[point] = ARROWS[arrow.exit], arrow.head_ink
    return glyphs


def _end_of_road(arrival: Heading, zoom: Zoom) -> Point:
    (x, y), (down, right) = zoom.label_at, OFFSETS[arrival]
    return x - right * x, y - down * y


def _stem(plate: Plate, arrival: Heading, way: Heading, zoom: Zoom) -> Iterable[Heading]:
    """The steps from the end of a road to one of its arrowheads."""
    is_across = way in (Heading.EAST, Heading.WEST)
    steps = [way] * (zoom.label_at[0] // 2 if is_across else 1)
    if zoom.label_at[1] > 1:
        return steps
    # On a small plate, two forward arrows would meet in the centre and look like one line.
    up, down = plate.approaches[Heading.NORTH], plate.approaches[Heading.SOUTH]
    if all(each.arrival in each.exits and not each.is_finish for each in (up, down)):
        if way == arrival and not is_across and len(plate.approaches[arrival].exits) == 1:
            return []
        if arrival == Heading.NORTH and way != Heading.WEST and min(len(up.exits), len(down.exits)) > 1:
            return [Heading.EAST, way]
    return steps


class _Room:
    """The places on a plate that its signs leave free."""

    def __init__(self, canvas: Canvas, taken: set[Point]) -> None:
        self.canvas = canvas
        self.taken = taken

    def place(self, text: str, ink: Ink, avoided: Set[Point] = frozenset()) -> bool:
        """Writes text as near to the centre as it fits, but never so that two numbers run together."""
        cells = self.canvas.cells
        width, height = len(cells[0]), len(cells)

        def span(x: int, y: int, margin: int = 0) -> set[Point]:
            return {(column, y) for column in range(max(0, x - margin), min(width, x + len(text) + margin))}

        def fits(x: int, y: int) -> bool:
            is_by_a_number = any(cells[y][column][0].isdigit() for column, _ in span(x, y, 1))
            return not span(x, y) & self.taken and not (is_by_a_number and text != "…")

        def badness(point: Point) -> tuple[int, int, int]:
            x, y = point
            off_centre = abs(2 * x + len(text) - width) + 3 * abs(2 * y + 1 - height)
            return len(span(x, y) & avoided), off_centre + 2 * bool(span(x, y, 1) & self.taken), -x

        places = [(x, y) for y in range(height) for x in range(width - len(text) + 1) if fits(x, y)]
        if places:
            best = min(places, key=badness)
            self.canvas.put(*best, text, ink)
            self.taken |= span(*best)
        return bool(places)
