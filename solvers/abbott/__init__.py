"""Abbott's Revenge: `KIND` joins its parts for the rest of the program. Start reading at `rules.py`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solvers.abbott import judge_format
from solvers.abbott.fast import reader, routes
from solvers.abbott.rules import JUDGE_SIDE, Maze
from solvers.core.kind import Kind, PuzzleGenerator, TrickyGrade
from solvers.core.text import counted

if TYPE_CHECKING:
    from solvers.core.checks import Checks
    from solvers.core.editing import Edits
    from solvers.core.model import Model


class MazeKind(Kind[Maze]):
    @property
    def models(self) -> "Sequence[Model[Maze]]":
        from solvers.abbott.models import MODELS

        return MODELS

    @property
    def checks(self) -> "Checks[Maze]":
        from solvers.abbott.checks import CHECKS

        return CHECKS

    @property
    def edits(self) -> "Edits[Maze]":
        from solvers.abbott.editing import EDITS

        return EDITS

    @property
    def generator(self) -> PuzzleGenerator[Maze]:
        from solvers.abbott import generator

        return generator

    @property
    def tricky(self) -> TrickyGrade[Maze]:
        from solvers.abbott import tricky

        return tricky


def _answer(maze: Maze, case: int, route: str | None) -> str:
    cells = None if route is None else [visit.state.cell for visit in maze.follow(route).path()]
    return judge_format.write_answer(maze.name, cells)


KIND = MazeKind(
    name=Maze.kind,
    noun="maze",
    amount=lambda length: counted(length, "step"),
    judge_side=JUDGE_SIDE,
    max_side=judge_format.MAX_COORDINATE,
    first_lines=f"a maze's name above its {judge_format.START_FORM}",
    begins=judge_format.begins_a_maze,
    ends=judge_format.ends_the_mazes,
    looks_like_a_part=judge_format.looks_like_a_signpost,
    terminator=judge_format.TERMINATOR,
    read=judge_format.read_maze,
    read_tidy=reader.read_tidy_mazes,
    write=judge_format.write_maze,
    content=judge_format.write_content,
    answer=_answer,
    between_answers="",
    answer_is_route=True,
    search=routes.MazeSearch,
    quick_answer=lambda maze, case: judge_format.write_answer(maze.name, routes.shortest_walk(maze)),
    reach=routes.reach,
    why_no_route="the signs never lead to the goal",
    usual_size="9x9",
)
