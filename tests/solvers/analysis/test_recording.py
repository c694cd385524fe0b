from collections import Counter, deque

import pytest
from hypothesis import given

from solvers import read_file, solve
from solvers.analysis.recording import Recording
from solvers.core.counting import shortest_routes
from solvers.core.progress import no_progress
from solvers.kinds import kind_of
from tests.helpers import JUDGE_DATA, all_distances, needs_judge_data, puzzles
from tui.session.library.collection import BUNDLE

LESSON_BOARD = read_file(BUNDLE / "monocycle" / "four-answers.in").puzzles[0]
LESSON_MAZE = read_file(BUNDLE / "abbott" / "three-answers.in").puzzles[0]


def recordings(puzzle):
    return [Recording(puzzle, model) for model in kind_of(puzzle).models]


def results(puzzle):
    return [recording.goal and recording.goal.depth for recording in recordings(puzzle)]


@needs_judge_data
def test_the_models_on_the_judges_sample():
    assert results(read_file(JUDGE_DATA / "monocycle-sample.in").puzzles[1]) == [49, 39, 27, None]


def test_the_models_all_disagree_on_the_lesson_puzzles():
    assert results(LESSON_BOARD) == [14, 5, 4, None]
    assert results(LESSON_MAZE) == [6, 4, None]


@given(puzzles)
def test_layers_and_tables_agree_with_brute_force(puzzle):
    recording, truth = recordings(puzzle)[0], all_distances(puzzle, puzzle.start)
    for depth in range(recording.last_depth + 1):
        moment = recording.at_depth(depth)
        assert {visit.state for visit in moment.frontier} == {
            state for state in truth if truth[state] == depth
        }
        cells = {state.cell for state in truth}
        tables = {visit.state: visit.depth for cell in cells for visit in moment.visits_to(cell)}
        assert tables == {state: truth[state] for state in truth if truth[state] <= depth}


@given(puzzles)
def test_single_steps_are_those_of_a_queue(puzzle):
    recording = recordings(puzzle)[0]
    queue, seen = deque([puzzle.start]), {puzzle.start}
    for taken in range(1, recording.layer_starts[-1] + 1):
        state, expected = queue.popleft(), {}
        for move in "FLR":
            reached = puzzle.step(state, move)
            if reached:
                expected[state.heading.after(move)] = reached, reached in seen
            if reached and reached not in seen:
                seen.add(reached)
                queue.append(reached)
        moment = recording.after(taken)
        attempts = recording.attempts(moment.last_taken)
        assert {way: (to, bool(seen_as)) for way, (to, seen_as) in attempts.items()} == expected
        assert [visit.state for visit in moment.frontier] == list(queue)


@given(puzzles)
def test_a_model_that_is_wrong_has_a_breach_or_a_discard_to_show(puzzle):
    route = solve(puzzle).route
    for recording in recordings(puzzle):
        if (recording.goal and recording.goal.depth) != (route and len(route)):
            assert recording.illegal_step() or recording.discard(route)


@given(puzzles)
def test_reach_is_where_the_rules_lead(puzzle):
    in_reach = kind_of(puzzle).reach(puzzle, no_progress)
    cells = {(row + 1, column + 1) for row in range(puzzle.rows) for column in range(puzzle.columns)}
    assert set(filter(in_reach, cells)) == {state.cell for state in all_distances(puzzle, puzzle.start)}


@pytest.mark.parametrize(
    ("puzzle", "model", "cell", "reason"),
    [
        (LESSON_BOARD, 1, (1, 3), "white down"),
        (LESSON_BOARD, 2, (1, 1), "turns without spending"),
        (LESSON_MAZE, 1, (2, 1), "arriving northbound, it may not go east"),
    ],
)
def test_a_simpler_route_is_marked_where_it_first_breaks_the_rules(puzzle, model, cell, reason):
    illegal_step = recordings(puzzle)[model].illegal_step()
    assert illegal_step.at.state.cell == cell
    assert reason in illegal_step.reason


def test_the_forgetful_search_shows_what_it_mistook():
    discard = recordings(LESSON_MAZE)[2].discard(solve(LESSON_MAZE).route)
    assert LESSON_MAZE.describe(discard.state) == "(2,3) east"
    assert LESSON_MAZE.describe(discard.mistaken_for.state) == "(2,3) south"


@given(puzzles)
def test_shortest_routes_are_counted_as_by_following_every_move(puzzle):
    recording, ends = Recording(puzzle, kind_of(puzzle).models[0]), Counter([puzzle.start])
    for _ in range(recording.goal.depth if recording.goal else 0):
        before, ends = ends, Counter()
        for state, count in before.items():
            ends.update({reached: count for _, reached in puzzle.moves(state)})
    expected = sum(count for state, count in ends.items() if puzzle.is_goal(state))
    assert shortest_routes(recording.problem)[1] == expected
