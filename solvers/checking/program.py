"""A program that is ready to run, and the verdict on each of its runs."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from solvers.checking.build import Build
from solvers.checking.process import MIB, Limits, Run, run_command, runs_paused
from solvers.checking.verdicts import Judgement, Verdict, judge_output
from solvers.core.checks import TINY, Checks
from solvers.core.puzzle import AnyPuzzle
from solvers.core.system import describe_exit
from solvers.kinds import judge_input, kind_of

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


@dataclass
class Program:
    """A program to judge. It learns how long it is worth waiting for a few cases."""

    command: Sequence[str]
    limits: Limits
    build: Build | None = None
    """None for a command that the user gave. That runs in the user's own folder and environment."""
    quickest: float | None = None
    """The seconds of the quickest run so far, which is about what the program needs to start."""

    def run(self, cases: Cases, limits: Limits, stack_signal: int | None = None) -> Run:
        if not (build := self.build):
            return run_command(self.command, judge_input(cases), limits)
        return build.sandbox.run(self.command, judge_input(cases), limits, build.working_folder, stack_signal)

    def judge(self, cases: Cases, limits: Limits | None = None) -> Trial:
        """Under the real limits our second build stands still, so no verdict depends on our own load."""
        with runs_paused() if self.build and not limits else nullcontext():
            run = self.run(cases, limits := limits or self.limits)
        if not run.stopped:
            self.quickest = min(run.seconds, self.quickest or run.seconds)
        return _judge_run(cases, run, limits)

    def judge_briefly(self, cases: Cases) -> Trial:
        """A run that meets these lower limits is only a suspect. A verdict needs the real ones."""
        return self.judge(cases, self.brief_limits(cases))

    def brief_limits(self, cases: Cases) -> Limits:
        seconds = min(0.1 + 4 * (self.quickest or 0.05), self.limits.seconds / 3)
        limits = self.limits._replace(seconds=seconds, output=self.limits.output // 8)
        if self.quickest and are_tiny(cases):  # each of these takes far less than starting does
            return limits._replace(busy_seconds=0.02 + (3 + len(cases) / 8) * self.quickest)
        return limits


def are_tiny(cases: Cases) -> bool:
    return max(map(kind_of(cases[0]).checks.size, cases)) <= TINY


def symptom_of(judgement: Judgement) -> Symptom:
    if judgement.verdict == Verdict.WA:
        return Symptom.WRONG_ANSWER if judgement.is_answer_wrong else Symptom.OTHER_LINES
    return Symptom.SPACING if judgement.verdict else Symptom.NONE


def _judge_run(cases: Cases, run: Run, limits: Limits) -> Trial:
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
