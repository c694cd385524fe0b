"""Counts tied routes."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from solvers.core.puzzle import AnyPuzzle

MANY = 100_000
"""Enough to slow down a program that follows each tied route. Large ordinary cases have a few million."""
VERY_MANY = 100_000_000
"""Enough to make a case unusual."""


def has_one_shortest_route_at_most(puzzle: AnyPuzzle) -> bool:
    return sum(ways for layer in _ways(puzzle) for state, ways in layer.items() if puzzle.is_goal(state)) <= 1


def tied_routes(puzzle: AnyPuzzle) -> int:
    """The shortest ways to all states up to the goal. A search that marks "seen" too late queues each one."""
    return sum(layer.total() for layer in _ways(puzzle))


def _ways(puzzle: AnyPuzzle) -> Iterator[Counter[Any]]:
    """Each layer of the search as far as the goal, with the number of shortest ways to each of its states."""
    layer = Counter([puzzle.start])
    seen = set(layer)
    while layer:
        yield layer
        if any(map(puzzle.is_goal, layer)):
            return
        next_layer: Counter[Any] = Counter()
        for state, ways in layer.items():
            for _, reached in puzzle.moves(state):
                if reached not in seen:
                    next_layer[reached] += ways
        seen.update(next_layer)
        layer = next_layer
