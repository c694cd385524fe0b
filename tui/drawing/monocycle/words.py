"""A ride on a board, in words."""

from solvers.core.geometry import MOVE_WORDS, Move, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from solvers.monocycle.rules import Board, BoardState
from tui.drawing.words import Words

MOVES_BETWEEN_TALLIES = 256


class BoardWords(Words[Board]):
    def __init__(self, puzzle: Board) -> None:
        super().__init__(puzzle)
        self._rolls: dict[AnyVisit, int] = {}
        """Tallies along the way, so that a key costs the same however long the ride."""

    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(after, BoardState)
        if move == "F":
            return (
                f"Rolled {after.heading.word} to {cell_text(after.cell)}, and {after.colour.word} came down."
            )
        return f"Turned {MOVE_WORDS[move]} to face {after.heading.word}, and {after.colour.word} stayed down."

    def time_taken(self, visit: AnyVisit) -> list[str]:
        rolls = self._count_rolls(visit)
        return [
            f"{visit.depth} sec",
            f"= {counted(rolls, 'roll')}",
            f"+ {counted(visit.depth - rolls, 'turn')}",
        ]

    def _count_rolls(self, last: AnyVisit) -> int:
        uncounted, rolls = [], 0
        for visit in last.backwards():
            if visit in self._rolls:
                rolls = self._rolls[visit]
                break
            uncounted.append(visit)
        for visit in reversed(uncounted):
            rolls += visit.move == "F"
            if visit.depth % MOVES_BETWEEN_TALLIES == 0:
                self._rolls[visit] = rolls
        return rolls
