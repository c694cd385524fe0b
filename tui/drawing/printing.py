"""A whole puzzle as plain text."""

from solvers.core.puzzle import AnyPuzzle
from tui.drawing.canvas import plain_text
from tui.drawing.kinds import painter_for
from tui.drawing.layers import renderer_for
from tui.drawing.scene import Scene

WIDTH = 76
"""With the rows' numbers, it fits in 80 columns."""


def as_text(puzzle: AnyPuzzle, scene: Scene | None = None) -> str:
    painter, scene = painter_for(puzzle), scene or Scene()
    zooms = (zoom for zoom in painter.zooms_for(scene) if not zoom.is_overview)
    chosen, *larger = (renderer_for(painter, scene, zoom) for zoom in zooms)
    if scene.route or scene.mark:  # these need room, but the largest tiles add only bulk
        chosen = [chosen, *(each for each in larger[:-1] if each.size[0] + each.zoom.gap[0] <= WIDTH)][-1]
    return "\n".join(plain_text(row).rstrip() for row in chosen.picture()).strip("\n")
