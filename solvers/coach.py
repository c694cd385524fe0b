"""Finds where a ride went wrong."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from math import inf

from solvers.geometry import Move
from solvers.puzzle import AnyPuzzle, AnyVisit
from solvers.search import Watch, unwatched
from solvers.solution import shortest_route


@dataclass(frozen=True)
class Slip:
    before: AnyVisit
    """Where the rider stood just before it."""
    move: Move
    cost: int | None
    """The time that this one move lost, or None if the goal could not be reached after it."""


def first_slip(puzzle: AnyPuzzle, ride: AnyVisit, watch: Watch = unwatched) -> Slip | None:
    """The point of no return if the ride can no longer finish, and otherwise the first move to lose time.

    None if no move is to blame: the ride is perfect so far, or the puzzle never had a route.
    """
    path = ride.path()

    @cache
    def best_total(moves_made: int) -> float:
        route = shortest_route(puzzle, path[moves_made].state, watch)
        return inf if route is None else moves_made + len(route)

    if best_total(ride.depth) == best_total(0):
        return None
    # The best total never falls along a ride, so bisection finds where it first gets this bad.
    too_much = inf if best_total(ride.depth) == inf else best_total(0) + 1
    slip = bisect_left(range(len(path)), too_much, key=best_total)
    cost = None if too_much == inf else int(best_total(slip) - best_total(0))
    return Slip(path[slip - 1], path[slip].move, cost)
