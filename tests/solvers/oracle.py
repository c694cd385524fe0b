"""The plain search, which the tuned ones are held to."""

from dataclasses import replace

from solvers.core.search import search


def plain_route(puzzle, start):
    goal = search(replace(puzzle.problem(), start=start))
    return goal and goal.route()
