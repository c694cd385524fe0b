"""The only list of illustrators: one for each kind of puzzle.

It is apart from the painters in `kinds.py`, so that drawing in text need not import the illustrators.
"""

from typing import Any

from solvers.core.puzzle import AnyPuzzle
from tui.drawing.abbott.illustrator import MazeIllustrator
from tui.drawing.kinds import PAINTERS
from tui.drawing.monocycle.illustrator import BoardIllustrator
from tui.drawing.vector.illustrator import Illustrator

ILLUSTRATORS: dict[str, type[Illustrator[Any]]] = {"monocycle": BoardIllustrator, "abbott": MazeIllustrator}


def illustrator_for(puzzle: AnyPuzzle, scale: float = 0, is_layered: bool = False) -> Illustrator[Any]:
    """A puzzle's illustrator. If no scale is given, it has one at which every detail can be read."""
    illustrator_class = ILLUSTRATORS[puzzle.kind]
    scale = scale or illustrator_class.full_scale
    layers = PAINTERS[puzzle.kind].layers if is_layered else ()
    return illustrator_class(puzzle, scale, layers)
