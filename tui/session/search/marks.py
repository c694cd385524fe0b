"""The mark on one square of a search, be it ours or a student's."""

from collections.abc import Sequence

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyPuzzle, State
from solvers.kinds import kind_of
from tui.drawing.canvas import ARROWS, Ink
from tui.drawing.scene import Mark


def square_mark(
    puzzle: AnyPuzzle, cell: Cell, reached: Sequence[State], symbol: str, ink: Ink, is_chosen: bool
) -> Mark | None:
    """With no ink, a square gets darker as more of its states are reached."""
    if not ink and reached:
        room = kind_of(puzzle).models[0].states_in_a_square
        ink = f"seen-{min(4, 1 + 4 * (len(reached) - 1) // room)}"
    elif not ink and cell == puzzle.goal:  # in its usual colour it would pass for the frontier
        ink = "floor target-edge"
    elif not ink and not is_chosen:
        return None
    headings = "".join(ARROWS[way] for way in sorted({state.heading for state in reached}))
    return Mark(f"{symbol}{len(reached) or '':>2}", ink or "floor", headings, is_chosen)
