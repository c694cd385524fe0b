import pytest

from solvers.analysis.running import LONGEST_RUN, run_to_next_choice
from tests.helpers import FORK, board, maze


@pytest.mark.parametrize(
    ("puzzle", "ride", "run"),
    [
        pytest.param(board("S.. ##. T.."), "", "RFFRFFRFF", id="round the bends"),
        pytest.param(board("S...T ##.##"), "", "RFF", id="to a side opening"),
        pytest.param(board("S...T ##.##"), "RFF", "FF", id="on past it"),
        pytest.param(board("S.T.."), "", "RFF", id="to the target in any colour"),
        pytest.param(board("S..#T"), "", "RFF", id="to a dead end"),
        pytest.param(board("S..#T"), "RFF", "LLFF", id="back out of it"),
        pytest.param(board("..T ... .S."), "", "F", id="one square in the open"),
        pytest.param(board("... S.. ..T"), "", "F", id="into the corner of a room"),
        pytest.param(board(".S.T"), "", "", id="two ways and a wall ahead"),
        pytest.param(board("S.#T #.##"), "RF", "RF", id="a bend and a wall ahead"),
        pytest.param(board("...#T S#.## ...##"), "", "FRFFRFFRFFRF", id="once round a ring"),
        pytest.param(board("S#T"), "", "", id="walled in"),
        pytest.param(board("S....T.."), "RFFFFF", "", id="after the finish"),
        pytest.param(maze(FORK), "", "F", id="to a fork"),
        pytest.param(maze(FORK), "F", "", id="at a fork"),
        pytest.param(maze(FORK), "FL", "RRF", id="to the goal"),
        pytest.param(maze(FORK), "FR", "R", id="to a missing sign"),
        pytest.param(maze("2 1 N 3 3|2 1 WR *|1 1 NR *|1 2 ER *|2 2 SR *"), "F", "RRRR", id="round a loop"),
    ],
)
def test_a_run_stops_at_the_next_choice(puzzle, ride, run):
    assert run_to_next_choice(puzzle, puzzle.follow(ride)) == run


def test_a_run_has_a_limit():
    puzzle = board("S" + "." * 2 * LONGEST_RUN + "T")
    assert len(run_to_next_choice(puzzle, puzzle.follow(""))) == LONGEST_RUN
