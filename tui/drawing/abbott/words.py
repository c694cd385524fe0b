"""A walk through a maze, in words."""

from itertools import islice

from solvers.abbott.rules import Maze, MazeState
from solvers.core.geometry import MOVE_WORDS, Move, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from tui.drawing.words import Words

STEPS_REMEMBERED = 2000
"""So that a key costs the same however long the walk."""


class MazeWords(Words[Maze]):
    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(before, MazeState)
        went = f"{after.heading.word} to {cell_text(after.cell)}"
        if before.entering:
            return f"Went straight out of the entrance, {went}."
        sign = before.heading.letter + self.puzzle.turns(before)
        turn = "Went straight on," if move == "F" else f"Turned {MOVE_WORDS[move]} and went"
        return f"{turn} {went}, as the sign {sign} at {cell_text(before.cell)} allows."

    def time_taken(self, visit: AnyVisit) -> list[str]:
        return [counted(visit.depth, "step")]

    def remark(self, visit: AnyVisit) -> str | None:
        earlier = islice(visit.backwards(), 1, STEPS_REMEMBERED)
        steps = [each.depth for each in earlier if each.state == visit.state]
        return f"You were here, heading {visit.state.heading.word}, at step {min(steps)}." if steps else None
