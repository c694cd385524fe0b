"""Finds the first wrong line in a trace, which is what a student's program prints about its own search.

`lines` picks the values out of the text. `numbering` lists the ways to take them as states. `audit` holds
each way against the true search, and `reader` keeps the one that stays right longest. `wording` reports.

>>> from solvers.monocycle.rules import Board
>>> report = read_trace(Board("ST"), "0 0 0 0\\n0 0 3 0\\n0 0 1 0\\n0 0 2 0\\n0 1 1 2\\n0 1 0 2\\n0 1 2 3\\n")
>>> report.outcome.name, report.line
('WRONG', 7)
"""

from solvers.checking.traces.reader import (
    MAX_TRACE_BYTES,
    TraceOutcome,
    TraceReport,
    read_case,
    read_trace,
    sample_case,
)
from solvers.checking.traces.splitting import CaseTrace, split_trace
from solvers.checking.traces.wording import PrintAdvice, print_advice

__all__ = [
    "MAX_TRACE_BYTES",
    "CaseTrace",
    "PrintAdvice",
    "TraceOutcome",
    "TraceReport",
    "print_advice",
    "read_case",
    "read_trace",
    "sample_case",
    "split_trace",
]
