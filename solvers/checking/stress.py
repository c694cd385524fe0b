"""Runs a program on batches of cases until it fails, then shrinks the failure and looks for its cause."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from solvers.checking import experiments
from solvers.checking.cases import Plan, what_is_unusual
from solvers.checking.diagnosis import Diagnosis, diagnose, distinct_wrong_cases
from solvers.checking.failure_trace import FailureTrace, find_trace
from solvers.checking.languages import CompileError, Language
from solvers.checking.locating import Location, locate
from solvers.checking.process import Limits, Stop
from solvers.checking.program import Program, Source
from solvers.checking.shrinker import Shrinker
from solvers.checking.trial import Cases, Runner, Symptom, Trial, symptom_of
from solvers.checking.verdicts import Judgement, Verdict
from solvers.kinds import KINDS, kind_of

PLENTY_OF_WRONG_CASES = 10
PLENTY_OF_CASES = 300
"""With fewer cases, or with tiny ones only, two mistakes often predict the same answers."""
PUT_KIND_FIRST = f"put KIND ({' or '.join(KINDS)}) first"

Report = Callable[[str, float], None]
"""A progress callback, which takes what is being done, and the share of it that is done."""


class StressResult(NamedTuple):
    cases_run: int
    failure: Trial | None = None
    diagnosis: Diagnosis | None = None
    location: Location | None = None
    unusual: Sequence[str] = ()
    """What is unusual about the failure's cases."""
    ordinary_passed: bool = False
    """Every ordinary case was run, and had the right answer."""
    shrinking_runs: int = 0
    ran_out: bool = False
    """Shrinking stopped at its limit of runs or of time."""
    trace: FailureTrace | None = None


class Outcome(NamedTuple):
    """All that was found out about one program."""

    program: str
    """The file or the command, as the user gave it."""
    kind: str | None
    result: StressResult = StressResult(cases_run=0)
    source: Source | None = None
    compile_errors: str | None = None
    problem: str | None = None
    """Why the program could not be tried at all."""
    other_kind: str | None = None
    """The problem that a failing source speaks of, if it was tried on another."""

    @property
    def verdict(self) -> Verdict | None:
        if self.problem:
            return None
        if self.compile_errors is not None:
            return Verdict.CE
        return self.result.failure.verdict if self.result.failure else Verdict.AC

    @property
    def line(self) -> int | None:
        if self.source and self.compile_errors:
            return self.source.line_of_first_error(self.compile_errors)
        return self.result.location.lines[0] if self.result.location else None


def stress_source(
    name: str,
    language: Language,
    kind: str | None,
    limits: Limits,
    plan_for: Callable[[str], Plan],
    report: Report,
) -> Outcome:
    """Builds a source file and stresses it. Raises InputError or MissingCompilerError."""
    with TemporaryDirectory(prefix="monocycle-", ignore_cleanup_errors=True) as folder:
        source = Source(name, language, Path(folder).resolve())
        own_kind = source.kind()
        kind = kind or own_kind
        report("compiling", 0)
        try:
            program = Program(language.build(source.copy, limits.memory), limits, source)
        except CompileError as error:
            return Outcome(name, kind, source=source, compile_errors=str(error))
        if not kind:
            return Outcome(name, None, problem=f"cannot tell which problem '{name}' solves; {PUT_KIND_FIRST}")
        result = stress(program, plan_for(kind), report)
        # Answers in the right form say more about a program than the words in its source do.
        is_unreadable = result.failure and not any(case.parsed.readable for case in result.failure.judgements)
        other_kind = own_kind if is_unreadable and own_kind != kind else None
        return Outcome(name, kind, result, source, other_kind=other_kind)


def stress(program: Program, plan: Plan, report: Report) -> StressResult:
    runner = Runner(program)
    hunt = _Hunt(runner, plan.total, report)
    hunt.go_through(plan.ordinary)
    has_tried_unusual = not hunt.failure or hunt.failure.symptom == Symptom.OTHER_LINES
    ordinary_passed = has_tried_unusual and hunt.cases_run > 0
    if has_tried_unusual:
        hunt.go_through(plan.unusual)
    if not (failure := hunt.failure):
        return StressResult(hunt.cases_run)

    report("looking for the cause", 0)
    file_use = experiments.uses_a_file(program, failure)
    diagnosis, location = file_use or (experiments.sees_too_late(runner, failure), None)
    shrinker = Shrinker(runner, failure, partial(report, f"{failure.verdict.name}: shrinking"))
    if file_use or not diagnosis:  # with fewer ties it would only be slow
        others = [case.puzzle for case in hunt.evidence if symptom_of(case) == failure.symptom]
        failure = shrinker.shrink(others, plan.rng if plan.is_ours else None)
    diagnosis = diagnosis or _find_cause(runner, failure, hunt.evidence, plan, report)
    trace = None
    if not file_use:
        report("looking for the line", 0)
        location = locate(runner, failure)
        report("reading its trace", 0)
        trace = find_trace(runner, failure)
    unusual = what_is_unusual(failure.cases, with_ties=failure.symptom >= Symptom.CRASH)
    return StressResult(
        hunt.cases_run,
        failure,
        diagnosis,
        location,
        unusual,
        ordinary_passed,
        shrinker.runs,
        shrinker.ran_out,
        trace,
    )


def _find_cause(
    runner: Runner, failure: Trial, evidence: list[Judgement], plan: Plan, report: Report
) -> Diagnosis | None:
    on_progress = partial(report, "looking for the cause")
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

    def __init__(self, runner: Runner, count: int, report: Report) -> None:
        self.runner = runner
        self.count = count
        self.report = report
        self.cases_run = 0
        self.failure: Trial | None = None
        self.evidence: list[Judgement] = []
        self.max_weight = float("inf")
        """How much the cases of one run may weigh together."""

    def go_through(self, batches: Iterable[Cases]) -> None:
        for batch in batches:
            for trial in self.trials(batch):
                self.evidence += trial.judgements
                # Spacing and debug prints give way to anything worse, which later batches may yet find.
                so_far = self.failure.symptom if self.failure else Symptom.NONE
                if so_far < Symptom.WRONG_ANSWER and trial.symptom > so_far:
                    self.failure = trial
                if not trial.judgements or self.has_enough():
                    return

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
            self.report(f"case {self.cases_run + 1:,} of {self.count:,}", self.cases_run / self.count)
            size = kind_of(batch[0]).checks.size
            weights = list(accumulate(1 + size(case) for case in batch))
            cases = batch[: max(1, bisect_right(weights, self.max_weight))]
            trial = self.runner.try_cases(cases)
            has_failed_before = self.failure and not self.failure.answers_are_right
            if trial.symptom == Symptom.RUNAWAY and len(cases) > 1 and not has_failed_before:
                suspect = self.runner.try_cases(self.slowest_part(cases))
                if suspect.symptom == Symptom.RUNAWAY:
                    trial = suspect
                elif trial.run.stopped in (Stop.TOO_SLOW, Stop.TOO_MUCH_OUTPUT):
                    self.max_weight = weights[len(cases) - 1] / 4
                    continue
            self.cases_run += len(cases)
            batch = batch[len(cases) :]
            yield trial

    def slowest_part(self, cases: Cases) -> Cases:
        """The cases, halved for as long as one half is not quickly done."""
        while len(cases) > 1:
            halves = cases[: len(cases) // 2], cases[len(cases) // 2 :]
            slow = (half for half in halves if self.runner.try_briefly(half).symptom == Symptom.RUNAWAY)
            if not (half := next(slow, None)):
                break
            cases = half
        return cases
