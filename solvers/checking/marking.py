"""Gives a program its mark, on the user's files or on cases of our own. Nothing changes a mark afterwards."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from solvers.checking import timing
from solvers.checking.cases import Plan
from solvers.checking.diagnosis import distinct_wrong_cases
from solvers.checking.program import Cases, Program, Symptom, Trial, are_tiny
from solvers.checking.shrinker import Shrinker, culprit_of
from solvers.checking.verdicts import Judgement, Verdict, judge_output

# The hunt goes on after the first wrong answer, until it has this much evidence of the cause. With fewer
# cases, or with tiny ones only, two mistakes often predict the same answers.
PLENTY_OF_WRONG_CASES = 10
PLENTY_OF_CASES = 300

PARTS_OF_A_LARGE_BATCH = 4
"""A batch that is too much for one run is cut into this many. Each failed try costs the whole time limit."""

OnActivity = Callable[[str, float], None]
"""A function that is told what is being done, and what share of that is done."""


class InputFile(NamedTuple):
    name: str
    cases: Cases


class FileMark(NamedTuple):
    name: str
    verdict: Verdict
    over_a_limit: str
    """Which limit the run went over, in words, or nothing."""


@dataclass(frozen=True)
class Mark:
    """A program's result. It holds no case, and nothing that the program printed."""

    verdict: Verdict
    over_a_limit: str = ""
    """Which limit the failing run went over, in words, or nothing."""
    cases: int = 0
    seconds: float | None = None
    """The time of the longest run."""
    memory: int | None = None
    """The most bytes that any run held."""
    files: tuple[FileMark, ...] = ()
    passed: int = 0
    """How many cases of the user's files got the right answer, whatever its layout."""

    @property
    def files_passed(self) -> int:
        return sum(file.verdict == Verdict.AC for file in self.files)


class Failure(NamedTuple):
    """What marking leaves for explaining."""

    trial: Trial
    evidence: Sequence[Judgement]
    """The judgement on every case that the program answered, rightly or not."""
    is_of_our_cases: bool


def mark_files(
    program: Program, files: Sequence[InputFile], report: OnActivity
) -> tuple[Mark, Failure | None]:
    """One run for each file, as a judge does it."""
    tally = _Tally()
    marks = []
    passed = 0
    for done, file in enumerate(files):
        report(f"file {done + 1:,} of {len(files):,}", done / len(files))
        trial = program.judge(file.cases)
        tally.add(trial)
        marks.append(FileMark(file.name, trial.verdict, _limit_in_words(trial)))
        passed += _right_answers(trial)
    return replace(tally.mark(), files=tuple(marks), passed=passed), tally.failure(is_of_our_cases=False)


def mark_our_cases(
    program: Program, plan: Plan, report: OnActivity, most_seconds: float = math.inf
) -> tuple[Mark, Failure | None]:
    """Runs batches of cases, until there is a failure and enough evidence of its cause."""
    hunt = _Hunt(program, plan.total, report, most_seconds)
    hunt.go_through(plan.ordinary)
    # A judge's data may hold no unusual case, so these must not turn a PE into something worse. Debug prints
    # are a WA already, and a wrong answer behind them is worth finding.
    if hunt.tally.symptom in (Symptom.NONE, Symptom.OTHER_LINES):
        hunt.go_through(plan.unusual)
    return hunt.tally.mark(), hunt.tally.failure(is_of_our_cases=True)


def _right_answers(trial: Trial) -> int:
    """How many cases a run answered rightly. If it crashed, the answers that it had flushed count.

    A run over a limit has none, because how far it got would depend on when we happened to look.
    """
    if trial.symptom == Symptom.RUNAWAY:
        return 0
    judgements = trial.judgements or judge_output(trial.cases, trial.run.output)
    answers = [judgement.parsed for judgement in judgements]
    return sum(1 for answer in answers if answer.readable and not answer.fault)


def _limit_in_words(trial: Trial) -> str:
    return trial.reason if trial.symptom == Symptom.RUNAWAY else ""


class _Tally:
    """Adds up the runs that count towards a mark."""

    def __init__(self) -> None:
        self.failing: Trial | None = None
        self.evidence: list[Judgement] = []
        self.cases = 0
        self.seconds = 0.0
        self.memory = 0

    @property
    def symptom(self) -> Symptom:
        return self.failing.symptom if self.failing else Symptom.NONE

    @property
    def is_wrong(self) -> bool:
        """Whether a failure has been found that is worse than spacing or debug prints."""
        return self.symptom >= Symptom.WRONG_ANSWER

    def add(self, trial: Trial) -> None:
        """The first failure stands, except that spacing and debug prints give way to anything worse."""
        self.evidence += trial.judgements
        self.cases += len(trial.cases)
        self.seconds = max(self.seconds, trial.run.seconds)
        self.memory = max(self.memory, trial.run.memory)
        if not self.is_wrong and trial.symptom > self.symptom:
            self.failing = trial

    def mark(self) -> Mark:
        verdict = self.failing.verdict if self.failing else Verdict.AC
        over_a_limit = _limit_in_words(self.failing) if self.failing else ""
        return Mark(verdict, over_a_limit, cases=self.cases, seconds=self.seconds, memory=self.memory)

    def failure(self, is_of_our_cases: bool) -> Failure | None:
        return Failure(self.failing, self.evidence, is_of_our_cases) if self.failing else None


class _Hunt:
    """Looks for a failure in batches of our own cases. A batch that is merely too large is no failure."""

    def __init__(self, program: Program, total: int, report: OnActivity, most_seconds: float) -> None:
        self.program = program
        self.total = total
        self.report = report
        self.seconds_left = most_seconds
        self.tally = _Tally()
        self.has_broken_off = False
        """Whether the last run crashed or was stopped."""
        self.most_cases: int | None = None
        """How many cases one run may hold, once a whole batch has proved too much."""

    def go_through(self, batches: Iterable[Cases]) -> None:
        """Runs each batch, in parts if it is too much for one run, until the hunt is over."""
        for batch in batches:
            untried = batch
            while untried and not self.is_over():
                cases = untried if self.most_cases is None else untried[: self.most_cases]
                fitted_in_one_run = self.try_in_one_run(cases)
                if fitted_in_one_run:
                    untried = untried[len(cases) :]
                else:  # the same cases are tried again, fewer at a time
                    self.most_cases = max(1, len(cases) // PARTS_OF_A_LARGE_BATCH)
            if self.is_over():
                return

    def try_in_one_run(self, cases: Cases) -> bool:
        """Adds a run to the tally. Returns False instead if the cases were only too many for one run."""
        tally = self.tally
        self.report(f"case {tally.cases + 1:,} of {self.total:,}", tally.cases / self.total)
        trial = self.judge_if_tiny(cases)
        if trial is None:
            trial = self.program.judge(cases)
        self.seconds_left -= trial.run.seconds

        # A run that goes over a limit may have one case to blame, or may only have had too many. There is no
        # need to ask if `judge_if_tiny` has shrunk it to other cases, or if an earlier failure stands.
        is_shrunk_already = trial.cases is not cases
        if trial.symptom == Symptom.RUNAWAY and not is_shrunk_already and not tally.is_wrong:
            if culprit := culprit_of(trial, self.program):
                trial = culprit
            elif trial.verdict != Verdict.MLE:
                # Many cases may fairly take more time than a few, but they should not take more memory.
                return False

        tally.add(trial)
        # The trial may hold only the culprit by now, but the cases beside it were run too.
        cases_left_out = len(cases) - len(trial.cases)
        tally.cases += cases_left_out
        self.has_broken_off = trial.broke_off
        return True

    def is_over(self) -> bool:
        if self.has_broken_off or self.seconds_left <= 0:
            return True
        return self.tally.is_wrong and self.has_enough_evidence()

    def has_enough_evidence(self) -> bool:
        evidence = self.tally.evidence
        if not all(judgement.parsed.readable for judgement in evidence):
            return True  # no mistake can be named then, however many cases are run
        return self.tally.cases >= PLENTY_OF_CASES and distinct_wrong_cases(evidence) >= PLENTY_OF_WRONG_CASES

    def judge_if_tiny(self, cases: Cases) -> Trial | None:
        """Tiny cases take no time, so a hang shows early. It is shrunk before we wait for the real limit.

        Returns None if the cases need an ordinary run.
        """
        if self.tally.is_wrong or not are_tiny(cases):
            return None
        program = self.program
        if len(cases) > 1 and not program.quickest:  # one case shows how long it takes to start
            program.judge_briefly(cases[:1])
        seconds = timing.seconds_before_suspecting(program.limits.seconds)
        # The brief limit on processor time catches a loop. The clock gets longer, in case of a busy machine.
        limits = program.brief_limits(cases)._replace(seconds=seconds)
        trial = program.judge_within(cases, limits)
        if trial.symptom != Symptom.RUNAWAY:
            return trial
        if trial.verdict != Verdict.TLE:
            return None
        # The shrinker confirms a smaller input under the real limits.
        shrunk = Shrinker(program, trial, partial(self.report, "looking for a hang")).shrink()
        if shrunk is trial:
            return None  # no smaller input hangs, and this run alone was too short for a verdict
        return shrunk
