"""What is drawn on top of a puzzle."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from solvers.core.geometry import Cell, Move
from solvers.core.puzzle import AnyVisit, State
from tui.drawing.canvas import Ink
from tui.drawing.trail import Trail, trail_behind

Place = tuple[Cell, int | None]
"""A cell and one of its parts, which is a colour or a road. None stands for the whole cell."""

SYMBOLS = {"alarm": "!", "missing": "?"}
"""The inks of the marks that show a fault in a search, each with the symbol that its marks begin with."""


class Mark(NamedTuple):
    """What a search shows at one place."""

    number: str
    """The distance at which the search first arrived here. It is empty if the search has not.

    For a whole square of a board, it is the distance of the first arrival with green down.
    """
    ink: Ink
    wheel: tuple[int, ...] = ()
    """For a whole square of a board: the colours that have come down on it, in the order of their arrival."""

    @property
    def text(self) -> str:
        return SYMBOLS.get(self.ink, "") + self.number


@dataclass(frozen=True)
class Scene:
    """The rider, the trail and the marks."""

    rider: State | None = None
    """The rider need not stand at the end of the trail."""
    route: AnyVisit | None = None
    """The last visit of the trail. If that is the goal, the whole trail is lit."""
    share: float = 1
    """How much of the last move the rider has made."""
    in_reach: Callable[[Cell], bool] | None = None
    """Says whether a cell can be reached from the start. It is set to show why a puzzle has no route."""
    mark: Callable[[Place], Mark | None] | None = None
    """Gives a search's mark at a place. Only a search sets it, so `if scene.mark` means "in a search"."""
    is_layered: bool = False
    """Whether a search has a board for each colour."""
    digits: int = 0
    """The length of the search's longest number."""
    hint: Move | None = None
    """The move to suggest to the rider."""
    tried: frozenset[tuple[State, State]] = frozenset()
    """The steps that were taken and then undone, each from one state to the next."""
    is_whole: bool = False
    """Whether the trail goes back to the start, however long it is."""
    cursor: Cell | None = None
    """The cell that is chosen, in the editor or in a search."""
    chosen_road: State | None = None
    """The road of a maze that is chosen in the editor, as the state in which one arrives by it."""
    is_editing: bool = False
    """Whether the editor is open. It shows the signs that no lane leads into, too."""
    line_colours: dict[Hashable, str] | None = field(default=None, compare=False)
    """The colour of each of a maze's lines, which the editor keeps so that an edit does not recolour them.

    The illustrator writes to this dict, whenever it draws a line that is not in it yet.
    """
    is_replay: bool = False
    """Whether the rider is being watched, and not driven. It is then offered no ways on."""

    @property
    def scale_key(self) -> object:
        """All that decides the scale at which the scene is drawn."""
        return bool(self.mark), self.is_layered, self.digits

    @cached_property
    def trail(self) -> Trail:
        return trail_behind(self.route, self.is_whole)
