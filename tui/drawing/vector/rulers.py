"""Draws what stands beside a puzzle: its row and column numbers, and the title of one of five boards."""

from collections.abc import Iterator
from functools import lru_cache

from solvers.core.puzzle import AnyPuzzle
from tui.drawing.vector.shapes import PITCH, Point, Shape, Stamp
from tui.drawing.vector.svg import circle, text

SMALLEST_FONT, LARGEST_FONT = 10, 15
"""In pixels."""

# These are in letter heights.
DIGIT_WIDTH = 0.6
TITLE_WIDTH, TITLE_HEIGHT = 8, 2
COLUMN_NUMBERS_HEIGHT = 1.6


class Rulers:
    """The rulers of one puzzle at one scale."""

    def __init__(self, puzzle: AnyPuzzle, scale: float) -> None:
        self._puzzle = puzzle
        third_of_a_cell = PITCH * scale * 0.34
        font_pixels = min(LARGEST_FONT, max(SMALLEST_FONT, third_of_a_cell))
        self._font = round(font_pixels) / scale
        """The height of a letter, in the drawing's units."""
        self.title_width = TITLE_WIDTH * self._font

    def margin(self, has_title: bool) -> Point:
        """The room that the rulers need, to the left of the cells and above them."""
        left = 0.9 + DIGIT_WIDTH * len(str(self._puzzle.rows))
        above = COLUMN_NUMBERS_HEIGHT + (TITLE_HEIGHT if has_title else 0)
        return complex(left, above) * self._font

    def numbers(self, corner: Point) -> Iterator[Stamp]:
        """The row and column numbers, for cells whose top left corner is given."""
        font, every = self._font, self._spacing()
        for row in range(every, self._puzzle.rows + 1, every):
            at = corner + complex(-0.5 * font, (row - 0.5) * PITCH)
            yield Stamp(at, _number(row, font, "end"))
        for column in range(every, self._puzzle.columns + 1, every):
            at = corner + complex((column - 0.5) * PITCH, -0.85 * font)
            yield Stamp(at, _number(column, font, "middle"))

    def title(self, corner: Point, colour: str) -> Stamp:
        """A title such as "green down", with a dot of that colour."""
        font = self._font
        swatch = circle(0j, 0.55 * font, fill=colour, stroke="ink", stroke_width=font / 12)
        words = text(complex(font, 0), f"{colour} down", font, fill="ink")
        top_left = complex(-0.7, -0.7) * font
        bottom_right = complex(TITLE_WIDTH - 1, 0.7) * font
        above_the_numbers = corner + complex(0.6, -2.3) * font
        return Stamp(above_the_numbers, Shape(swatch + words, top_left, bottom_right))

    def _spacing(self) -> int:
        """Every how many cells a number stands, so that the numbers do not touch."""
        digits = len(str(max(self._puzzle.rows, self._puzzle.columns)))
        widest_number = (DIGIT_WIDTH * digits + 0.5) * self._font
        for every in 1, 2, 5:
            if every * PITCH > widest_number:
                return every
        return 10


@lru_cache(maxsize=1024)
def _number(number: int, size: float, anchor: str) -> Shape:
    svg = text(0j, str(number), size, fill="muted", text_anchor=anchor)
    # The box holds three digits, whether they end at the origin or are centred on it.
    top_left = complex(-2, -0.6) * size
    bottom_right = complex(1, 0.6) * size
    return Shape(svg, top_left, bottom_right)
