"""Draws a puzzle with its rulers, and lays a scene over it. Each kind of puzzle supplies its own parts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import ClassVar, Generic, NamedTuple
from xml.etree.ElementTree import Element

from solvers.core.geometry import QUARTER_TURNS, Cell, Heading, all_cells
from solvers.core.puzzle import AnyVisit, P
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.colours import Colours
from tui.drawing.svg.curves import Curve, Layout, curves_of
from tui.drawing.svg.marks import MEANINGS, Marks, draw_mark
from tui.drawing.svg.shapes import Point, Stamps, arrowhead, circle, group, label, path, square, text, toward


class Figure(NamedTuple):
    """All that goes into a saved or printed picture."""

    title: str
    scene: Scene
    """The last frame."""
    counter: Sequence[str] = ("",)
    """How far the ride or the search has got: one text for each frame. With more than one, it is animated."""
    caption: Sequence[str] = ()
    """The lines below the drawing."""
    search: Sequence[Marks] = ()
    """For each frame of a search, the marks that change. The last frame has all of its marks."""


KeyLine = tuple[Callable[[Element], object], str]
"""An entry of the key: a function that draws its symbol, about 28 units across, and its words."""


class Illustrator(ABC, Generic[P]):
    """The drawing of one figure. A part that is given no place goes around the origin."""

    layout: ClassVar[Layout]
    mark_side: ClassVar[float]
    overhang: ClassVar[float]
    """How far the drawing reaches beyond its cells."""

    def __init__(self, puzzle: P, figure: Figure, colours: Colours) -> None:
        self.puzzle, self.scene, self.search, self.colours = puzzle, figure.scene, figure.search, colours
        self.cells = all_cells(puzzle.rows, puzzle.columns)
        self.clock = Clock(len(figure.counter) - 1)
        end = self.scene.route
        self.curves = curves_of(end, self.layout) if end and end.depth else []

        self._ruler_font_size = min(24, self.layout.junction * 0.3)
        ruler = complex(0.6 + 0.64 * len(str(puzzle.rows)), 1.6) * self._ruler_font_size
        overhang = (1 + 1j) * self.overhang
        self._origin = ruler + overhang
        self.size = self._origin + complex(puzzle.columns, puzzle.rows) * self.layout.pitch + overhang

    def draw(self, parent: Element) -> None:
        """Draws everything, from the bottom layer up."""
        stamps, sheet, clock = Stamps(parent), group(parent, self._origin), self.clock
        in_reach = [*filter(self.scene.in_reach, self.cells)] if self.scene.in_reach else []
        tints = dict.fromkeys(in_reach, self.colours["reach"])
        tints[self.puzzle.start.cell] = self.colours["start-plate"]
        tints[self.puzzle.goal] = self.colours["target-plate"]

        self._draw_rulers(sheet)
        self.draw_ground(sheet, tints)
        for cell in in_reach:
            corner = self.layout.centre_of(cell) + (1 + 1j) * self.layout.corner
            circle(sheet, corner, 4, fill=self.colours["ink"])
        if self.search:  # a search shows its route only at the end, and all at once
            self._draw_line(clock.show(group(sheet), clock.last), Clock(0))
        else:
            self._draw_line(sheet, clock)
        self.draw_signs(sheet, stamps)
        if self.search:
            self._draw_search(sheet, stamps)
        self.draw_landmarks(sheet)
        if self.scene.route and self.curves and not self.search:
            self._draw_ride(sheet, self.scene.route)

    def key(self) -> Iterator[KeyLine]:
        if self.search:
            inks = {"seen", *(mark.ink for mark in self.search[-1].values())}
            for ink, words in MEANINGS.items():
                if ink in inks:
                    yield partial(draw_mark, mark=Mark("", ink), side=26, colours=self.colours), words
            return
        yield from self.rules()
        if self.curves:
            yield self.route_key()
        if self.scene.in_reach:
            yield self._draw_in_reach, "All that can be reached from the start."

    # What each kind supplies

    @abstractmethod
    def draw_ground(self, parent: Element, tints: dict[Cell, str]) -> None:
        """Draws the empty puzzle. `tints` has the colours of the cells that are not plain."""

    @abstractmethod
    def strokes(self, curve: Curve) -> Sequence[tuple[str, float]]:
        """The colours and widths that make up a route's line, the widest first."""

    def draw_direction(self, parent: Element, curve: Curve) -> None:
        """Shows which way a pass leaves, if the puzzle's own signs do not."""

    def draw_signs(self, parent: Element, stamps: Stamps) -> None:
        """Draws the parts of the puzzle that must show on top of a route."""

    def mark_place(self, place: Place) -> Point:
        return self.layout.centre_of(place[0])

    @abstractmethod
    def draw_landmarks(self, parent: Element) -> None:
        """Draws the start and the goal."""

    @abstractmethod
    def draw_beads(self, parent: Element) -> None:
        """Labels each pass with a small disc, from the step at which it is made."""

    @abstractmethod
    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit]) -> None:
        """Draws the rider, with a radius of 20 and without its heading."""

    @abstractmethod
    def rules(self) -> Iterator[KeyLine]:
        """The key's rules: enough to solve the puzzle from the page alone."""

    @abstractmethod
    def route_key(self) -> KeyLine: ...

    # What the kinds share

    def draw_start(self, parent: Element) -> None:
        circle(parent, 0j, 15, fill=self.colours["start"])
        label(parent, 0j, "S", 20, self.colours["paper"])

    def _draw_in_reach(self, parent: Element) -> None:
        square(parent, 0j, 26, fill=self.colours["reach"])
        circle(parent, 7 + 7j, 2.5, fill=self.colours["ink"])

    def _draw_rulers(self, parent: Element) -> None:
        rulers, size = group(parent, fill=self.colours["muted"]), self._ruler_font_size
        for row in range(1, self.puzzle.rows + 1):
            y = self.layout.centre_of((row, 1)).imag
            text(rulers, complex(-self.overhang - size * 0.6, y), str(row), size, text_anchor="end")
        for column in range(1, self.puzzle.columns + 1):
            x = self.layout.centre_of((1, column)).real
            text(rulers, complex(x, -self.overhang - size * 0.9), str(column), size, text_anchor="middle")

    def _draw_search(self, parent: Element, stamps: Stamps) -> None:
        """Each frame's marks cover the earlier ones, until the last frame replaces them all."""
        clock, draw = self.clock, partial(draw_mark, side=self.mark_side, colours=self.colours)
        earlier = clock.show(group(parent), 0, clock.last)
        for frame, marks in enumerate(self.search):
            layer = clock.show(group(earlier if frame < clock.last else parent), frame)
            for place, mark in marks.items():
                stamps.put(layer, self.mark_place(place), draw, mark)

    def _draw_line(self, parent: Element, clock: Clock) -> None:
        lines, directions = group(parent, fill="none"), group(parent)
        for curve in self.curves:
            step, departure, piece = curve.stay.step, curve.departure, group(lines)
            shares = (step - 0.5, 0), (step, curve.rest), (departure, curve.rest), (departure + 0.5, 1)
            clock.change(piece, "stroke-dasharray", [(at, f"{share} 2") for at, share in shares])
            for colour, width in self.strokes(curve):
                path(piece, *curve.outline, stroke=colour, stroke_width=width, pathLength=1)
            self.draw_direction(clock.show(group(directions), departure + 0.5), curve)

    def _draw_ride(self, parent: Element, end: AnyVisit) -> None:
        """Draws the beads, the last heading unless that is at the goal, and the moving rider."""
        clock, colour = self.clock, self.colours["rider"]
        if not self.puzzle.is_goal(end.state):
            way = toward(end.state.heading)
            clock.show(arrowhead(parent, self.curves[-1].exit + way * 23, way, 18, fill=colour), end.depth)
        self.draw_beads(parent)
        if clock.last:  # the rider vanishes after the ride, so that the last frame hides nothing
            ride, stops = end.path(), [stop for curve in self.curves for stop in curve.stops(self.layout)]
            rider = clock.transform(clock.show(group(parent), 0, clock.rested), "translate", stops)
            nose, north = clock.transform(group(rider), "rotate", _bearings(ride)), toward(Heading.NORTH)
            arrowhead(nose, north * 36, north, 22, fill=colour, stroke=self.colours["paper"])
            self.draw_rider(rider, ride)


def _bearings(ride: Sequence[AnyVisit]) -> list[tuple[float, int]]:
    """The rider's headings, in degrees that add up, so that it never turns the long way round."""
    turns = (90 * QUARTER_TURNS[visit.move] for visit in ride[1:])
    steps = enumerate(pairwise(accumulate(turns, initial=90 * ride[0].state.heading)))
    return [frame for step, (before, after) in steps for frame in ((step, before), (step + 0.5, after))]
