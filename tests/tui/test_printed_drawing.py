import pytest

from solvers import read_file
from tests.snapshot import assert_matches_snapshot
from tui.library import BUNDLE
from tui.painters import painter_for


@pytest.mark.parametrize("file", ["monocycle/heart", "abbott/three-answers", "abbott/colosseum"])
def test_a_printed_puzzle_looks_as_it_did(file):
    (puzzle,) = read_file(BUNDLE / f"{file}.in").puzzles
    assert_matches_snapshot(f"printed-{file.partition('/')[2]}", painter_for(puzzle).drawing())
