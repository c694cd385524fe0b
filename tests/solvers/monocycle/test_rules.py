import pytest

from solvers import Colour, Heading, solve
from tests.helpers import board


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
