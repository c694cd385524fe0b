"""Makes a failing input as small as it can be while the verdict stays the same."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from random import Random

from solvers.checking.program import Program
from solvers.checking.trial import Trial, try_cases
from solvers.checking.verdicts import Verdict
from solvers.core.checks import TINY, without_chunks
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import judge_input, kind_of

MAX_RUNS = 1500
MAX_RUNS_FOR_TLE = 12
"""On top of one for each case alone. Every run that still fails takes the whole time limit."""
OTHER_CASES_TRIED = 4
TINY_CASES_IN_A_RUN = 300

Cases = Sequence[AnyPuzzle]


class _OutOfRunsError(Exception):
    pass


class Shrinker:
    def __init__(self, program: Program, failure: Trial, on_progress: OnProgress) -> None:
        self.program = program
        self.on_progress = on_progress
        self.checks = kind_of(failure.cases[0]).load_checks()
        self.best = failure
        self.runs = 0
        self.max_runs = len(failure.cases) + MAX_RUNS_FOR_TLE if failure.verdict == Verdict.TLE else MAX_RUNS
        self.tried: set[str] = set()

    def shrink(self, other_failures: Cases, rng: Random) -> Trial:
        with suppress(_OutOfRunsError):
            self.descend(self.best)
            # A descent can stick where no single step fails. Another start may get further.
            starts = self.fresh_starts(other_failures, rng)
            while not self.is_small_enough() and (cases := next(starts, None)):
                if failure := self.still_fails(cases):
                    self.descend(failure)
        return self.best

    def is_small_enough(self) -> bool:
        return self.best.verdict == Verdict.TLE or max(map(self.checks.size, self.best.cases)) <= TINY

    def fresh_starts(self, other_failures: Cases, rng: Random) -> Iterator[Cases]:
        tiny = self.checks.tiny_cases(rng)
        yield from iter(lambda: list(islice(tiny, TINY_CASES_IN_A_RUN)), [])
        yield from ([case] for case in sorted(other_failures, key=self.checks.size)[:OTHER_CASES_TRIED])

    def descend(self, failure: Trial) -> None:
        """Take steps that keep the failure, until a whole round of them finds none."""
        failure = next(filter(None, map(self.still_fails, self.likely_culprits(failure))), failure)
        skipped, improved = 0, False
        while True:
            # After a success, go on from the same place: the steps before it have only just failed.
            for place, cases in enumerate(islice(self.steps(failure), skipped, None), skipped):
                if smaller := self.still_fails(cases):
                    failure, skipped, improved = smaller, place, True
                    break
            else:
                if not improved:
                    return
                skipped, improved = 0, False

    def likely_culprits(self, failure: Trial) -> Iterator[Cases]:
        """Single cases, smallest first; then each with the one before it, for state that is not reset."""
        cases = failure.cases
        blamed = [
            judgement.case - 1 for judgement in failure.judgements if judgement.verdict == failure.verdict
        ]
        places = sorted(blamed or range(len(cases)), key=lambda place: self.checks.size(cases[place]))
        yield from ([cases[place]] for place in places)
        yield from (cases[place - 1 : place + 1] for place in places if blamed and place)

    def steps(self, failure: Trial) -> Iterator[Cases]:
        cases = failure.cases
        fewer = filter(None, without_chunks(cases))
        simpler = (
            [*cases[:place], smaller, *cases[place + 1 :]]
            for place, case in enumerate(cases)
            for smaller in self.checks.smaller(case)
        )
        return fewer if failure.verdict == Verdict.TLE else chain(fewer, simpler)

    def still_fails(self, cases: Cases) -> Trial | None:
        text = judge_input(cases)
        if text in self.tried:
            return None
        if self.runs == self.max_runs:
            raise _OutOfRunsError
        self.tried.add(text)
        self.runs += 1
        self.on_progress(self.runs / self.max_runs)
        trial = try_cases(self.program, cases)
        if trial.verdict != self.best.verdict:
            return None
        if self.weight(cases) <= self.weight(self.best.cases):
            self.best = trial
        return trial

    def weight(self, cases: Cases) -> int:
        return sum(1 + self.checks.size(case) for case in cases)
