"""One run of a program on some cases, with its verdict."""

import signal
from collections.abc import Sequence
from typing import NamedTuple

from solvers.checking.program import Program, Run, Stop
from solvers.checking.verdicts import Judgement, Verdict, judge_output
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import judge_input


class Trial(NamedTuple):
    cases: Sequence[AnyPuzzle]
    run: Run
    verdict: Verdict
    reason: str
    judgements: Sequence[Judgement] = ()
    """Only of a program that came to a proper end."""


def try_cases(program: Program, cases: Sequence[AnyPuzzle]) -> Trial:
    run = program.run(judge_input(cases))
    if run.stopped == Stop.TOO_SLOW:
        return Trial(
            cases, run, Verdict.TLE, f"it had not finished, with a limit of {program.time_limit:g} s"
        )
    if run.stopped == Stop.TOO_MUCH_OUTPUT:
        return Trial(cases, run, Verdict.WA, "it printed far more than any answer, and was stopped")
    if run.status < 0:
        cause = f"signal {-run.status} ({signal.strsignal(-run.status)})"
        return Trial(cases, run, Verdict.RE, f"it was killed by {cause}")
    if run.status > 0:
        return Trial(cases, run, Verdict.RE, f"it exited with status {run.status}")
    judgements = judge_output(cases, run.output)
    first = max(judgements, key=lambda judgement: judgement.verdict)
    reason = first.reason if len(cases) == 1 else f"case {first.case}: {first.reason}"
    return Trial(cases, run, first.verdict, reason, judgements)
