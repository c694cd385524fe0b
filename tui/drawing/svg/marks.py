"""Draws a search's marks."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from solvers.core.geometry import HEADINGS, Cell
from tui.drawing.canvas import ARROWS
from tui.drawing.scene import Mark
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.colours import Colours
from tui.drawing.svg.curves import Layout
from tui.drawing.svg.illustrator import KeyLine
from tui.drawing.svg.shapes import Stamps, arrowhead, group, label, square, toward

SIDE = 44
BORDERS = {"frontier": "none", "again": "6 3.5"}
"""The dashes that tell the frontier's two kinds apart without colour."""

SAMPLES = (
    (Mark("  7", "seen-2", "↑→"), "The number of states reached here. The small arrows are their headings."),
    (Mark("* 1", "frontier"), "The frontier, which is the queue, is here for the first time."),
    (Mark("+ 7", "again"), "The frontier is back here with new states."),
    (Mark("• 7", "route"), "On the route."),
    (Mark("! 7", "alarm"), "Here the route breaks the real rules."),
)

Changes = Mapping[Cell, Mark | None]


class Marks:
    def __init__(self, frames: Sequence[Changes], layout: Layout, colours: Colours) -> None:
        """Each frame has the marks that may differ from the frame before."""
        self.layout = layout
        self.colours = colours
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
        if mark and mark.ink in self.colours:  # the others only keep a terminal's cursor and goal in sight
            self._spans[first, until].append((cell, mark))

    def draw(self, parent: Element, stamps: Stamps, clock: Clock) -> None:
        for (first, until), marks in self._spans.items():
            span = clock.show(group(parent), first, until)
            for cell, mark in marks:
                stamps.put(span, self.layout.centre_of(cell), self._draw_in_a_cell, mark)

    def key(self) -> Iterator[KeyLine]:
        inks = {mark.ink for marks in self._spans.values() for _, mark in marks}
        for mark, words in SAMPLES if inks else ():
            if mark.ink in inks or mark.detail:
                yield KeyLine(partial(self._draw, mark=mark, side=30), words)

    def _draw_in_a_cell(self, parent: Element, mark: Mark) -> None:
        self._draw(parent, mark, self.layout.junction * 0.85)

    def _draw(self, parent: Element, mark: Mark, side: float) -> None:
        tile, ink = group(parent, scale=side / SIDE), self.colours["ink"]
        edge = square(tile, 0j, SIDE, rx=7, fill=self.colours[mark.ink])
        if mark.ink in BORDERS:
            edge.attrib |= {"stroke": ink, "stroke-width": "2.5", "stroke-dasharray": BORDERS[mark.ink]}
        elif mark.text[0] != " ":
            edge.attrib |= {"stroke": self.colours["track"], "rx": str(SIDE / 2)}
        label(tile, 0j, "!" * (mark.ink == "alarm") + mark.text[1:].strip(), 17, ink)
        for way in HEADINGS:
            if ARROWS[way] in mark.detail:
                arrowhead(tile, toward(way) * 19.5, toward(way), 6, fill=ink)
