import pytest

from solvers.abbott.fast import routes
from solvers.abbott.rules import Maze
from solvers.core.geometry import Heading
from solvers.solution import RouteFinder
from tests.solvers.oracle import plain_route


def open_maze(side):
    cells = [(row + 1, column + 1) for row in range(side) for column in range(side)]
    return Maze("Open", (1, 1), Heading.EAST, (side, side), dict.fromkeys(cells, ("RLF",) * 4))


def cancel(share):
    raise InterruptedError


@pytest.mark.parametrize("between_reports", [1, 7, 2000])
def test_reporting_progress_does_not_change_the_route(monkeypatch, between_reports):
    monkeypatch.setattr(routes, "STATES_BETWEEN_REPORTS", between_reports)
    maze, shares = open_maze(30), []
    assert routes.MazeSearch(maze).route(maze.start, shares.append) == plain_route(maze, maze.start)
    assert shares
    assert shares == sorted(shares)


def test_a_search_can_be_cancelled_and_a_hint_along_a_known_route_needs_none():
    maze = open_maze(40)
    finder = RouteFinder(maze)
    with pytest.raises(InterruptedError):
        finder.route(maze.start, cancel)
    route = finder.route(maze.start)
    assert finder.route(maze.follow(route[:2]).state, cancel) == route[2:]
