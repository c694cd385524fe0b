"""What the screens need from the painter of a kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from solvers.core.geometry import HEADINGS, Cell, Heading, Move
from solvers.core.puzzle import AnyVisit, P, State
from tui.drawing.canvas import Picture, Position
from tui.drawing.scene import Scene


class Zoom(NamedTuple):
    """A scale: the size in characters of a tile, which is the picture of one cell."""

    width: int
    height: int
    label_at: Position
    """The middle of the square or the intersection in a tile. The rulers' numbers line up with it."""
    gap: tuple[int, int] = 0, 0
    """The width and height of the part of a tile that only leads to the next one."""
    is_overview: bool = False
    """Whether it leaves out so much that a puzzle never opens at this zoom."""
    rows: int = 1
    """How many rows of cells one tile holds. Two rows are drawn with half blocks, which need colour."""
    layer: int | None = None
    """In a search with a board for each colour, each board has its own zoom, and this is its colour."""

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def corner_of(self, cell: Cell) -> Position:
        """The x and y at which a cell's tile begins."""
        row, column = cell
        return (column - 1) * self.width, (row - 1) // self.rows * self.height

    def place_at(self, x: float, y: float) -> tuple[Cell, Heading]:
        """The cell that is nearest to a point, and the way into it from that side."""
        gap_width, gap_height = self.gap  # Half of a gap belongs to the cell on each side of it.
        x_in_cells = (x + gap_width / 2) / self.width
        y_in_cells = (y + gap_height / 2) * self.rows / self.height
        # The whole part counts the cells before the point's own. The fraction says where in that it is.
        columns_before, across = divmod(x_in_cells, 1)
        rows_above, down = divmod(y_in_cells, 1)
        cell = int(rows_above) + 1, int(columns_before) + 1
        # One who comes in heading north crosses the bottom edge, and so on round the tile.
        distance_from_edge = {
            Heading.NORTH: 1 - down,
            Heading.EAST: across,
            Heading.SOUTH: down,
            Heading.WEST: 1 - across,
        }
        heading = min(HEADINGS, key=lambda way: distance_from_edge[way])
        return cell, heading


class Painter(ABC, Generic[P]):
    """How a kind of puzzle looks, and how a ride on it is told in words."""

    zooms: ClassVar[Sequence[Zoom]]
    """Smallest first."""
    search_zooms: ClassVar[Sequence[Zoom]]
    """The zooms for a search, smallest first."""
    layers: ClassVar[Sequence[str]] = ()
    """The colours, each of which has a board of its own in a search."""
    obstacle: ClassVar[str]
    """The words for what blocks a move."""
    aim: ClassVar[str]
    """What the player must do, as the status line says it before the first move."""
    goal_symbol: ClassVar[str]
    gauge_title: ClassVar[str] = ""
    """Empty for a kind that has no gauge."""

    def __init__(self, puzzle: P) -> None:
        self.puzzle = puzzle
        self.free_cells = puzzle.area
        """The number of cells that are not walls."""

    @abstractmethod
    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Picture:
        """The picture of one cell. If it is `colourless`, its text alone says everything."""

    def zooms_for(self, scene: Scene) -> Sequence[Zoom]:
        """The zooms at which a scene can be drawn, smallest first."""
        if not scene.mark:
            return self.zooms
        return [zoom for zoom in self.search_zooms if self._has_room_for_numbers(zoom, scene.digits)]

    def shows_numbers(self, zoom: Zoom) -> bool:
        """Whether a search writes its distances at this zoom."""
        return True

    def _has_room_for_numbers(self, zoom: Zoom, digits: int) -> bool:
        if zoom.is_overview or not self.shows_numbers(zoom):
            return True
        road_length, _ = zoom.gap
        # A maze has its numbers on the roads. A board has no roads, and has its numbers on the squares.
        room = road_length if road_length > 0 else zoom.width
        return room >= digits + 1  # A number needs a pointer or a space beside it.

    def gauge(self, state: Any, large: bool, hole: str) -> Picture:
        """The side panel's picture of the rider, with its words.

        If `hole` is a character, that fills the picture's place, so that pixels can be shown there.
        """
        return ()

    def is_won(self, scene: Scene) -> bool:
        return scene.route is not None and self.puzzle.is_goal(scene.route.state)

    @staticmethod
    @abstractmethod
    def example() -> Picture:
        """The picture in the help."""

    @abstractmethod
    def states_in(self, cell: Cell) -> Mapping[str, list[State]]:
        """A cell's states as a table: a row for each heading, by its name."""

    @abstractmethod
    def part_of(self, state: Any) -> int | None:
        """The part of its cell in which a search shows a state."""

    @abstractmethod
    def move_made(self, before: State, move: Move, after: State) -> str:
        """A sentence for one step of a replay."""

    @abstractmethod
    def time_taken(self, visit: AnyVisit) -> str:
        """A ride's length, in words."""

    def remark(self, visit: AnyVisit) -> str | None:
        """A sentence about the ride so far, if there is something to say."""
        return None
