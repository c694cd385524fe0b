"""What the screens need from the painter of a kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from solvers.core.geometry import Cell
from solvers.core.puzzle import P, State
from tui.drawing.canvas import Picture
from tui.drawing.scene import Scene
from tui.drawing.words import Words

if TYPE_CHECKING:
    from tui.drawing.svg.colours import Colours
    from tui.drawing.svg.illustrator import Illustrator


class Zoom(NamedTuple):
    """The characters that one cell takes up."""

    width: int
    height: int
    label_at: tuple[int, int]
    """Where in a tile its column's and row's numbers line up."""
    gap: tuple[int, int] = 0, 0
    """The part of a tile that only leads to the next one."""
    automatic: bool = True
    """False for an overview that leaves out too much to open with."""
    rows: int = 1
    """The rows of cells in one tile. Two take half blocks, and so need colour."""

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def corner_of(self, cell: Cell) -> tuple[int, int]:
        """The x and y at which a cell's tile begins."""
        return (cell[1] - 1) * self.width, (cell[0] - 1) // self.rows * self.height

    def cell_at(self, x: float, y: float) -> Cell:
        return int(y * self.rows // self.height) + 1, int(x // self.width) + 1


class Painter(ABC, Generic[P]):
    """The one record of how a kind of puzzle looks."""

    zooms: ClassVar[Sequence[Zoom]]
    """Smallest first."""
    search_zooms: ClassVar[Sequence[Zoom]]
    """Those with room for a `Mark`."""
    aim: ClassVar[str]
    goal_symbol: ClassVar[str]
    gauge_title: ClassVar[str]
    words: ClassVar[type[Words[Any]]]

    def __init__(self, puzzle: P) -> None:
        self.puzzle = puzzle

    @abstractmethod
    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, plain: bool) -> Picture:
        """One cell. `plain` is for ASCII or no colour."""

    @abstractmethod
    def gauge(self, state: Any, large: bool, plain: bool) -> Picture:
        """The part of a state that its place does not show."""

    @staticmethod
    @abstractmethod
    def example() -> Picture:
        """The picture in the help."""

    @abstractmethod
    def illustrator(self, colours: "Colours") -> "Illustrator[P]":
        """What draws the puzzle as SVG. It is imported only now, so that the explorer opens without it."""

    @abstractmethod
    def states_in(self, cell: Cell) -> Mapping[str, Mapping[str, State]]:
        """A cell's states as a table: by the name of the row, then by the name of the column."""

    def colour_letter(self, state: Any) -> str:
        """Empty for a kind whose states have no colour."""
        return ""
