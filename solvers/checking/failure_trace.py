"""Finds the trace in a failing run, on whichever stream the program prints it, and reads it."""

from typing import NamedTuple

from solvers.checking.program import Program
from solvers.checking.splitting import split_output
from solvers.checking.traces.reader import TraceOutcome, TraceReport, read_case
from solvers.checking.traces.splitting import (
    ANSWER_NOTE,
    CUT_SHORT_NOTE,
    MAX_TRACE_BYTES,
    SAMPLE_NOTE,
    split_trace,
    without_answers,
)
from solvers.checking.trial import Trial, symptom_of

MOST_CASES_READ = 5
"""A failure that needs more has not been shrunk, and its trace is too long to be of use."""
MAX_NOTE_BYTES = 2**17
"""For each answer and for the sample's trace, so that the saved file stays within the limit."""


class FailureTrace(NamedTuple):
    text: str
    """To save for `--trace`."""
    case: int
    """The one that the report is about, counted from 1."""
    report: TraceReport
    is_on_standard_error: bool


def find_trace(program: Program, failure: Trial) -> FailureTrace | None:
    if failure.answers_are_right or len(failure.cases) > MOST_CASES_READ:
        return None
    sample = program.try_after(failure, [failure.checks.tracing.sample])
    traces = [_read(failure, sample, on_standard_error) for on_standard_error in (True, False)]
    outcomes = [TraceOutcome.WRONG, TraceOutcome.WRONG_ON_SAMPLE, TraceOutcome.NO_WRONG_LINE]
    if failure.judgements:  # what a crash prints has numbers too, but it is no trace
        outcomes.append(TraceOutcome.UNREADABLE)
    return next((trace for outcome in outcomes for trace in traces if trace.report.outcome is outcome), None)


def _read(failure: Trial, sample: Trial, on_standard_error: bool) -> FailureTrace:
    """The case that fails. A program that crashed or was stopped was in the last one that it printed."""
    text = _with_ending(failure, on_standard_error, MAX_TRACE_BYTES - 4 * MAX_NOTE_BYTES)
    text += SAMPLE_NOTE + _with_ending(sample, on_standard_error, MAX_NOTE_BYTES)
    parts = split_trace(failure.cases, text)
    index = max((index for index, part in enumerate(parts) if part.lines), default=0)
    if failure.judgements:
        index = max(failure.judgements, key=symptom_of).case - 1
    return FailureTrace(text, index + 1, read_case(failure.cases[index], parts[index]), on_standard_error)


def _with_ending(trial: Trial, on_standard_error: bool, limit: int) -> str:
    """What the program printed, and a note of how it ended."""
    printed = trial.run.errors if on_standard_error else trial.run.output
    text = _first_bytes(printed, limit)
    is_finished = bool(trial.judgements) and text == printed
    if len(trial.cases) == 1:  # then the lines of the file are those that the report counts
        text = without_answers(trial.cases, text).other_lines
    if not is_finished:
        return text[: text.rfind("\n") + 1] + CUT_SHORT_NOTE
    answers = _first_bytes(split_output(trial.cases, trial.run.output).answers, MAX_NOTE_BYTES)
    return _ended(text) + ANSWER_NOTE + _ended(answers)


def _first_bytes(text: str, count: int) -> str:
    return text.encode(errors="replace")[:count].decode(errors="ignore")


def _ended(text: str) -> str:
    return text and text.removesuffix("\n") + "\n"
