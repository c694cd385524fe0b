"""What `check` and `stress` need for this kind: its answers, test cases, known mistakes and shrinking."""

from solvers.abbott.checks import answers, cases, mistakes, smaller
from solvers.abbott.rules import Maze
from solvers.core.checks import Checks

CHECKS = Checks[Maze](
    label=answers.label,
    find_starts=answers.find_starts,
    parse_answer=answers.parse_answer,
    mistakes=mistakes.MISTAKES,
    quick_cases=cases.QUICK_CASES,
    slow_cases=cases.SLOW_CASES,
    tiny_cases=cases.many_tiny_mazes,
    smaller=smaller.smaller,
    size=cases.sign_count,
    size_unit="sign",
)
