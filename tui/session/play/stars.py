"""The rule for stars: a shortest ride earns one, unless it was helped.

Help is one bit on the ride. A restart begins a clean `Attempt`, and undoing it brings the old one back.
"""

from dataclasses import dataclass
from enum import Enum, auto

from tui.session.saved.store import Result


class Aid(Enum):
    """All that can set the bit."""

    HINT = auto()
    TAKE_OVER = auto()
    """Driving on from a replay of any route but the player's own."""
    GIVEN_MOVES = auto()
    WATCHING = auto()
    """Opening the solver's replay or the search view. It is free while no move stands."""


@dataclass
class Attempt:
    """A ride from its start or from a restart, with all that was undone on the way."""

    helped: bool = False

    def use(self, aid: Aid, moves_made: int) -> None:
        if aid is not Aid.WATCHING or moves_made:
            self.helped = True


def earns_star(result: Result | None) -> bool:
    return bool(result and result.perfect and not result.helped)
