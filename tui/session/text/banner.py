"""The words beside a finished ride."""

from typing import NamedTuple

from tui.drawing.canvas import Ink
from tui.session.mode import Mode
from tui.session.session import Session


class Banner(NamedTuple):
    wordings: tuple[str, ...]
    """Longest first. The first that fits is shown."""
    ink: Ink


def banner(session: Session) -> Banner | None:
    """Only a ride that is as short as can be gets a golden banner."""
    game = session.game
    if not game or session.game_mode is not Mode.SOLVED:
        return None
    length = game.ride.now.depth
    is_shortest = game.solution is not None and game.solution.length == length
    star = " ★" if is_shortest and game.has_star else ""
    wordings = (f"Solved in {game.kind.amount(length)}{star}", f"Solved{star}")
    ink = "target" if is_shortest else "plain-banner"  # The target's ink is the golden one.
    return Banner(wordings, ink)
