"""What `check` and `stress` need for this kind: its answers, test cases, known mistakes and shrinking."""

from solvers.core.checks import Checks
from solvers.monocycle.checks import answers, cases, mistakes, smaller
from solvers.monocycle.rules import Board

CHECKS = Checks[Board](
    label=answers.label,
    find_starts=answers.find_starts,
    parse_answer=answers.parse_answer,
    mistakes=mistakes.MISTAKES,
    quick_cases=cases.QUICK_CASES,
    slow_cases=cases.SLOW_CASES,
    tiny_cases=cases.every_tiny_board,
    smaller=smaller.smaller,
    size=lambda board: board.area,
    size_unit="square",
)
