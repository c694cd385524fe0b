import pytest

from solvers import solve
from tests.helpers import LOOP, maze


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


@pytest.mark.parametrize(("length", "widths"), [(10, [10]), (11, [10, 1]), (20, [10, 10])])
def test_a_maze_answer_has_ten_intersections_to_a_line(length, widths):
    street = maze(f"1 1 E 1 {length}|" + "|".join(f"1 {column} EF *" for column in range(2, length)))
    assert [len(line.split()) for line in solve(street).answer().splitlines()[1:]] == widths


def test_equal_mazes_are_one_member_of_a_set():
    assert len({maze(LOOP), maze(LOOP), maze(LOOP.replace("NR", "NL"))}) == 2
