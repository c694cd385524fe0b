"""Runs a program on batches of cases until it fails, then shrinks the failure and looks for its cause."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate
from random import Random

from solvers.checking import experiments
from solvers.checking.cases import Plan, what_is_unusual
from solvers.checking.diagnosis import Diagnosis, diagnose, distinct_wrong_cases
from solvers.checking.failure_trace import find_trace
from solvers.checking.locating import locate
from solvers.checking.outcome import Outcome
from solvers.checking.program import Program
from solvers.checking.shrinker import Shrinker
from solvers.checking.trial import Cases, Symptom, Trial, are_tiny, symptom_of
from solvers.checking.verdicts import Judgement, Verdict
from solvers.kinds import kind_of

PLENTY_OF_WRONG_CASES = 10
PLENTY_OF_CASES = 300
"""With fewer cases, or with tiny ones only, two mistakes often predict the same answers."""
MOST_MISHAPS = 10
"""After this many of the user's cases have crashed or run away, the rest are given up."""


class Stress:
    """The hunt for a first failure and for enough wrong answers, and then the explanation of that failure."""

    def __init__(self, program: Program, plan: Plan, outcome: Outcome) -> None:
        self.program = program
        self.plan = plan
        self.outcome = outcome
        self.rng = Random(plan.seed)
        self.evidence: list[Judgement] = []
        self.max_weight = float("inf")
        """How much the cases of one run may weigh together."""

    def run(self) -> None:
        plan, outcome = self.plan, self.outcome
        self.go_through(plan.ordinary)
        if not outcome.failure or outcome.failure.symptom == Symptom.OTHER_LINES:
            outcome.ordinary_passed = outcome.cases_run > 0
            self.go_through(plan.unusual)
        if plan.own_cases:
            outcome.cases_run, outcome.passed = self.mark(plan.own_cases)
            outcome.untried = max(0, plan.total - outcome.cases_run)
        outcome.is_settled = True
        if outcome.failure:
            self.explain(outcome.failure)

    def explain(self, failure: Trial) -> None:
        program, outcome = self.program, self.outcome
        outcome.report("looking for the cause", 0)
        file_use = experiments.uses_a_file(program, failure)
        diagnosis = file_use or experiments.sees_too_late(program, failure)
        if file_use or not diagnosis:  # with fewer ties it would only be slow
            others = [case.puzzle for case in self.evidence if symptom_of(case) == failure.symptom]
            shrinker = Shrinker(program, failure, partial(outcome.report, "shrinking"))
            failure = outcome.failure = shrinker.shrink(others, None if self.plan.own_cases else self.rng)
            outcome.ran_out = shrinker.ran_out
        outcome.unusual = what_is_unusual(failure.cases, with_ties=failure.symptom >= Symptom.CRASH)
        outcome.diagnosis = diagnosis or self.find_cause(failure)
        outcome.location = outcome.diagnosis.location if outcome.diagnosis else None
        if not (outcome.location or file_use):
            outcome.report("looking for the line", 0)
            outcome.location = locate(program, failure)
            outcome.report("reading its trace", 0)
            outcome.trace = find_trace(program, failure)

    def find_cause(self, failure: Trial) -> Diagnosis | None:
        program, on_progress = self.program, partial(self.outcome.report, "looking for the cause")
        diagnosis = experiments.mixes_outputs(program, failure)
        if failure.answers_are_right:
            return diagnosis or diagnose(self.evidence)
        diagnosis = diagnosis or experiments.misreads_names(program, failure)
        if not diagnosis and failure.symptom == Symptom.WRONG_ANSWER:
            diagnosis = diagnose(self.evidence, on_progress)
        if not diagnosis and not self.plan.own_cases:
            diagnosis = experiments.mistake_in_cases_alone(program, failure, self.rng, on_progress)
        return diagnosis or experiments.does_not_reset(program, failure, self.rng)

    def go_through(self, batches: Iterable[Cases]) -> None:
        for batch in batches:
            for trial in self.trials(batch):
                self.evidence += trial.judgements
                self.consider(trial)
                if not trial.judgements or self.has_enough():
                    return

    def consider(self, trial: Trial) -> None:
        """Spacing and debug prints give way to anything worse, which later batches may yet find."""
        so_far = self.outcome.failure.symptom if self.outcome.failure else Symptom.NONE
        if so_far < Symptom.WRONG_ANSWER and trial.symptom > so_far:
            self.outcome.failure = trial

    def has_enough(self) -> bool:
        if not self.outcome.is_wrong:
            return False
        if any(not judgement.parsed.readable for judgement in self.evidence):
            return True
        has_run_plenty = self.outcome.cases_run >= PLENTY_OF_CASES
        return has_run_plenty and distinct_wrong_cases(self.evidence) >= PLENTY_OF_WRONG_CASES

    def trials(self, batch: Cases) -> Iterator[Trial]:
        """One trial of the whole batch, or several if the program is too slow or prints too much."""
        while batch:
            self.report_case(self.outcome.cases_run)
            size = kind_of(batch[0]).checks.size
            weights = list(accumulate(1 + size(case) for case in batch))
            cases = batch[: max(1, bisect_right(weights, self.max_weight))]
            if self.outcome.is_wrong:
                trial: Trial | None = self.program.try_cases(cases)  # only for evidence
            else:
                trial = self.try_tiny(cases) or self.try_batch(cases)
            if not trial:
                self.max_weight = weights[len(cases) - 1] / 4
                continue
            self.outcome.cases_run += len(cases)
            batch = batch[len(cases) :]
            yield trial

    def report_case(self, done: int) -> None:
        self.outcome.report(f"case {done + 1:,} of {self.plan.total:,}", done / self.plan.total)

    def try_tiny(self, cases: Cases) -> Trial | None:
        """Tiny cases take no time. A hang on them is shrunk first, to wait out the limit only once."""
        if not are_tiny(cases):
            return None
        program = self.program
        if len(cases) > 1 and not program.quickest:  # one case shows how long it takes to start
            program.try_once(cases[:1], program.brief_limits(cases[:1]))
        limits = program.brief_limits(cases)._replace(seconds=program.limits.seconds / 3)
        trial = program.try_once(cases, limits)
        if trial.verdict != Verdict.TLE:
            return None if trial.symptom == Symptom.RUNAWAY else trial
        shrunk = Shrinker(program, trial, partial(self.outcome.report, "looking for a hang")).shrink()
        return None if shrunk is trial else shrunk

    def try_batch(self, cases: Cases) -> Trial | None:
        """A trial of the cases, or of the part that runs away. None if they are only too many."""
        if len(cases) == 1:
            return self.program.try_cases(cases)
        trial = self.program.try_once(cases, self.program.limits)
        if trial.symptom != Symptom.RUNAWAY:
            return trial
        suspect = self.program.try_cases(self.slowest_part(cases))
        if suspect.symptom == Symptom.RUNAWAY:
            return suspect
        return trial if trial.verdict == Verdict.MLE else None

    def slowest_part(self, cases: Cases) -> Cases:
        """The cases, halved for as long as one half is not quickly done."""
        while len(cases) > 1:
            halves = cases[: len(cases) // 2], cases[len(cases) // 2 :]
            slow = (half for half in halves if self.program.try_briefly(half).symptom == Symptom.RUNAWAY)
            if not (half := next(slow, None)):
                break
            cases = half
        return cases

    def mark(self, rest: Cases) -> tuple[int, int]:
        """How many cases are tried, and how many pass. After each mishap, a new run takes the rest."""
        if len(rest) == 1:
            return 1, int(not self.outcome.failure)
        judgements: list[Judgement] = []
        mishaps, patience = 0, 1
        if not self.outcome.failure or self.outcome.failure.judgements:
            together = self.program.try_once(rest, self.program.limits)
            if judgements := list(together.judgements):
                self.consider(together)
                rest = []

        def is_cut_short(count: int) -> bool:
            return not self.program.try_briefly(rest[:count], patience).judgements

        while rest and mishaps < MOST_MISHAPS:
            self.report_case(len(judgements) + mishaps)
            finished = bisect_left(range(1, len(rest) + 1), True, key=is_cut_short)
            self.consider(trial := self.program.try_cases(rest[: finished + 1]))
            if trial.judgements:  # it was only slow
                judgements += trial.judgements
                patience *= 4
            else:
                judgements += self.program.try_cases(rest[:finished]).judgements if finished else []
                mishaps += 1
            rest = rest[finished + 1 :]
        return len(judgements) + mishaps, sum(case.verdict == Verdict.AC for case in judgements)
