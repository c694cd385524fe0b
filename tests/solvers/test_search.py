from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import solve
from solvers.analysis.coach import first_wasted_move
from solvers.core.progress import no_progress
from solvers.core.search import search
from solvers.monocycle.fast import routes as fast
from solvers.monocycle.fast.flatwave import FlatWaves
from solvers.monocycle.models import colour_ignored
from solvers.solution import RouteFinder, shortest_route
from tests.benchmarks.workloads import corner_to_corner, corridors, scattered, snake
from tests.helpers import FORK, board, boards, maze, moves_left, puzzles, wander

rngs = st.randoms(use_true_random=True)


def plain_route(puzzle, start):
    goal = search(replace(puzzle.problem(), start=start))
    return goal and goal.route()


@given(puzzles)
def test_every_route_is_legal_and_shortest(puzzle):
    solution = solve(puzzle)
    assert solution.length == moves_left(puzzle, puzzle.start)
    assert solution.route is None or puzzle.is_goal(puzzle.follow(solution.route).state)


@given(puzzles)
def test_the_route_is_the_first_in_the_alphabet(puzzle):
    route = solve(puzzle).route or ""
    for place, move in product(range(len(route)), "FLR"):
        state = puzzle.step(puzzle.follow(route[:place]).state, move)
        if move < route[place] and state:
            assert moves_left(puzzle, state) != len(route) - place - 1


@given(puzzles, rngs, st.integers(0, 20))
def test_the_tuned_searches_give_the_plain_route_from_any_state(puzzle, rng, moves):
    start = wander(puzzle, rng, moves).state
    assert shortest_route(puzzle, start) == plain_route(puzzle, start)


@given(boards(side=8), rngs)
def test_the_search_for_large_boards_gives_the_plain_route_too(puzzle, rng):
    start = wander(puzzle, rng, 12).state
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(fast, "MAX_AREA_TO_KEEP_WAVES", 0)
        assert shortest_route(puzzle, start) == plain_route(puzzle, start)


@given(boards(side=8))
def test_both_tuned_searches_can_let_any_colour_finish(puzzle):
    goal = search(colour_ignored(puzzle))
    flat = FlatWaves(puzzle, any_colour=True).time_from(puzzle.start, no_progress)
    assert fast.shortest_time(puzzle, any_colour=True) == flat == (goal and goal.depth)


@pytest.mark.parametrize("grid", [snake(61), corridors(55, Random(1)), scattered(52, Random(1))])
def test_large_boards_where_the_searches_hand_over(grid):
    puzzle = corner_to_corner(grid, cleared=6)
    route = plain_route(puzzle, puzzle.start)
    assert solve(puzzle).route == route
    assert fast.shortest_time(puzzle) == len(route)


def test_a_watch_can_cancel_a_large_search():
    def cancel(share):
        raise InterruptedError

    puzzle = corner_to_corner(snake(301))
    with pytest.raises(InterruptedError):
        shortest_route(puzzle, puzzle.start, cancel)


@given(puzzles, rngs, st.integers(0, 10))
def test_the_coach_agrees_with_brute_force(puzzle, rng, moves):
    ride = wander(puzzle, rng, moves)
    left = [moves_left(puzzle, visit.state) for visit in ride.path()]
    if left[0] is None or (left[-1] is not None and left[-1] + ride.depth == left[0]):
        expected = None
    elif left[-1] is None:
        expected = left.index(None), None
    else:
        expected = next(
            (made, made + rest - left[0]) for made, rest in enumerate(left) if made + rest > left[0]
        )
    slip = first_wasted_move(RouteFinder(puzzle), ride)
    assert (slip and (slip.before.depth + 1, slip.cost)) == expected


def test_the_coach_names_a_wasted_turn_and_a_point_of_no_return():
    street, fork = board("S....T"), maze(FORK)
    wasted, fatal = (
        first_wasted_move(RouteFinder(street), street.follow("RFLR")),
        first_wasted_move(RouteFinder(fork), fork.follow("FRR")),
    )
    assert (wasted.before.depth, wasted.move, wasted.cost) == (2, "L", 2)
    assert (fatal.before.depth, fatal.move, fatal.cost) == (1, "R", None)
