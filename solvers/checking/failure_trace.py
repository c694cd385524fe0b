"""Finds the trace in a failing run, on whichever stream the program prints it, and reads it."""

from typing import NamedTuple

from solvers.checking.splitting import split_output
from solvers.checking.traces import (
    MAX_TRACE_BYTES,
    Outcome,
    TraceReport,
    read_trace,
    sample_case,
    split_trace,
)
from solvers.checking.traces.splitting import without_answers
from solvers.checking.trial import Runner, Symptom, Trial, symptom_of

MOST_CASES_READ = 5
"""A failure that needs more has not been shrunk, and its trace is too long to be of use."""


class FailureTrace(NamedTuple):
    text: str
    """To save for `--trace`."""
    case: int
    """The one that the report is about, counted from 1."""
    report: TraceReport
    is_on_standard_error: bool


def find_trace(runner: Runner, failure: Trial) -> FailureTrace | None:
    if failure.answers_are_right or len(failure.cases) > MOST_CASES_READ:
        return None
    run = runner.try_briefly if failure.symptom == Symptom.RUNAWAY else runner.try_cases
    sample = run([sample_case(failure.cases[0].kind)])
    traces = [_read(failure, sample, on_standard_error) for on_standard_error in (True, False)]
    # What a crash prints has numbers too, but it is no trace.
    outcomes = [Outcome.WRONG, Outcome.RIGHT, *[Outcome.UNREADABLE] * bool(failure.judgements)]
    return next((trace for outcome in outcomes for trace in traces if trace.report.outcome is outcome), None)


def _read(failure: Trial, sample: Trial, on_standard_error: bool) -> FailureTrace:
    like = _report(sample, _printed(sample, on_standard_error), None)[1]
    text = _printed(failure, on_standard_error)
    case, report = _report(failure, text, like)
    if len(failure.cases) == 1:  # then the lines of the file are those that the report counts
        text = without_answers(failure.cases, text).other_lines
    return FailureTrace(text, case, report, on_standard_error)


def _printed(trial: Trial, on_standard_error: bool) -> str:
    return (trial.run.errors if on_standard_error else trial.run.output)[:MAX_TRACE_BYTES]


def _report(trial: Trial, text: str, like: TraceReport | None) -> tuple[int, TraceReport]:
    """On the case that fails. A program that crashed or was stopped was in the last one that it printed."""
    parts = split_trace(trial.cases, text)
    index = max((index for index, part in enumerate(parts) if part.text), default=0)
    answer = ""
    if trial.judgements:
        worst = max(trial.judgements, key=symptom_of)
        index, answer = worst.case - 1, split_output([worst.puzzle], worst.actual).answers
    report = read_trace(
        trial.cases[index],
        parts[index].text,
        answer=answer,
        finished=bool(trial.judgements) and len(text) < MAX_TRACE_BYTES,
        like=like,
        first_line=parts[index].first_line,
    )
    return index + 1, report
