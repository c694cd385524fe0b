"""A program that is ready to run."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from solvers.checking.build import Build
from solvers.checking.process import Limits, Run, run_command, runs_paused
from solvers.checking.trial import Cases, Trial, are_tiny, judge_run
from solvers.kinds import judge_input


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
        return judge_run(cases, run, limits)

    def judge_briefly(self, cases: Cases) -> Trial:
        """A run that meets these lower limits is only a suspect. A verdict needs the real ones."""
        return self.judge(cases, self.brief_limits(cases))

    def brief_limits(self, cases: Cases) -> Limits:
        seconds = min(0.1 + 4 * (self.quickest or 0.05), self.limits.seconds / 3)
        limits = self.limits._replace(seconds=seconds, output=self.limits.output // 8)
        if self.quickest and are_tiny(cases):  # each of these takes far less than starting does
            return limits._replace(busy_seconds=0.02 + (3 + len(cases) / 8) * self.quickest)
        return limits
