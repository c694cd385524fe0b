"""Right searches are never blamed, whatever their style, and wrong ones are blamed on the right line."""

from random import Random

import pytest

from solvers.checking.traces.reader import TraceOutcome, read_case
from solvers.checking.traces.splitting import ANSWER_NOTE, CUT_SHORT_NOTE, SAMPLE_NOTE, split_trace
from solvers.checking.traces.wording import print_advice
from solvers.core.geometry import ahead
from solvers.core.search import layers
from solvers.kinds import KINDS
from tests.helpers import board, maze
from tests.solvers.checking.traces.student import FORMS, Student, some_puzzle


def sample_case(kind):
    return KINDS[kind].checks.tracing.sample


CORNER, NO_ROUTE = maze("2 2 W 1 1|2 1 WR *"), "Maze\n  No Solution Possible\n"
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


def read(puzzle, text, answer="", sample=""):
    notes = (answer and ANSWER_NOTE + answer) + (sample and SAMPLE_NOTE + sample)
    return read_case(puzzle, *split_trace([puzzle], text + notes))


def stressed(puzzle, answer="", **style):
    """The report as `stress` gets it, with the sample case."""
    return read(puzzle, trace(puzzle, **style), answer, trace(sample_case(puzzle.kind), **style))


def test_a_right_search_is_cleared_in_any_style():
    for seed in range(24):
        rng = Random(seed)
        puzzle = some_puzzle(rng)
        student = Student(rng, puzzle.kind)
        sample, text = student.output([sample_case(puzzle.kind)]), student.output([puzzle])
        assert read(puzzle, text, sample=sample).outcome is TraceOutcome.NO_WRONG_LINE, student
        stopped = "".join(text.splitlines(True)[: rng.randint(0, 30)]) + CUT_SHORT_NOTE
        assert read(puzzle, stopped).line is None, student


@pytest.mark.parametrize(
    ("bug", "puzzle", "line", "words"),
    [
        ("one column more", TALL, 5, "off this 2x1 board. It got there by rolling forward from line 3"),
        ("no walls", WALLED, 5, "(1,2) facing east with black down, which is in a wall"),
        ("four colours", TALL, 17, "Only 4 of the wheel's 5 colours ever appear"),
        ("wrong table", board("ST .."), 5, 'east with black down (your "0 1 1 1") is missing'),
        ("free turns", TALL, 2, "but its time should be 1"),
        ("seen without colour", TALL, 9, 'Was it taken for line 1 "0 0 0 0 0"'),
        ("any colour", TALL, 6, 'Was (2,1) facing south with black down (your "1 0 2 1") taken for the goal'),
        ("starts east", ROOMY, 1, "Does the search start from (2,3) facing north"),
        ("unordered table", ROOMY, 9, "no move leads there"),
        ("no left", TALL, 3, 'It should follow from line 1 "0 0 0 0 0", by turning left'),
        ("old colour", ROOMY, 2, "is the new colour queued, or the old one?"),
        ("stack", board("S.. ... ..T"), 3, "is missing before"),
    ],
)
def test_the_first_wrong_line_is_named(bug, puzzle, line, words):
    report = read(puzzle, trace(puzzle, bug=bug))
    assert (report.outcome, report.line) == (TraceOutcome.WRONG, line)
    assert said(report).startswith(f"line {line}: ") and words in said(report)


@pytest.mark.parametrize("headings", [range(4), [0, 3, 2, 1], "NESW"])
@pytest.mark.parametrize(("prints_on", "line"), [("take", 2), ("queue", 1)])
def test_a_heading_that_is_not_updated_gets_its_line(headings, prints_on, line):
    style = {"origin": 1, "first_time": None, "starts_inside": True, "prints_start": False}
    puzzle = maze("1 1 E 2 4|1 2 ER *|2 2 SL EF *|2 3 SL *")
    report = stressed(puzzle, NO_ROUTE, bug="old heading", headings=headings, prints_on=prints_on, **style)
    assert report.line == line and "is the new heading queued" in said(report)


def test_states_that_are_expanded_again_are_blamed_only_if_the_search_never_ends():
    text = trace(WALLED, bug="never marks")
    assert "more often than moves lead there" in said(read(WALLED, text + CUT_SHORT_NOTE))
    assert read(WALLED, text).line is None


def test_a_move_to_a_line_in_a_maze():
    text = "(3, 2, N) -> F -> (2, 2, N)\n(2, 2, N) -> R -> (2, 3, E)\n(2, 2, N) -> L -> (2, 1, W)\n"
    onward = "(2, 1, W) -> R -> (1, 1, N)\n(1, 1, N) -> R -> (1, 2, E)\n"
    report = read(maze("3 2 N 1 3|2 2 NR *|2 1 WR *"), text + onward)
    assert report.line == 3 and "the sign NR allows only right" in said(report)


@pytest.mark.parametrize("form", ["r: {r} c: {c} d: {d} k: {k}", "x {r} y {c} {k} {d} step {t}"])
def test_single_letters_may_be_labels(form):
    assert read(ROOMY, trace(ROOMY, form=form, headings="NESW")).outcome is TraceOutcome.NO_WRONG_LINE


def test_a_state_may_be_the_index_of_a_table_of_times():
    assert "No wrong state or time" in said(read(ROOMY, trace(ROOMY, form="dist[{r}][{c}][{k}][{d}] = {t}")))


def test_a_half_turn_in_one_second_has_a_wrong_time():
    text = "0 0 N 0 t=0\n0 0 E 0 t=1\n0 0 S 0 t=1\n0 0 W 0 t=1\n1 0 S 1 t=2\n"
    report = read(TALL, text)
    assert report.line == 3 and "its time should be 2" in said(report)


def test_a_program_that_finds_no_route_is_not_said_to_take_a_state_for_the_goal():
    text = "".join(trace(TALL).splitlines(True)[:4])
    assert "taken for the goal" in said(read(TALL, text))
    report = read(TALL, text, "Case #1\ndestination not reachable\n")
    assert report.line == 5 and "taken for the goal" not in said(report)


def test_each_move_may_have_a_print_of_its_own():
    lines = trace(ROOMY, bug="no walls").splitlines(True)
    text = "".join(f"{'roll' if number % 3 else 'turn left'} {line}" for number, line in enumerate(lines))
    assert read(ROOMY, text).line == read(ROOMY, "".join(lines)).line > 4


def test_a_search_that_ends_just_before_the_goal_is_blamed_only_if_it_says_there_is_no_route():
    text = trace(BLOCK, bug="seen by cell")
    assert read(BLOCK, text).outcome is TraceOutcome.NO_WRONG_LINE
    report = read(BLOCK, text, NO_ROUTE)
    assert report.line == 6 and "stops early, before (2,2) heading east" in said(report)


def test_a_search_that_never_prints_its_goal_is_not_blamed_for_a_wrong_answer():
    report = stressed(CORNER, NO_ROUTE, prints_before_the_test=False)
    assert report.line is None and "It ends before the goal at (1,1) heading north" in said(report)


def test_the_sample_case_settles_what_a_tiny_trace_cannot():
    style = {"headings": [0, 2, 1, 3], "prints_on": "queue", "prints_start": False, "starts_inside": True}
    assert read(CORNER, "", NO_ROUTE).outcome is TraceOutcome.ABSENT
    silent = read(CORNER, "", NO_ROUTE, trace(sample_case("abbott"), **style))
    assert silent.line == 1 and 'the goal at (1,1) heading north (your "0 0 0")' in said(silent)


def test_a_search_that_goes_wrong_only_on_the_sample_is_not_cleared():
    report = stressed(CORNER, bug="no left")
    assert (report.outcome, report.line) == (TraceOutcome.WRONG_ON_SAMPLE, None)
    assert "sample case" in report.sentences[0] and "by turning left" in said(report)


def test_a_search_that_starts_facing_south_is_sent_to_its_start():
    text = "".join(f"1 0 {way} 0\n" for way in "SEWN") + "".join(f"0 0 {way} 1\n" for way in "NWES")
    report = read(board("T S"), text)
    assert report.line is None and "check the start" in said(report)


def test_a_cleared_trace_says_what_was_checked_and_what_was_not():
    unchecked = "the test for the goal, the parents and the answer."
    assert said(read(BLOCK, trace(BLOCK))) == (
        f"No wrong state or time in 7 lines, up to the goal at 6 moves. Not checked: {unchecked}"
    )
    assert said(read(BLOCK, trace(BLOCK, first_time=None))) == (
        f"No wrong state in 7 lines, up to the goal at 6 moves. Not checked: the times, {unchecked}"
    )


def test_a_forbidden_move_onto_the_goal_is_pointed_out():
    report = stressed(maze("3 2 N 2 1|2 2 NF *"), bug=None, prints_on="try", order="FRL")
    assert report.line is None and "Check that the program drops line 6" in said(report)


def test_a_time_that_counts_from_one_is_pointed_out():
    assert "The times count from 1" in said(read(TALL, trace(TALL, first_time=1)))
    assert "count from 1" not in said(read(TALL, trace(TALL)))
    assert "count from 1" not in said(read(BLOCK, trace(BLOCK, first_time=1)))


def test_the_numbering_is_said():
    text = trace(board("S.T"), origin=1, column_first=True, headings=[2, 1, 0, 3], colours=range(1, 6))
    assert read(board("S.T"), text).numbering.startswith(
        "Read as: column before row; both from 1; 0 south, 1 east, 2 north, 3 west; green is 1."
    )


def test_headers_are_counted_and_answers_are_not():
    text = "Case #1\nsearching\n" + trace(TALL, bug="free turns") + "minimum time = 5 sec\n"
    assert read(TALL, text).line == 3


NO_TRACES = [
    "starting\ncase 1\n",
    "Time elapsed: 0.002 s, 2 ms, 3480 KB\n",
    "size 2 20 from 1 16\n",
    "Maze\n  (2,1) (1.1)\n",
    'Traceback (most recent call last):\n  File "a.py", line 3\n    {}[(2,2,0)]\nKeyError: (2, 2, 0)\n',
    'Exception in thread "main" java.lang.Error: 2 2 0\n\tat Main.step2(Main2.java:1)\n',
    "terminate called after throwing an instance of 'std::out_of_range'\n  what():  at 2 2 0\n",
]


@pytest.mark.parametrize("text", NO_TRACES)
def test_other_prints_are_no_trace_and_hide_none(text):
    for puzzle in maze("2 1 N 1 1"), BLOCK, board("." * 15 + "S...T " + "." * 20):
        assert read(puzzle, text, sample=text).outcome is TraceOutcome.ABSENT
    assert read(TALL, text + trace(TALL) + text).outcome is TraceOutcome.NO_WRONG_LINE
    assert read(TALL, text + trace(TALL, bug="free turns")).line == text.count("\n") + 2


def test_a_state_may_be_an_intersection_and_the_heading_that_leaves_it():
    def leaving(puzzle):
        states = [visit.state for layer in layers(puzzle.problem()) for visit in layer][1:]
        return "".join("{} {} {}\n".format(*ahead(at, way.opposite), int(way)) for at, way, _ in states)

    report = read(BLOCK, leaving(BLOCK), sample=leaving(sample_case("abbott")))
    assert report.outcome is TraceOutcome.NO_WRONG_LINE and "the heading on leaving" in report.numbering


@pytest.mark.parametrize(
    "text",
    [
        "0 0 0 0 0\n0 1 1 1 2\n1 0 2 1 3\n1 1 2 2 4\n1 1 1 2 5\n0 0 3 2 5\n0 0 0 2 6\n",  # joined moves
        "0 0 0 0\n0 0 3 1\n0 0 1 1\n0 0 2 2\n0 1 1 2\n1 0 2 3\n0 1 0 3\n0 1 2 3\n",  # no colour
        "2 2 N 0 0\n2 2 E 0 0\n2 2 S 0 0\n2 2 W 0 0\n2 1 E 4 1\n1 2 S 4 1\n2 1 N 4 2\n",  # from the goal
        "17 40 3 9\n12 12 7 1\n5 5 5 5\n",
    ],
)
def test_another_sort_of_search_or_print_is_unreadable(text):
    assert read(board("S. .T"), text).outcome is TraceOutcome.UNREADABLE


@pytest.mark.parametrize("form", ["{r} {c} 1", "{r} {c} 0 {t}", "7 {n} 9"])
def test_a_right_search_with_a_poor_print_is_unreadable(form):
    assert stressed(BLOCK, NO_ROUTE, form=form).outcome is TraceOutcome.UNREADABLE


def test_a_print_of_the_route_alone_is_not_blamed():
    goal = next(visit for layer in layers(ROOMY.problem()) for visit in layer if ROOMY.is_goal(visit.state))
    text = "".join("{} {} {:d} {:d}\n".format(*step.state.cell, *step.state[1:]) for step in goal.path())
    assert read(ROOMY, text).outcome is TraceOutcome.UNREADABLE


def test_a_search_that_is_not_breadth_first_is_not_blamed_unless_a_time_is_wrong():
    report = read(ROOMY, trace(ROOMY, bug="stack", first_time=None))
    assert report.line is None and "not in breadth-first order" in said(report)


def test_the_text_of_a_line_stays_harmless():
    report = read(TALL, trace(TALL, bug="free turns", form="\x1b]x\a{r} {c} {d} {k} {t}"))
    assert report.line == 2 and said(report).isprintable()


@pytest.mark.parametrize("style", [{"prints_answer": True}, {"header": "size 3 4\n"}, {"header": "\n"}])
@pytest.mark.parametrize("puzzles", [[TALL, TALL, WALLED], [BLOCK, maze("1 1 S 2 2|2 1 SL *"), BLOCK]])
def test_cases_are_split_at_answers_and_headers(puzzles, style):
    student = Student(Random(0), puzzles[0].kind, **PLAIN | style)
    cases = split_trace(puzzles, student.output(puzzles))
    assert [case.lines for case in cases] == [student.trace(puzzle).splitlines() for puzzle in puzzles]
    assert cases[1].first_line == len(cases[0].lines) + 1


def test_a_wrong_case_among_right_ones_gets_its_line():
    puzzles = [TALL, WALLED, TALL]
    cases = split_trace(puzzles, "".join(f"{trace(puzzle, bug='no walls')}done\n" for puzzle in puzzles))
    due = trace(TALL).count("\n") + 6
    assert [report.line for report in map(read_case, puzzles, cases)] == [None, due, None]


@pytest.mark.parametrize(("bug", "line"), [(None, None), ("free turns", 2)])
def test_with_no_boundary_only_the_first_case_is_read(bug, line):
    puzzles = [TALL, ROOMY]
    first, second = map(
        read_case, puzzles, split_trace(puzzles, trace(TALL, bug=bug) + trace(ROOMY, bug=bug))
    )
    assert (first.line, second.outcome) == (line, TraceOutcome.UNREADABLE)
    assert first.audit and all("before each search" in said(report) for report in (first, second))


def test_the_line_that_we_suggest_labels_its_time_and_can_be_read(capsys):
    code = "import sys\n" + print_advice("monocycle", "Python")[1]
    for line in trace(TALL, bug="free turns").splitlines()[:5]:  # too few to tell a time with no label
        exec(code, dict(zip(["row", "col", "dir", "colour", "time"], line.split(), strict=True)))
    assert read(TALL, capsys.readouterr().err).line == 2
