"""The tuned searches of a board. `.ci/run` runs these compiled, uncompiled and under AddressSanitizer."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import solve
from solvers.core.geometry import HEADINGS
from solvers.core.progress import no_progress
from solvers.core.search import search
from solvers.monocycle.fast import backward, bitwave, routes
from solvers.monocycle.fast.backward import COMPILED, BackwardSearch
from solvers.monocycle.fast.build_name import build_name
from solvers.monocycle.judge_format import MAX_SIDE
from solvers.monocycle.models import colour_ignored
from solvers.monocycle.rules import COLOURS, Board, BoardState
from solvers.solution import RouteFinder
from tests.benchmarks.workloads import corner_to_corner, corridors, empty, scattered, snake, zigzag
from tests.helpers import TESTS, board, boards, run
from tests.solvers.oracle import plain_route

needs_compiled = pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")


def random_state(puzzle, rng):
    square = rng.choice([index for index, square in enumerate(puzzle.plan) if square in ".ST"])
    return BoardState(puzzle.cell_at(square), rng.choice(HEADINGS), rng.choice(COLOURS))


def in_corners(rows, columns):
    """An empty board with S and T in each pair of corners."""
    for start, target in permutations(sorted(set(product((0, rows - 1), (0, columns - 1)))), 2):
        grid = [["."] * columns for _ in range(rows)]
        grid[start[0]][start[1]], grid[target[0]][target[1]] = "S", "T"
        yield Board.from_rows(grid)


def cancel(share):
    raise InterruptedError


@pytest.fixture
def short_slices(monkeypatch):
    monkeypatch.setattr(backward, "STATES_BETWEEN_REPORTS", 50)


@given(boards(side=8), st.randoms(use_true_random=True))
def test_the_backward_search_gives_the_plain_route_from_random_states(puzzle, rng):
    tuned = BackwardSearch(puzzle)
    for state in random_state(puzzle, rng), random_state(puzzle, rng):
        route = plain_route(puzzle, state)
        assert tuned.route(state, no_progress) == route
        assert tuned.route(state, no_progress, limit=2) == (route and route[:2])


@given(boards(side=8), st.booleans())
def test_both_searches_give_the_plain_time_also_if_any_colour_may_finish(puzzle, any_colour):
    goal = search(colour_ignored(puzzle) if any_colour else puzzle.problem())
    spread = BackwardSearch(puzzle, any_colour)
    seconds = spread.seconds if spread.reaches(puzzle.start, no_progress) else None
    assert (
        seconds == bitwave.time_of_start(puzzle, bitwave.waves(puzzle, any_colour)) == (goal and goal.depth)
    )


@pytest.mark.parametrize(
    "size", [(1, 2), (2, 1), (2, 2), (1, 9), (9, 1), (4, 5), (1, 300), (300, 1)], ids=str
)
def test_awkward_shapes(size):
    rng = Random(1)
    for puzzle in in_corners(*size):
        tuned = BackwardSearch(puzzle)
        for state in puzzle.start, random_state(puzzle, rng):
            assert tuned.route(state, no_progress) == plain_route(puzzle, state)


@needs_compiled
def test_the_largest_board():
    """A way round the rim touches all four edges, and is short enough for the plain search."""
    rows = ["." * MAX_SIDE, *["." + "#" * (MAX_SIDE - 2) + "."] * (MAX_SIDE - 2), "." * MAX_SIDE]
    rim = corner_to_corner(list(map(list, rows)))
    assert solve(rim).route == plain_route(rim, rim.start)
    # Green needs 2,000 squares, not 1,998, and so one step back: east, south, west, south and east again.
    open_field = corner_to_corner(empty(MAX_SIDE))
    route = solve(open_field).route
    assert open_field.is_goal(open_field.follow(route).state)
    assert len(route) == routes.shortest_time(open_field) == 2005


@pytest.mark.parametrize("grid", [snake(53), corridors(51, Random(1)), zigzag(51)], ids=range(3))
def test_routes_longer_than_the_marks_count(grid):
    puzzle = corner_to_corner(grid)
    route = plain_route(puzzle, puzzle.start)
    assert len(route) > 250
    assert solve(puzzle).route == route
    assert routes.shortest_time(puzzle) == len(route)


def test_uncompiled_the_bit_waves_hand_over_a_long_route(monkeypatch):
    monkeypatch.setattr(routes, "COMPILED", False)
    monkeypatch.setattr(routes, "MAX_BIT_WAVES", 50)
    puzzle = corner_to_corner(snake(11))
    assert routes.shortest_time(puzzle) == len(plain_route(puzzle, puzzle.start)) > 50


@pytest.mark.parametrize(
    ("grid", "suits"), [(snake(25), True), (empty(151), True), (snake(151), False), (zigzag(151), False)]
)
def test_only_a_large_board_of_corridors_skips_the_bit_waves(grid, suits):
    assert routes._suits_bit_waves(corner_to_corner(grid)) == suits


@pytest.mark.parametrize("cell", [(0, 1), (1, 0), (2, 1), (1, 4), (1, 2), (-9, 1), (10**9, 1)], ids=str)
def test_a_state_that_is_not_on_a_free_square_never_reaches_the_kernel(cell):
    puzzle = board("S#T")
    with pytest.raises(ValueError, match="not a free square"):
        BackwardSearch(puzzle).route(puzzle.start._replace(cell=cell), no_progress)


def test_a_cancelled_search_is_carried_on_and_then_only_looked_up(short_slices):
    puzzle, shares = corner_to_corner(snake(51)), []
    finder = RouteFinder(puzzle)
    with pytest.raises(InterruptedError):
        finder.route(puzzle.start, lambda share: share > 0.5 and cancel(share))
    route = finder.route(puzzle.start, shares.append)
    assert route == plain_route(puzzle, puzzle.start)
    assert 0.5 < shares[0] < shares[-1] <= 1
    assert finder.next_move(puzzle.follow(route[:9]).state, cancel) == route[9]


def test_threads_can_share_a_search(short_slices):
    rng = Random(1)
    puzzle = corner_to_corner(scattered(51, rng), cleared=4)
    states = [puzzle.start, *(random_state(puzzle, rng) for _ in range(7))]
    alone, shared = BackwardSearch(puzzle), RouteFinder(puzzle)
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda state: shared.route(state, lambda share: time.sleep(0)), states))
    assert found == [alone.route(state, no_progress) for state in states]


@needs_compiled
@pytest.mark.parametrize("edited", ["kernel.py", "kernel.pxd"])
def test_a_build_is_not_used_once_the_kernel_is_edited(tmp_path, edited):
    def is_compiled():
        code = "from solvers.monocycle.fast.backward import COMPILED; print(COMPILED)"
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).strip()

    shutil.copytree(TESTS.parent / "solvers", tmp_path / "solvers")
    assert is_compiled() == "True"
    with (tmp_path / "solvers" / "monocycle" / "fast" / edited).open("a", encoding="utf-8") as source:
        source.write("# edited\n")
    assert is_compiled() == "False"


@pytest.mark.parametrize("setting", ["", "1"])
def test_the_version_says_whether_the_search_is_compiled(setting):
    result = run("--version", env=os.environ | {"MONOCYCLE_PURE_PYTHON": setting})
    is_built = find_spec(f"solvers.monocycle.fast.{build_name()}")
    assert (b"is compiled" if is_built and not setting else b"is not compiled") in result.stderr
