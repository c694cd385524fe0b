"""A route that is being played back."""

from collections.abc import Callable

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyVisit
from tui.session.play.notes import Note
from tui.session.play.playback import Playback


class Replay:
    def __init__(
        self,
        last: AnyVisit,
        opening: str,
        ending: Note,
        changed: Callable[[], None],
        in_reach: Callable[[Cell], bool] | None = None,
    ) -> None:
        """The status line says `opening` before the first move, and `ending` after the last."""
        self.last, self.route, self.path = last, last.route(), last.path()
        self.opening, self.ending = opening, ending
        self.playback = Playback(last.depth, changed)
        self.in_reach = in_reach

    @property
    def visit(self) -> AnyVisit:
        return self.path[self.playback.position]
