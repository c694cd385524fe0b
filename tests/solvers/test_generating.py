import re
from hashlib import sha256

import pytest

from solvers import read_file, solve
from solvers.abbott.rules import walk
from solvers.core.search import search
from solvers.generating import BY_LENGTH, PuzzleSpec, SpecError, generate, grade_of
from solvers.kinds import KINDS, judge_input
from solvers.monocycle import generator as board_generator
from solvers.monocycle.models import colour_ignored
from tui.session.library.collection import BUNDLE, Library

STRICT_BOARDS = re.compile(r"(?:(?:[1-9]|1[0-9]|2[0-5]) (?:[1-9]|1[0-9]|2[0-5])\n(?:[#.ST]+\n)+)+0 0\n")
STRICT_MAZES = re.compile(
    r"(?:[A-Za-z0-9]{1,20}\n[1-9] [1-9] [NESW] [1-9] [1-9]\n"
    r"(?:[1-9] [1-9] (?:[NESW][FLR]{1,3} )+\*\n)*0\n)+END\n"
)


def assert_strict(path):
    text, file = path.read_bytes().decode("ascii"), read_file(path)
    assert STRICT_BOARDS.fullmatch(text) or STRICT_MAZES.fullmatch(text), text
    assert not file.warnings and not file.error
    assert judge_input(file.puzzles) == text
    for maze in (puzzle for puzzle in file.puzzles if puzzle.kind == "abbott"):
        arrows = [walk(state, move) for state, turns in [(maze.start, "F"), *maze.signs()] for move in turns]
        assert all(1 <= coordinate <= 9 for state in arrows for coordinate in state.cell)


def make(kind, size=None, difficulty="hard", seed=1, count=3):
    return list(generate(PuzzleSpec.parse(kind, size, difficulty), seed, count))


@pytest.mark.parametrize("difficulty", BY_LENGTH)
@pytest.mark.parametrize(
    ("kind", "rows", "columns"),
    [("monocycle", 12, 12), ("monocycle", 25, 18), ("abbott", 9, 9), ("abbott", 4, 6)],
)
def test_puzzles_are_strict_solvable_and_of_the_size_asked(tmp_path, kind, rows, columns, difficulty):
    puzzles = make(kind, f"{rows}x{columns}", difficulty)
    (tmp_path / "made.in").write_text(judge_input(puzzles), newline="\n")
    assert_strict(tmp_path / "made.in")
    assert all(solve(puzzle).route and (puzzle.rows, puzzle.columns) == (rows, columns) for puzzle in puzzles)


def test_a_hard_board_is_long_and_green_makes_it_longer():
    for board in make("monocycle"):
        any_colour = search(colour_ignored(board)).depth
        assert any_colour >= 48
        assert search(board.problem()).depth >= any_colour + 10


def test_a_hard_maze_has_one_long_route_and_false_trails():
    for maze in make("abbott"):
        ways, seen, length = {maze.start: 1}, set(), 0
        while not any(map(maze.is_goal, ways)):
            earlier, ways, length = ways, {}, length + 1
            for state, count in earlier.items():
                for _, reached in maze.moves(state):
                    ways[reached] = ways.get(reached, 0) + count
        pending = [maze.start]
        while pending:
            fresh = {state for _, state in maze.moves(pending.pop()) if not maze.is_goal(state)} - seen
            seen |= fresh
            pending += fresh
        assert length >= 100
        assert sum(count for state, count in ways.items() if maze.is_goal(state)) == 1
        assert len(seen) >= 1.5 * length


@pytest.mark.parametrize(("kind", "digest"), [("monocycle", "ddbc3c6e52aa"), ("abbott", "43f4bb8f02d6")])
def test_a_seed_gives_the_same_puzzles_on_any_machine(kind, digest):
    assert sha256(judge_input(make(kind)).encode()).hexdigest()[:12] == digest
    assert make(kind, seed=-1) != make(kind)


@pytest.mark.parametrize(
    ("kind", "size"), [("monocycle", "1x2"), ("abbott", "1x2"), ("abbott", "301x2"), ("abbott", "0x3")]
)
def test_a_request_that_cannot_be_met_says_so(kind, size):
    with pytest.raises(SpecError):
        make(kind, size)


@pytest.mark.parametrize(
    ("size", "difficulty"),
    [
        ("1x1000", "medium"),
        ("1000x1", "easy"),
        ("2x300", "medium"),
        *(("60x70", level) for level in BY_LENGTH),
    ],
)
def test_long_and_large_boards_earn_their_grades(size, difficulty):
    for board in make("monocycle", size, difficulty, count=2):
        assert f"{board.rows}x{board.columns}" == size
        grade = board_generator.grade_for(board.rows, board.columns, difficulty)
        assert board_generator.shortfall(board, grade) == 0


@pytest.mark.parametrize(
    ("size", "difficulty", "easy_works"),
    [("1x501", "medium", True), ("3x1000", "hard", True), ("1x1", "hard", False)],
)
def test_a_refusal_gives_advice_that_works(size, difficulty, easy_works):
    with pytest.raises(SpecError, match="a size nearer to 12x12") as refusal:
        make("monocycle", size, difficulty)
    assert ("a lower difficulty" in str(refusal.value)) == easy_works
    assert not easy_works or make("monocycle", size, "easy")


def test_the_catalog_lists_every_bundled_file_once():
    library = Library()
    listed = sorted(BUNDLE / case.entry.file for case in library.bundled_cases())
    assert listed == sorted(BUNDLE.glob("*/*.in"))
    assert min(len(group.puzzles) for group in library.bundled[:2]) >= 20


@pytest.mark.parametrize("case", list(Library().bundled_cases()), ids=lambda case: case.entry.file)
def test_a_bundled_puzzle_is_strict_and_earns_its_grade(case):
    puzzle, grade = case.puzzle, case.entry.grade
    assert_strict(BUNDLE / case.entry.file)
    assert len(case.entry.scene) <= 78
    assert (solve(puzzle).route is None) == (grade == "no route") == (case.document.title == "No route")
    if grade in ("intro", "no route"):
        return
    assert (grade_of(puzzle) == "tricky") == (grade == "tricky")
    assert grade == "tricky" or KINDS[puzzle.kind].generator.earns(puzzle, grade)
    assert grade != "expert" or solve(puzzle).length >= 120


@pytest.mark.parametrize(
    ("file", "grade"),
    [
        ("monocycle/orchard", "easy"),
        ("monocycle/brambles", "hard"),
        ("monocycle/the-moat", ""),
        ("abbott/grand-tour", "expert"),
    ],
)
def test_a_puzzles_grade_is_found(file, grade):
    assert grade_of(*read_file(BUNDLE / f"{file}.in").puzzles) == grade
