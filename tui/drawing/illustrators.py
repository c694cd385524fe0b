"""The only list of illustrators: one for each kind of puzzle. Text starts without them."""

from typing import Any

from solvers.core.puzzle import AnyPuzzle
from tui.drawing.abbott.illustrator import MazeIllustrator
from tui.drawing.kinds import PAINTERS
from tui.drawing.monocycle.illustrator import BoardIllustrator
from tui.drawing.vector.illustrator import Illustrator

ILLUSTRATORS: dict[str, type[Illustrator[Any]]] = {"monocycle": BoardIllustrator, "abbott": MazeIllustrator}


def illustrator_for(puzzle: AnyPuzzle, scale: float = 0, is_layered: bool = False) -> Illustrator[Any]:
    """With no scale, it draws every detail."""
    kind = ILLUSTRATORS[puzzle.kind]
    return kind(puzzle, scale or kind.full_scale, PAINTERS[puzzle.kind].layers if is_layered else ())
