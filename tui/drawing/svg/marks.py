"""Draws a search's marks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from solvers.core.geometry import HEADINGS, Cell
from tui.drawing.canvas import ARROWS
from tui.drawing.scene import Mark
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.colours import Colours
from tui.drawing.svg.figure import Changes, Legend
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.shapes import Stamps, arrowhead, circle, group, label, square, toward

SIDE = 44
BORDERS = {"frontier": "none", "again": "6 3.5"}
"""The dashes that tell the frontier's two kinds apart without colour."""
ON_THE_ROUTE = "route", "alarm"
TEXT_ONLY_SYMBOLS = "*+•"
"""The symbols of a mark that SVG shows by the tile's shape instead."""


class Marks:
    def __init__(self, frames: Sequence[Changes], illustrator: Illustrator[Any]) -> None:
        self.illustrator = illustrator
        self._spans: dict[tuple[int, int | None], list[tuple[Cell, Mark]]] = defaultdict(list)
        """The marks that show from one frame until another, or to the end."""
        showing: dict[Cell, tuple[int, Mark | None]] = {}
        for frame, changes in enumerate(frames):
            for cell, mark in changes.items():
                first, old = showing.setdefault(cell, (frame, mark))
                if mark != old:
                    self._keep(cell, old, first, frame)
                    showing[cell] = frame, mark
        for cell, (first, mark) in showing.items():
            self._keep(cell, mark, first, None)

    def _keep(self, cell: Cell, mark: Mark | None, first: int, until: int | None) -> None:
        if mark and mark.ink in self.illustrator.colours:  # the others only keep a terminal's goal in sight
            self._spans[first, until].append((cell, mark))

    def draw(self, parent: Element, stamps: Stamps, clock: Clock) -> None:
        for (first, until), marks in self._spans.items():
            span = clock.show(group(parent), first, until)
            for cell, mark in marks:
                stamps.put(span, self.illustrator.layout.centre_of(cell), self.illustrator.draw_mark, mark)

    def key(self, legend: Legend) -> Iterator[KeyLine]:
        """The key's lines for the marks. The route's are listed only if they appear."""
        inks = {mark.ink for marks in self._spans.values() for _, mark in marks}
        for mark, words in legend:
            if mark.ink in inks or mark.ink not in ON_THE_ROUTE:
                yield KeyLine(partial(draw_tile, mark=mark, side=30, colours=self.illustrator.colours), words)


def draw_tile(parent: Element, mark: Mark, side: float, colours: Colours) -> None:
    """A mark as a tile around the origin. Those on the route are round."""
    tile, ink = group(parent, scale=side / SIDE), colours["ink"]
    if mark.ink in ON_THE_ROUTE:
        circle(tile, 0j, SIDE / 2, fill=colours[mark.ink], stroke=colours["track"], stroke_width=1.5)
    else:
        square(tile, 0j, SIDE, rx=7, fill=colours[mark.ink], **border_of(mark, colours))
    label(tile, 0j, mark.text.lstrip(TEXT_ONLY_SYMBOLS).replace(" ", ""), 17, ink)
    for way in HEADINGS:
        if ARROWS[way] in mark.detail:
            arrowhead(tile, toward(way) * 19.5, toward(way), 6, fill=ink)


def border_of(mark: Mark, colours: Colours) -> dict[str, object]:
    if mark.ink in BORDERS:
        return {"stroke": colours["ink"], "stroke_width": 2.5, "stroke_dasharray": BORDERS[mark.ink]}
    return {"stroke": colours["kerb"]}
