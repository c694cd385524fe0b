"""Draws a puzzle with its rulers, and lays a scene over it. Each kind of puzzle supplies its own parts."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice, product
from math import floor
from typing import Any, ClassVar, Generic, NamedTuple

from solvers.core.geometry import Cell, Heading, all_cells
from solvers.core.puzzle import AnyVisit, P
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.trail import FRESH_STEPS, TRAIL_LENGTH
from tui.drawing.vector.colours import ROUTE_COLOURS
from tui.drawing.vector.marks import MEANINGS, Marks, mark_shape
from tui.drawing.vector.rulers import Rulers
from tui.drawing.vector.shapes import PITCH, Point, Shape, Stamp, shape
from tui.drawing.vector.svg import square

KeyLine = tuple[str, str]
"""An entry of the key: its symbol in SVG, about a cell across, and its words."""

BOARDS_ACROSS, BOARDS_DOWN = 3, 2
"""How the boards of a search lie, when there is one for each colour."""
SPARE_PIXELS = 4
"""The room to the right of the cells and below them, for what reaches over the edge."""
FRAME_WIDTH = 7
LEAST_FRAME_PIXELS = 2
"""The cursor's frame is at least this thick on the screen, however small the drawing."""
KEY_MARK_SIDE = 80
"""The size of a search's mark in the key."""


class Leg(NamedTuple):
    """One move of the trail from a cell to the next, between two states."""

    before: Any
    after: Any
    step: int
    colour: str
    share: float
    """How much of it the rider has made."""

    @property
    def is_complete(self) -> bool:
        return self.share == 1


class Illustrator(ABC, Generic[P]):
    """The drawing of one puzzle at one scale, as a list of stamps from the bottom layer up."""

    full_scale: ClassVar[float]
    """A scale at which every detail can be read."""
    parts: ClassVar[Sequence[int]] = ()
    """The parts of a cell that have a mark each. If this is empty, a cell has one mark on each layer."""
    told_colours: ClassVar[Sequence[str]] = ROUTE_COLOURS
    """The colours of a *told* route: one that is shown to be read, such as a finished ride."""

    def __init__(self, puzzle: P, scale: float, layers: Sequence[str] = ()) -> None:
        """`scale` is in pixels to a unit. With `layers`, there is a board for each of those colours."""
        self.puzzle = puzzle
        self.scale = scale
        self.layers = layers
        self.pixel = 1 / scale
        """The size of a pixel in the drawing's units."""
        self.extent = complex(puzzle.columns, puzzle.rows) * PITCH
        """The size of the cells alone."""
        self.corners: dict[int | None, Point] = {}
        """The top left corner of the cells on each layer. With one board, its layer is None."""
        self._rulers = Rulers(puzzle, scale)

        margin = self._in_whole_pixels(self._rulers.margin(has_title=bool(layers)))
        spare = complex(SPARE_PIXELS, SPARE_PIXELS) * self.pixel
        board_size = margin + self.extent + spare
        if layers:
            # A narrow board is widened, to make room for its title.
            title_pixels = round(self._rulers.title_width * scale)
            title_width = title_pixels * self.pixel
            width = max(board_size.real, title_width)
            height = board_size.imag
            for layer in range(len(layers)):
                down, across = divmod(layer, BOARDS_ACROSS)
                self.corners[layer] = margin + complex(across * width, down * height)
            self.size = complex(BOARDS_ACROSS * width, BOARDS_DOWN * height)
        else:
            self.corners[None] = margin
            self.size = board_size

    def _in_whole_pixels(self, size: Point) -> Point:
        pixels = size * self.scale
        return complex(round(pixels.real), round(pixels.imag)) * self.pixel

    def stamps(self, scene: Scene) -> list[Stamp]:
        """The whole drawing."""
        stamps = self.scenery(scene)
        if scene.share < 1 and scene.route:  # The rider is on the way along the route's last move.
            stamps += self.rider(scene.route, scene.share)
        elif scene.rider:
            standing_still = AnyVisit(scene.rider)  # No move led to this visit.
            stamps += self.rider(standing_still, share=1)
        return stamps

    def scenery(self, scene: Scene) -> list[Stamp]:
        """The whole drawing but for the rider."""
        stamps = [*self._ground]
        if scene.in_reach:
            plate = self.plate("reach")
            stamps += (self.stamp(cell, plate) for cell in filter(scene.in_reach, self.cells))
        marks = self.marks_in(scene, self.cells)
        mark_stamps = [self.mark(place, mark) for place, mark in marks.items()]
        if scene.cursor:
            cursors = self.on_each_layer(scene.cursor, self._cursor_frame())
            mark_stamps = cursors + mark_stamps  # The cursor lies just beneath the marks.
        return [*stamps, *self.overlay(scene, marks, mark_stamps)]

    def visible_size(self, units: float, least_pixels: float) -> float:
        """A size in the drawing's units, made larger if it would be too few pixels to see."""
        return max(units, least_pixels * self.pixel)

    def _cursor_frame(self) -> Shape:
        width = self.visible_size(FRAME_WIDTH, LEAST_FRAME_PIXELS)
        frame = square(PITCH, rx=12, fill="none", stroke="cursor", stroke_width=width)
        return shape(PITCH / 2 + width, frame)

    def marks_in(self, scene: Scene, cells: Iterable[Cell]) -> Marks:
        """A search's marks on some cells."""
        if not scene.mark:
            return {}
        # A maze has a mark for each road into a cell, and a board has one for each layer.
        layers = self.corners.keys()
        parts: Iterable[int | None] = self.parts or layers
        marks: dict[Place, Mark] = {}
        for place in product(cells, parts):
            mark = scene.mark(place)
            if mark:
                marks[place] = mark
        return marks

    def key(self, scene: Scene) -> Iterator[KeyLine]:
        """The key under a saved picture of a scene."""
        if scene.mark:
            inks = {mark.ink for mark in self.marks_in(scene, self.cells).values()}
            inks.add("seen")  # Its entry explains the numbers, which every search has.
            for ink, meaning in MEANINGS.items():
                if ink in inks:
                    sample = mark_shape(Mark(number="", ink=ink), side=KEY_MARK_SIDE, scale=1)
                    yield sample.svg, meaning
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
        """A cell's centre. Where there are several boards, it is on that of `layer`, or else on the first."""
        if not self.layers:
            layer = None
        elif layer is None:
            layer = 0
        corner = self.corners[layer]
        row, column = cell
        return corner + complex(column - 0.5, row - 0.5) * PITCH

    def place_at(self, point: Point) -> tuple[Cell, Heading, int | None] | None:
        """The cell at a point, a heading and the cell's layer. The heading matters only in a maze."""
        for layer, corner in self.corners.items():
            from_the_corner = point - corner
            rows_above = floor(from_the_corner.imag / PITCH)
            columns_before = floor(from_the_corner.real / PITCH)
            cell = rows_above + 1, columns_before + 1
            if self.puzzle.contains(cell):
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
    def overlay(self, scene: Scene, marks: Marks, mark_stamps: list[Stamp]) -> Iterable[Stamp]:
        """The signs, the trail and the landmarks, with `mark_stamps` at their place among them."""

    @abstractmethod
    def landmarks(self, scene: Scene) -> Iterable[Stamp]:
        """The start and the goal, which no mark may hide."""

    @abstractmethod
    def mark(self, place: Place, mark: Mark) -> Stamp:
        """One mark of a search."""

    @abstractmethod
    def rider(self, visit: AnyVisit, share: float) -> list[Stamp]:
        """The rider, part of the way through the move that led to a visit.

        The list always has the same length and order, so that an animation can follow each part.
        """

    def spread(self, scene: Scene) -> Iterable[Stamp]:
        """What an animated search draws besides its marks. A stamp appears at the depth in its `step`."""
        return []

    def portrait(self, visit: AnyVisit, share: float) -> list[Stamp]:
        """The rider alone and in detail, in a square of one pitch, for a kind that has a gauge."""
        return []

    @abstractmethod
    def rules(self) -> Iterator[KeyLine]:
        """The key's rules: enough to solve the puzzle from the page alone."""

    @abstractmethod
    def route_key(self, is_told: bool) -> KeyLine:
        """The key's entry for the route."""

    # What the kinds share

    def stamp(self, cell: Cell, what: Shape, step: int = 0, layer: int | None = None) -> Stamp:
        return Stamp(self.centre_of(cell, layer), what, step)

    def on_each_layer(self, cell: Cell, what: Shape) -> list[Stamp]:
        return [self.stamp(cell, what, layer=layer) for layer in self.corners]

    def is_told(self, scene: Scene) -> bool:
        """Whether the route is *told*: shown to be read, with a label on each step.

        That is so for a finished ride and in a saved picture. During play, the labels would be clutter.
        """
        if not scene.route or not scene.route.depth:
            return False
        if scene.mark or scene.share < 1:
            return False
        has_finished = scene.rider == scene.route.state and self.puzzle.is_goal(scene.rider)
        return has_finished or scene.is_whole

    def legs(self, scene: Scene) -> list[Leg]:
        """The trail, in order. A told route runs through the colours from the start's to the goal's."""
        end = scene.route
        if not end:
            return []
        is_told = self.is_told(scene)
        has_old_part = scene.rider == end.state  # A trail that does not end at the rider is all fresh.
        last_old_step = end.depth - FRESH_STEPS
        longest = None if scene.is_whole else TRAIL_LENGTH
        legs = []
        for visit in islice(end.backwards(), longest):
            if not visit.parent or visit.parent.state.cell == visit.state.cell:
                continue  # The start, and a turn on the spot, have no leg.
            if is_told:
                # The route is cut into equal sections, one for each colour.
                section = (visit.depth - 1) * len(self.told_colours) // end.depth
                colour = self.told_colours[section]
            elif has_old_part and visit.depth <= last_old_step:
                colour = "old-trail"
            else:
                colour = "trail"
            share = scene.share if visit is end else 1
            legs.append(Leg(visit.parent.state, visit.state, visit.depth, colour, share))
        return legs[::-1]

    @cached_property
    def cells(self) -> list[Cell]:
        return all_cells(self.puzzle.rows, self.puzzle.columns)

    @cached_property
    def _ground(self) -> list[Stamp]:
        stamps: list[Stamp] = []
        for layer, corner in self.corners.items():
            stamps += self.ground(layer)
            stamps += self._rulers.numbers(corner)
            if layer is not None:
                stamps.append(self._rulers.title(corner, self.layers[layer]))
        return stamps
