"""`unequal-costs` is named only for the answers that it gives."""

from itertools import chain

import pytest

from solvers import solve
from solvers.checking.cases import our_plan
from solvers.checking.diagnosis import diagnose
from solvers.checking.verdicts import judge_output
from solvers.monocycle.judge_format import write_answer

BOARDS = list(chain.from_iterable(our_plan("monocycle", 200, 1).ordinary))


@pytest.mark.parametrize(
    "too_slow",
    [lambda time: time + (time > 20), lambda time: time + 2 * (time % 3 == 0 and time > 15)],
)
def test_times_that_are_only_sometimes_too_long_name_no_cause(too_slow):
    times = (solve(board).length for board in BOARDS)
    output = "\n".join(write_answer(case, time and too_slow(time)) for case, time in enumerate(times, 1))
    assert diagnose(judge_output(BOARDS, output)) is None
