"""The checker's table of kinds."""

from typing import Any

from solvers.abbott import cases as maze_cases
from solvers.abbott import marking as maze_marking
from solvers.abbott import mistakes as maze_mistakes
from solvers.abbott import shrinking as maze_shrinking
from solvers.checking.examiner import Examiner
from solvers.monocycle import cases as board_cases
from solvers.monocycle import marking as board_marking
from solvers.monocycle import mistakes as board_mistakes
from solvers.monocycle import shrinking as board_shrinking

EXAMINERS: dict[str, Examiner[Any]] = {
    "monocycle": Examiner(
        label=board_marking.label,
        find_openings=board_marking.find_openings,
        mark=board_marking.mark,
        mistakes=board_mistakes.MISTAKES,
        quick_cases=board_cases.QUICK_CASES,
        slow_cases=board_cases.SLOW_CASES,
        tiny_cases=board_cases.every_tiny_board,
        smaller=board_shrinking.smaller,
        size=lambda board: board.area,
        size_unit="square",
    ),
    "abbott": Examiner(
        label=maze_marking.label,
        find_openings=maze_marking.find_openings,
        mark=maze_marking.mark,
        mistakes=maze_mistakes.MISTAKES,
        quick_cases=maze_cases.QUICK_CASES,
        slow_cases=maze_cases.SLOW_CASES,
        tiny_cases=maze_cases.many_tiny_mazes,
        smaller=maze_shrinking.smaller,
        size=maze_cases.sign_count,
        size_unit="sign",
    ),
}
