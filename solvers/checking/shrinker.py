"""Makes a failing input as small as it can be while it fails in the same way."""

from collections.abc import Iterator
from itertools import chain, islice

from solvers.checking.cases import what_is_unusual
from solvers.checking.program import Cases, Program, Symptom, Trial, symptom_of
from solvers.core.checks import without_chunks
from solvers.core.progress import OnProgress
from solvers.kinds import judge_input

MAX_RUNS = 1500
MAX_SECONDS = 20
MAX_SECONDS_FOR_A_RUNAWAY = 5
"""A runaway gets less, because confirming it takes the whole time limit."""
CULPRITS_TRIED = 12


class Shrinker:
    def __init__(self, program: Program, failure: Trial, on_progress: OnProgress) -> None:
        self.program, self.on_progress, self.checks = program, on_progress, failure.checks
        self.first = self.best = failure
        self.is_runaway = failure.symptom == Symptom.RUNAWAY
        self.unusual = set(what_is_unusual(failure.cases, self.is_runaway))
        self.tried = {judge_input(failure.cases)}
        self.seconds = 0.0
        self.max_seconds = MAX_SECONDS_FOR_A_RUNAWAY if self.is_runaway else MAX_SECONDS

    def shrink(self) -> Trial:
        """Takes steps that keep the failure, until a whole round finds none or the effort is spent."""
        self.take_one_of(self.likely_culprits(self.best))
        skipped = 0
        # After a success, go on from the same place: the steps before it have only just failed.
        while (place := self.take_one_of(self.steps(self.best.cases), skipped)) is not None or skipped:
            skipped = place or 0
        if self.is_runaway and self.best is not self.first:
            confirmed = self.program.judge(self.best.cases)
            return confirmed if confirmed.symptom == Symptom.RUNAWAY else self.first
        return self.best

    def take_one_of(self, steps: Iterator[Cases], skipped: int = 0) -> int | None:
        """Takes the first step that keeps the failure, and gives its place."""
        for place, cases in islice(enumerate(steps), skipped, None):
            if (effort := max(len(self.tried) / MAX_RUNS, self.seconds / self.max_seconds)) > 1:
                break
            self.on_progress(effort)
            if self.still_fails(cases):
                return place
        return None

    def likely_culprits(self, failure: Trial) -> Iterator[Cases]:
        """Single cases, small ordinary ones first. Then, for state that is not reset, with those before."""
        cases = failure.cases
        blamed = [case.case - 1 for case in failure.judgements if symptom_of(case) == failure.symptom]
        ranks = [(bool(self.checks.unusual_in(case)), self.checks.size(case)) for case in cases]
        places = sorted(blamed or range(len(cases)), key=ranks.__getitem__)
        yield from ([cases[place]] for place in places[:CULPRITS_TRIED])
        yield from (cases[place - 1 : place + 1] for place in places[:CULPRITS_TRIED] if blamed and place)

    def steps(self, cases: Cases) -> Iterator[Cases]:
        simpler = (
            [*cases[:place], smaller, *cases[place + 1 :]]
            for place, case in enumerate(cases)
            for smaller in self.checks.smaller(case)
        )
        return chain(filter(None, without_chunks(cases)), simpler)

    def still_fails(self, cases: Cases) -> bool:
        """Whether the cases fail in the same way, and are no more unusual. If so, they are now the best."""
        if (text := judge_input(cases)) in self.tried:
            return False
        self.tried.add(text)
        # A candidate that hangs is of no use, so it gets little longer than the failure took.
        limits = self.program.limits
        limits = limits._replace(seconds=min(limits.seconds, 0.3 + 3 * self.first.run.seconds))
        trial = self.program.judge_briefly(cases) if self.is_runaway else self.program.judge(cases, limits)
        self.seconds += trial.run.seconds
        if trial.symptom != self.first.symptom:
            return False
        if (unusual := set(what_is_unusual(cases, self.is_runaway))) <= self.unusual:
            self.best, self.unusual = trial, unusual
        return self.best is trial
