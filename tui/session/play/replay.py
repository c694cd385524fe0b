"""A route that is being played back."""

from collections.abc import Callable

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyVisit
from tui.session.play.notes import Note
from tui.session.play.playback import Playback


class Replay(Playback):
    def __init__(
        self, end: AnyVisit, opening: str, ending: Note, in_reach: Callable[[Cell], bool] | None = None
    ) -> None:
        """The status line says `opening` before the first move, and `ending` after the last."""
        super().__init__(end.depth)
        self.route = end.route()
        """The moves, as letters."""
        self.path = end.path()
        """The visits, from the start to the end."""
        self.opening = opening
        self.ending = ending
        self.in_reach = in_reach
        """For a puzzle with no route: tells whether a cell can be reached."""

    @property
    def visit(self) -> AnyVisit:
        return self.path[self.position]
