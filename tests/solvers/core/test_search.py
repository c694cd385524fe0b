from dataclasses import replace

from hypothesis import given

from solvers.core.search import layers, search
from tests.helpers import moves_left, puzzles


@given(puzzles)
def test_the_walk_back_gives_a_legal_shortest_route(puzzle):
    goal = search(puzzle.problem())
    assert (goal and len(goal.route())) == moves_left(puzzle, puzzle.start)
    assert not goal or puzzle.is_goal(puzzle.follow(goal.route()).state)


@given(puzzles)
def test_the_layers_are_the_queue_in_order(puzzle):
    taken = []
    search(replace(puzzle.problem(), is_goal=taken.append))
    assert [visit.state for layer in layers(puzzle.problem()) for visit in layer] == taken
