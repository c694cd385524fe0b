"""The tricky grade, measured again here by the plain rules and the plain search."""

from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from random import Random
from statistics import mean

import pytest

from solvers import solve
from solvers.abbott.editing import switch_turn
from solvers.abbott.numbered import Numbering
from solvers.abbott.rules import walk
from solvers.abbott.traps import Traps, fewest_lures, survey_of, traps_along
from solvers.core.climbing import climb
from solvers.core.geometry import HEADINGS, MOVES, ahead, all_cells
from solvers.core.progress import no_progress
from solvers.core.search import Problem, layers, search
from solvers.generating import PuzzleSpec, SpecError, count_routes, generate, grade_of
from solvers.kinds import KINDS, judge_input
from solvers.monocycle.fast.backward import BackwardSearch
from solvers.monocycle.models import colour_ignored
from solvers.monocycle.rules import Board
from tui.session.library.collection import Library

GOAL = "goal"


def make(kind, size=None, difficulty="tricky", count=1, on_progress=no_progress):
    return list(generate(PuzzleSpec.parse(kind, size, difficulty), 1, count, on_progress))


def bundled(kind):
    cases = Library().bundled_cases()
    return [case.puzzle for case in cases if (case.puzzle.kind, case.entry.grade) == (kind, "tricky")]


def searchers_ratio(maze):
    """The states that a random searcher traces for each step of the route, from the easier end."""
    ways_on, ways_back = defaultdict(list), defaultdict(list)
    states = [maze.start]
    for state in states:
        for _, reached in maze.moves(state):
            end = GOAL if maze.is_goal(reached) else reached
            ways_on[state].append(end)
            ways_back[end].append(state)
            if end != GOAL and end not in states:
                states.append(end)
    rng = Random(1)

    def traced(ways, start, end):
        seen, stack = set(), [start]
        while (state := stack.pop()) != end:
            if state not in seen:
                seen.add(state)
                stack += rng.sample(ways[state], len(ways[state]))
        return len(seen)

    ends = (ways_on, maze.start, GOAL), (ways_back, GOAL, maze.start)
    return min(mean(traced(*end) for _ in range(200)) for end in ends) / solve(maze).length


def seconds_lost_near_the_obvious_roads(board):
    def distances(origin):
        def moves(cell):
            return [("F", ahead(cell, way)) for way in HEADINGS if board.is_free(ahead(cell, way))]

        spread = layers(Problem(origin, moves, lambda cell: False))
        return {visit.state: visit.depth for layer in spread for visit in layer}

    out, back = distances(board.start.cell), distances(board.goal)
    roads = {cell for cell in out if out[cell] + back[cell] == out[board.goal]}
    roads |= {visit.state.cell for visit in search(colour_ignored(board)).path()}
    near = roads | {ahead(cell, way) for cell in roads for way in HEADINGS}

    def moves_near(state):
        return [(move, reached) for move, reached in board.moves(state) if reached.cell in near]

    return search(replace(board.problem(), moves=moves_near)).depth - search(board.problem()).depth


def assert_tricky_maze(maze):
    assert count_routes(maze, no_progress) == 1
    assert all(len(turns) < 3 for _, turns in maze.signs())
    assert searchers_ratio(maze) >= 2.3  # The aim is 2.5, and this is a random sample.
    assert grade_of(maze) == "tricky"


def assert_tricky_board(board):
    assert count_routes(board, no_progress) == 1
    assert seconds_lost_near_the_obvious_roads(board) >= 6
    assert grade_of(board) == "tricky"


@pytest.mark.parametrize("size", ["4x4", "6x6", "4x9"])
def test_a_generated_maze_misleads_from_both_ends(size):
    for maze in make("abbott", size, count=2):
        assert f"{maze.rows}x{maze.columns}" == size
        assert not list(maze.likely_typos())
        assert_tricky_maze(maze)


@pytest.mark.parametrize("size", ["7x7", "9x9", "15x8"])
def test_a_generated_board_leaves_the_obvious_roads(size):
    for board in make("monocycle", size):
        assert f"{board.rows}x{board.columns}" == size
        assert board.plan.count("#") <= 0.35 * board.area
        assert_tricky_board(board)


@pytest.mark.parametrize(
    ("kind", "check"), [("monocycle", assert_tricky_board), ("abbott", assert_tricky_maze)]
)
def test_six_of_each_kind_are_bundled_small_ones_first(kind, check):
    puzzles = bundled(kind)
    areas = [puzzle.area for puzzle in puzzles]
    assert len(puzzles) == 6 and areas == sorted(areas)
    for puzzle in puzzles:
        check(puzzle)


def test_a_board_near_a_tricky_one_earns_the_grade_only_by_its_definition():
    (board,) = make("monocycle")
    verdicts = []
    for cell in all_cells(board.rows, board.columns)[::2]:
        if cell in (board.start.cell, board.goal):
            continue
        changed = KINDS["monocycle"].edits.changes["wall"](board, board.start._replace(cell=cell))
        has_one_route = count_routes(changed, no_progress) == 1
        assert has_one_route == bool(solve(changed).route and not BackwardSearch(changed).ties(changed.start))
        is_tricky = has_one_route and seconds_lost_near_the_obvious_roads(changed) >= 6
        assert (grade_of(changed) == "tricky") == is_tricky
        verdicts.append(is_tricky)
    assert set(verdicts) == {True, False}


def test_a_maze_loses_the_grade_by_a_second_route_or_a_sign_with_three_turns():
    (maze,) = make("abbott", "5x5")
    reasons = set()
    for state, _ in maze.signs():
        for move in MOVES:
            if not maze.contains(walk(state, move).cell):
                continue
            changed = switch_turn(maze, state, move)
            routes = count_routes(changed, no_progress)
            assert (survey_of(Numbering(changed).numbered()) is not None) == (routes == 1)
            if routes != 1 or len(changed.turns(state)) == 3:
                assert grade_of(changed) != "tricky"
                reasons.add(min(routes, 2))
    assert reasons == {0, 1, 2}


def traps_at_one_choice(length, trail_is_at, ends_in_a_choice):
    """A false trail leaves the route 0, 1, 2 at once. The right way's next choice is 5 from the goal."""
    trail = range(3, 3 + length)
    last_ways = (0, 1) if ends_in_a_choice else ()
    ways = [(1, 3), (2, 0), (), *((state + 1,) for state in trail[:-1]), last_ways]
    places = [(0, 9), (0, 5), (0, 0), *[trail_is_at] * length]
    return traps_along([0, 1, 2], ways, set(trail), places)


@pytest.mark.parametrize(("length", "score"), [(2, 0), (3, 3), (8, 8), (20, 8)])
def test_a_false_trail_counts_from_three_states_up_to_eight(length, score):
    assert traps_at_one_choice(length, (0, 7), ends_in_a_choice=False).trails == score


def test_a_lure_is_long_enough_leads_on_and_gets_nearer_than_the_right_way():
    assert traps_at_one_choice(4, (0, 4), ends_in_a_choice=True).lures == [0]
    assert traps_at_one_choice(3, (0, 4), ends_in_a_choice=True).lures == []
    assert traps_at_one_choice(4, (0, 4), ends_in_a_choice=False).lures == []
    assert traps_at_one_choice(4, (0, 5), ends_in_a_choice=True).lures == []


@pytest.mark.parametrize(
    ("forwards", "backwards"),
    [([1, 2], [1, 2]), ([7, 8], [7, 8]), ([4], [5]), ([5], [5]), ([0, 2, 3], [8]), ([1, 2, 9], [0])],
)
def test_a_player_meets_in_the_middle_where_that_passes_fewest_lures(forwards, backwards):
    passed = [
        sum(step < meeting for step in forwards) + sum(step < 10 - meeting for step in backwards)
        for meeting in range(11)
    ]
    assert fewest_lures(Traps(0, forwards), Traps(0, backwards), steps=10) == min(passed)


@pytest.mark.parametrize("size", ["4x4", "6x6", "9x9"])
def test_under_one_hard_maze_in_twenty_is_tricky(size):
    grades = [grade_of(maze) for maze in make("abbott", size, "hard", count=25)]
    assert grades.count("tricky") <= 1


def test_no_other_size_earns_the_grade():
    (board,) = make("monocycle", "7x15")
    one_more_wall = Board.from_rows(row + "#" for row in board.plan.split())
    assert (grade_of(board), grade_of(one_more_wall) == "tricky") == ("tricky", False)


@pytest.mark.parametrize(
    ("kind", "size", "refusal"),
    [
        ("abbott", "3x9", "a tricky maze is from 4x4 to 9x9: found 3x9"),
        ("abbott", "4x10", "a tricky maze is from 4x4 to 9x9: found 4x10"),
        ("monocycle", "6x7", "a tricky board is from 7x7 to 15x15: found 6x7"),
        ("monocycle", "16x15", "a tricky board is from 7x7 to 15x15: found 16x15"),
    ],
)
def test_another_size_is_refused(kind, size, refusal):
    with pytest.raises(SpecError, match=refusal):
        PuzzleSpec.parse(kind, size, "tricky")


@pytest.mark.parametrize(("kind", "digest"), [("monocycle", "60a4b6e5e1d1"), ("abbott", "dac98245bd6c")])
def test_a_seed_gives_the_same_puzzles_and_progress_never_goes_back(kind, digest):
    shares = []
    text = judge_input(make(kind, count=2, on_progress=shares.append))
    assert sha256(text.encode()).hexdigest()[:12] == digest
    assert shares == sorted(shares)
    assert shares[0] == 0 and 0.5 < shares[-1] < 1


def test_a_climb_crosses_level_ground_and_never_goes_down():
    heights = [0, 1, 1, 1, 2, 0, 9]
    assert climb(0, lambda place: place + 1, heights.__getitem__, 50, no_progress) == 4
    assert climb(0, lambda place: place + 1, heights.__getitem__, 50, no_progress, top_score=1) == 1
