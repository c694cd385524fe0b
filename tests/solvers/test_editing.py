import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers import Heading, read_text, solve
from solvers.core.editing import EditError
from solvers.core.geometry import HEADINGS, all_cells
from solvers.core.search import search
from solvers.kinds import KINDS, judge_input, kind_of
from tests.helpers import FORK, board, maze
from tests.solvers.test_generating import STRICT_BOARDS, STRICT_MAZES


def changed(puzzle, name, cell, heading=Heading.NORTH):
    edits = kind_of(puzzle).edits
    return edits.changes[name](puzzle, edits.first_cursor(puzzle)._replace(cell=cell, heading=heading))


@pytest.mark.parametrize("kind", KINDS)
@given(rows=st.integers(1, 4), columns=st.integers(2, 4), rng=st.randoms(use_true_random=True))
def test_random_edits_are_saved_as_strict_input_and_read_back_the_same(kind, rows, columns, rng):
    puzzle, names = KINDS[kind].edits.blank(rows, columns), list(KINDS[kind].edits.changes)
    for name in rng.choices(names, [1 if name in "ST" else 9 for name in names], k=rng.randint(0, 80)):
        try:
            puzzle = changed(puzzle, name, rng.choice(all_cells(rows, columns)), rng.choice(HEADINGS))
        except EditError:
            continue
    text = judge_input([puzzle])
    assert STRICT_BOARDS.fullmatch(text) or STRICT_MAZES.fullmatch(text)
    assert read_text(text)[:2] == ([puzzle], [])
    assert solve(read_text(text).puzzles[0]).answer() == solve(puzzle).answer()
    goal = search(puzzle.problem())
    assert (puzzle.rows, puzzle.columns, solve(puzzle).route) == (rows, columns, goal and goal.route())


@pytest.mark.parametrize(
    ("name", "column", "plan"), [("wall", 2, "S##T"), ("wall", 3, "S..T"), ("S", 3, "..ST"), ("T", 2, "ST#.")]
)
def test_a_board_is_changed_at_the_cursor(name, column, plan):
    assert changed(board("S.#T"), name, (1, column)).plan == plan


def test_a_maze_is_changed_at_the_cursor():
    fork = maze(FORK)
    assert changed(fork, "F", (2, 2)).signposts[2, 2][Heading.NORTH] == "FLR"
    assert (1, 1) not in changed(fork, "R", (1, 1)).signposts
    assert changed(fork, "S", (1, 1), Heading.EAST).start == ((1, 1), Heading.EAST, True)
    assert changed(fork, "T", (3, 3)).goal == (3, 3)
    assert fork == maze(FORK)


@pytest.mark.parametrize(
    ("puzzle", "name", "why"),
    [
        (board("ST"), "wall", "cannot stand on S or T"),
        (board("ST"), "T", "cannot share a square"),
        (maze(FORK), "L", "going west from here would lead off"),
        (maze(FORK), "S", "going north from here would lead off"),
    ],
)
def test_a_change_that_is_not_valid_input_is_refused(puzzle, name, why):
    with pytest.raises(EditError, match=why):
        changed(puzzle, name, (1, 1))


def test_an_arrow_that_leads_off_a_maze_can_be_taken_down():
    assert changed(maze("2 1 N 2 2|1 1 NF *"), "F", (1, 1)).signposts == {}


def test_an_edited_maze_keeps_its_name():
    (named,) = read_text("第二个迷宫\n2 1 N 1 1\n0").puzzles
    assert changed(named, "T", (2, 1)).name == "第二个迷宫"
