"""Puzzles written on one line, Hypothesis strategies, and running the command."""

import csv
import subprocess
import sys
from math import inf
from pathlib import Path
from string import ascii_letters, digits

import pytest
from hypothesis import strategies as st

from solvers import read_text
from solvers.abbott.rules import Maze, MazeState, group_by_cell
from solvers.core.geometry import HEADINGS
from solvers.monocycle.rules import Board

TESTS = Path(__file__).parent
JUDGE_DATA = TESTS.parent.parent / "shared" / "judge-data"
INPUT_CASES = TESTS / "solvers" / "input-cases"
MONOCYCLE = [sys.executable, "-m", "tui"]

needs_judge_data = pytest.mark.skipif(
    not JUDGE_DATA.is_dir(), reason="the judge's samples are not beside the checkout"
)


def not_on_windows(reason):
    return pytest.mark.skipif(sys.platform == "win32", reason=reason)


needs_a_terminal = not_on_windows("Windows has no POSIX pseudo-terminal")


def input_cases():
    rows = csv.DictReader((INPUT_CASES / "expected.tsv").read_text().splitlines(), delimiter="\t")
    return [pytest.param(row, id=row["file"]) for row in rows]


def expected_answer(case):
    return (INPUT_CASES / case["answer"]).read_bytes().decode() if case["answer"] else ""


def board(rows):
    return Board("\n".join(rows.split()))


def maze(lines):
    """From a start line and signposts, with `|` between them."""
    file = read_text(f"Maze\n{lines}\n0".replace("|", "\n"))
    assert not file.error, file.error
    return file.puzzles[0]


LOOP = "2 1 N 2 1|1 1 NR *|1 2 ER *|2 2 SR *"
FORK = "3 2 N 1 3|1 1 NR *|1 2 EF *|2 1 WR *|2 2 NLR *|2 3 ER *"


def run(*arguments, given=b"", **options):
    return subprocess.run(
        [*MONOCYCLE, *map(str, arguments)], input=given, capture_output=True, timeout=120, **options
    )


@st.composite
def boards(draw, side=6):
    rng = draw(st.randoms(use_true_random=True))
    rows, columns = draw(
        st.tuples(st.integers(1, side), st.integers(1, side)).filter(lambda size: size != (1, 1))
    )
    squares = rng.choices("#...", k=rows * columns)
    for letter, index in zip("ST", rng.sample(range(len(squares)), 2), strict=True):
        squares[index] = letter
    return Board.from_rows(squares[row * columns :][:columns] for row in range(rows))


@st.composite
def mazes(draw, side=4):
    """Arrows may lead off the edge, and the entrance may be the goal."""
    rng = draw(st.randoms(use_true_random=True))
    rows, columns = draw(st.integers(2, side)), draw(st.integers(1, side))
    cells = [(row + 1, column + 1) for row in range(rows) for column in range(columns)]
    states = [MazeState(cell, heading) for cell in cells for heading in HEADINGS]
    signs = {state: "".join(rng.sample("FLR", rng.choice([0, 1, 2, 2, 3]))) for state in states}
    name = draw(st.text(digits + ascii_letters, min_size=1, max_size=20).filter(lambda name: name != "END"))
    return Maze(name, rng.choice(cells), rng.choice(HEADINGS), rng.choice(cells), group_by_cell(signs))


puzzles = st.one_of(boards(), mazes())


def all_distances(puzzle, start):
    """By relaxing every move until nothing changes, which is right in any order and needs no layers."""
    states, moves = [start], {}
    for state in states:
        if state not in moves:
            moves[state] = [reached for _, reached in puzzle.moves(state)]
            states += moves[state]
    known, before = dict.fromkeys(moves, inf) | {start: 0}, None
    while known != before:
        before = dict(known)
        for state, onward in moves.items():
            for reached in onward:
                known[reached] = min(known[reached], known[state] + 1)
    return known


def moves_left(puzzle, start):
    goals = [depth for state, depth in all_distances(puzzle, start).items() if puzzle.is_goal(state)]
    return min(goals, default=None)


def wander(puzzle, rng, moves):
    """Where some random legal moves lead. It stops at the goal or in a dead end."""
    visit = puzzle.follow("")
    for _ in range(moves):
        ways = [move for move, _ in puzzle.moves(visit.state)]
        if puzzle.is_goal(visit.state) or not ways:
            break
        visit = puzzle.follow(visit.route() + rng.choice(ways))
    return visit
