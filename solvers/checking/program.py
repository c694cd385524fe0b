"""A program that is ready to run, and the verdict on each of its runs."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, NamedTuple

from solvers.checking import timing
from solvers.checking.family import Launch, runs_paused
from solvers.checking.process import MIB, Limit, Limits, Run, run_command
from solvers.checking.sandbox import Sandbox
from solvers.checking.verdicts import Judgement, Verdict, judge_output
from solvers.core.checks import TINY, Checks
from solvers.core.puzzle import AnyPuzzle
from solvers.core.system import describe_exit
from solvers.kinds import judge_input, kind_of

BRIEF_OUTPUT_DIVISOR = 8
"""A brief run may print only an eighth of the usual limit, so that an endless flood is stopped sooner."""

Cases = Sequence[AnyPuzzle]


class Symptom(IntEnum):
    """How a run fails, from the mildest way to the worst. Shrinking keeps this the same."""

    NONE = 0
    SPACING = 1
    OTHER_LINES = 2
    """Every answer is right, but other lines stand among them."""
    WRONG_ANSWER = 3
    CRASH = 4
    RUNAWAY = 5
    """The run went over a limit. Which one an endless loop meets first is chance."""


class Trial(NamedTuple):
    """One run of a program on some cases, and the verdict on that run as a whole."""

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

    @property
    def broke_off(self) -> bool:
        """Whether the program crashed or was stopped."""
        return self.symptom in (Symptom.CRASH, Symptom.RUNAWAY)


@dataclass
class Program:
    """A program to judge. It learns how long it is worth waiting for a few cases."""

    command: Sequence[str]
    limits: Limits
    sandbox: Sandbox | None = None
    """None for a command that the user gave. That runs in the user's own folder and environment."""
    is_metered: bool = True
    """Whether each run's exact peak of memory is read. A mark needs that, but it makes a short run slower."""
    quickest: float | None = None
    """The seconds of the quickest run so far, which is about what the program needs to start."""

    def run(self, cases: Cases, limits: Limits, stack_signal: int | None = None) -> Run:
        text = judge_input(cases)
        if self.sandbox:
            return self.sandbox.run(self.command, text, limits, stack_signal, self.is_metered)
        return run_command(Launch(self.command, is_metered=self.is_metered), text, limits)

    def judge(self, cases: Cases) -> Trial:
        """A run under the real limits. Our own builds stand still, so no verdict depends on their load."""
        with runs_paused() if self.sandbox else nullcontext():
            return self.judge_within(cases, self.limits)

    def judge_briefly(self, cases: Cases) -> Trial:
        """A run under lower limits, to save time. Going over them is no verdict until `judge` confirms it."""
        return self.judge_within(cases, self.brief_limits(cases))

    def judge_within(self, cases: Cases, limits: Limits) -> Trial:
        run = self.run(cases, limits)
        is_quickest = not self.quickest or run.seconds < self.quickest
        if is_quickest and not run.exceeded:
            self.quickest = run.seconds
        return _judge_run(cases, run, limits)

    def brief_limits(self, cases: Cases) -> Limits:
        seconds = min(
            timing.seconds_for_a_few_cases(self.quickest),
            timing.seconds_before_suspecting(self.limits.seconds),
        )
        limits = self.limits._replace(seconds=seconds, output=self.limits.output // BRIEF_OUTPUT_DIVISOR)
        if self.quickest and are_tiny(cases):
            return limits._replace(busy_seconds=timing.busy_seconds_for_tiny_cases(self.quickest, len(cases)))
        return limits

    def for_experiments(self, failure: Trial) -> "Program":
        """The program for the many short runs that explain a failure. Only an MLE needs them metered."""
        return replace(self, is_metered=failure.verdict == Verdict.MLE)


def are_tiny(cases: Cases) -> bool:
    checks = kind_of(cases[0]).checks
    return all(checks.size(case) <= TINY for case in cases)


def symptom_of(judgement: Judgement) -> Symptom:
    if judgement.verdict == Verdict.WA:
        return Symptom.WRONG_ANSWER if judgement.is_answer_wrong else Symptom.OTHER_LINES
    return Symptom.NONE if judgement.verdict == Verdict.AC else Symptom.SPACING


def _judge_run(cases: Cases, run: Run, limits: Limits) -> Trial:
    exceeded = run.exceeded
    # Java is told the limit on memory, so it may end by itself before we see it go over.
    if not exceeded and run.status and "OutOfMemoryError: Java heap space" in run.errors:
        exceeded = Limit.MEMORY
    if exceeded:
        verdict, reason = _verdict_for(exceeded, limits)
        return Trial(cases, run, verdict, Symptom.RUNAWAY, reason)
    if run.status:
        return Trial(cases, run, Verdict.RE, Symptom.CRASH, describe_exit(run.status))
    judgements = judge_output(cases, run.output)
    worst = max(judgements, key=symptom_of)
    reason = worst.reason if len(cases) == 1 else f"case {worst.case}: {worst.reason}"
    return Trial(cases, run, worst.verdict, symptom_of(worst), reason, judgements)


def _verdict_for(exceeded: Limit, limits: Limits) -> tuple[Verdict, str]:
    match exceeded:
        case Limit.TIME:
            return Verdict.TLE, f"it had not finished, with a limit of {limits.seconds:g} s"
        case Limit.MEMORY:
            return Verdict.MLE, f"it ran out of memory, with a limit of {limits.memory // MIB:,} MiB"
        case Limit.OUTPUT:
            return Verdict.WA, "it printed far more than any answer, and was stopped"
        case Limit.FILES:
            return Verdict.RE, f"it wrote more than {limits.files // MIB:,} MiB to files"
