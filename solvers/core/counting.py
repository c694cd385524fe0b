"""Counts shortest routes. Two routes differ if their moves do, so an about-turn can be made in two ways."""

from collections import Counter
from collections.abc import Iterable, Iterator

from solvers.core.search import Problem, S


def ways_by_layer(problem: Problem[S]) -> Iterator[Counter[S]]:
    """Each layer of the search, with the number of shortest ways to each of its states."""
    layer = Counter([problem.start])
    seen = set(layer)
    while layer:
        yield layer
        next_layer: Counter[S] = Counter()
        for state, ways in layer.items():
            for _, reached in problem.moves(state):
                if reached not in seen:
                    next_layer[reached] = next_layer.get(reached, 0) + ways
        seen.update(next_layer)
        layer = next_layer


def shortest_routes(problem: Problem[S], layers: Iterable[Counter[S]] | None = None) -> tuple[int, int]:
    """The length and the number of the shortest routes, or two zeros. Give `layers` if you have them."""
    if layers is None:
        layers = ways_by_layer(problem)
    for length, layer in enumerate(layers):
        routes = sum(ways for state, ways in layer.items() if problem.is_goal(state))
        if routes:
            return length, routes
    return 0, 0
