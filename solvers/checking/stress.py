"""Runs a program on batches of cases until it fails, then shrinks the failure and looks for its cause."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from solvers.checking import experiments
from solvers.checking.cases import Plan, what_is_unusual
from solvers.checking.diagnosis import Diagnosis, diagnose, distinct_wrong_cases
from solvers.checking.failure_trace import FailureTrace, find_trace
from solvers.checking.locating import Location, locate, mixes_outputs
from solvers.checking.process import Stop, raise_if_cancelled
from solvers.checking.program import Program
from solvers.checking.shrinker import Shrinker
from solvers.checking.trial import Cases, Runner, Symptom, Trial, symptom_of
from solvers.checking.verdicts import Judgement, Verdict
from solvers.core.checks import TINY
from solvers.kinds import kind_of

PLENTY_OF_WRONG_CASES = 10
PLENTY_OF_CASES = 300
"""With fewer cases, or with tiny ones only, two mistakes often predict the same answers."""
MOST_MISHAPS = 10
"""After this many of the user's cases have crashed or run away, the rest are given up."""


@dataclass
class Progress:
    """How far a stress run has come, for another thread to show."""

    activity: str = "waiting"
    share: float = 0
    verdict: Verdict | None = None
    """Set as soon as the program is known to fail."""

    def report(self, activity: str, share: float) -> None:
        raise_if_cancelled()
        self.activity, self.share = activity, share


class StressResult(NamedTuple):
    cases_run: int
    passed: int | None = None
    """How many of the user's own cases get AC when they are run together."""
    failure: Trial | None = None
    diagnosis: Diagnosis | None = None
    location: Location | None = None
    unusual: Sequence[str] = ()
    """What is unusual about the failure's cases."""
    ordinary_passed: bool = False
    """Every ordinary case was run, and had the right answer."""
    ran_out: bool = False
    """Shrinking stopped at its limit of runs or of time."""
    trace: FailureTrace | None = None
    untried: int = 0
    """How many of the user's own cases were given up."""


def stress(program: Program, plan: Plan, progress: Progress, own_cases: Cases = ()) -> StressResult:
    """Given the user's own cases, in their own order, it also counts how many of them pass."""
    runner, report = Runner(program), progress.report
    hunt = _Hunt(runner, plan.total, progress)
    hunt.go_through(plan.ordinary)
    has_tried_unusual = not hunt.failure or hunt.failure.symptom == Symptom.OTHER_LINES
    ordinary_passed = has_tried_unusual and hunt.cases_run > 0
    if has_tried_unusual:
        hunt.go_through(plan.unusual)
    cases_run, passed = hunt.mark(own_cases) if own_cases else (hunt.cases_run, None)
    if not (failure := hunt.failure):
        return StressResult(cases_run, passed)

    progress.verdict = failure.verdict
    report("looking for the cause", 0)
    file_use = experiments.uses_a_file(program, failure)
    diagnosis, location = file_use or (experiments.sees_too_late(runner, failure), None)
    shrinker = Shrinker(runner, failure, partial(report, "shrinking"))
    if file_use or not diagnosis:  # with fewer ties it would only be slow
        others = [case.puzzle for case in hunt.evidence if symptom_of(case) == failure.symptom]
        failure = shrinker.shrink(others, plan.rng if plan.is_ours else None)
    if not diagnosis and (mixing := mixes_outputs(program, failure)):
        diagnosis, location = mixing
    diagnosis = diagnosis or _find_cause(runner, failure, hunt.evidence, plan, progress)
    trace = None
    if not (location or file_use):
        report("looking for the line", 0)
        location = locate(runner, failure)
        report("reading its trace", 0)
        trace = find_trace(runner, failure)
    unusual = what_is_unusual(failure.cases, with_ties=failure.symptom >= Symptom.CRASH)
    found = failure, diagnosis, location, unusual, ordinary_passed, shrinker.ran_out, trace
    return StressResult(cases_run, passed, *found, untried=max(0, len(own_cases) - cases_run))


def _find_cause(
    runner: Runner, failure: Trial, evidence: list[Judgement], plan: Plan, progress: Progress
) -> Diagnosis | None:
    on_progress = partial(progress.report, "looking for the cause")
    if failure.answers_are_right:
        return diagnose(evidence)
    diagnosis = experiments.misreads_names(runner, failure)
    if not diagnosis and failure.symptom == Symptom.WRONG_ANSWER:
        diagnosis = diagnose(evidence, on_progress)
    if not diagnosis and plan.is_ours:
        diagnosis = experiments.mistake_in_cases_alone(runner, failure, plan.rng, on_progress)
    return diagnosis or experiments.does_not_reset(runner, failure, plan.rng)


class _Hunt:
    """The search for a first failure, and for enough wrong answers to explain it."""

    def __init__(self, runner: Runner, count: int, progress: Progress) -> None:
        self.runner = runner
        self.count = count
        self.progress = progress
        self.cases_run = 0
        self.failure: Trial | None = None
        self.evidence: list[Judgement] = []
        self.max_weight = float("inf")
        """How much the cases of one run may weigh together."""

    def go_through(self, batches: Iterable[Cases]) -> None:
        for batch in batches:
            for trial in self.trials(batch):
                self.evidence += trial.judgements
                self.consider(trial)
                if not trial.judgements or self.has_enough():
                    return

    def consider(self, trial: Trial) -> None:
        """Spacing and debug prints give way to anything worse, which later batches may yet find."""
        so_far = self.failure.symptom if self.failure else Symptom.NONE
        if so_far < Symptom.WRONG_ANSWER and trial.symptom > so_far:
            self.failure = trial
            self.progress.verdict = None if trial.answers_are_right else trial.verdict

    def has_enough(self) -> bool:
        if not self.failure or self.failure.answers_are_right:
            return False
        if any(not judgement.parsed.readable for judgement in self.evidence):
            return True
        has_run_plenty = self.cases_run >= PLENTY_OF_CASES
        return has_run_plenty and distinct_wrong_cases(self.evidence) >= PLENTY_OF_WRONG_CASES

    def trials(self, batch: Cases) -> Iterator[Trial]:
        """One trial of the whole batch, or several if the program is too slow or prints too much."""
        while batch:
            self.report_case(self.cases_run)
            size = kind_of(batch[0]).checks.size
            weights = list(accumulate(1 + size(case) for case in batch))
            cases = batch[: max(1, bisect_right(weights, self.max_weight))]
            if self.failure and not self.failure.answers_are_right:
                trial: Trial | None = self.runner.try_cases(cases)  # only for evidence
            else:
                trial = self.try_tiny(cases) or self.try_batch(cases)
            if not trial:
                self.max_weight = weights[len(cases) - 1] / 4
                continue
            self.cases_run += len(cases)
            batch = batch[len(cases) :]
            yield trial

    def report_case(self, done: int) -> None:
        self.progress.report(f"case {done + 1:,} of {self.count:,}", done / self.count)

    def try_tiny(self, cases: Cases) -> Trial | None:
        """Tiny cases take no time. A hang on them is shrunk first, to wait out the limit only once."""
        if max(map(kind_of(cases[0]).checks.size, cases)) > TINY:
            return None
        limits = self.runner.program.limits
        trial = self.runner.try_once(cases, limits._replace(seconds=limits.seconds / 3))
        if trial.run.stopped != Stop.TOO_SLOW:
            return None if trial.symptom == Symptom.RUNAWAY else trial
        shrunk = Shrinker(self.runner, trial, partial(self.progress.report, "looking for a hang")).shrink()
        return None if shrunk is trial else shrunk

    def try_batch(self, cases: Cases) -> Trial | None:
        """A trial of the cases, or of the part that runs away. None if they are only too many."""
        if len(cases) == 1:
            return self.runner.try_cases(cases)
        trial = self.runner.try_once(cases, self.runner.program.limits)
        if trial.symptom != Symptom.RUNAWAY:
            return trial
        suspect = self.runner.try_cases(self.slowest_part(cases))
        if suspect.symptom == Symptom.RUNAWAY:
            return suspect
        return trial if trial.verdict == Verdict.MLE else None

    def slowest_part(self, cases: Cases) -> Cases:
        """The cases, halved for as long as one half is not quickly done."""
        while len(cases) > 1:
            halves = cases[: len(cases) // 2], cases[len(cases) // 2 :]
            slow = (half for half in halves if self.runner.try_briefly(half).symptom == Symptom.RUNAWAY)
            if not (half := next(slow, None)):
                break
            cases = half
        return cases

    def mark(self, rest: Cases) -> tuple[int, int]:
        """How many cases are tried, and how many pass. After each mishap, a new run takes the rest."""
        if len(rest) == 1:
            return 1, int(not self.failure)
        judgements: list[Judgement] = []
        mishaps, patience = 0, 1
        if not self.failure or self.failure.judgements:
            together = self.runner.try_once(rest, self.runner.program.limits)
            if judgements := list(together.judgements):
                self.consider(together)
                rest = []

        def is_cut_short(count: int) -> bool:
            return not self.runner.try_briefly(rest[:count], patience).judgements

        while rest and mishaps < MOST_MISHAPS:
            self.report_case(len(judgements) + mishaps)
            finished = bisect_left(range(1, len(rest) + 1), True, key=is_cut_short)
            self.consider(trial := self.runner.try_cases(rest[: finished + 1]))
            if trial.judgements:  # it was only slow
                judgements += trial.judgements
                patience *= 4
            else:
                judgements += self.runner.try_cases(rest[:finished]).judgements if finished else []
                mishaps += 1
            rest = rest[finished + 1 :]
        return len(judgements) + mishaps, sum(case.verdict == Verdict.AC for case in judgements)
