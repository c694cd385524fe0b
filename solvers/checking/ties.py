"""Counts tied routes."""

from solvers.core.counting import shortest_routes, ways_by_layer
from solvers.core.puzzle import AnyPuzzle

MANY = 100_000
"""Enough to slow down a program that follows each tied route. Large ordinary cases have a few million."""
VERY_MANY = 100_000_000
"""Enough to make a case unusual."""


def has_one_shortest_route_at_most(puzzle: AnyPuzzle) -> bool:
    _, routes = shortest_routes(puzzle.problem())
    return routes <= 1


def tied_routes(puzzle: AnyPuzzle) -> int:
    """The shortest ways to all states up to the goal. A search that marks "seen" too late queues each one."""
    total = 0
    for layer in ways_by_layer(puzzle.problem()):
        total += layer.total()
        if any(map(puzzle.is_goal, layer)):
            break
    return total
