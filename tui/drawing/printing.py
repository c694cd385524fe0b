"""A whole puzzle as plain text."""

from solvers.core.puzzle import AnyPuzzle
from tui.drawing.canvas import plain_text
from tui.drawing.kinds import painter_for
from tui.drawing.layers import renderer_for
from tui.drawing.scene import Scene

WIDTH = 76
"""With the rows' numbers, it fits in 80 columns."""


def as_text(puzzle: AnyPuzzle, scene: Scene | None = None) -> str:
    painter = painter_for(puzzle)
    scene = scene or Scene()
    zooms = [zoom for zoom in painter.zooms_for(scene) if not zoom.is_overview]
    if scene.mark:
        zooms = [zoom for zoom in zooms if painter.shows_numbers(zoom)]
    smallest, *larger_zooms = zooms
    chosen = renderer_for(painter, scene, smallest)
    if scene.route or scene.mark:
        # A route or a search reads better in larger tiles, but the very largest add only bulk.
        all_but_the_largest = larger_zooms[:-1]
        for zoom in all_but_the_largest:
            larger = renderer_for(painter, scene, zoom)
            width, _ = larger.size
            last_gap, _ = zoom.gap  # The size leaves out the gap after the last column, which is printed.
            if width + last_gap <= WIDTH:
                chosen = larger
    rows = (plain_text(row).rstrip() for row in chosen.picture())
    return "\n".join(rows).strip("\n")
