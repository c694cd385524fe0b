"""Draws the roads between intersections, with the trail and the walker on them."""

from functools import lru_cache
from typing import NamedTuple

from solvers.core.geometry import Heading
from tui.drawing.canvas import Canvas, Ink, Picture
from tui.drawing.painter import Zoom

SHORT_LABELS = 3
"""Two labels with at most this many characters in all stay on their road, however short it is."""


class Pen(NamedTuple):
    """How a road is drawn."""

    ink: Ink
    band: Ink = ""
    """The tint under the line. It shows where a trail goes on beneath a sign."""
    across: str = "━"
    down: str = "┃"


class RoadLabel(NamedTuple):
    """A pointer on a road, perhaps with a number. It stands at the end of the road that it faces."""

    way: Heading
    text: str
    ink: Ink
    overhang: int = 0
    """On a road that runs down, how many of its characters lie to the left of the road."""


class Road(NamedTuple):
    pen: Pen
    labels: tuple[RoadLabel, ...]
    """At most one for each way along the road. The one that matters more is last."""


@lru_cache(maxsize=4096)
def draw_tile(plate: Picture, east: Road | None, south: Road | None, zoom: Zoom) -> Picture:
    """An intersection's plate, with the roads to its east and to its south."""
    canvas = Canvas(*zoom.size, "ground")
    canvas.paste(0, 0, plate)
    if east:
        _draw_road_across(canvas, east, zoom)
    if south:
        _draw_road_down(canvas, south, zoom)
    return canvas.picture()


def _draw_road_across(canvas: Canvas, road: Road, zoom: Zoom) -> None:
    length, _ = zoom.gap
    _, y = zoom.label_at
    left = zoom.width - length
    canvas.put(left, y, road.pen.across * length, f"{road.pen.band} {road.pen.ink}")
    labels_length = sum(len(label.text) for label in road.labels)
    has_two_labels = len(road.labels) > 1
    labels_fill_the_road = labels_length >= length
    labels_are_short = labels_length <= SHORT_LABELS
    is_crowded = has_two_labels and labels_fill_the_road and not labels_are_short
    for label in road.labels:
        if label.way == Heading.EAST:  # It ends where the road does.
            canvas.put(zoom.width - len(label.text), y, label.text, label.ink)
        elif is_crowded:  # The westbound label makes way, and stands above the road.
            canvas.put(left, y - 1, label.text, label.ink)
        else:
            canvas.put(left, y, label.text, label.ink)


def _draw_road_down(canvas: Canvas, road: Road, zoom: Zoom) -> None:
    _, length = zoom.gap
    x, _ = zoom.label_at
    top, bottom = zoom.height - length, zoom.height - 1
    canvas.put_lines(x, top, road.pen.down * length, f"{road.pen.band} {road.pen.ink}")
    for label in road.labels:
        y = top if label.way == Heading.NORTH else bottom
        # A road of one character has room for one label, so the other stands beside it.
        is_crowded_out = length == 1 and label != road.labels[-1]
        left = x + 1 if is_crowded_out else x - label.overhang
        canvas.put(left, y, label.text, label.ink)
