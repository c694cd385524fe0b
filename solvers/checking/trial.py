"""Runs of a program on some cases, each with its verdict."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from solvers.checking.process import MIB, Limits, Run, Stop
from solvers.checking.program import Program
from solvers.checking.verdicts import Judgement, Verdict, judge_output
from solvers.core.puzzle import AnyPuzzle
from solvers.core.system import describe_exit
from solvers.kinds import judge_input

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
    def answers_are_right(self) -> bool:
        return self.symptom < Symptom.WRONG_ANSWER


def symptom_of(judgement: Judgement) -> Symptom:
    if judgement.verdict == Verdict.WA:
        return Symptom.WRONG_ANSWER if judgement.is_answer_wrong else Symptom.OTHER_LINES
    return Symptom.SPACING if judgement.verdict else Symptom.NONE


class Runner:
    """Tries cases on one program, and learns how long it is worth waiting for a few of them."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.quickest: float | None = None
        """The seconds of the quickest run so far, which is about what the program needs to start."""
        self.is_alone = False

    def try_cases(self, cases: Cases, limits: Limits | None = None) -> Trial:
        """A run is too slow only if it is so with nothing else of ours running."""
        limits = limits or self.program.limits
        trial = self.try_once(cases, limits)
        if trial.verdict != Verdict.TLE or self.is_alone or not self.program.wait_to_be_alone:
            return trial
        self.program.wait_to_be_alone()
        self.is_alone = True
        return self.try_once(cases, limits)

    def try_once(self, cases: Cases, limits: Limits) -> Trial:
        run = self.program.run(judge_input(cases), limits)
        if not run.stopped:
            self.quickest = min(run.seconds, self.quickest or run.seconds)
        return _judged(cases, run, limits)

    def try_briefly(self, cases: Cases, patience: int = 1) -> Trial:
        """A run that meets these lower limits is only a suspect. A verdict needs the real ones."""
        limits = self.program.limits
        seconds = min(patience * (0.1 + 4 * (self.quickest or 0.05)), limits.seconds / 3)
        return self.try_cases(cases, limits._replace(seconds=seconds, output=limits.output // 8))

    def try_after(self, failure: Trial, cases: Cases) -> Trial:
        """After a runaway, other cases may well run away too, so they do not get the whole time limit."""
        return self.try_briefly(cases) if failure.symptom == Symptom.RUNAWAY else self.try_cases(cases)


def _judged(cases: Cases, run: Run, limits: Limits) -> Trial:
    if run.stopped == Stop.TOO_SLOW:
        reason = f"it had not finished, with a limit of {limits.seconds:g} s"
        return Trial(cases, run, Verdict.TLE, Symptom.RUNAWAY, reason)
    if run.stopped == Stop.TOO_MUCH_OUTPUT:
        reason = "it printed far more than any answer, and was stopped"
        return Trial(cases, run, Verdict.WA, Symptom.RUNAWAY, reason)
    if run.stopped or (run.status and "OutOfMemoryError: Java heap space" in run.errors):
        reason = f"it ran out of memory, with a limit of {limits.memory // MIB:,} MiB"
        return Trial(cases, run, Verdict.MLE, Symptom.RUNAWAY, reason)
    if run.status:
        return Trial(cases, run, Verdict.RE, Symptom.CRASH, describe_exit(run.status))
    judgements = judge_output(cases, run.output)
    first = max(judgements, key=symptom_of)
    reason = first.reason if len(cases) == 1 else f"case {first.case}: {first.reason}"
    return Trial(cases, run, first.verdict, symptom_of(first), reason, judgements)
