"""Names a cause from a program's answers alone. A wrong guess costs more than none."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solvers.checking.verdicts import Judgement, Verdict
from solvers.core.checks import ENOUGH_WRONG_CASES, BuggySearch, Cause, Mistake, shortest_length
from solvers.core.progress import OnProgress, no_progress
from solvers.kinds import kind_of

MAX_SQUARES = 700_000
"""The most squares on which mistakes are tried. Each takes a plain search of every case, which is slow."""
COST_OF_A_RIGHT_ANSWER = 4
"""A right answer rules out fewer mistakes than a wrong one, so its case counts as this many times as big."""

# The causes inside the search's rules are in each kind's `checks/mistakes.py`.
DEBUG_OUTPUT = Cause(
    "debug-output",
    "it prints more than the answers",
    "Remove debug prints and prompts, or send them to standard error.",
)


class Location(NamedTuple):
    line: int
    """A line of the student's source, counted from 1."""
    what_happened: str
    """A sentence without its full stop."""


class Diagnosis(NamedTuple):
    cause: Cause
    evidence: str
    location: Location | None = None


def distinct_wrong_cases(judgements: Sequence[Judgement]) -> int:
    """How many puzzles got a wrong length. The same puzzle under two names counts once."""
    wrong = (judgement.puzzle for judgement in judgements if _has_wrong_length(judgement))
    return len({kind_of(puzzle).content(puzzle) for puzzle in wrong})


def diagnose(judgements: Sequence[Judgement], on_progress: OnProgress = no_progress) -> Diagnosis | None:
    """The cause that these answers point to, or None if they leave any doubt."""
    wrong = [judgement for judgement in judgements if judgement.is_answer_wrong]
    if not wrong:
        if any(judgement.verdict == Verdict.WA for judgement in judgements):
            return Diagnosis(DEBUG_OUTPUT, "Every answer is right once the other lines are set aside.")
        return None  # at worst the spacing is wrong, and the verdict says how
    fitting = _mistakes_that_predict(judgements, on_progress)
    if not fitting:
        return _other_cause(judgements, wrong)
    if len(fitting) == 1 and distinct_wrong_cases(judgements) >= ENOUGH_WRONG_CASES:
        return Diagnosis(fitting[0], "No other known mistake gives the same answers.")
    return None  # several mistakes fit, or one fits so few wrong answers that it may be by chance


def _other_cause(judgements: Sequence[Judgement], wrong: Sequence[Judgement]) -> Diagnosis | None:
    """The cause that the kind's own checks see in answers which no known mistake predicts."""
    answer_to_each_puzzle = {judgement.puzzle: judgement.parsed for judgement in judgements}
    # A puzzle that came twice, and was answered both rightly and wrongly, keeps its wrong answer.
    for judgement in wrong:
        answer_to_each_puzzle[judgement.puzzle] = judgement.parsed
    wrong_answers = [judgement.parsed for judgement in wrong]
    checks = kind_of(wrong[0].puzzle).checks
    found = checks.other_cause(answer_to_each_puzzle, wrong_answers)
    if not found:
        return None
    cause, evidence = found
    return Diagnosis(cause, evidence)


def _mistakes_that_predict(judgements: Sequence[Judgement], on_progress: OnProgress) -> list[Mistake[Any]]:
    """The known mistakes with which a search gives the same length as the program did, on every case."""
    if not any(map(_has_wrong_length, judgements)):
        return []
    if not all(judgement.parsed.readable for judgement in judgements):
        return []
    if all(judgement.parsed.claimed is None for judgement in judgements):
        return []  # almost any bug can make a program find no route at all
    if sum(judgement.puzzle.area for judgement in judgements) > MAX_SQUARES:
        return []
    evidence = sorted(judgements, key=_cost_of_ruling_out)

    def predicts(variant: BuggySearch[Any]) -> bool:
        for done, judgement in enumerate(evidence):
            on_progress(done / len(evidence))
            if shortest_length(variant(judgement.puzzle)) != judgement.parsed.claimed:
                return False
        return True

    mistakes = kind_of(evidence[0].puzzle).checks.mistakes
    return [mistake for mistake in mistakes if any(map(predicts, mistake.variants))]


def _cost_of_ruling_out(judgement: Judgement) -> int:
    """A guess at the work that it takes to rule a mistake out with this case. The cheapest go first."""
    area = judgement.puzzle.area
    return area if _has_wrong_length(judgement) else COST_OF_A_RIGHT_ANSWER * area


def _has_wrong_length(judgement: Judgement) -> bool:
    return judgement.parsed.readable and judgement.parsed.claimed != judgement.parsed.best
