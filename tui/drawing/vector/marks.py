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
"""What a picture's key says about the marks of each ink."""
TEXT_COLOURS = {
    "frontier": "on-light",
    "missing": "on-light",
    "route": "white",
    "alarm": "on-dark",
    "cursor": "paper",
}
SMALLEST_TEXT = 6
"""The smallest text, in pixels. Any smaller, a number is only a smudge."""
TAG_CORNERS = -0.5 - 0.5j, 0.36 - 0.5j, 0.76, 0.36 + 0.5j, -0.5 + 0.5j
"""The outline of a tag that is one unit high, and points east."""
LARGE_SIDE = 70
"""A tile with a longer side than this is large enough to leave more room round its text."""

# These are shares of a mark's side.
TEXT_SIZE = 0.66
LARGE_TILES_TEXT_SIZE = 0.54
ROOM_FOR_TEXT = 1.5
"""A text's size times its number of characters is at most this.

It can be more than the whole side, because a digit is only about 0.6 of its size in width.
"""


@lru_cache(maxsize=8192)
def mark_shape(mark: Mark, side: float, scale: float, way: Point = 0j) -> Shape:
    """A mark as a square tile, or as a disc if it is on the route.

    If a `way` is given, the mark is instead a tag that points that way, along a maze's lane.
    """
    paint = _paint(mark.ink, side)
    inner_side = side * 0.93  # The border takes up the rest.
    if way:
        corners = [corner * inner_side * way for corner in TAG_CORNERS]
        tile = path("M", *corners, "Z", **paint)
    elif mark.ink == "route":
        tile = circle(0j, inner_side / 2, **paint)
    else:
        tile = square(inner_side, rx=side / 8, **paint)
    size = _font_size(mark.text, side, is_tag=bool(way))
    if mark.text and size * scale >= SMALLEST_TEXT:
        tile += label(0j, mark.text, size, TEXT_COLOURS.get(mark.ink, "ink"))
    reach = side * (0.85 if way else 0.55)  # A tag's tip reaches further than a tile's edge.
    return shape(reach, tile)


def _font_size(text: str, side: float, is_tag: bool) -> float:
    """The size of a mark's text. A long text is made smaller, so that it fits."""
    is_large_tile = side > LARGE_SIDE and not is_tag
    usual_share = LARGE_TILES_TEXT_SIZE if is_large_tile else TEXT_SIZE
    share_that_fits = ROOM_FOR_TEXT / max(1, len(text))
    return side * min(usual_share, share_that_fits)


def _paint(ink: str, side: float) -> dict[str, object]:
    """A tile's fill and its border. The borders tell the frontier's two kinds apart without colour."""
    if ink == "frontier":
        return {"fill": ink, "stroke": "frontier-edge", "stroke_width": side / 14}
    if ink == "again":
        return {"fill": "seen", "stroke": "again", "stroke_width": side / 22}
    return {"fill": ink, "stroke": ink, "stroke_width": side / 14}
