"""The Monocycle, UVa 10047.

A monocycle's wheel has five sectors: green, black, red, blue and white. The rider starts on `S`, facing
north, with green on the ground. In one second they either roll a square ahead, which brings the next colour
down, or turn a quarter on the spot. They must reach `T` with green down, in the least time.

Where you are does not decide what you can do next, so the search runs over states: a square, a heading and
a colour. Here `T` is three squares away, and the rider has to roll past it and come back:

>>> from solvers.core.search import search
>>> goal = search(Board("S..T.").problem())
>>> goal.route(), goal.depth
('RFFFFLLF', 8)
>>> [visit.state.colour.letter for visit in goal.path() if visit.move == "F"]
['K', 'R', 'B', 'W', 'G']

Read `rules.py` next, then `core/search.py`, then `judge_format.py`. `fast/` and `checks/` can be skipped.
"""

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
