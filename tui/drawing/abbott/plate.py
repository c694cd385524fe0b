"""Draws one intersection: each sign grows out of its road, and the labels take the room that is left."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import OFFSETS, Heading
from tui.drawing.abbott.streets import Approach
from tui.drawing.canvas import ARROWS, LIGHT, Canvas, Ink, Line, Picture, Point, junction, line, plain_text
from tui.drawing.painter import Zoom


class Lit(NamedTuple):
    """An arrow that stands out. With no exit, it is the end of the road that does."""

    arrival: Heading
    exit: Heading | None
    ink: Ink
    head_ink: Ink
    weight: int


class Plate(NamedTuple):
    """All that decides how an intersection looks."""

    approaches: tuple[Approach, ...]
    paper: Ink
    sign_ink: Ink
    lit: tuple[Lit, ...] = ()
    """Later ones lie on top."""
    labels: Line = ()
    steps: Line = ()
    """The numbers of the steps that passed here, the latest first."""
    filler: str = "·"
    """For the centre, if nothing else needs it."""


@lru_cache(maxsize=4096)
def draw_plate(plate: Plate, zoom: Zoom) -> Picture:
    x, y = zoom.label_at
    canvas = Canvas(2 * x + 1, 2 * y + 1, plate.paper)
    _draw_signs(canvas, plate, zoom)
    room = _Room(canvas)
    for text, ink in plate.labels:
        if not room.place(line(text, ink)):
            for character in text:
                room.place(line(character, ink))
    in_order = tuple(run for step in reversed(plate.steps) for run in (step, ("·", step[1])))[:-1]
    if plate.steps and not room.place(in_order):
        for step in plate.steps:
            room.place((step,))
    left = x - len(plate.filler) // 2
    if not plate.labels and not plate.steps and room.is_free(left, y, len(plate.filler)):
        canvas.put(left, y, plate.filler, "faint")
    return canvas.picture()


def _draw_signs(canvas: Canvas, plate: Plate, zoom: Zoom) -> None:
    arms: dict[Point, dict[Heading, int]] = {}

    def draw_arrow(arrow: Lit) -> None:
        approach = plate.approaches[arrow.arrival]
        point, behind = _end_of_road(arrow.arrival, zoom), arrow.arrival.opposite
        if approach.is_dead_end:
            canvas.put(*point, "×", "error" if arrow.head_ink == "road" else arrow.head_ink)
        elif approach.is_finish:
            canvas.put(*point, ARROWS[arrow.arrival], arrow.ink)
        elif arrow.exit in approach.exits:
            for way in _stem(plate, arrow.arrival, arrow.exit, zoom):
                here = arms.setdefault(point, {})
                for side in behind, way:
                    here[side] = max(arrow.weight, here.get(side, LIGHT))
                canvas.put(*point, junction(here), arrow.ink)
                point, behind = (point[0] + OFFSETS[way][1], point[1] + OFFSETS[way][0]), way.opposite
            canvas.put(*point, ARROWS[arrow.exit], arrow.head_ink)

    for approach in plate.approaches:
        ink = plate.sign_ink if approach.has_way_in else "unused"
        for way in approach.exits or (None,):
            head_ink = "unused" if way in approach.off_the_edge else ink
            draw_arrow(Lit(approach.arrival, way, ink, head_ink, LIGHT))
    for arrow in plate.lit:
        draw_arrow(arrow)


def _end_of_road(arrival: Heading, zoom: Zoom) -> Point:
    (x, y), (down, right) = zoom.label_at, OFFSETS[arrival]
    return x - right * x, y - down * y


def _stem(plate: Plate, arrival: Heading, way: Heading, zoom: Zoom) -> Iterable[Heading]:
    """The steps from the end of a road to one of its arrowheads."""
    is_across = way in (Heading.EAST, Heading.WEST)
    if zoom.label_at[1] > 1:
        return [way] * (2 if is_across else 1)
    # On a small plate, two forward arrows would meet in the centre and look like one line.
    up, down = plate.approaches[Heading.NORTH], plate.approaches[Heading.SOUTH]
    if all(each.arrival in each.exits and not each.is_finish for each in (up, down)):
        if way == arrival and not is_across and len(plate.approaches[arrival].exits) == 1:
            return []
        if arrival == Heading.NORTH and way != Heading.WEST and min(len(up.exits), len(down.exits)) > 1:
            return [Heading.EAST, way]
    return [way]


class _Room:
    """The places on a plate that its signs leave free."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.width, self.height = len(canvas.cells[0]), len(canvas.cells)

    def is_free(self, x: int, y: int, length: int) -> bool:
        return all(cell == (" ", self.canvas.paper) for cell in self.canvas.cells[y][max(0, x) : x + length])

    def place(self, label: Line) -> bool:
        """As near to the centre as it fits, but never so that two numbers run together."""
        text = plain_text(label)

        def badness(point: Point) -> tuple[int, int]:
            x, y = point
            is_cramped = not self.is_free(x - 1, y, len(text) + 2)
            return abs(2 * x + len(text) - self.width) + 3 * abs(2 * y + 1 - self.height) + 2 * is_cramped, -x

        def touches_a_number(x: int, y: int) -> bool:
            around = self.canvas.cells[y][max(0, x - 1) : x + len(text) + 1]
            return any(character.isdigit() for character, _ in around)

        places = [
            (x, y)
            for y in range(self.height)
            for x in range(self.width - len(text) + 1)
            if self.is_free(x, y, len(text)) and not touches_a_number(x, y)
        ]
        if places:
            self.canvas.paste(*min(places, key=badness), (label,))
        return bool(places)
