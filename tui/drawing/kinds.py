"""The only list of painters: one for each kind of puzzle."""

from typing import Any

from solvers.core.puzzle import AnyPuzzle
from tui.drawing.abbott.painter import MazePainter
from tui.drawing.monocycle.painter import BoardPainter
from tui.drawing.painter import Painter

PAINTERS: dict[str, type[Painter[Any]]] = {"monocycle": BoardPainter, "abbott": MazePainter}


def painter_for(puzzle: AnyPuzzle) -> Painter[Any]:
    return PAINTERS[puzzle.kind](puzzle)
