"""Names the classic mistake that predicts a program's answers. A wrong guess costs more than none."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solvers.checking.verdicts import Judgement
from solvers.core.checks import Mistake
from solvers.core.progress import OnProgress, no_progress
from solvers.core.search import Problem, search
from solvers.kinds import kind_of

ENOUGH_WRONG_CASES = 3

MAX_SQUARES = 700_000
"""A mistake is confirmed by the plain search on every case. On more than this, that takes minutes."""


class Diagnosis(NamedTuple):
    mistake: Mistake[Any]
    answers: int
    wrong: int


def distinct_wrong_cases(judgements: Sequence[Judgement]) -> int:
    """Only a wrong length is evidence, and the same puzzle under two names counts once."""
    wrong = (judgement.puzzle for judgement in judgements if _has_wrong_length(judgement))
    return len({kind_of(puzzle).content(puzzle) for puzzle in wrong})


def diagnose(judgements: Sequence[Judgement], on_progress: OnProgress = no_progress) -> Diagnosis | None:
    if (
        distinct_wrong_cases(judgements) < ENOUGH_WRONG_CASES
        or not all(judgement.parsed.readable for judgement in judgements)
        # Almost any bug can make a program find no route at all.
        or all(judgement.parsed.claimed is None for judgement in judgements)
        or sum(judgement.puzzle.area for judgement in judgements) > MAX_SQUARES
    ):
        return None
    # Small wrong cases rule most mistakes out at once.
    evidence = sorted(judgements, key=lambda case: case.puzzle.area * (1 if _has_wrong_length(case) else 4))

    def predicts(variant: Callable[[Any], Problem[Any]]) -> bool:
        for done, judgement in enumerate(evidence):
            on_progress(done / len(evidence))
            goal = search(variant(judgement.puzzle))
            if (goal.depth if goal else None) != judgement.parsed.claimed:
                return False
        return True

    mistakes = kind_of(evidence[0].puzzle).load_checks().mistakes
    fitting = [mistake for mistake in mistakes if any(map(predicts, mistake.variants))]
    if len(fitting) != 1:
        return None
    return Diagnosis(fitting[0], len(judgements), sum(map(_has_wrong_length, judgements)))


def _has_wrong_length(judgement: Judgement) -> bool:
    return judgement.parsed.readable and judgement.parsed.claimed != judgement.parsed.best
