"""From a puzzle and a scene to rows of inked text. Nothing here knows of Textual, or of colours."""

from typing import Any

from solvers.puzzle import AnyPuzzle
from tui.painters.abbott import MazePainter
from tui.painters.monocycle import BoardPainter
from tui.painters.painter import Painter

PAINTERS: dict[str, type[Painter[Any]]] = {"monocycle": BoardPainter, "abbott": MazePainter}


def painter_for(puzzle: AnyPuzzle) -> Painter[Any]:
    return PAINTERS[puzzle.kind](puzzle)
