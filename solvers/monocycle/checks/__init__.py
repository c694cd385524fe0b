"""What `check` and `stress` need for this kind: its answers, test cases, known mistakes and shrinking."""

import re

from solvers.core.checks import Checks
from solvers.monocycle.checks import answers, cases, mistakes, smaller, tracing
from solvers.monocycle.checks.unequal_costs import unequal_costs
from solvers.monocycle.rules import Board

CHECKS = Checks[Board](
    clues=re.compile(r"minimum time ?[=:]|not reachable|Case #|monocycle|10047", re.IGNORECASE),
    label=lambda board, case: str(case),
    answer_lines=answers.answer_lines,
    parse_answer=answers.parse_answer,
    mistakes=mistakes.MISTAKES,
    other_cause=unequal_costs,
    quick_cases=cases.QUICK_CASES,
    slow_cases=cases.SLOW_CASES,
    extreme_cases=cases.EXTREME_CASES,
    traps=cases.TRAPS,
    unusual_traits=[],
    many_ties=cases.chain_of_rings,
    few_ties=cases.chain_of_half_rings,
    smaller=smaller.smaller,
    renamed=lambda board, name: board,  # a board has no name
    size=lambda board: board.area,
    tracing=tracing.TRACING,
)
