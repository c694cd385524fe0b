"""What `stress` makes of a trace, and that the file which it saves says the same."""

from random import Random
from types import SimpleNamespace

import pytest

from solvers.checking.failure_trace import find_trace
from solvers.checking.traces import Outcome, read_case, split_trace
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
    return find_trace(SimpleNamespace(try_cases=try_cases), failure)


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


def test_a_search_that_goes_wrong_only_on_the_sample_is_not_cleared():
    report = found_in(CORNER, "(2,2) (1,1)", bug="no left").report
    assert (report.outcome, report.line) == (Outcome.WRONG_ON_SAMPLE, None)
    assert "sample case" in report.sentences[0] and "by turning left" in " ".join(report.sentences)
