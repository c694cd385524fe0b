"""Reads the trace that a failing run has printed on standard error."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.checking.traces.reader import TraceReport, read_case
from solvers.checking.traces.splitting import CUT_SHORT_NOTE, MAX_TRACE_BYTES, split_trace, trace_lines
from solvers.core.puzzle import AnyPuzzle

MOST_CHARACTERS_READ = MAX_TRACE_BYTES // 8
"""Far more than the whole trace of the judge's largest board."""


class FailureTrace(NamedTuple):
    text: str
    """The trace lines alone, to save for `--trace`."""
    case: int
    """The one that the report is about, counted from 1."""
    report: TraceReport


def read_failure_trace(
    cases: Sequence[AnyPuzzle], errors: str, wrong_case: int | None
) -> FailureTrace | None:
    """The trace of the wrong case, counted from 1. That is None for a run that crashed or was stopped."""
    is_whole = wrong_case is not None and len(errors) <= MOST_CHARACTERS_READ
    if not is_whole:  # the last line may be cut in two
        errors = errors[:MOST_CHARACTERS_READ].rpartition("\n")[0]
    if not (text := "".join(f"{line.text}\n" for line in trace_lines(cases[0], errors))):
        return None
    if not is_whole:
        text += CUT_SHORT_NOTE
    traces = split_trace(cases, text)
    case = wrong_case or max(number for number, trace in enumerate(traces, 1) if trace.lines)
    return FailureTrace(text, case, read_case(cases[case - 1], traces[case - 1]))
