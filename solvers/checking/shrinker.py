"""Makes a failing input as small as it can be while it fails in the same way."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from random import Random

from solvers.checking.cases import what_is_unusual
from solvers.checking.program import Program
from solvers.checking.trial import Cases, Symptom, Trial, are_tiny, symptom_of
from solvers.core.checks import without_chunks
from solvers.core.progress import OnProgress
from solvers.kinds import judge_input

MAX_RUNS = 1500
MAX_SECONDS = 12
FREE_STARTS = 100
"""The time that a program takes to start this often is added to `MAX_SECONDS`."""
MAX_SECONDS_FOR_A_RUNAWAY = 5
"""A runaway gets less, because confirming it takes the whole time limit."""
CULPRITS_TRIED = 12
OTHER_CASES_TRIED = 4
TINY_CASES_IN_A_RUN = 300


class _OutOfEffortError(Exception):
    pass


class Shrinker:
    def __init__(self, program: Program, failure: Trial, on_progress: OnProgress) -> None:
        self.program = program
        self.on_progress = on_progress
        self.checks = failure.checks
        self.first = self.best = failure
        self.is_runaway = failure.symptom == Symptom.RUNAWAY
        self.unusual = set(what_is_unusual(failure.cases, self.is_runaway))
        self.tried = {judge_input(failure.cases)}
        self.runs = 0
        self.seconds = 0.0
        starting = FREE_STARTS * min(program.quickest or 0, 0.3)
        self.max_seconds = MAX_SECONDS_FOR_A_RUNAWAY if self.is_runaway else MAX_SECONDS + starting
        self.ran_out = False

    def shrink(self, other_failures: Cases = (), rng: Random | None = None) -> Trial:
        """The smallest failure that is found. With no `rng`, no new cases are made up."""
        with suppress(_OutOfEffortError):
            self.descend(self.best)
            # A descent can stick where no single step fails. Another start may get further.
            starts = self.fresh_starts(other_failures, rng)
            while not are_tiny(self.best.cases) and (cases := next(starts, None)):
                if failure := self.still_fails(cases):
                    self.descend(failure)
        if self.is_runaway and self.best is not self.first:
            confirmed = self.program.judge(self.best.cases)
            return confirmed if confirmed.symptom == Symptom.RUNAWAY else self.first
        return self.best

    def fresh_starts(self, other_failures: Cases, rng: Random | None) -> Iterator[Cases]:
        if rng and not self.is_runaway:
            tiny = (
                case for case in self.checks.tiny_cases(rng) if self.checks.unusual_in(case) <= self.unusual
            )
            yield from iter(lambda: list(islice(tiny, TINY_CASES_IN_A_RUN)), [])
        yield from ([case] for case in sorted(other_failures, key=self.checks.size)[:OTHER_CASES_TRIED])

    def descend(self, failure: Trial) -> None:
        """Take steps that keep the failure, until a whole round of them finds none."""
        failure = next(filter(None, map(self.still_fails, self.likely_culprits(failure))), failure)
        skipped, improved = 0, False
        while True:
            # After a success, go on from the same place: the steps before it have only just failed.
            for place, cases in enumerate(islice(self.steps(failure.cases), skipped, None), skipped):
                if smaller := self.still_fails(cases):
                    failure, skipped, improved = smaller, place, True
                    break
            else:
                if not improved:
                    return
                skipped, improved = 0, False

    def likely_culprits(self, failure: Trial) -> Iterator[Cases]:
        """Single cases, small ordinary ones first. Then, for state that is not reset, with those before."""
        cases = failure.cases
        blamed = [case.case - 1 for case in failure.judgements if symptom_of(case) == failure.symptom]
        ranks = [(bool(self.checks.unusual_in(case)), self.checks.size(case)) for case in cases]
        places = sorted(blamed or range(len(cases)), key=ranks.__getitem__)
        yield from ([cases[place]] for place in places[:CULPRITS_TRIED])
        yield from (cases[place - 1 : place + 1] for place in places[:CULPRITS_TRIED] if blamed and place)
        if blamed:
            yield cases[: blamed[0] + 1]

    def steps(self, cases: Cases) -> Iterator[Cases]:
        simpler = (
            [*cases[:place], smaller, *cases[place + 1 :]]
            for place, case in enumerate(cases)
            for smaller in self.checks.smaller(case)
        )
        return chain(filter(None, without_chunks(cases)), simpler)

    def still_fails(self, cases: Cases) -> Trial | None:
        text = judge_input(cases)
        if text in self.tried or not self.checks.unusual_in(*cases) <= self.unusual:
            return None
        self.tried.add(text)
        trial = self.run(cases)
        if trial.symptom != self.first.symptom:
            return None
        if not (unusual := set(what_is_unusual(cases, self.is_runaway))) <= self.unusual:
            return None
        if self.weight(cases) <= self.weight(self.best.cases):
            self.best, self.unusual = trial, unusual
        return trial

    def run(self, cases: Cases) -> Trial:
        used = max(self.runs / MAX_RUNS, self.seconds / self.max_seconds)
        if used >= 1:
            self.ran_out = True
            raise _OutOfEffortError
        self.on_progress(used)
        if self.is_runaway:
            trial = self.program.judge_briefly(cases)
        else:  # a candidate that hangs is of no use, so it gets little longer than the failure took
            limits = self.program.limits
            seconds = min(limits.seconds, 0.3 + 3 * self.first.run.seconds)
            trial = self.program.judge(cases, limits._replace(seconds=seconds))
        self.runs += 1
        self.seconds += trial.run.seconds
        return trial

    def weight(self, cases: Cases) -> int:
        return sum(1 + self.checks.size(case) for case in cases)
