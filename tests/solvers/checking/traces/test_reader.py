"""Right searches are never blamed, whatever their style, and wrong ones are blamed on the right line."""

from random import Random

import pytest

from solvers.checking.traces import (
    TraceOutcome,
    print_advice,
    read_case,
    read_trace,
    sample_case,
    split_trace,
)
from tests.helpers import board, maze
from tests.solvers.checking.traces.student import FORMS, Student, some_puzzle

BLOCK = maze("3 2 N 2 3|2 2 NF EF *|1 2 NL *|1 1 WL *|2 1 SL *")
TALL, WALLED = board("S T"), board("S#T")
ROOMY = sample_case("monocycle")
PLAIN = {
    "origin": 0,
    "column_first": False,
    "headings": range(4),
    "colours": range(5),
    "order": "FLR",
    "prints_on": "take",
    "marks_on": "queue",
    "tests_goal_on": "take",
    "prints_before_the_test": True,
    "starts_inside": False,
    "as_moves": False,
    "first_time": 0,
    "form": FORMS[0],
    "header": "",
    "prints_answer": False,
}


def trace(puzzle, **style):
    return Student(Random(0), puzzle.kind, **PLAIN | style).output([puzzle])


def said(report):
    return " ".join(report.sentences)


def test_a_right_search_is_cleared_in_any_style():
    for seed in [*range(120), 1178, 1296, 4822, 10567]:
        rng = Random(seed)
        puzzle = some_puzzle(rng)
        if puzzle.kind == "monocycle" and puzzle.area > 4:
            continue
        student = Student(rng, puzzle.kind)
        text = student.output([puzzle])
        report = read_trace(puzzle, text)
        assert report.line is None, (student, text, report.sentences)
        assert report.outcome is TraceOutcome.RIGHT or not student.lines, (student, text)
        stopped = read_trace(puzzle, text[: rng.randint(0, len(text))], finished=False)
        assert stopped.line is None, (student, text, stopped.sentences)


@pytest.mark.parametrize(
    ("bug", "puzzle", "line", "words"),
    [
        ("one column more", TALL, 5, "off this 2x1 board. It got there by rolling forward from line 3"),
        ("no walls", WALLED, 5, "(1,2) facing east with black down, which is in a wall"),
        ("four colours", TALL, 17, "Only 4 of the wheel's 5 colours ever appear"),
        ("wrong table", board("ST .."), 5, 'east with black down (your "0 1 1 1") is missing'),
        ("free turns", TALL, 2, "at time 0, but the time should be 1"),
        ("seen without colour", TALL, 9, 'Was it taken for line 1 "0 0 0 0 0"'),
        ("never marks", WALLED, 5, "expands (1,1) facing north with green down a second time"),
        ("any colour", TALL, 6, 'as if (2,1) facing south with black down (your "1 0 2 1") were the goal'),
        ("any colour", TALL, 6, 'black down (your "1 0 2 1") were the goal. The start has the colour 0'),
        ("starts east", ROOMY, 1, "which is not the start. Does the search start from (2,3) facing north"),
        ("unordered table", ROOMY, 9, "no move leads there"),
        ("one table twice", ROOMY, 2, "no move leads there"),
        ("no left", TALL, 3, 'It should follow from line 1 "0 0 0 0 0", by turning left'),
        ("stack", board("S.. ... ..T"), 3, "always takes the oldest state"),
        ("stack", maze("2 3 W 2 1|1 1 WL *|1 2 NL *|2 2 WFR *"), 4, "as if from a stack"),
    ],
)
def test_the_first_wrong_line_is_named(bug, puzzle, line, words):
    report = read_trace(puzzle, trace(puzzle, bug=bug))
    assert (report.outcome, report.line) == (TraceOutcome.WRONG, line)
    assert said(report).startswith(f"line {line}: ") and words in said(report)


@pytest.mark.parametrize("first_time", [0, None])
def test_a_colour_that_is_not_updated_gets_its_line(first_time):
    sample = sample_case("monocycle")
    report = read_trace(sample, trace(sample, bug="old colour", first_time=first_time))
    assert report.line == 2 and "rolling forward leads to (1,3) facing north with black" in said(report)


def test_a_move_to_a_line_in_a_maze():
    text = "(3, 2, N) -> F -> (2, 2, N)\n(2, 2, N) -> R -> (2, 3, E)\n(2, 2, N) -> L -> (2, 1, W)\n"
    report = read_trace(BLOCK, text + "(2, 1, W) -> R -> (1, 1, N)\n")
    assert report.line == 3 and "the sign NF allows only forward" in said(report)
    assert (
        report.numbering
        == "The trace was read as a move to a line; row before column; both from 1; headings by name. "
        "If that is not how you count, the fault is in your start or in your table of moves."
    )


def test_a_search_that_ends_just_before_the_goal_is_blamed_only_if_it_says_there_is_no_route():
    text = trace(BLOCK, bug="seen by cell")
    assert read_trace(BLOCK, text).outcome is TraceOutcome.RIGHT
    report = read_trace(BLOCK, text, answer="Maze\n  No Solution Possible\n")
    assert report.line == 6 and "never prints (2,2) heading east" in said(report)


def test_the_sample_case_settles_what_a_tiny_trace_cannot():
    style = {"headings": [0, 2, 1, 3], "prints_on": "queue", "prints_start": False, "starts_inside": True}
    sample, corner = sample_case("abbott"), maze("2 2 W 1 1|2 1 WR *")
    like = read_trace(sample, trace(sample, **style))
    assert like.outcome is TraceOutcome.RIGHT
    no_route = "Maze\n  No Solution Possible\n"
    assert read_trace(corner, "", answer=no_route).outcome is TraceOutcome.ABSENT
    silent = read_trace(corner, "", answer=no_route, like=like)
    assert silent.line == 1 and 'the goal at (1,1) heading north (your "0 0 0")' in said(silent)
    astray = read_trace(corner, "2 0 1 2\n", answer=no_route, like=like)
    assert said(astray).startswith('Line 1 goes the wrong way: "2 0 1 2" is (3,1) heading south, but')


def test_a_search_that_starts_facing_south_is_wrong_from_its_first_line():
    text = "".join(f"1 0 {way} 0\n" for way in "SEWN") + "".join(f"0 0 {way} 1\n" for way in "NWES")
    report = read_trace(board("T S"), text)
    assert report.line == 1 and "Does the search start from (2,1) facing north" in said(report)


def test_no_number_is_taken_for_a_heading_that_has_a_name():
    report = read_trace(sample_case("abbott"), "push 4 0 S len 2\npush 2 0 N len 2\n")
    assert "headings 1" not in report.numbering and "headings 0" not in report.numbering


def test_a_search_that_prints_only_states_that_it_drops_is_not_blamed():
    text = "1: (0,2,1) 2\n2: (1,1,4) 2\n3: (-1,1,2) 2\n"
    assert read_trace(maze("1 1 S 1 3|1 2 NR *|2 1 NF *"), text).line is None


def test_the_numbering_is_said():
    text = trace(board("S.T"), origin=1, column_first=True, headings=[2, 1, 0, 3], colours=range(1, 6))
    assert read_trace(board("S.T"), text).numbering == (
        "The trace was read as a state to a line; column before row; both from 1; "
        "headings 0 south, 1 east, 2 north, 3 west; colours 1, 2, 3, 4, 5, starting with green; "
        "the time from 0."
    )


def test_headers_are_counted_and_answers_are_not():
    text = "Case #1\nsearching\n" + trace(TALL, bug="free turns") + "minimum time = 5 sec\n"
    assert read_trace(TALL, text).line == 3


def test_a_crash_is_no_early_stop_but_what_went_wrong_before_it_is_found():
    crash = 'Traceback (most recent call last):\n  File "a2.py", line 31, in bfs\nIndexError: 2 of 2\n'
    right, wrong = (trace(TALL, bug=bug).splitlines(True)[:8] for bug in (None, "one column more"))
    assert read_trace(TALL, "".join(right) + crash, finished=False).outcome is TraceOutcome.RIGHT
    assert read_trace(TALL, "".join(wrong) + crash, finished=False).line == 5


@pytest.mark.parametrize(
    "text",
    [
        "0 0 0 0 0\n0 1 1 1 2\n1 0 2 1 3\n1 1 2 2 4\n1 1 1 2 5\n0 0 3 2 5\n0 0 0 2 6\n",  # joined moves
        "0 0 0 0\n0 0 3 1\n0 0 1 1\n0 0 2 2\n0 1 1 2\n1 0 2 3\n0 1 0 3\n0 1 2 3\n",  # no colour
        "17 40 3 9\n12 12 7 1\n",
    ],
)
def test_another_sort_of_print_is_unreadable(text):
    assert read_trace(board("S. .T"), text).outcome is TraceOutcome.UNREADABLE


def test_words_alone_are_no_trace():
    assert read_trace(TALL, "starting\ncase 1\n").outcome is TraceOutcome.ABSENT


def test_the_text_of_a_line_stays_harmless():
    report = read_trace(TALL, trace(TALL, bug="free turns", form="\x1b]x\a{r} {c} {d} {k} {t}"))
    assert report.line == 2 and said(report).isprintable()


@pytest.mark.parametrize(
    "style", [{}, {"prints_answer": True}, {"as_moves": True, "prints_on": "try"}, {"bug": "no left"}]
)
@pytest.mark.parametrize("puzzles", [[TALL, TALL, WALLED], [BLOCK, maze("1 1 S 2 2|2 1 SL *"), BLOCK]])
def test_several_cases_are_split(puzzles, style):
    student = Student(Random(0), puzzles[0].kind, **PLAIN | style)
    cases = split_trace(puzzles, student.output(puzzles))
    assert [case.text for case in cases] == [student.trace(puzzle) for puzzle in puzzles]
    assert cases[1].first_line == cases[0].text.count("\n") + 1


@pytest.mark.parametrize("seed", [56, 85, 132, 161, 177, 181])
def test_a_misleading_cut_blames_no_right_search(seed):
    rng = Random(seed)
    puzzles = [some_puzzle(rng, "abbott") for _ in range(4)]
    cases = split_trace(puzzles, Student(rng, "abbott", prints_answer=False).output(puzzles))
    assert [report.line for report in map(read_case, puzzles, cases)] == [None] * 4


def test_a_wrong_case_among_right_ones_gets_its_line():
    puzzles = [TALL, WALLED, TALL]
    cases = split_trace(puzzles, "".join(trace(puzzle, bug="no walls") for puzzle in puzzles))
    due = trace(TALL).count("\n") + 5
    assert [report.line for report in map(read_case, puzzles, cases)] == [None, due, None]


def test_a_wrong_time_is_found_though_every_state_is_right():
    cases = split_trace([TALL, TALL], trace(TALL, bug="free turns") * 2)
    assert read_case(TALL, cases[0]).line == 2


def test_a_search_backwards_from_the_goal_is_not_blamed():
    text = "".join(f"0 1 {way} 0 0\n" for way in "NESW") + (
        "1 1 N 4 1\n0 0 E 4 1\n1 1 E 4 2\n1 1 W 4 2\n0 0 S 4 2\n0 0 N 4 2\n1 1 S 4 3\n1 0 E 3 3\n"
    )
    report = read_trace(board("ST .."), text)
    assert report.outcome is TraceOutcome.UNREADABLE and "backwards" in said(report)


def test_the_line_that_we_suggest_can_be_read(capsys):
    code = "import sys\n" + print_advice("monocycle", "Python").code
    for line in trace(TALL, bug="free turns").splitlines():
        exec(code, dict(zip(["row", "col", "dir", "colour", "time"], line.split(), strict=True)))
    assert read_trace(TALL, capsys.readouterr().err).line == 2


def test_a_time_that_counts_from_one_is_pointed_out():
    assert "its time there is 16, as it counts from 1" in said(read_trace(TALL, trace(TALL, first_time=1)))
    assert "counts from 1" not in said(read_trace(TALL, trace(TALL)))
    assert "counts from 1" not in said(read_trace(BLOCK, trace(BLOCK, first_time=1)))


@pytest.mark.parametrize(
    "crash",
    [
        'Traceback (most recent call last):\n  File "a.py", line 3\n    {}[(2,2,0)]\nKeyError: (2, 2, 0)\n',
        'Exception in thread "main" java.lang.Error: 2 2 0\n\tat Main.step2(Main2.java:1)\n',
        "terminate called after throwing an instance of 'std::out_of_range'\n  what():  at 2 2 0\n",
        "a: a.cpp:2: int main(): Assertion `seen[2][0]' failed.\n",
    ],
)
def test_a_crash_report_is_no_trace_and_hides_none(crash):
    assert read_case(BLOCK, *split_trace([BLOCK], crash)).outcome is TraceOutcome.ABSENT
    held_back = crash + trace(TALL, bug="free turns")
    assert read_case(TALL, *split_trace([TALL], held_back)).line == crash.count("\n") + 2


def test_a_start_with_row_and_column_swapped_is_wrong_from_its_first_line():
    text = "1 0 0 0 time=0\n0 0 0 1 time=1\n0 0 1 1 time=2\n0 0 3 1 time=2\n0 0 2 1 time=3\n"
    like = read_trace(ROOMY, trace(board("..... ..... #S... ....T"), form=FORMS[1]))
    report = read_trace(board("TS"), text, like=like)
    assert report.line == 1 and "row and column swapped?" in said(report)


def test_a_wrong_first_step_in_a_maze_is_not_sent_back_to_the_entrance():
    like = read_trace(sample_case("abbott"), trace(sample_case("abbott"), first_time=None))
    report = read_trace(maze("1 2 W 1 1"), "1 0 3\n", like=like)
    assert report.line == 1 and 'one step on, from (1,1) heading west (your "0 0 3")' in said(report)
