"""Runs a program until it fails, then shrinks the failure and looks for its cause."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from solvers.checking import experiments
from solvers.checking.cases import Plan, what_is_unusual
from solvers.checking.diagnosis import Diagnosis, diagnose, distinct_wrong_cases
from solvers.checking.locating import locate
from solvers.checking.outcome import Outcome
from solvers.checking.program import Cases, Program, Symptom, Trial, are_tiny, symptom_of
from solvers.checking.shrinker import Shrinker
from solvers.checking.traces.reader import read_failure_trace
from solvers.checking.verdicts import Judgement, Verdict, judge_output

PLENTY_OF_WRONG_CASES = 10
PLENTY_OF_CASES = 300
"""With fewer cases, or with tiny ones only, two mistakes often predict the same answers."""

OnActivity = Callable[[str, float], None]
"""Is told what is being done, and how much of that is done."""


class Stress:
    """Either `mark` or `hunt` finds a program's first failure, and `explain` then says what is behind it."""

    def __init__(self, program: Program, outcome: Outcome, report: OnActivity) -> None:
        self.program, self.outcome, self.report = program, outcome, report
        self.evidence: list[Judgement] = []
        self.most_cases: int | None = None
        """How many cases one run may hold, once a whole batch has proved too much."""

    def mark(self, files: Sequence[Cases]) -> None:
        """One run for each file, as a judge does it."""
        for done, cases in enumerate(files):
            self.report(f"file {done + 1:,} of {len(files):,}", done / len(files))
            self.record(trial := self.program.judge(cases))
            self.outcome.files_passed += trial.verdict == Verdict.AC
            if trial.run.stopped != Verdict.WA:  # what it answered before a crash counts too
                judgements = trial.judgements or judge_output(cases, trial.run.output)
                self.outcome.passed += sum(
                    case.parsed.readable and not case.parsed.fault for case in judgements
                )

    def hunt(self, plan: Plan) -> None:
        """Runs batches of our own cases, until there is a failure and enough evidence of its cause."""
        self.go_through(plan.ordinary, plan.total)
        if not self.outcome.failure or self.outcome.failure.symptom == Symptom.OTHER_LINES:
            self.go_through(plan.unusual, plan.total)

    def record(self, trial: Trial) -> None:
        """Spacing and debug prints give way to anything worse, which later runs may yet find."""
        self.evidence += trial.judgements
        self.outcome.cases_run += len(trial.cases)
        so_far = self.outcome.failure.symptom if self.outcome.failure else Symptom.NONE
        if so_far < Symptom.WRONG_ANSWER and trial.symptom > so_far:
            self.outcome.failure = trial

    def go_through(self, batches: Iterable[Cases], total: int) -> None:
        for trial in (trial for batch in batches for trial in self.trials(batch, total)):
            self.record(trial)
            if not trial.judgements or (self.outcome.is_wrong and self.has_enough_evidence()):
                return

    def has_enough_evidence(self) -> bool:
        if any(not judgement.parsed.readable for judgement in self.evidence):
            return True
        has_run_plenty = self.outcome.cases_run >= PLENTY_OF_CASES
        return has_run_plenty and distinct_wrong_cases(self.evidence) >= PLENTY_OF_WRONG_CASES

    def trials(self, batch: Cases, total: int) -> Iterator[Trial]:
        """One trial of the whole batch, or several if the program is too slow or prints too much."""
        while batch:
            self.report(f"case {self.outcome.cases_run + 1:,} of {total:,}", self.outcome.cases_run / total)
            cases = batch[: self.most_cases]
            trial = self.judge_if_tiny(cases) or self.program.judge(cases)
            if trial.symptom == Symptom.RUNAWAY and trial.cases is cases and not self.outcome.is_wrong:
                if not (culprit := self.culprit(trial)) and trial.verdict != Verdict.MLE:
                    self.most_cases = max(1, len(cases) // 4)  # they were only too many
                    continue
                trial = culprit or trial
            self.outcome.cases_run += len(cases) - len(trial.cases)
            batch = batch[len(cases) :]
            yield trial

    def judge_if_tiny(self, cases: Cases) -> Trial | None:
        """Tiny cases take no time. A hang on them is shrunk first, to wait out the limit only once."""
        if self.outcome.is_wrong or not are_tiny(cases):
            return None
        program = self.program
        if len(cases) > 1 and not program.quickest:  # one case shows how long it takes to start
            program.judge_briefly(cases[:1])
        trial = program.judge(cases, program.brief_limits(cases)._replace(seconds=program.limits.seconds / 3))
        if trial.verdict != Verdict.TLE:
            return None if trial.symptom == Symptom.RUNAWAY else trial
        shrunk = Shrinker(program, trial, partial(self.report, "looking for a hang")).shrink()
        return None if shrunk is trial else shrunk

    def culprit(self, runaway: Trial) -> Trial | None:
        """The part of a run's cases that runs away by itself, found by halving, if there is one."""
        cases = runaway.cases
        while len(cases) > 1:
            halves = cases[: len(cases) // 2], cases[len(cases) // 2 :]
            slow = (half for half in halves if self.program.judge_briefly(half).symptom == Symptom.RUNAWAY)
            if not (half := next(slow, None)):
                break
            cases = half
        trial = runaway if cases is runaway.cases else self.program.judge(cases)
        return trial if trial.symptom == Symptom.RUNAWAY else None

    def explain(self, failure: Trial) -> None:
        program, outcome = self.program, self.outcome
        self.report("looking for the cause", 0)
        if outcome.files and failure.symptom == Symptom.RUNAWAY:
            failure = outcome.failure = self.culprit(failure) or failure
        file_use = experiments.uses_a_file(outcome.source, failure) if outcome.source else None
        cause = file_use or experiments.sees_too_late(program, failure)
        if file_use or not cause:  # with fewer ties it would only be slow
            failure = outcome.failure = Shrinker(program, failure, partial(self.report, "shrinking")).shrink()
        outcome.unusual = what_is_unusual(failure.cases, with_ties=failure.symptom >= Symptom.CRASH)

        outcome.diagnosis = cause = cause or self.find_cause(failure)
        outcome.location = cause.location if cause else None
        if failure.answers_are_right or outcome.location or file_use:
            return
        if not cause or failure.symptom != Symptom.WRONG_ANSWER:
            self.report("looking for the line", 0)
            outcome.location = locate(program, failure)
        wrong_case = max(failure.judgements, key=symptom_of).case if failure.judgements else None
        outcome.trace = read_failure_trace(failure.cases, failure.run.errors, wrong_case)

    def find_cause(self, failure: Trial) -> Diagnosis | None:
        program, on_progress = self.program, partial(self.report, "looking for the cause")
        cause = experiments.mixes_outputs(program.build.source, failure) if program.build else None
        if failure.answers_are_right:
            return cause or diagnose(self.evidence)
        cause = cause or experiments.misreads_names(program, failure)
        if not cause and failure.symptom == Symptom.WRONG_ANSWER:
            cause = diagnose(self.evidence, on_progress)
        if not cause and not self.outcome.files:
            cause = experiments.mistake_in_cases_alone(program, failure, on_progress)
        return cause or experiments.does_not_reset(program, failure)
