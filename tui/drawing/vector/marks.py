"""Draws a search's marks."""

from collections.abc import Mapping
from functools import lru_cache

from tui.drawing.scene import Mark, Place
from tui.drawing.vector.shapes import Point, Shape, shape
from tui.drawing.vector.svg import circle, label, path, square

Marks = Mapping[Place, Mark]

MEANINGS = {
    "seen": "Reached. A number is the distance at the first arrival.",
    "frontier": "The frontier, which is the queue.",
    "again": "The frontier, back on a square in another state.",
    "route": "The way that the search took.",
    "alarm": "Here the search goes wrong.",
    "missing": "A state is missing.",
}
TEXT_COLOURS = {
    "frontier": "on-light",
    "missing": "on-light",
    "route": "white",
    "alarm": "on-dark",
    "cursor": "paper",
}
DASHES = {"frontier": "none", "again": "12 7"}
"""The borders that tell the frontier's two kinds apart without colour."""
SMALLEST_TEXT = 6
"""In pixels. Any smaller, a number is only a smudge."""


@lru_cache(maxsize=8192)
def mark_shape(mark: Mark, side: float, scale: float, way: Point = 0j) -> Shape:
    """A mark as a tile, or as a tag that points along its lane. On the route a tile is round."""
    # A plain tile has a wider border of its own colour, so that in an animation it covers an earlier mark.
    paint: dict[str, object] = {"fill": mark.ink, "stroke": mark.ink, "stroke_width": side / 14}
    if mark.ink in DASHES:
        paint |= {"stroke": "on-light", "stroke_width": side / 24, "stroke_dasharray": DASHES[mark.ink]}
    inside = side * 0.93
    if way:
        corners = (-0.5 - 0.5j, 0.36 - 0.5j, 0.76, 0.36 + 0.5j, -0.5 + 0.5j)
        tile = path("M", *(corner * inside * way for corner in corners), "Z", **paint)
    elif mark.ink == "route":
        tile = circle(0j, inside / 2, **paint)
    else:
        tile = square(inside, rx=side / 7, **paint)
    size = side * min(0.66, 1.5 / max(1, len(mark.text)))
    if mark.text and size * scale >= SMALLEST_TEXT:
        tile += label(0j, mark.text, size, TEXT_COLOURS.get(mark.ink, "ink"))
    return shape(side * (0.85 if way else 0.55), tile)
