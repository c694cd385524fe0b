"""One run of a program on some cases, with its verdict."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from solvers.checking.process import MIB, Limits, Run
from solvers.checking.verdicts import Judgement, Verdict, judge_output
from solvers.core.checks import TINY, Checks
from solvers.core.puzzle import AnyPuzzle
from solvers.core.system import describe_exit
from solvers.kinds import kind_of

Cases = Sequence[AnyPuzzle]


class Symptom(IntEnum):
    """How a run fails. Shrinking keeps this the same."""

    NONE = 0
    SPACING = 1
    OTHER_LINES = 2
    """Every answer is right, but other lines stand among them."""
    WRONG_ANSWER = 3
    CRASH = 4
    RUNAWAY = 5
    """The run met the limit on time, memory or output. Which one an endless loop meets first is chance."""


class Trial(NamedTuple):
    cases: Cases
    run: Run
    verdict: Verdict
    symptom: Symptom
    reason: str
    judgements: Sequence[Judgement] = ()
    """One for each case, or none if the program crashed or was stopped."""

    @property
    def checks(self) -> Checks[Any]:
        return kind_of(self.cases[0]).checks

    @property
    def answers_are_right(self) -> bool:
        return self.symptom < Symptom.WRONG_ANSWER


def are_tiny(cases: Cases) -> bool:
    return max(map(kind_of(cases[0]).checks.size, cases)) <= TINY


def symptom_of(judgement: Judgement) -> Symptom:
    if judgement.verdict == Verdict.WA:
        return Symptom.WRONG_ANSWER if judgement.is_answer_wrong else Symptom.OTHER_LINES
    return Symptom.SPACING if judgement.verdict else Symptom.NONE


def judge_run(cases: Cases, run: Run, limits: Limits) -> Trial:
    is_out_of_heap = run.status and "OutOfMemoryError: Java heap space" in run.errors
    if verdict := run.stopped or (Verdict.MLE if is_out_of_heap else None):
        reasons = {
            Verdict.TLE: f"it had not finished, with a limit of {limits.seconds:g} s",
            Verdict.MLE: f"it ran out of memory, with a limit of {limits.memory // MIB:,} MiB",
            Verdict.WA: "it printed far more than any answer, and was stopped",
        }
        return Trial(cases, run, verdict, Symptom.RUNAWAY, reasons[verdict])
    if run.status:
        return Trial(cases, run, Verdict.RE, Symptom.CRASH, describe_exit(run.status))
    judgements = judge_output(cases, run.output)
    first = max(judgements, key=symptom_of)
    reason = first.reason if len(cases) == 1 else f"case {first.case}: {first.reason}"
    return Trial(cases, run, first.verdict, symptom_of(first), reason, judgements)
