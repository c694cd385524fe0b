"""Draws a search's marks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from tui.drawing.scene import Mark, Place
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.colours import Colours
from tui.drawing.svg.figure import Changes
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.shapes import Stamps, circle, group, label, square

SIDE = 44
BORDERS = {"frontier": "none", "again": "6 3.5"}
"""The dashes that tell the frontier's two kinds apart without colour."""
KEY = {
    Mark("7", "seen"): "The distance at which the search first arrived here.",
    Mark("9", "frontier"): "The frontier, which is the queue, is here for the first time.",
    Mark("7", "again"): "The frontier is back here, in another state.",
    Mark("7", "route"): "On the route.",
    Mark("", "alarm"): "Here the search goes wrong.",
    Mark("", "missing"): "A state is missing.",
}


class Marks:
    def __init__(self, frames: Sequence[Changes], illustrator: Illustrator[Any]) -> None:
        self.illustrator = illustrator
        self._spans: dict[tuple[int, int | None], list[tuple[Place, Mark]]] = defaultdict(list)
        """The marks that show from one frame until another, or to the end."""
        showing: dict[Place, tuple[int, Mark | None]] = {}
        for frame, changes in enumerate(frames):
            for place, mark in changes.items():
                first, old = showing.setdefault(place, (frame, mark))
                if mark != old:
                    self._keep(place, old, first, frame)
                    showing[place] = frame, mark
        for place, (first, mark) in showing.items():
            self._keep(place, mark, first, None)

    def _keep(self, place: Place, mark: Mark | None, first: int, until: int | None) -> None:
        if mark:
            self._spans[first, until].append((place, mark))

    def draw(self, parent: Element, stamps: Stamps, clock: Clock) -> None:
        illustrator = self.illustrator
        draw = partial(draw_tile, side=illustrator.mark_side, colours=illustrator.colours)
        for (first, until), marks in self._spans.items():
            span = clock.show(group(parent), first, until)
            for place, mark in marks:
                stamps.put(span, illustrator.mark_place(place), draw, mark)

    def key(self) -> Iterator[KeyLine]:
        """The key's lines for the marks of the last frame."""
        inks = {mark.ink for (_, until), marks in self._spans.items() if until is None for _, mark in marks}
        for mark, words in KEY.items():
            if mark.ink in inks | {"seen"}:
                yield KeyLine(partial(draw_tile, mark=mark, side=30, colours=self.illustrator.colours), words)


def draw_tile(parent: Element, mark: Mark, side: float, colours: Colours) -> None:
    """A mark as a tile around the origin. Those on the route are round."""
    tile, fill, ink = group(parent, scale=side / SIDE), colours[mark.ink], colours["ink"]
    if mark.ink == "route":
        circle(tile, 0j, SIDE / 2, fill=fill, stroke=colours["track"], stroke_width=2.5)
    elif mark.ink in BORDERS:
        square(
            tile, 0j, SIDE, rx=7, fill=fill, stroke=ink, stroke_width=2.5, stroke_dasharray=BORDERS[mark.ink]
        )
    else:
        square(tile, 0j, SIDE, rx=7, fill=fill, stroke=colours["kerb"])
    text = mark.symbol + mark.number
    label(tile, 0j, text, min(26, 62 / len(text)), ink)
