"""A route that is being played back."""

from collections.abc import Callable
from dataclasses import dataclass

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyVisit
from tui.session.play.notes import Note
from tui.session.play.playback import Playback


@dataclass
class Replay:
    route: str
    path: list[AnyVisit]
    playback: Playback
    opening: str
    """What the status line says before the first move."""
    ending: Note
    in_reach: Callable[[Cell], bool] | None = None

    @property
    def visit(self) -> AnyVisit:
        return self.path[self.playback.position]
