"""Names a cause from a program's answers alone. A wrong guess costs more than none."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solvers.checking import causes
from solvers.checking.verdicts import Judgement, Verdict
from solvers.core.checks import Cause, Mistake, shortest_length
from solvers.core.progress import OnProgress, no_progress
from solvers.core.search import Problem
from solvers.core.text import counted
from solvers.kinds import kind_of

ENOUGH_WRONG_CASES = 3

MAX_SQUARES = 700_000
"""A mistake is confirmed by the plain search on every case. On more than this, that takes minutes."""


class Diagnosis(NamedTuple):
    cause: Cause
    evidence: str
    """A sentence."""


def distinct_wrong_cases(judgements: Sequence[Judgement]) -> int:
    """Only a wrong length is evidence, and the same puzzle under two names counts once."""
    wrong = (judgement.puzzle for judgement in judgements if _has_wrong_length(judgement))
    return len({kind_of(puzzle).content(puzzle) for puzzle in wrong})


def diagnose(judgements: Sequence[Judgement], on_progress: OnProgress = no_progress) -> Diagnosis | None:
    wrong = [judgement for judgement in judgements if judgement.is_answer_wrong]
    if not wrong:
        if any(judgement.verdict == Verdict.WA for judgement in judgements):
            return Diagnosis(causes.DEBUG_OUTPUT, "Every answer is right once the other lines are set aside.")
        return None
    fitting = _mistakes_that_predict(judgements, on_progress)
    if not fitting and all(judgement.parsed.misprinted for judgement in wrong):
        evidence = (
            f"Each wrong answer ({len(wrong):,} in all) is a shortest route, reversed or without its start."
        )
        return Diagnosis(causes.ROUTE_PRINTING, evidence)
    if distinct_wrong_cases(judgements) < ENOUGH_WRONG_CASES:
        return None
    if not fitting and all(map(_is_legal_but_longer, wrong)):
        return Diagnosis(
            causes.NOT_SHORTEST, f"All {len(wrong):,} wrong answers are legal routes, but longer."
        )
    if len(fitting) != 1:
        return None
    answers, wrong_lengths = counted(len(judgements), "answer"), sum(map(_has_wrong_length, judgements))
    evidence = f"It predicts all {answers}, {wrong_lengths:,} of them wrong, and no other known mistake does."
    return Diagnosis(fitting[0], evidence)


def diagnose_repeats(judgements: Sequence[Judgement]) -> Diagnosis | None:
    """For the output of one run, in which the same puzzle has both a right answer and a wrong one."""
    kind = kind_of(judgements[0].puzzle)
    checks, first = kind.checks, judgements[0]
    wrong = [case for case in judgements if case.is_answer_wrong]
    if not wrong or first.is_answer_wrong:
        return None
    for case in filter(_has_wrong_length, wrong):
        if case.puzzle == first.puzzle:
            return Diagnosis(causes.NOT_RESET, f"Case {case.case} repeats case 1, whose answer was right.")
    # After a misread name, the rest of the input is out of step. So only the first failure is evidence.
    failed = wrong[0]
    if not failed.parsed.readable and checks.oddities_of(failed.puzzle):
        content = kind.content(failed.puzzle)
        for passed in judgements[: failed.case - 1]:
            if kind.content(passed.puzzle) == content and not checks.oddities_of(passed.puzzle):
                same = f"Case {failed.case} is case {passed.case}"
                return Diagnosis(causes.NAME_READING, f"{same}, whose answer was right, under another name.")
    return None


def _mistakes_that_predict(judgements: Sequence[Judgement], on_progress: OnProgress) -> list[Mistake[Any]]:
    if (
        not any(map(_has_wrong_length, judgements))
        or not all(judgement.parsed.readable for judgement in judgements)
        # Almost any bug can make a program find no route at all.
        or all(judgement.parsed.claimed is None for judgement in judgements)
        or sum(judgement.puzzle.area for judgement in judgements) > MAX_SQUARES
    ):
        return []
    # Small wrong cases rule most mistakes out at once.
    evidence = sorted(judgements, key=lambda case: case.puzzle.area * (1 if _has_wrong_length(case) else 4))

    def predicts(variant: Callable[[Any], Problem[Any]]) -> bool:
        for done, judgement in enumerate(evidence):
            on_progress(done / len(evidence))
            if shortest_length(variant(judgement.puzzle)) != judgement.parsed.claimed:
                return False
        return True

    mistakes = kind_of(evidence[0].puzzle).checks.mistakes
    return [mistake for mistake in mistakes if any(map(predicts, mistake.variants))]


def _has_wrong_length(judgement: Judgement) -> bool:
    return judgement.parsed.readable and judgement.parsed.claimed != judgement.parsed.best


def _is_legal_but_longer(judgement: Judgement) -> bool:
    walk = judgement.parsed.walk
    return walk is not None and not walk.illegal_step and _has_wrong_length(judgement)
