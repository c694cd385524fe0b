"""What `stress` makes of a real program's trace, and that the file which it saves says the same."""

import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from solvers import read_file
from solvers.checking.traces.reader import TraceOutcome, read_case, read_failure_trace
from solvers.checking.traces.splitting import split_trace, trace_lines
from solvers.kinds import kind_of
from tests.helpers import board, maze
from tests.programs import TEXTBOOK, needs
from tui.cli.stress_advice import Style, next_step

TAKING = "state = queue.popleft()\n"
PRINTING = "        print(row, column, [-2, 1, 2, -1].index(2 * down + right), colour, file=sys.stderr)\n"
TRACED = TEXTBOOK.replace(TAKING, TAKING + PRINTING)
BOARD, MAZE = board("S T"), maze("2 2 W 1 1|2 1 WR *")


@pytest.fixture
def stress(monocycle):
    def run(source, *flags):
        Path("mine.py").write_text(source)
        return monocycle("stress", "mine.py", "--input", "tiny.in", *flags)[1]

    return run


def test_the_saved_file_gives_the_same_report(stress):
    source = TRACED.replace("(colour + 1) % 5", "(colour + 1) % 3")
    record = json.loads(stress(source, "--json", "-o", "a.in"))
    puzzles = read_file("a.in").puzzles
    report = read_case(*puzzles, *split_trace(puzzles, Path("a.trace").read_text()))
    assert report.line == record["trace_line"] and "no move from an earlier line" in report.sentences[-1]


def test_a_fault_after_the_search_is_not_put_on_a_line(stress):
    assert "No trace line is wrong" in stress(TRACED.replace("{times[state]}", "{times[state] + 1}"))


@pytest.mark.parametrize(
    "source",
    [
        TEXTBOOK + "\nprint('Time elapsed: 0.002 s, 2 ms, 3480 KB', file=sys.stderr)\n",
        TRACED.replace("print(row,", "print('pop', row,"),
    ],
    ids=["timer", "own style"],
)
def test_other_prints_get_the_line_to_paste(stress, source):
    report = stress(source.replace("{times[state]}", "{times[state] + 1}"))
    assert "Your trace" not in report and "file=sys.stderr)" in report


def test_a_run_that_was_stopped_is_read_up_to_its_last_whole_line_and_in_its_last_case():
    trace = read_failure_trace(
        [BOARD] * 3, "0 0 0 0 time=0\nnoise\n0 0 0 0 time=0\n0 0 1 0 time=1\n0 0 3 0", None
    )
    assert (trace.case, trace.report.outcome) == (2, TraceOutcome.NO_WRONG_LINE)
    assert trace.text.startswith("0 0 0 0 time=0\n0 0 0 0 time=0\n0 0 1 0 time=1\n#")


VALUES = "row = 1, col = 2, dir = 3, colour = 4, time = 5"
IN_C = "#include <stdio.h>\nint main() { int VALUES; LINES }"
PROGRAMS = {
    "C": ("a.c", IN_C, [["gcc", "a.c", "-o", "a.exe"], ["./a.exe"]]),
    "C++": ("a.cpp", IN_C, [["g++", "a.cpp", "-o", "a.exe"], ["./a.exe"]]),
    "Java": (
        "A.java",
        "class A { public static void main(String[] a) { int VALUES; LINES } }",
        [["java", "A.java"]],
    ),
    "Python": ("a.py", "import sys\nglobals().update(VALUES)\nLINES", [[sys.executable, "a.py"]]),
}


@pytest.mark.parametrize(
    "language",
    [
        pytest.param("C", marks=needs("gcc")),
        pytest.param("C++", marks=needs("g++")),
        pytest.param("Java", marks=needs("javac")),
        "Python",
    ],
)
def test_the_lines_that_we_offer_can_be_read(tmp_path, monkeypatch, language):
    monkeypatch.chdir(tmp_path)
    name, frame, commands = PROGRAMS[language]
    lines = "\n".join(kind_of(puzzle).checks.tracing.print_lines[language] for puzzle in (BOARD, MAZE))
    Path(name).write_text(frame.replace("VALUES", VALUES).replace("LINES", lines))
    printed = [subprocess.run(each, capture_output=True, text=True, check=True).stderr for each in commands][
        -1
    ]
    assert [line[2:] for line in trace_lines(BOARD, printed)] == [(1, 2, "3", "4", 5)]
    assert [line[2:] for line in trace_lines(MAZE, printed)] == [(1, 2, "3", None, 5)]


def test_the_time_may_be_left_out_but_needs_its_equals_sign():
    printed = "1 2 3 4 time=5\n1 2 3 4 time 5\n1 2 3\n"
    assert [line[2:] for line in trace_lines(BOARD, printed)] == [(1, 2, "3", "4", 5)]
    assert [line[2:] for line in trace_lines(MAZE, printed)] == [(1, 2, "3", None, None)]


@pytest.mark.parametrize("saved", [None, Path("failing.in")])
def test_the_command_to_copy_opens_the_case_that_the_trace_is_about(saved):
    found = Mock(trace=Mock(case=2))
    step = next_step(Mock(), found, Style(seed=7, in_ascii=False), saved)
    assert step.endswith("monocycle failing.in --trace failing.trace --case 2")
