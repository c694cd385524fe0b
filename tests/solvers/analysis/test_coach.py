from hypothesis import given
from hypothesis import strategies as st

from solvers.analysis.coach import first_wasted_move
from solvers.solution import RouteFinder
from tests.helpers import FORK, board, maze, moves_left, puzzles, wander


@given(puzzles, st.randoms(use_true_random=True), st.integers(0, 10))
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
