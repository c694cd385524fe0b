import pytest

from solvers import read_file
from tests.snapshot import assert_matches_snapshot
from tui.drawing.printing import as_text
from tui.session.library.collection import BUNDLE


@pytest.mark.parametrize("file", ["monocycle/heart", "abbott/three-answers", "abbott/colosseum"])
def test_a_printed_puzzle_looks_as_it_did(file):
    (puzzle,) = read_file(BUNDLE / f"{file}.in").puzzles
    assert_matches_snapshot(f"printed-{file.partition('/')[2]}", as_text(puzzle))
