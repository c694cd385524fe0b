"""What the puzzle's panel needs from either way of showing a puzzle."""

from abc import ABC, abstractmethod

from textual.geometry import Region, Size

from solvers.core.geometry import Cell, Heading
from tui.drawing.canvas import Ink, Line
from tui.drawing.scene import Scene
from tui.explorer.widgets.pictured import View

Label = tuple[int, int, str, Ink]
"""A text to put over the panel, after its x and y. The border is at -1."""


class Sheet(ABC):
    """One puzzle at one scale, in a panel of one size. Its measures are in characters."""

    size: Size
    is_readable: bool
    """Whether the whole puzzle is in view, and its numbers can be read."""
    has_pixels = False
    is_overview = False
    """Whether it leaves out too much to play on."""
    sixth_place = 0, 0
    """The room for text beside five boards."""

    @abstractmethod
    def show(self, scene: Scene, speed: int) -> None: ...

    @abstractmethod
    def scroll_for(self, cell: Cell, layer: int) -> list[int]:
        """The scrolling that has a cell well in view."""

    @abstractmethod
    def place_at(self, x: float, y: float) -> tuple[Cell, Heading, int | None] | None:
        """The cell at a point of the panel, the way into it that is nearest, and its layer."""

    @abstractmethod
    def line(self, y: int) -> Line: ...

    @abstractmethod
    def free_row(self) -> int:
        """The row for a banner."""

    def begin_painting(self) -> list[Label]:
        """Called before the lines are asked for. It returns the labels that go over them."""
        return []

    def view(self) -> View | None:
        """The pixels to show at this moment."""
        return None

    def portrait(self, box: Region) -> View | None:
        """The rider alone at this moment, to fill a box in another panel."""
        return None
