"""Finds the first wrong line in a trace, which is what a student's program prints about its own search.

`splitting` finds each case's lines, and `numbering` lists the ways to read them as states. `audit` checks one
way against the true search, `reader` keeps the way that stays right longest, and `wording` reports.
"""

from solvers.checking.traces.reader import TraceOutcome, TraceReport, read_case, sample_case
from solvers.checking.traces.splitting import MAX_TRACE_BYTES, CaseTrace, split_trace
from solvers.checking.traces.wording import print_advice

__all__ = [
    "MAX_TRACE_BYTES",
    "CaseTrace",
    "TraceOutcome",
    "TraceReport",
    "print_advice",
    "read_case",
    "sample_case",
    "split_trace",
]
