import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import read_file, read_text
from solvers.checking.splitting import split_output
from solvers.checking.verdicts import judge_output, read_output
from solvers.kinds import judge_answers
from tests.helpers import board, boards, maze, mazes
from tests.programs import CHECKER_CASES

BOARDS = [board("S....T"), board("S#T"), board("S..T.")]
ONE, TWO, THREE = (
    "Case #1\nminimum time = 6 sec\n",
    "Case #2\ndestination not reachable\n",
    "Case #3\nminimum time = 8 sec\n",
)
RIGHT = f"{ONE}\n{TWO}\n{THREE}"
TIE = maze("3 1 N 1 2|2 1 NFR *|1 1 NR *|2 2 ELF *|2 3 EL *|1 3 NL *")
STUCK = read_text("Stuck\n2 1 N 1 2\n0").puzzles[0]


def verdicts(puzzles, output):
    return " ".join(judgement.verdict.name for judgement in judge_output(puzzles, output))


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        (RIGHT, "AC AC AC"),
        (RIGHT.replace("\n", "\r\n"), "AC AC AC"),
        (RIGHT.rstrip(), "AC AC PE"),
        (RIGHT.replace("\n", ""), "PE PE PE"),
        (RIGHT + "\n", "AC AC PE"),
        ("\n" + RIGHT, "PE AC AC"),
        (ONE + TWO + THREE, "AC PE PE"),
        (RIGHT.replace("6 sec", "6 sec "), "PE AC AC"),
        (RIGHT.replace("= 6", "=6"), "PE AC AC"),
        (RIGHT.replace("= 6", "= 7"), "WA AC AC"),
        (RIGHT.replace("destination", "Destination"), "AC WA AC"),
        (f"{ONE}\n{THREE}", "AC WA AC"),
        (f"{ONE}debug 12\n\n{TWO}\n{THREE}", "WA AC AC"),
        (RIGHT + "\nCase #4\nminimum time = 0 sec\n", "AC AC WA"),
        ("", "WA WA WA"),
        ("rubbish", "WA WA WA"),
    ],
)
def test_board_verdicts(output, expected):
    assert verdicts(BOARDS, output) == expected


@pytest.mark.parametrize(
    ("route", "verdict", "reason"),
    [
        ("  (3,1) (2,1) (1,1) (1,2)", "AC", "accepted"),
        ("  (3,1) (2,1) (2,2) (1,2)", "AC", "accepted"),
        (" (3,1) (2,1) (2,2) (1,2)", "PE", "the spaces"),
        ("  (3,1) (2,1)\n  (2,2) (1,2)", "PE", "break"),
        ("  (3,1) (2,1) (2,2) (2,3) (1,3) (1,2)", "WA", "legal but longer"),
        (
            "  (3,1) (2,1) (2,2) (3,2)",
            "WA",
            "step 3, from (2,2) to (3,2): arriving eastbound at (2,2), the sign ELF",
        ),
        ("  (3,1) (3,2)", "WA", "the first move is always forward"),
        ("  (2,2) (2,3)", "WA", "not the entrance"),
        ("  (2,1) (2,2) (1,2)", "WA", "without the entrance"),
        ("  (1,1) (1,2)", "WA", "the end of a right route"),
        ("  (1,2) (2,2) (2,1) (3,1)", "WA", "in reverse"),
        ("  (3,1)->(2,1)->(1,1)->(1,2)", "WA", "expected '(3,1) (2,1) (1,1) (1,2)', found"),
        ("  (3,1) (2,1)", "WA", "not the goal"),
        ("  No Solution Possible", "WA", "a route exists"),
    ],
)
def test_any_legal_shortest_route_is_accepted_and_others_are_explained(route, verdict, reason):
    (judgement,) = judge_output([TIE], f"Maze\n{route}\n")
    assert judgement.verdict.name == verdict
    assert reason in judgement.reason


@pytest.mark.parametrize(
    ("output", "expected"),
    [
        ("A\n  @\nC\n  @\n", "AC WA AC"),
        ("A\n  @\nBee\n  @\nC\n  @\n", "AC WA AC"),
        ("A\nB\n  @\nC\n  @\n", "WA AC AC"),
        ("A\n  @\n\nB\n  @\n\nC\n  @\n", "AC PE PE"),
        ("A\n  @\nB\n  @\nC\n  @\nEND\n", "AC AC WA"),
    ],
)
def test_one_bad_maze_spoils_no_other(output, expected):
    puzzles = read_text("".join(f"{name}\n2 1 N 1 1\n0\n" for name in "ABC")).puzzles
    assert verdicts(puzzles, output.replace("@", "(2,1) (1,1)")) == expected


@given(
    st.lists(boards(), min_size=1, max_size=4) | st.lists(mazes(), min_size=1, max_size=4),
    st.text(max_size=4),
    st.integers(0),
)
def test_the_right_output_passes_and_none_of_an_output_goes_unjudged(puzzles, noise, place):
    right = "".join(judge_answers(puzzles))
    assert set(verdicts(puzzles, right).split()) == {"AC"}
    place %= len(right)
    spoilt = right[:place] + noise.replace("\r", "") + right[place:]
    judgements = judge_output(puzzles, spoilt)
    assert "".join(judgement.actual for judgement in judgements) == spoilt
    assert spoilt == right or any(judgement.verdict for judgement in judgements)


@pytest.mark.parametrize(
    "line",
    [
        "pop 1 0 0 0 t=0",
        "time = 4",
        "case 2: start",
        "(2, 1, 0) (2, 2, 1)",
        "(2,1) N",
        "(2,1) 3",
        "2 1",
        "(2, 1, N)",
    ],
)
@pytest.mark.parametrize("puzzles", [BOARDS, [TIE, TIE]], ids=["boards", "mazes"])
def test_other_lines_are_set_aside_wherever_they_stand(puzzles, line):
    right = "".join(judge_answers(puzzles))
    output = f"{line}\n" + right.replace("\n", f"\n{line}\n")
    assert split_output(puzzles, output) == (right, f"{line}\n" * (right.count("\n") + 1))
    judgements = judge_output(puzzles, output)
    assert [(case.verdict.name, case.is_answer_wrong) for case in judgements] == [("WA", False)] * len(
        puzzles
    )


@pytest.mark.parametrize("piece", ["(3,1) (2,1) ", "(3,1) (2,1)\n", "Maze\n", "\n", "Case #1\n", "ab "])
@pytest.mark.parametrize("puzzle", [TIE, BOARDS[0]], ids=["maze", "board"])
def test_a_flood_is_judged_in_a_few_times_its_own_room(monkeypatch, puzzle, piece):
    monkeypatch.setattr("solvers.abbott.checks.answers.LONGEST_WALK", 10)
    monkeypatch.setattr("solvers.checking.splitting.SPARE_ANSWERS", 10)
    output = "".join(judge_answers([puzzle])) + piece * (20_000 // len(piece))
    judge_output([puzzle], "")  # the checks are loaded on first use
    tracemalloc.start()
    try:
        assert verdicts([puzzle], output) != "AC"
        assert tracemalloc.get_traced_memory()[1] < 15 * len(output)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "verdict", "reason"),
    [
        ("broken-line", "PE", "the spaces or the line breaks differ"),
        ("debug-on-a-new-line", "WA", "found 'visited 3"),
    ],
)
def test_a_right_answer_with_its_lines_spoilt(name, verdict, reason):
    path = CHECKER_CASES / name
    (case,) = judge_output(read_file(f"{path}.in").puzzles, read_output(f"{path}.out"))
    assert (case.verdict.name, reason in case.reason, case.parsed.fault) == (verdict, True, None)


@pytest.mark.parametrize("puzzles", [BOARDS, [TIE, STUCK]], ids=["boards", "mazes"])
def test_a_line_break_in_place_of_any_space_is_pe(puzzles):
    right = "".join(judge_answers(puzzles))
    for place in (place for place, letter in enumerate(right) if letter == " "):
        assert set(verdicts(puzzles, f"{right[:place]}\n{right[place + 1 :]}").split()) == {"AC", "PE"}


@pytest.mark.parametrize("puzzles", [BOARDS, [TIE, STUCK]], ids=["boards", "mazes"])
def test_a_debug_print_that_runs_into_any_line_leaves_the_answer_right(puzzles):
    lines = "".join(judge_answers(puzzles)).splitlines(keepends=True)
    for place in (place for place, line in enumerate(lines) if line.strip()):
        cases = judge_output(puzzles, "".join([*lines[:place], "visited 3", *lines[place:]]))
        assert {(case.verdict.name, case.parsed.fault) for case in cases} == {("AC", None), ("WA", None)}


def test_a_debug_print_does_not_excuse_the_wrong_answer_that_it_runs_into():
    assert judge_output(BOARDS[:1], "Case #1\nvisited 3minimum time = 16 sec\n")[0].parsed.fault
