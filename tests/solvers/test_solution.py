from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from solvers import solve
from solvers.kinds import judge_answers
from solvers.solution import RouteFinder
from tests.helpers import LOOP, board, maze, moves_left, puzzles, wander
from tests.solvers.oracle import plain_route

rngs = st.randoms(use_true_random=True)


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
    assert RouteFinder(puzzle).route(start) == plain_route(puzzle, start)


@given(puzzles, rngs)
def test_one_finder_answers_many_questions_in_any_order(puzzle, rng):
    finder = RouteFinder(puzzle)
    for moves in 9, 0, 3, 1, 0:
        state = wander(puzzle, rng, moves).state
        route = plain_route(puzzle, state)
        assert finder.next_move(state) == (route[0] if route else None)
        assert finder.moves_left(state) == (None if route is None else len(route))
        assert finder.route(state) == route


@given(puzzles)
def test_the_quick_answer_is_the_answer_of_the_route(puzzle):
    assert list(judge_answers([puzzle])) == [solve(puzzle).answer()]


def test_answers_are_the_judges_text():
    assert solve(board("S....T")).answer(7) == "Case #7\nminimum time = 6 sec\n"
    assert solve(board("S#T")).answer() == "Case #1\ndestination not reachable\n"
    assert solve(maze(LOOP)).answer() == "Maze\n  (2,1) (1,1) (1,2) (2,2) (2,1)\n"
    assert solve(maze("1 1 N 1 2")).answer() == "Maze\n  No Solution Possible\n"
