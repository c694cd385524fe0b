"""What `check` and `stress` need for this kind: its answers, test cases, known mistakes and shrinking."""

import re
from dataclasses import replace

from solvers.abbott.checks import answers, cases, mistakes, smaller, tracing
from solvers.abbott.rules import Maze
from solvers.core.checks import Checks

CHECKS = Checks[Maze](
    clues=re.compile(r"""(?i:no solution possible|abbott|uva\W?0*816)|["']END["']"""),
    label=lambda maze, case: answers.without_spaces(maze.name),
    answer_lines=answers.answer_lines,
    parse_answer=answers.parse_answer,
    mistakes=mistakes.MISTAKES,
    other_cause=mistakes.other_cause,
    quick_cases=cases.QUICK_CASES,
    slow_cases=cases.SLOW_CASES,
    extreme_cases=cases.EXTREME_CASES,
    traps=cases.TRAPS,
    unusual_traits=cases.UNUSUAL_TRAITS,
    many_ties=cases.many_ties,
    few_ties=cases.few_ties,
    smaller=smaller.smaller,
    renamed=lambda maze, name: replace(maze, name=name),
    size=cases.sign_count,
    tracing=tracing.TRACING,
)
