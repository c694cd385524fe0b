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
ROW_NUMBERS_PADDING = 0.9  # The room on both sides of a row's number, together.
ROW_NUMBER_X = -0.5  # Where a row's number ends, from the cells' left edge.
COLUMN_NUMBER_Y = -0.85  # The middle of a column's number, from the cells' top edge.
SPACE_BETWEEN_NUMBERS = 0.5
DOT_PLACE = 0.6 - 2.3j  # The centre of a title's dot, from the cells' corner. It is above the numbers.
DOT_RADIUS = 0.55
DOT_REACH = 0.7  # The radius, with room for the dot's rim.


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
        left = ROW_NUMBERS_PADDING + DIGIT_WIDTH * len(str(self._puzzle.rows))
        above = COLUMN_NUMBERS_HEIGHT + (TITLE_HEIGHT if has_title else 0)
        return complex(left, above) * self._font

    def numbers(self, corner: Point) -> Iterator[Stamp]:
        """The row and column numbers, for cells whose top left corner is given."""
        font = self._font
        spacing = self._spacing()
        for row in range(spacing, self._puzzle.rows + 1, spacing):
            middle_of_row = (row - 0.5) * PITCH
            at = corner + complex(ROW_NUMBER_X * font, middle_of_row)
            yield Stamp(at, _number(row, font, anchor="end"))
        for column in range(spacing, self._puzzle.columns + 1, spacing):
            middle_of_column = (column - 0.5) * PITCH
            at = corner + complex(middle_of_column, COLUMN_NUMBER_Y * font)
            yield Stamp(at, _number(column, font, anchor="middle"))

    def title(self, corner: Point, colour: str) -> Stamp:
        """A title such as "green down", with a dot of that colour."""
        font = self._font
        # The dot is at the shape's origin, and the words begin one letter height to its right.
        dot = circle(0j, DOT_RADIUS * font, fill=colour, stroke="ink", stroke_width=font / 12)
        words = text(complex(font, 0), f"{colour} down", font, fill="ink")
        top_left = complex(-DOT_REACH, -DOT_REACH) * font
        bottom_right = complex(TITLE_WIDTH - 1, DOT_REACH) * font
        return Stamp(corner + DOT_PLACE * font, Shape(dot + words, top_left, bottom_right))

    def _spacing(self) -> int:
        """Every how many cells a number stands, so that the numbers do not touch."""
        digits = len(str(max(self._puzzle.rows, self._puzzle.columns)))
        room_for_a_number = (DIGIT_WIDTH * digits + SPACE_BETWEEN_NUMBERS) * self._font
        for spacing in 1, 2, 5:
            if spacing * PITCH > room_for_a_number:
                return spacing
        return 10


@lru_cache(maxsize=1024)
def _number(number: int, size: float, anchor: str) -> Shape:
    svg = text(0j, str(number), size, fill="muted", text_anchor=anchor)
    # The box holds the digits, whether they end at the origin or are centred on it.
    width = DIGIT_WIDTH * len(str(number)) + SPACE_BETWEEN_NUMBERS
    top_left = complex(-width, -0.6) * size
    bottom_right = complex(width / 2, 0.6) * size
    return Shape(svg, top_left, bottom_right)
