"""What `stress` makes of a real program's trace, and that the file which it saves says the same."""

import json
from pathlib import Path

import pytest

from solvers import read_file
from solvers.checking.traces.reader import read_case
from solvers.checking.traces.splitting import split_trace
from tests.programs import TEXTBOOK

TAKING = "state = queue.popleft()\n"
PRINTING = "        print(row, column, [-2, 1, 2, -1].index(2 * down + right), colour, file=sys.stderr)\n"
TRACED = TEXTBOOK.replace(TAKING, TAKING + PRINTING)


@pytest.fixture
def stress(monocycle):
    def run(source, *flags):
        Path("mine.py").write_text(source)
        return monocycle("stress", "mine.py", "--input", "tiny.in", *flags)[1]

    return run


def test_the_saved_file_gives_the_same_report_with_either_line_end(stress):
    record = json.loads(
        stress(TRACED.replace("(colour + 1) % 5", "(colour + 1) % 3"), "--json", "-o", "a.in")
    )
    puzzles, text = read_file("a.in").puzzles, Path("a.trace").read_text()
    for saved in text, text.replace("\n", "\r\n"):
        report = read_case(*puzzles, *split_trace(puzzles, saved))
        assert report.line == record["trace_line"] and "Only 3 of the wheel's 5" in report.sentences[-1]


def test_a_fault_after_the_search_is_not_put_on_a_line(stress):
    report = stress(TRACED.replace("{times[state]}", "{times[state] + 1}"))
    assert "No wrong state in" in report and "search is right" not in report


def test_a_timer_on_standard_error_is_no_trace(stress):
    timer = "\nprint('Time elapsed: 0.002 s, 2 ms, 3480 KB', file=sys.stderr)\n"
    report = stress(TEXTBOOK.replace("{times[state]}", "{times[state] + 1}") + timer)
    assert "Your trace" not in report and "Add this line" in report
