"""What a vector drawing needs from a kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple
from xml.etree.ElementTree import Element

from solvers.core.geometry import Cell, all_cells
from solvers.core.puzzle import AnyVisit, P
from tui.drawing.scene import Place
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.colours import Colours
from tui.drawing.svg.curves import Curve, Layout
from tui.drawing.svg.shapes import Point, Stamps
from tui.drawing.trail import Pass


class KeyLine(NamedTuple):
    """One entry of the key below a drawing."""

    draw_sample: Callable[[Element], object]
    """Draws the entry's symbol around the origin, about 28 units across."""
    words: str


class Illustrator(ABC, Generic[P]):
    """Draws a kind's parts, listed here from the bottom layer up. One with no place goes at the origin."""

    layout: ClassVar[Layout]
    mark_side: ClassVar[float]
    overhang: ClassVar[float] = 0
    """How far the drawing reaches beyond its cells."""

    def __init__(self, puzzle: P, colours: Colours) -> None:
        self.puzzle = puzzle
        self.colours = colours
        self.cells = all_cells(puzzle.rows, puzzle.columns)

    @abstractmethod
    def draw_ground(self, parent: Element, tints: dict[Cell, str]) -> None:
        """Draws the empty puzzle. `tints` has the colours of the cells that are not plain."""

    @abstractmethod
    def strokes(self, curve: Curve) -> Sequence[tuple[str, float]]:
        """The colours and widths that make up a route's line, the widest first."""

    def draw_direction(self, parent: Element, curve: Curve) -> None:
        """Shows which way a pass leaves, if the puzzle's own signs do not."""

    def mark_place(self, place: Place) -> Point:
        return self.layout.centre_of(place[0])

    def draw_signs(self, parent: Element, stamps: Stamps) -> None:
        """Draws the parts of the puzzle that must show on top of a route."""

    @abstractmethod
    def landmark_corners(self, curves: Sequence[Curve], is_search: bool) -> tuple[Point, Point]:
        """Where in their cells the goal's badge and the start's go, in units of `Layout.corner`."""

    @abstractmethod
    def bead_places(self, curves: Sequence[Curve]) -> Iterator[tuple[Pass, Point]]:
        """Where each pass has its bead, which is the disc that labels it."""

    @abstractmethod
    def draw_bead(self, parent: Element, stay: Pass) -> None: ...

    @abstractmethod
    def draw_goal(self, parent: Element) -> None:
        """Draws the goal's badge, with a radius of 16."""

    @abstractmethod
    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit], clock: Clock) -> None:
        """Draws the rider, with a radius of 20 and without its heading."""

    @abstractmethod
    def rules(self, draw_start: Callable[[Element], None]) -> Iterator[KeyLine]:
        """The key's rules: enough to solve the puzzle from the page alone."""

    @abstractmethod
    def route_key(self) -> KeyLine: ...
