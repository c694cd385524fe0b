"""Draws a search's marks."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from tui.drawing.scene import Mark, Place
from tui.drawing.svg.colours import Colours
from tui.drawing.svg.shapes import circle, group, label, square

Marks = Mapping[Place, Mark]

SIDE = 44
BORDERS = {"frontier": "none", "again": "6 3.5"}
"""The dashes that tell the frontier's two kinds apart without colour."""
MEANINGS = {
    "seen": "Reached. A number is the distance at the first arrival.",
    "frontier": "The frontier, which is the queue.",
    "again": "The frontier, back on a square in another state.",
    "route": "The way that the search took.",
    "alarm": "Here the search goes wrong.",
    "missing": "A state is missing.",
}


def draw_mark(parent: Element, mark: Mark, side: float, colours: Colours) -> None:
    """A mark as a tile around the origin. Those on the route are round."""
    tile, ink = group(parent, scale=side / SIDE, fill=colours[mark.ink]), colours["ink"]
    if mark.ink == "route":
        circle(tile, 0j, SIDE / 2, stroke=colours["track"], stroke_width=2.5)
    elif mark.ink in BORDERS:  # the border lies within the tile, so that a later tile covers it
        square(tile, 0j, SIDE - 2, rx=6, stroke=ink, stroke_width=2.5, stroke_dasharray=BORDERS[mark.ink])
    else:
        square(tile, 0j, SIDE, rx=7, stroke=colours["kerb"])
    if mark.text:
        label(tile, 0j, mark.text, min(26, 62 / len(mark.text)), ink)
