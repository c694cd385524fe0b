"""What the status line says about a ride."""

from typing import TYPE_CHECKING, NamedTuple

from solvers.analysis.coach import WastedMove
from solvers.core.geometry import MOVE_WORDS, Move
from solvers.core.puzzle import AnyPuzzle, State
from solvers.kinds import kind_of
from tui.drawing.canvas import ARROWS, Ink
from tui.session.library.documents import ink_of
from tui.session.play.ride import HANDLEBAR

if TYPE_CHECKING:
    from solvers.checking.verdicts import Judgement


class Note(NamedTuple):
    text: str
    ink: Ink = ""


def sentence(text: str) -> str:
    """A message from `solvers`, with the capital and the full stop that it lacks."""
    return f"{text[0].upper()}{text[1:]}."


def hint(puzzle: AnyPuzzle, state: State, move: Move, handlebar: bool) -> str:
    if handlebar:
        arrow_by_move = {its_move: arrow for arrow, its_move in HANDLEBAR.items()}
        arrow = arrow_by_move[move]
        verb = "go" if move == "F" else "turn"
        return f"Hint: press {ARROWS[arrow]} to {verb} {MOVE_WORDS[move]}."
    way = state.heading.after(move)
    reached = puzzle.step(state, move)
    stays_here = reached is not None and reached.cell == state.cell
    verb = "face" if stays_here else "go"
    return f"Hint: press {ARROWS[way]} to {verb} {way.word}."


def blame(puzzle: AnyPuzzle, wasted: WastedMove) -> str:
    move = f"Move {wasted.before.depth + 1} ({MOVE_WORDS[wasted.move]})"
    if wasted.cost is None:
        return f"{move} was the point of no return."
    return f"{move} was the first to lose time: it cost {kind_of(puzzle).amount(wasted.cost)}."


def verdict(judgement: "Judgement", covered: bool) -> Note:
    """A compared program's verdict. Its reason may quote the right answer, so a cover hides that too."""
    reason = "the reason is covered; press a to see it" if covered else judgement.reason
    return Note(f"{judgement.verdict.name}: {reason}.", ink_of(judgement))


def no_route(puzzle: AnyPuzzle) -> str:
    return f"There is no route: {kind_of(puzzle).why_no_route}."
