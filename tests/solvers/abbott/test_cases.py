from random import Random

from solvers.abbott.checks import cases
from solvers.core.checks import TINY
from solvers.core.geometry import distance


class AlwaysForward(Random):
    """Draws the longest tiny route, with no turn in it."""

    def choices(self, population, k):
        if population == cases.MOSTLY_TURNS:
            return ["F"] * TINY
        return super().choices(population, k=k)


def test_a_tiny_route_with_no_turn_is_cut_to_fit_the_maze():
    maze = cases.tiny(AlwaysForward(1))
    assert distance(maze.entrance, maze.goal) == 8
