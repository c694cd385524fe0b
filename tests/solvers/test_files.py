import pytest

from solvers.files import looks_like_puzzles
from tests.helpers import INPUT_CASES, TESTS


@pytest.mark.parametrize(
    "name", ["board-utf16", "board-title", "board-short-row", "maze-cr", "maze-bad-sign"]
)
def test_a_file_whose_first_puzzle_begins_properly_looks_like_puzzles(name):
    assert looks_like_puzzles((INPUT_CASES / f"{name}.in").read_bytes())


def test_a_head_that_is_cut_inside_a_character_still_looks_like_puzzles():
    assert looks_like_puzzles("A\n2 1 N 1 1\n0\n迷".encode()[:-1])


def test_other_files_do_not_look_like_puzzles():
    others = [
        *INPUT_CASES.glob("rule-*.out"),
        *TESTS.glob("programs/*.*"),
        *TESTS.parent.glob("docs/images/*"),
    ]
    others += [INPUT_CASES / "empty.in", INPUT_CASES / "board-only-terminator.in"]
    assert [path.name for path in others if looks_like_puzzles(path.read_bytes()[:4096])] == []
