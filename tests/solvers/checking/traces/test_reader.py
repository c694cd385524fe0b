"""Right searches are never blamed, whatever their style, and wrong ones are blamed on the right line."""

from heapq import heappop, heappush
from random import Random

import pytest

from solvers.checking.traces.reader import TraceOutcome, read_case
from solvers.checking.traces.splitting import CUT_SHORT_NOTE, split_trace
from solvers.core.geometry import ahead
from solvers.core.search import layers
from tests.helpers import board, maze
from tests.solvers.checking.traces.student import Student, some_puzzle, some_student

CORNER = maze("2 2 W 1 1|2 1 WR *")
BLOCK = maze("3 2 N 2 3|2 2 NF EF *|1 2 NL *|1 1 WL *|2 1 SL *")
TALL, WALLED, ROOMY = board("S T"), board("S#T"), board("..... ..S.. #.... ....T")


def trace(puzzle, **style):
    return Student(**style).trace(puzzle)


def read(puzzle, text):
    return read_case(puzzle, *split_trace([puzzle], text))


def said(report):
    return " ".join(report.sentences)


def test_a_right_search_is_cleared_in_any_style_and_wherever_it_is_cut_off():
    for seed in range(150):
        rng = Random(seed)
        puzzle, student = some_puzzle(rng), some_student(rng)
        student.column_first &= puzzle.kind == "monocycle"  # a maze's trace may be too short to show that
        text = student.trace(puzzle)
        assert read(puzzle, text).outcome is TraceOutcome.NO_WRONG_LINE, (seed, student)
        stopped = "".join(text.splitlines(True)[: rng.randint(0, 30)]) + CUT_SHORT_NOTE
        assert read(puzzle, stopped).line is None, (seed, student)


@pytest.mark.parametrize("first_time", [0, 1, None])
@pytest.mark.parametrize(
    ("bug", "puzzle", "line", "words"),
    [
        ("one column more", TALL, 5, "off this 2x1 board. It comes by rolling forward from trace line 3"),
        ("no walls", WALLED, 5, "(1,2) facing east with black down, which is in a wall"),
        ("four colours", TALL, 16, "rolling forward leads to (1,1) facing north with white down"),
        ("seen without colour", TALL, 8, "leads to (1,1) facing north with red down"),
        ("any colour", TALL, 5, "with black down. The search stops there, but that is not the goal"),
        ("old colour", ROOMY, 2, "(1,3) facing north with green down, and no move"),
        ("one table twice", ROOMY, 2, "no move from an earlier line leads there"),
        ("marks late", TALL, 5, "which trace line 4 has already taken"),
        ("never marks", WALLED, 5, "which trace line 4 has already taken"),
        ("old heading", maze("1 1 E 2 4|1 2 ER *|2 2 SL EF *|2 3 SL *"), 3, "(2,2) heading east, and no"),
        ("seen by cell", BLOCK, 5, "turning left leads to (2,2) heading east"),
        ("any turn", maze("3 2 N 1 3|2 2 NR *|2 1 WR *"), 4, "the sign NR allows only right"),
    ],
)
def test_the_first_wrong_line_is_named(bug, puzzle, line, words, first_time):
    report = read(puzzle, trace(puzzle, bug=bug, first_time=first_time))
    assert (report.outcome, report.line) == (TraceOutcome.WRONG, line), said(report)
    assert said(report).startswith(f"Trace line {line} ") and words in said(report)


def test_a_wrong_time_is_named_with_its_move():
    report = read(TALL, trace(TALL, bug="slow turns"))
    assert report.line == 2 and "should be 1. It comes by turning left from trace line 1" in said(report)
    half_turn = "0 0 N 0 time=0\n0 0 E 0 time=1\n0 0 S 0 time=1\n"
    assert read(TALL, half_turn).line == 3


def test_a_state_that_comes_late_is_put_on_the_move_that_was_lost():
    report = read(puzzle := board("T....S"), trace(puzzle, bug="no left"))
    assert report.line == 1 and "comes there only by a longer way, at trace line 4" in said(report)


def test_a_sixth_colour_is_pointed_out():
    assert "has 6 colours, and the wheel has 5" in said(
        read(TALL, trace(TALL, bug="six colours", colours="012345"))
    )


def test_one_line_is_not_enough_for_a_rare_numbering():
    report = read(maze("1 1 E 1 2"), "1 0 3 time=0\n")
    assert report.outcome is TraceOutcome.UNREADABLE and "or (1,2) heading east" in said(report)


def test_a_rare_numbering_that_only_hides_one_fault_behind_another_is_not_taken():
    report = read(TALL, "0 0 0 0\n0 0 3 0\n0 0 1 0\n0 0 2 0\n0 1 1 1\n1 0 2 1\n0 1 0 1\n")
    assert report.line == 5 and "off this 2x1 board" in said(report)


def test_a_stack_is_told_from_a_queue():
    assert "not breadth-first" in said(read(ROOMY, trace(ROOMY, bug="stack")))


def test_a_heading_below_zero_is_named():
    report = read(TALL, "0 0 0 0\n0 0 1 0\n0 0 -1 0\n0 0 2 0\n1 0 2 1\n1 0 3 1\n")
    assert report.line == 3 and "none of the four" in said(report)


def test_a_search_that_ends_just_before_the_goal_is_pointed_there_but_not_blamed():
    report = read(CORNER, trace(CORNER, tests_goal_on="queue"))
    assert report.line is None and "turning right leads to (1,1) heading north" in said(report)


def test_a_forbidden_move_onto_the_goal_is_not_blamed():
    puzzle = maze("3 2 N 2 1|2 2 NF *")
    report = read(puzzle, trace(puzzle, bug="any turn"))
    assert report.line is None and "sure to be wrong" in said(report)


def test_a_search_that_is_cut_off_has_not_lost_a_move():
    text = "".join(trace(TALL).splitlines(True)[:4])
    assert read(TALL, text).line == 4
    assert read(TALL, text + CUT_SHORT_NOTE).line is None


def test_nothing_after_the_goal_is_blamed():
    report = read(BLOCK, trace(BLOCK) + "7 7 7\n")
    assert report.line is None and 'trace line 7 "1 2 1 time=6" is the goal, after 6 moves' in said(report)


def test_the_numbering_is_said():
    style = {"origin": 1, "column_first": True, "headings": "2103", "colours": "12345"}
    assert read(ROOMY, trace(ROOMY, **style)).numbering == (
        "Read as, by the best fit: column before row; both from 1; "
        "headings 0 south, 1 east, 2 north, 3 west; colours 1 green, 2 black, 3 red, 4 blue, 5 white."
    )


def test_a_state_may_be_an_intersection_and_the_heading_that_leaves_it():
    states = [visit.state for layer in layers(BLOCK.problem()) for visit in layer][1:]
    text = "".join("{} {} {}\n".format(*ahead(at, way.opposite), int(way)) for at, way, _ in states)
    report = read(BLOCK, text)
    assert report.outcome is TraceOutcome.NO_WRONG_LINE and "on leaving" in report.numbering


@pytest.mark.parametrize(
    "text",
    [
        "0 0 0 0 time=0\n0 1 1 1 time=2\n1 0 2 1 time=3\n1 1 2 2 time=4\n",  # a turn joined to a roll
        "0 0 3 0 time=1\n0 0 1 0 time=1\n0 0 2 0 time=2\n",  # printed on joining the queue
        "2 2 N 0\n2 2 E 0\n2 2 S 0\n2 2 W 0\n2 1 E 4\n",  # from the goal
        "0 0 0 0 time=0\n1 1 0 0 time=0\n0 0 1 0 time=1\n",  # from both ends
        "17 40 3 9\n17 40 7 1\n",
    ],
)
def test_another_sort_of_search_or_print_is_unreadable(text):
    assert read(board("S. .T"), text).outcome is TraceOutcome.UNREADABLE


def test_joined_moves_are_noticed_where_the_first_turn_leads_back():
    text = "2 0 0 0 time=0\n1 0 0 1 time=1\n0 0 0 2 time=2\n2 0 2 2 time=4\n"
    assert read(board("T . S"), text).outcome is TraceOutcome.UNREADABLE


@pytest.mark.parametrize("puzzle", [TALL, ROOMY, board("S. .T"), board("T....S"), board("S.. ... ..T")])
def test_a_search_that_joins_a_roll_to_the_turn_after_it_is_not_blamed(puzzle):
    def turned(time, state):
        return [(time + len(turn), puzzle.follow(turn, state).state) for turn in ("", "L", "R", "LL")]

    queue, done, text = turned(0, puzzle.start), set(), ""
    while not any(map(puzzle.is_goal, done)):
        time, state = heappop(queue)
        text += "{} {} {} {} time={}\n".format(*state.cell, int(state.heading), int(state.colour), time)
        if state not in done and (rolled := puzzle.step(state, "F")):
            for entry in turned(time + 1, rolled):
                heappush(queue, entry)
        done.add(state)
    assert read(puzzle, text).line is None


OTHER_LINES = [
    "Time elapsed: 0.002 s, 2 ms, 3480 KB\n",
    "pop 0 0 0 0\n0 0 0 0 0\n0 0 0\n",
    "0 0 0 0 \x1b[2J\n",
    "٠ ٠ ٠ ٠\n" + "9" * 5000 + " 0 0 0\n",
]


@pytest.mark.parametrize("text", OTHER_LINES)
def test_other_lines_are_no_trace_and_hide_none(text):
    report = read(TALL, text)
    assert report.outcome is TraceOutcome.ABSENT and "fprintf(stderr" in said(report)
    assert read(TALL, text + trace(TALL, bug="slow turns")).line == text.count("\n") + 2


@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), (" ", " \t"), ("=", "= ")])
def test_spacing_does_not_matter(old, new):
    assert read(TALL, trace(TALL, bug="slow turns").replace(old, new)).line == 2


@pytest.mark.parametrize(("down", "right"), [(1, 0), (0, 1), (3, 0)])
def test_a_start_that_is_out_of_place_is_said_first(down, right):
    """So it is when `scanf("%c")` reads the line ends as squares."""
    lines = (line.split(" ", 2) for line in trace(ROOMY, bug="one column more").splitlines())
    text = "".join(f"{int(row) + down} {int(column) + right} {rest}\n" for row, column, rest in lines)
    assert said(read(ROOMY, text)).startswith(
        f"The search starts at row {1 + down}, column {2 + right}, "
        "but S is at row 2, column 3 (or 1, 2 if you count from 0). The input may be misread."
    )


def test_a_start_with_its_row_and_column_swapped_is_said_first():
    report = read(ROOMY, trace(board("..... ..... #S... ....T")))
    assert report.sentences[0].startswith("The search starts at row 2, column 1, but S is at row 2, column 3")


@pytest.mark.parametrize("puzzle", [ROOMY, BLOCK])
@pytest.mark.parametrize("style", [{"origin": 0}, {"origin": 1}, {"origin": 1, "starts_inside": True}])
def test_a_usual_start_raises_no_doubt(puzzle, style):
    assert "misread" not in said(read(puzzle, trace(puzzle, **style)))


def test_cases_are_told_apart_by_their_times():
    puzzles = [TALL, WALLED, TALL]
    texts = [trace(puzzle, bug="no walls") for puzzle in puzzles]
    reports = map(read_case, puzzles, split_trace(puzzles, "".join(texts)))
    assert [report.line for report in reports] == [None, texts[0].count("\n") + 5, None]
    stopped = split_trace(puzzles, texts[0] + "0 0 0 0 time=0\n" + CUT_SHORT_NOTE)
    assert [(bool(case.lines), case.finished) for case in stopped] == [(1, 1), (1, 0), (0, 0)]


def test_with_no_times_several_cases_are_not_read():
    puzzles = [WALLED, ROOMY]
    text = "".join(trace(puzzle, first_time=None) for puzzle in puzzles)
    for report in map(read_case, puzzles, split_trace(puzzles, text)):
        assert report.outcome is TraceOutcome.ABSENT and "Only the time" in said(report)


def test_a_wrong_turn_is_not_cleared_by_reading_two_lines_with_the_column_first():
    report = read(maze("1 2 S 2 1|2 2 SR *"), "2 2 2 time=0\n1 2 0 time=1\n")
    assert report.outcome is TraceOutcome.UNREADABLE
