import pytest

from solvers.abbott.rules import Maze
from solvers.core.geometry import Heading
from solvers.solution import RouteFinder
from tests.solvers.oracle import plain_route


def open_maze(side):
    cells = [(row + 1, column + 1) for row in range(side) for column in range(side)]
    return Maze("Open", (1, 1), Heading.EAST, (side, side), dict.fromkeys(cells, ("RLF",) * 4))


def cancel(share):
    raise InterruptedError


def test_the_route_is_the_plain_one_where_very_many_tie():
    maze = open_maze(30)
    finder, route = RouteFinder(maze), plain_route(maze, maze.start)
    assert finder.route(maze.start) == route
    assert finder.next_move(maze.follow(route[:29]).state) == route[29]


def test_a_search_can_be_cancelled():
    maze = open_maze(3)
    with pytest.raises(InterruptedError):
        RouteFinder(maze).route(maze.start, cancel)
