"""Makes a failing input as small as it can be while it fails in the same way."""

from collections.abc import Iterator
from itertools import islice

from solvers.checking import timing
from solvers.checking.cases import what_is_unusual
from solvers.checking.program import Cases, Program, Symptom, Trial, symptom_of
from solvers.core.checks import without_chunks
from solvers.core.progress import OnProgress
from solvers.kinds import judge_input

MAX_RUNS = 1500
CULPRITS_TRIED = 12


class Shrinker:
    """Tries simpler and simpler inputs, and keeps each one that still fails."""

    def __init__(self, program: Program, failure: Trial, on_progress: OnProgress) -> None:
        self.program = program.for_experiments(failure)
        self.on_progress = on_progress
        self.checks = failure.checks
        self.first = failure
        """The failure that shrinking begins with."""
        self.best = failure
        """The run on the smallest input so far that fails in the same way."""
        self.is_runaway = failure.symptom == Symptom.RUNAWAY
        self.unusual = set(what_is_unusual(failure.cases, with_ties=self.is_runaway))
        self.tried = {judge_input(failure.cases)}
        self.seconds = 0.0

    def shrink(self) -> Trial:
        """Takes steps that keep the failure, until a whole round finds none or the effort is spent."""
        self.take_a_step(self.likely_culprits())
        while self.go_round():
            pass
        if self.is_runaway and self.best is not self.first:
            # The steps had only brief runs, so the result must run away under the real limits too.
            confirmed = self.program.judge(self.best.cases)
            return confirmed if confirmed.symptom == Symptom.RUNAWAY else self.first
        return self.best

    def go_round(self) -> bool:
        """Goes once through the list of steps, and returns whether it took any."""
        before = self.best
        place = self.take_a_step(self.steps())
        while place is not None:
            # The smaller input has a new list. Its earlier steps are much like those that were just tried
            # in vain, so they wait for the next round.
            place = self.take_a_step(self.steps(), start=place)
        return self.best is not before

    def take_a_step(self, steps: Iterator[Cases], start: int = 0) -> int | None:
        """Takes the first step from `start` on that keeps the failure, and returns its place in the list."""
        for place, cases in islice(enumerate(steps), start, None):
            effort = self.share_of_effort_spent()
            if effort > 1:
                break
            self.on_progress(effort)
            if self.keep_if_it_fails(cases):
                return place
        return None

    def share_of_effort_spent(self) -> float:
        most_seconds = (
            timing.SECONDS_FOR_SHRINKING_A_RUNAWAY if self.is_runaway else timing.SECONDS_FOR_SHRINKING
        )
        return max(len(self.tried) / MAX_RUNS, self.seconds / most_seconds)

    def likely_culprits(self) -> Iterator[Cases]:
        """Single cases, simplest first. Then each with the case before it, which may leave state behind."""
        cases, symptom = self.first.cases, self.first.symptom
        judgements = self.first.judgements
        blamed = [place for place, judgement in enumerate(judgements) if symptom_of(judgement) == symptom]

        def simplest_first(place: int) -> tuple[bool, int]:
            is_unusual = bool(self.checks.unusual_in(cases[place]))
            return is_unusual, self.checks.size(cases[place])

        # A run that broke off blames no case, so any of them may be the culprit.
        places = sorted(blamed or range(len(cases)), key=simplest_first)[:CULPRITS_TRIED]
        for place in places:
            yield [cases[place]]
        if not blamed:
            return  # with no wrong answer to go by, any pair would be a blind guess
        for place in places:
            if place > 0:
                yield [cases[place - 1], cases[place]]

    def steps(self) -> Iterator[Cases]:
        """The inputs that are one step simpler than the best: with fewer cases, or with one case smaller."""
        cases = self.best.cases
        for fewer in without_chunks(cases):
            if fewer:
                yield fewer
        for place, case in enumerate(cases):
            for smaller in self.checks.smaller(case):
                yield [*cases[:place], smaller, *cases[place + 1 :]]

    def keep_if_it_fails(self, cases: Cases) -> bool:
        """Makes these cases the best, if they fail in the same way and are no more unusual."""
        text = judge_input(cases)
        if text in self.tried:
            return False
        self.tried.add(text)
        trial = self.try_quickly(cases)
        self.seconds += trial.run.seconds
        if trial.symptom != self.first.symptom:
            return False
        unusual = set(what_is_unusual(cases, with_ties=self.is_runaway))
        if not unusual <= self.unusual:
            return False
        self.best = trial
        self.unusual = unusual
        return True

    def try_quickly(self, cases: Cases) -> Trial:
        if self.is_runaway:
            return self.program.judge_briefly(cases)
        limits = self.program.limits
        seconds = min(limits.seconds, timing.seconds_for_a_smaller_input(self.first.run.seconds))
        return self.program.judge_within(cases, limits._replace(seconds=seconds))


def culprit_of(runaway: Trial, program: Program) -> Trial | None:
    """The part of a run's cases that runs away by itself, found by halving, if there is one."""
    cases = runaway.cases
    while len(cases) > 1:
        first_half, second_half = cases[: len(cases) // 2], cases[len(cases) // 2 :]
        if program.judge_briefly(first_half).symptom == Symptom.RUNAWAY:
            cases = first_half
        elif program.judge_briefly(second_half).symptom == Symptom.RUNAWAY:
            cases = second_half
        else:
            break
    # The halves had only brief runs, so a part must run away under the real limits too.
    trial = runaway if cases is runaway.cases else program.judge(cases)
    return trial if trial.symptom == Symptom.RUNAWAY else None
