"""What `stress` makes of a trace, and that the file which it saves says the same."""

from random import Random
from types import SimpleNamespace

import pytest

from solvers.checking.failure_trace import find_trace
from solvers.checking.traces import TraceOutcome, read_case, split_trace
from solvers.checking.trial import Symptom
from tests.helpers import maze
from tests.solvers.checking.traces.student import Student
from tests.solvers.checking.traces.test_reader import BLOCK, PLAIN

CORNER = maze("2 2 W 1 1|2 1 WR *")


def found_in(puzzle, answer, **style):
    student = Student(Random(0), puzzle.kind, **PLAIN | style)

    def try_cases(cases):
        run = SimpleNamespace(errors=student.output(cases), output=f"{cases[0].name}\n  {answer}\n")
        return SimpleNamespace(cases=cases, run=run, judgements=[SimpleNamespace(case=1)])

    failure = try_cases([puzzle])
    failure.answers_are_right, failure.symptom = False, Symptom.WRONG_ANSWER
    return find_trace(SimpleNamespace(try_after=lambda _, cases: try_cases(cases)), failure)


@pytest.fixture(autouse=True)
def every_answer_is_wrong(monkeypatch):
    monkeypatch.setattr("solvers.checking.failure_trace.symptom_of", lambda _: Symptom.WRONG_ANSWER)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("puzzle", "style", "line"),
    [
        (BLOCK, {"bug": "seen by cell"}, 6),  # wrong only by its answer
        (
            maze("2 2 W 3 1|2 1 WL *"),
            {"bug": "no left", "as_moves": True, "starts_inside": True},
            1,
        ),  # silent
    ],
)
def test_the_saved_file_gives_the_same_report(puzzle, style, line, line_end):
    found = found_in(puzzle, "No Solution Possible", **style)
    saved = read_case(puzzle, *split_trace([puzzle], found.text.replace("\n", line_end)))
    assert (saved.line, saved.sentences) == (line, found.report.sentences)


@pytest.mark.parametrize("headings", [range(4), [0, 3, 2, 1], [0, 2, 1, 3], "NESW"])
@pytest.mark.parametrize(("prints_on", "line"), [("take", 2), ("queue", 1)])
def test_a_heading_that_is_not_updated_gets_its_line(headings, prints_on, line):
    style = {"origin": 1, "first_time": None, "starts_inside": True, "prints_start": False}
    style |= {"bug": "old heading", "headings": headings, "prints_on": prints_on}
    report = found_in(maze("1 1 E 2 4|1 2 ER *|2 2 SL EF *|2 3 SL *"), "No Solution Possible", **style).report
    assert report.line == line and "is the new heading queued" in " ".join(report.sentences)


@pytest.mark.parametrize("form", ["{r} {c} 1", "{r} {c} 0 {t}", "7 {n} 9"])
def test_a_right_search_with_a_poor_print_is_unreadable_and_the_sample_is_not_named(form):
    report = found_in(BLOCK, "No Solution Possible", form=form).report
    said = " ".join(report.sentences)
    assert (
        report.outcome is TraceOutcome.UNREADABLE and "too far from the rules" in said and "(3,2)" not in said
    )


def test_a_search_that_goes_wrong_only_on_the_sample_is_not_cleared():
    report = found_in(CORNER, "(2,2) (1,1)", bug="no left").report
    assert (report.outcome, report.line) == (TraceOutcome.WRONG_ON_SAMPLE, None)
    assert "sample case" in report.sentences[0] and "by turning left" in " ".join(report.sentences)
