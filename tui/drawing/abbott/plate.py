"""Draws one intersection: each sign grows out of its road, and the labels take the room that is left."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from solvers.core.geometry import OFFSETS, Heading
from tui.drawing.abbott.roads import Pen
from tui.drawing.abbott.streets import Approach
from tui.drawing.canvas import (
    HEAVY,
    LIGHT,
    POINTERS,
    Canvas,
    Ink,
    Line,
    Picture,
    Position,
    junction,
    length_of,
    line,
)
from tui.drawing.painter import Zoom

DEAD_END = "×"
COLUMNS_A_LINE = 3
"""A character is taller than it is wide, so a line away from the centre counts as this many columns."""


class Arrow(NamedTuple):
    """One arrow of a sign. With no exit, it is just the end of the road."""

    arrival: Heading
    exit: Heading | None
    ink: Ink
    weight: int = LIGHT


class Plate(NamedTuple):
    """All that decides how an intersection looks."""

    approaches: tuple[Approach, ...]
    paper: Ink
    spokes: tuple[tuple[Heading, Pen], ...]
    """Each side that a heavy line joins to the centre, as the trail does. Later ones lie on top."""
    arrows: tuple[Arrow, ...]
    """Later ones lie on top, so an arrow is lit by listing it again."""
    label: Line
    steps: tuple[int, ...]
    """The numbers of the steps that passed here."""
    way_out: Heading | None
    """At the entrance, the way of the first step."""


@lru_cache(maxsize=4096)
def draw_plate(plate: Plate, zoom: Zoom, colourless: bool) -> Picture:
    x, y = zoom.label_at  # This is the plate's centre, so the plate reaches as far again beyond it.
    width, height = 2 * x + 1, 2 * y + 1
    canvas = Canvas(width, height, plate.paper)
    has_visible_paper = bool(plate.paper) and not colourless
    if not plate.label and not has_visible_paper:  # A dot then shows where the intersection is.
        canvas.put(x, y, "·", "faint")
    _draw_spokes(canvas, (x, y), plate.spokes)

    signs = _signs(plate, zoom)
    for (column, row), (character, ink) in signs.items():
        canvas.put(column, row, character, ink)

    free = set(product(range(width), range(height))) - set(signs)
    if plate.label:
        _write_label(canvas, free, plate.label)
    for step in reversed(plate.steps):
        if not _write(canvas, free, line(str(step), "step")):
            _write(canvas, free, line("…", "step"))
            break
    return canvas.picture()


def _draw_spokes(canvas: Canvas, centre: Position, spokes: tuple[tuple[Heading, Pen], ...]) -> None:
    for side, pen in spokes:
        canvas.tint(canvas.spoke(centre, side), pen.band)
        canvas.put_spokes(centre, {side}, pen.ink)
    if spokes:
        _, top_pen = spokes[-1]
        canvas.put(*centre, junction({side: HEAVY for side, _ in spokes}), top_pen.ink)


def _write_label(canvas: Canvas, free: set[Position], label: Line) -> None:
    """Writes a label in one piece or, where the signs leave no room for that, a character at a time."""
    if _write(canvas, free, label):
        return
    for text, ink in label:
        for character in text.replace(" ", ""):
            _write(canvas, free, line(character, ink))


def _write(canvas: Canvas, free: set[Position], text: Line) -> bool:
    """Writes a text as near to the centre as it fits, and takes its positions out of `free`.

    It returns False if the text fits nowhere.
    """
    width, height = canvas.size
    length = length_of(text)

    def fits_at(x: int, y: int) -> bool:
        return all((column, y) in free for column in range(x, x + length))

    def distance_from_centre(start: Position) -> float:
        x, y = start
        middle_x, middle_y = x + length / 2, y + 0.5
        across = abs(middle_x - width / 2)
        down = abs(middle_y - height / 2)
        return across + COLUMNS_A_LINE * down

    starts = [start for start in sorted(free) if fits_at(*start)]
    if not starts:
        return False
    x, y = min(starts, key=distance_from_centre)
    canvas.paste(x, y, (text,))
    # A space stays clear on each side, so that two numbers never run together.
    free -= {(column, y) for column in range(x - 1, x + length + 1)}
    return True


def _signs(plate: Plate, zoom: Zoom) -> dict[Position, tuple[str, Ink]]:
    """The characters of all the signs, each with its ink."""
    characters: dict[Position, tuple[str, Ink]] = {}
    # For each place on a stem, the weight of its line to each side. Stems that share a place make a fork.
    arms: dict[Position, dict[Heading, int]] = {}
    for arrow in plate.arrows:
        approach = plate.approaches[arrow.arrival]
        place = _end_of_road(arrow.arrival, zoom)
        if approach.is_dead_end:
            if arrow.arrival.opposite == plate.way_out:
                # A cross on the line from S would seem to bar the first step, so it moves aside.
                aside = Heading.NORTH if _is_across(plate.way_out) else Heading.EAST
                place = _moved(place, aside)
            characters[place] = DEAD_END, arrow.ink
        elif approach.is_finish:
            characters[place] = POINTERS[arrow.arrival], arrow.ink
        elif arrow.exit in approach.exits:
            # Each place on the stem joins the side that it is entered by to the side that it is left by.
            behind = arrow.arrival.opposite
            for way in _stem(plate, arrow.arrival, arrow.exit, zoom):
                arms_here = arms.setdefault(place, {})
                _add_arms(arms_here, (behind, way), arrow.weight)
                characters[place] = junction(arms_here), arrow.ink
                place = _moved(place, way)
                behind = way.opposite
            characters[place] = POINTERS[arrow.exit], arrow.ink
    return characters


def _add_arms(arms: dict[Heading, int], sides: tuple[Heading, Heading], weight: int) -> None:
    """Gives a character an arm to each of two sides. An arm that is heavy already stays so."""
    for side in sides:
        arms[side] = max(weight, arms.get(side, LIGHT))


def _end_of_road(arrival: Heading, zoom: Zoom) -> Position:
    """Where the road that arrives with this heading meets the plate."""
    centre_x, centre_y = zoom.label_at
    half_width, half_height = centre_x, centre_y  # The plate begins at the tile's corner.
    down, right = OFFSETS[arrival.opposite]
    return centre_x + right * half_width, centre_y + down * half_height


def _moved(place: Position, way: Heading) -> Position:
    x, y = place
    down, right = OFFSETS[way]
    return x + right, y + down


def _stem(plate: Plate, arrival: Heading, way: Heading, zoom: Zoom) -> list[Heading]:
    """The steps from the end of a road to one of its arrowheads."""
    half_width, half_height = zoom.label_at
    northbound, southbound = plate.approaches[Heading.NORTH], plate.approaches[Heading.SOUTH]
    is_across = _is_across(way)
    # On a plate of three lines, an arrow straight up and one straight down would both end on the centre.
    is_centre_contested = half_height == 1 and _goes_straight(northbound) and _goes_straight(southbound)
    if is_centre_contested:
        is_straight_up_or_down = way == arrival and not is_across
        is_alone = len(plate.approaches[arrival].exits) == 1
        if is_straight_up_or_down and is_alone:
            return []  # A lone arrowhead can stand at the end of its road.
        are_both_forks = len(northbound.exits) > 1 and len(southbound.exits) > 1
        if are_both_forks and arrival == Heading.NORTH and way != Heading.WEST:
            # A fork needs its stem, so the northbound sign gives up the centre: its arrows to the north
            # and the east first take one step east. Its arrow to the west is in nobody's way.
            return [Heading.EAST, way]
    length = half_width // 2 if is_across else 1
    return [way] * length


def _is_across(way: Heading) -> bool:
    return way in (Heading.EAST, Heading.WEST)


def _goes_straight(approach: Approach) -> bool:
    return approach.arrival in approach.exits and not approach.is_finish
