"""Draws a puzzle with its rulers, and lays a scene over it. Each kind of puzzle supplies its own parts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import islice, product
from typing import Any, ClassVar, Generic, NamedTuple

from solvers.core.geometry import Cell, Heading, all_cells
from solvers.core.puzzle import AnyVisit, P
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.trail import FRESH_STEPS, TRAIL_LENGTH
from tui.drawing.vector.colours import ROUTE_COLOURS
from tui.drawing.vector.lanes import Stretch, line, part_of
from tui.drawing.vector.marks import MEANINGS, Marks, mark_shape
from tui.drawing.vector.shapes import PITCH, Point, Shape, Stamp, shape
from tui.drawing.vector.svg import circle, label, square, text

KeyLine = tuple[str, str]
"""An entry of the key: its symbol in SVG, about a cell across, and its words."""

TITLE_WIDTH = 8
"""The room for the title of one of five boards, in letter heights."""


class Leg(NamedTuple):
    """One move of the trail from a cell to the next, between two states."""

    before: Any
    after: Any
    step: int
    colour: str
    share: float
    """How much of it the rider has made."""


class Illustrator(ABC, Generic[P]):
    """The drawing of one puzzle at one scale, as a list of stamps from the bottom layer up."""

    full_scale: ClassVar[float]
    """A scale at which every detail can be read."""
    parts: ClassVar[Sequence[int]] = ()
    """The parts of a cell that have a mark each. With none, the cell has one on each board."""

    def __init__(self, puzzle: P, scale: float, layers: Sequence[str] = ()) -> None:
        """`scale` is in pixels to a unit. With `layers`, there is a board for each of those colours."""
        self.puzzle, self.scale, self.layers = puzzle, scale, layers
        self.pixel = 1 / scale
        self._font = round(min(15, max(10, PITCH * scale * 0.34))) * self.pixel
        margin = complex(0.9 + 0.6 * len(str(puzzle.rows)), 3.6 if layers else 1.6) * self._font
        margin = complex(round(margin.real * scale), round(margin.imag * scale)) * self.pixel
        self.extent = complex(puzzle.columns, puzzle.rows) * PITCH
        sheet = margin + self.extent + (4 + 4j) * self.pixel
        if layers:  # a narrow board needs room for its title
            sheet = complex(max(sheet.real, round(TITLE_WIDTH * self._font * scale) * self.pixel), sheet.imag)
        self.corners: dict[int | None, Point] = {
            layer: margin + complex(layer % 3 * sheet.real, layer // 3 * sheet.imag)
            for layer in range(len(layers))
        } or {None: margin}
        """The top left corner of each layer's cells."""
        self.size = complex(3 * sheet.real, 2 * sheet.imag) if layers else sheet

    def stamps(self, scene: Scene) -> list[Stamp]:
        """The whole drawing."""
        visit = scene.route if scene.share < 1 else scene.rider and AnyVisit(scene.rider)
        return self.scenery(scene) + (self.rider(visit, scene.share) if visit else [])

    def scenery(self, scene: Scene) -> list[Stamp]:
        """All but the rider."""
        stamps = [*self._ground]
        if scene.in_reach:
            plate = self.plate("reach")
            stamps += (self.stamp(cell, plate) for cell in filter(scene.in_reach, self.cells))
        marks = [self.mark(*each) for each in self.marks_in(scene, self.cells).items()]
        if scene.cursor:
            width = max(7, 2 * self.pixel)
            frame = square(PITCH, rx=12, fill="none", stroke="cursor", stroke_width=width)
            marks = self.on_each_layer(scene.cursor, shape(PITCH / 2 + width, frame)) + marks
        return [*stamps, *self.overlay(scene, marks)]

    def marks_in(self, scene: Scene, cells: Iterable[Cell]) -> Marks:
        if not (mark_at := scene.mark):
            return {}
        places = product(cells, self.parts or self.corners)
        return {place: mark for place in places if (mark := mark_at(place))}

    def key(self, scene: Scene) -> Iterator[KeyLine]:
        if scene.mark:
            inks = {"seen", *(mark.ink for mark in self.marks_in(scene, self.cells).values())}
            shown = (ink for ink in MEANINGS if ink in inks)
            yield from ((mark_shape(Mark("", ink), 80, 1).svg, MEANINGS[ink]) for ink in shown)
            return
        yield from self.rules()
        if scene.route and scene.route.depth:
            yield self.route_key(self.is_told(scene))
        if scene.in_reach:
            yield self.plate("reach").svg, "All that can be reached from the start."

    @property
    def shows_distances(self) -> bool:
        """Whether a search's marks have room for their numbers at this scale."""
        return True

    def centre_of(self, cell: Cell, layer: int | None = None) -> Point:
        """A cell's centre on one of the layers, or on the only board."""
        corner = self.corners[(layer or 0) if self.layers else None]
        return corner + complex(cell[1] - 0.5, cell[0] - 0.5) * PITCH

    def place_at(self, point: Point) -> tuple[Cell, Heading, int | None] | None:
        """The cell at a point, the way into it that is nearest, and its layer."""
        for layer, corner in self.corners.items():
            across = (point - corner) / PITCH
            if self.puzzle.contains(cell := (int(across.imag // 1) + 1, int(across.real // 1) + 1)):
                return cell, Heading.NORTH, layer
        return None

    # What each kind supplies

    @abstractmethod
    def ground(self, layer: int | None) -> Iterable[Stamp]:
        """What no scene changes."""

    @abstractmethod
    def plate(self, colour: str) -> Shape:
        """The floor of one cell, in a colour."""

    @abstractmethod
    def overlay(self, scene: Scene, marks: list[Stamp]) -> Iterable[Stamp]:
        """The signs, the trail and the landmarks, with a search's marks at their place among them."""

    @abstractmethod
    def landmarks(self, scene: Scene) -> Iterable[Stamp]:
        """The start and the goal, which no mark may hide."""

    @abstractmethod
    def mark(self, place: Place, mark: Mark) -> Stamp: ...

    @abstractmethod
    def rider(self, visit: AnyVisit, share: float) -> list[Stamp]:
        """The rider, a share of the way from a visit's parent to it. It always has the same parts."""

    def spread(self, scene: Scene) -> Iterable[Stamp]:
        """What an animated search draws besides its marks. Each stamp's step is the depth that brings it."""
        return []

    def portrait(self, visit: AnyVisit, share: float) -> list[Stamp]:
        """The rider alone and in detail, in a square of one pitch, for a kind that has a gauge."""
        return []

    @abstractmethod
    def rules(self) -> Iterator[KeyLine]:
        """The key's rules: enough to solve the puzzle from the page alone."""

    @abstractmethod
    def route_key(self, is_told: bool) -> KeyLine: ...

    # What the kinds share

    def stamp(self, cell: Cell, what: Shape, step: int = 0, layer: int | None = None) -> Stamp:
        return Stamp(self.centre_of(cell, layer), what, step)

    def on_each_layer(self, cell: Cell, what: Shape) -> list[Stamp]:
        return [self.stamp(cell, what, layer=layer) for layer in self.corners]

    def is_told(self, scene: Scene) -> bool:
        """Whether the route is shown to be read, with a label on each step. In play, that is clutter."""
        if not scene.route or not scene.route.depth or scene.mark or scene.share < 1:
            return False
        return scene.is_whole or (scene.rider == scene.route.state and self.puzzle.is_goal(scene.rider))

    def legs(self, scene: Scene) -> list[Leg]:
        """The trail, in order. A told route runs through the colours from the start's to the goal's."""
        if not (end := scene.route):
            return []
        is_told, legs = self.is_told(scene), []
        last_old = end.depth - FRESH_STEPS if scene.rider == end.state else 0
        for at in islice(end.backwards(), None if scene.is_whole else TRAIL_LENGTH):
            if at.parent and at.parent.state.cell != at.state.cell:
                colour = "old-trail" if at.depth <= last_old else "trail"
                if is_told:
                    colour = ROUTE_COLOURS[(at.depth - 1) * len(ROUTE_COLOURS) // end.depth]
                legs.append(Leg(at.parent.state, at.state, at.depth, colour, scene.share if at is end else 1))
        return legs[::-1]

    def trail_line(self, leg: Leg, points: Stretch, width: float, is_told: bool) -> Stamp:
        """A leg's line, as far as the rider has come."""
        points = part_of(points, leg.share) if leg.share < 1 else points
        drawn = line(points, leg.colour, width, casing=width * 0.8 if is_told else 0)
        return self.stamp(leg.before.cell, drawn, leg.step)

    @cached_property
    def cells(self) -> list[Cell]:
        return all_cells(self.puzzle.rows, self.puzzle.columns)

    @cached_property
    def _ground(self) -> list[Stamp]:
        return [each for layer in self.corners for each in (*self.ground(layer), *self._rulers(layer))]

    def _rulers(self, layer: int | None) -> Iterator[Stamp]:
        font, corner = self._font, self.corners[layer]
        digits = len(str(max(self.puzzle.rows, self.puzzle.columns)))
        every = next((every for every in (1, 2, 5) if every * PITCH > font * (0.6 * digits + 0.5)), 10)
        for row in range(every, self.puzzle.rows + 1, every):
            yield Stamp(corner + complex(-0.5 * font, (row - 0.5) * PITCH), _number(row, font, "end"))
        for column in range(every, self.puzzle.columns + 1, every):
            at = corner + complex((column - 0.5) * PITCH, -0.85 * font)
            yield Stamp(at, _number(column, font, "middle"))
        if layer is not None:
            yield Stamp(corner + complex(0.6, -2.3) * font, _title(self.layers[layer], font))


@cache
def start_badge(radius: float) -> Shape:
    return shape(radius, circle(0j, radius, fill="start"), label(0j, "S", radius * 1.45, "paper"))


@lru_cache(maxsize=1024)
def _number(number: int, size: float, anchor: str) -> Shape:
    svg = text(0j, str(number), size, fill="muted", text_anchor=anchor)
    return Shape(svg, complex(-2, -0.6) * size, complex(1, 0.6) * size)


def _title(colour: str, size: float) -> Shape:
    swatch = circle(0j, 0.55 * size, fill=colour, stroke="ink", stroke_width=size / 12)
    words = text(size + 0j, f"{colour} down", size, fill="ink")
    return Shape(swatch + words, complex(-0.7, -0.7) * size, complex(TITLE_WIDTH - 1, 0.7) * size)
