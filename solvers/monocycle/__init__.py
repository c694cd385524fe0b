"""The Monocycle: `KIND` joins its parts for the rest of the program. Start reading at `rules.py`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from solvers.core.kind import Kind, PuzzleGenerator, TrickyGrade
from solvers.monocycle import judge_format
from solvers.monocycle.fast import backward, reader, routes
from solvers.monocycle.rules import JUDGE_SIDE, Board

if TYPE_CHECKING:
    from solvers.core.checks import Checks
    from solvers.core.editing import Edits
    from solvers.core.model import Model


class BoardKind(Kind[Board]):
    @property
    def models(self) -> "Sequence[Model[Board]]":
        from solvers.monocycle.models import MODELS

        return MODELS

    @property
    def checks(self) -> "Checks[Board]":
        from solvers.monocycle.checks import CHECKS

        return CHECKS

    @property
    def edits(self) -> "Edits[Board]":
        from solvers.monocycle.editing import EDITS

        return EDITS

    @property
    def generator(self) -> PuzzleGenerator[Board]:
        from solvers.monocycle import generator

        return generator

    @property
    def tricky(self) -> TrickyGrade[Board]:
        from solvers.monocycle import tricky

        return tricky


KIND = BoardKind(
    name=Board.kind,
    noun="board",
    amount=lambda length: f"{length} sec",
    judge_side=JUDGE_SIDE,
    max_side=judge_format.MAX_SIDE,
    first_lines="a board's ROWS COLUMNS",
    begins=judge_format.begins_a_board,
    ends=judge_format.ends_the_boards,
    looks_like_a_part=judge_format.looks_like_a_row,
    terminator=judge_format.TERMINATOR,
    read=judge_format.read_board,
    read_tidy=reader.read_tidy_boards,
    write=judge_format.write_board,
    content=judge_format.write_board,
    answer=lambda board, case, route: judge_format.write_answer(case, None if route is None else len(route)),
    between_answers="\n",
    answer_is_route=False,
    search=backward.BackwardSearch,
    quick_answer=lambda board, case: judge_format.write_answer(case, routes.shortest_time(board)),
    reach=routes.reach,
    why_no_route="the target is walled off",
    usual_size="12x12",
)
