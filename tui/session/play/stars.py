"""The rule for stars: a shortest ride earns one, unless it was helped.

A ride is either helped or not. A restart begins a clean `Attempt`, and undoing it brings the old one back.
"""

from dataclasses import dataclass
from enum import Enum, auto

from tui.session.saved.store import Result


class Aid(Enum):
    """The ways in which a ride can be helped."""

    HINT = auto()
    TAKE_OVER = auto()
    """Driving on from a replay of any route but the player's own."""
    GIVEN_MOVES = auto()
    """Beginning with the moves of the option `--moves`."""
    WATCHING = auto()
    """Opening the solver's replay or the search view. It is no help while the ride has no moves."""


@dataclass
class Attempt:
    """A ride from its start or from a restart, with all that was undone on the way."""

    helped: bool = False

    def use(self, aid: Aid, moves_made: int) -> None:
        is_free = aid is Aid.WATCHING and moves_made == 0
        if not is_free:
            self.helped = True


def earns_star(result: Result | None) -> bool:
    return bool(result and result.perfect and not result.helped)
