"""Draws the streets that a maze's lanes run on, with the blocks between them."""

from collections.abc import Callable, Iterator, Set
from functools import cache

from solvers.core.geometry import Cell
from tui.drawing.vector.shapes import PITCH, Point, Shape, Stamp, shape
from tui.drawing.vector.svg import path, square

ROUNDING = 18
OVERLAP = 0.6
"""Shapes that lie side by side overlap by this much, or a seam would show between them."""

SLAB = shape(PITCH / 2 + OVERLAP, square(side=PITCH + 2 * OVERLAP, fill="ground"))
BLOCK = shape(17, square(side=34, rx=12, fill="paper"))
CORNERS = (-1, -1), (-1, 1), (1, -1), (1, 1)
"""A cell's corners, each as a step down and a step right."""


def pavement(cells: list[Cell], paved: Set[Cell], centre_of: Callable[[Cell], Point]) -> Iterator[Stamp]:
    """One even surface over the paved cells, with a rounded outline, and a block wherever four meet."""
    for cell in cells:
        if cell in paved:
            yield Stamp(centre_of(cell), SLAB)
    for cell in cells:
        row, column = cell
        for down, right in CORNERS:
            outward = complex(right, down)
            corner = centre_of(cell) + outward * PITCH / 2
            # Three other cells share this corner: two beside the cell, and one diagonally across.
            paved_beside = [(row + down, column) in paved, (row, column + right) in paved]
            others_are_paved = all(paved_beside) and (row + down, column + right) in paved
            if cell in paved and not any(paved_beside):  # This is an outer corner of the pavement.
                yield Stamp(corner, _rounding(outward, "paper"))
            elif cell not in paved and others_are_paved:  # This is an inner corner.
                yield Stamp(corner, _rounding(outward, "ground"))
            elif others_are_paved and (down, right) == (1, 1):  # Of four cells, only one draws the block.
                yield Stamp(corner, BLOCK)


@cache
def _rounding(outward: Point, colour: str) -> Shape:
    """What covers the tip of a cell's corner, so that the corner looks round."""
    corner = 0j
    tip = outward * 2 * OVERLAP  # A slab reaches beyond its cell, and this must reach beyond the slab.
    along_one_edge = tip + complex(-outward.real, 0) * ROUNDING
    along_the_other = tip + complex(0, -outward.imag) * ROUNDING
    # "Q" draws a curve from the one edge to the other, which bulges towards the corner.
    outline = "M", tip, "L", along_one_edge, "Q", corner, along_the_other, "Z"
    return shape(ROUNDING + 2, path(*outline, fill=colour))
