"""What is drawn on top of a puzzle."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from solvers.core.geometry import Cell, Move
from solvers.core.puzzle import AnyVisit, State
from tui.drawing.canvas import Ink, Line
from tui.drawing.trail import Trail, trail_behind


class Mark(NamedTuple):
    """A label for one square. The painter adds the square's own letter, if it has one."""

    text: str
    """Three characters: a symbol, and a number."""
    ink: Ink
    detail: str = ""
    """Up to four more characters, for tiles with room."""
    chosen: bool = False
    """Whether the cursor is here."""

    def fitted(self, width: int, landmark: str = "") -> Line:
        """The mark in `width` characters. If they are too few it drops the number, then the landmark."""
        cursor, symbol, number = ">" * self.chosen, self.text[0].strip(), self.text[1:].strip()
        room = width - len(cursor)
        symbols = (symbol if landmark in self.text else landmark + symbol)[-room:]
        room -= len(symbols)
        return (cursor, "cursor"), (symbols + (number if len(number) <= room else "").rjust(room), self.ink)


@dataclass(frozen=True)
class Scene:
    """The rider, the trail and the marks."""

    rider: State | None = None
    """It need not stand at the end of the trail."""
    route: AnyVisit | None = None
    """The last visit of the trail. If that is the goal, the whole trail is lit."""
    in_reach: Callable[[Cell], bool] | None = None
    mark: Callable[[Cell], Mark | None] = lambda cell: None
    hint: Move | None = None
    """The move to suggest to the rider."""
    is_whole: bool = False
    """Whether the trail goes back to the start, however long it is."""
    cursor: Cell | None = None
    """A square of a board to outline, even a wall."""

    @cached_property
    def trail(self) -> Trail:
        return trail_behind(self.route, self.is_whole)
