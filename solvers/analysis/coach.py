"""Finds where a ride went wrong."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from math import inf

from solvers.core.geometry import Move
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyVisit
from solvers.solution import RouteFinder


@dataclass(frozen=True)
class WastedMove:
    """A move that no shortest route makes."""

    before: AnyVisit
    """Where the rider stood just before it."""
    move: Move
    cost: int | None
    """The time that this one move lost, or None if the goal could not be reached after it."""


def first_wasted_move(
    finder: RouteFinder, ride: AnyVisit, on_progress: OnProgress = no_progress
) -> WastedMove | None:
    """The point of no return if the ride can no longer finish, and otherwise the first move to lose time.

    None if no move is to blame: the ride is perfect so far, or the puzzle never had a route.
    """
    path = ride.path()

    @cache
    def best_total(moves_made: int) -> float:
        """The length of the best ride that begins with this many of the player's moves."""
        left = finder.moves_left(path[moves_made].state, on_progress)
        return inf if left is None else moves_made + left

    def first_move_to_reach(total: float) -> int:
        """The number of the first move after which the best total is at least this."""
        # The best total never falls along a ride, so bisection can find that move.
        return bisect_left(range(len(path)), total, key=best_total)

    best_now = best_total(ride.depth)
    best_at_start = best_total(0)
    if best_now == best_at_start:
        return None
    can_finish = best_now < inf
    if can_finish:
        move_number = first_move_to_reach(best_at_start + 1)
        cost = int(best_total(move_number) - best_at_start)
    else:
        move_number = first_move_to_reach(inf)
        cost = None
    return WastedMove(before=path[move_number - 1], move=path[move_number].move, cost=cost)
