"""What the screens need from the artist of a kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from solvers.geometry import Cell
from solvers.puzzle import AnyPuzzle
from tui.painters.canvas import Picture, plain_text
from tui.painters.scene import Scene

P = TypeVar("P", bound=AnyPuzzle)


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

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def has_rulers(self) -> bool:
        return self.width > 2


class Painter(ABC, Generic[P]):
    zooms: ClassVar[Sequence[Zoom]]
    """Smallest first."""
    search_zooms: ClassVar[Sequence[Zoom]]
    """Those with room for a `Mark`."""
    aim: ClassVar[str]
    goal_symbol: ClassVar[str]
    gauge_title: ClassVar[str]

    def __init__(self, puzzle: P) -> None:
        self.puzzle = puzzle

    @abstractmethod
    def tile(self, cell: Cell, scene: Scene, zoom: Zoom) -> Picture: ...

    @abstractmethod
    def gauge(self, state: Any, large: bool, plain: bool) -> Picture:
        """The part of a state that its place does not show. `plain` is for ASCII or no colour."""

    @abstractmethod
    def states_in(self, cell: Cell) -> dict[str, dict[str, Any]]:
        """A cell's states as a table: by the name of the row, then by the name of the column."""

    def drawing(self) -> str:
        """The whole puzzle as text, for a terminal that is not ours to take over."""
        zoom = next(zoom for zoom in self.zooms if zoom.automatic)
        scene = Scene()
        columns = range(1, self.puzzle.columns + 1)
        numbers = "".join(f"{column:>{zoom.label_at[0] + 1}}".ljust(zoom.width) for column in columns)
        lines = [f"   {numbers}"] if zoom.has_rulers else []
        for row in range(1, self.puzzle.rows + 1):
            tiles = [self.tile((row, column), scene, zoom) for column in columns]
            for y in range(zoom.height):
                number = f"{row if y == zoom.label_at[1] else '':>2} " if zoom.has_rulers else ""
                lines.append(number + "".join(plain_text(tile[y]) for tile in tiles))
        return "\n".join(map(str.rstrip, lines)).rstrip()
