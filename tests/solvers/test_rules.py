import pytest

from solvers import Colour, Heading, solve
from tests.helpers import LOOP, board, maze


def test_rolling_turns_the_wheel_through_its_five_colours():
    states = solve(board("T . . . . S")).states
    assert [state.colour.word for state in states] == ["green", "black", "red", "blue", "white", "green"]


def test_turning_keeps_the_square_and_the_colour():
    assert board("S.T").follow("RFL").state == ((1, 2), Heading.NORTH, Colour.BLACK)


@pytest.mark.parametrize(
    ("rows", "route"),
    [
        pytest.param("S....T", "RFFFFF", id="starts facing north"),
        pytest.param("S . . . . T", "LLFFFFF", id="an about-turn is two moves, and left comes first"),
        pytest.param("S..T.", "RFFFFLLF", id="rides across the target"),
        pytest.param(". S . . T", "FLLFFFF", id="rides across the start"),
        pytest.param("S#T", None, id="walled off"),
    ],
)
def test_board_routes(rows, route):
    assert solve(board(rows)).route == route


@pytest.mark.parametrize(
    ("route", "reason"), [("F", "edge of the board"), ("RF", "a wall"), ("X", "F, L or R")]
)
def test_a_refused_move_says_why(route, reason):
    with pytest.raises(ValueError, match=reason):
        board("S#T").follow(route)


@pytest.mark.parametrize(
    ("lines", "route"),
    [
        pytest.param("2 1 N 1 1|2 1 NL *", "F", id="the first move ignores the signs"),
        pytest.param(LOOP, "FRRR", id="an entrance that is the goal must be left"),
        pytest.param("2 1 N 1 2|1 1 ER *", None, id="no sign for the heading is a dead end"),
        pytest.param("1 1 N 1 2", None, id="the first move leaves the maze"),
        pytest.param("1 1 E 2 1|1 2 EFR *|2 2 SFR *", "FRR", id="arrows off the edge are ignored"),
        pytest.param(
            "2 1 N 2 2|1 1 NR *|1 2 EF *|1 3 ER *|2 3 SF *|3 3 SR *|3 2 WF *|3 1 WR *|2 1 NR *",
            "FRFRFRFRR",
            id="the entrance is entered again with the starting heading",
        ),
    ],
)
def test_maze_routes(lines, route):
    assert solve(maze(lines)).route == route


def test_answers_are_the_judges_text():
    assert solve(board("S....T")).answer(7) == "Case #7\nminimum time = 6 sec\n"
    assert solve(board("S#T")).answer() == "Case #1\ndestination not reachable\n"
    assert solve(maze(LOOP)).answer() == "Maze\n  (2,1) (1,1) (1,2) (2,2) (2,1)\n"
    assert solve(maze("1 1 N 1 2")).answer() == "Maze\n  No Solution Possible\n"


@pytest.mark.parametrize(("length", "widths"), [(10, [10]), (11, [10, 1]), (20, [10, 10])])
def test_a_maze_answer_has_ten_intersections_to_a_line(length, widths):
    street = maze(f"1 1 E 1 {length}|" + "|".join(f"1 {column} EF *" for column in range(2, length)))
    assert [len(line.split()) for line in solve(street).answer().splitlines()[1:]] == widths
