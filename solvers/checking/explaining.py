"""Explains a failure: shrinks it, and looks for its cause, its line and its first wrong step."""

from dataclasses import dataclass
from functools import partial

from solvers.checking import experiments
from solvers.checking.build import Executable
from solvers.checking.cases import what_is_unusual
from solvers.checking.diagnosis import Diagnosis, Location, diagnose
from solvers.checking.locating import locate
from solvers.checking.marking import Failure, OnActivity
from solvers.checking.program import Program, Symptom, Trial, symptom_of
from solvers.checking.shrinker import Shrinker, culprit_of
from solvers.checking.traces.reader import FailureTrace, read_failure_trace
from solvers.core.progress import OnProgress


@dataclass(frozen=True)
class Explanation:
    trial: Trial
    """The run on the smallest failing input that was found."""
    unusual: tuple[str, ...]
    """What is unusual about that input."""
    diagnosis: Diagnosis | None
    location: Location | None
    trace: FailureTrace | None = None


def explain(failure: Failure, program: Program, built: Executable | None, report: OnActivity) -> Explanation:
    """Finds out what it can about a failure, in three stages: a small input, the cause, and the place.

    `built` is None for a command that the user gave, whose source we do not have.
    """
    looking = partial(report, "looking for the cause")
    looking(0)
    trial = failure.trial
    program = program.for_experiments(trial)
    # If a batch of our own cases ran away, marking has already looked for the culprit in it.
    if trial.symptom == Symptom.RUNAWAY and not failure.is_of_our_cases:
        trial = culprit_of(trial, program) or trial

    # These two causes are looked for in the failure as it was found, and all others in the shrunk one.
    file_diagnosis = experiments.uses_a_file(built, trial) if built else None
    too_late_diagnosis = None if file_diagnosis else experiments.sees_too_late(program, trial)
    # A program that marks "seen" too late needs a large case to fail. On a shrunk one it would only be slow.
    if not too_late_diagnosis:
        trial = Shrinker(program, trial, partial(report, "shrinking")).shrink()
    # Tied routes can fill a queue or use up the time, so they matter only to a run that broke off.
    unusual = tuple(what_is_unusual(trial.cases, with_ties=trial.broke_off))

    diagnosis = file_diagnosis or too_late_diagnosis or _cause_of(trial, failure, program, built, looking)
    # There is no place to look for if the cause names its own line, or if only the printing is wrong.
    location = diagnosis.location if diagnosis else None
    if location or trial.answers_are_right:
        return Explanation(trial, unusual, diagnosis, location)

    # A cause says enough about a wrong answer. For a run that broke off, the line helps even with a cause.
    is_explained = diagnosis and trial.symptom == Symptom.WRONG_ANSWER
    if built and not is_explained:
        report("looking for the line", 0)
        location = locate(program, built, trial)
    wrong_case = None
    if trial.judgements:
        worst = max(trial.judgements, key=symptom_of)
        wrong_case = worst.case
    trace = read_failure_trace(trial.cases, trial.run.errors, wrong_case)
    return Explanation(trial, unusual, diagnosis, location, trace)


def _cause_of(
    shrunk: Trial, failure: Failure, program: Program, built: Executable | None, on_progress: OnProgress
) -> Diagnosis | None:
    """The first cause that fits, trying the surest signs first."""
    cause = experiments.mixes_outputs(built.build.source, shrunk) if built else None
    if shrunk.answers_are_right:
        return cause or diagnose(failure.evidence)
    cause = cause or experiments.misreads_names(program, shrunk)
    if not cause and shrunk.symptom == Symptom.WRONG_ANSWER:
        cause = diagnose(failure.evidence, on_progress)
    if not cause and failure.is_of_our_cases:
        cause = experiments.mistake_in_cases_alone(program, shrunk, on_progress)
    return cause or experiments.does_not_reset(program, shrunk)
