"""Shares the screen between text and images.

A widget paints a special character, a hole, wherever its image goes. We blank a hole once, and from then on
make the cursor step over it, so that text never wipes out the image.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

HOLE = "\ue000"
"""The character that a widget draws where its image goes. It never reaches the terminal."""
RUN_OF_HOLES = re.compile(f"({HOLE}+)")
"""Because of the brackets, `split` returns the holes as well as the text between them."""

PLACED_TEXT = re.compile(
    r"""
    (?P<move> \x1b\[ (?P<row>\d+) ; (?P<column>\d+) H )    # a move of the cursor, counted from 1
    (?P<text> .*? )                                        # what is written there
    (?= \x1b\[\d+;\d+H | \n | \Z )                         # up to the next move, or the end of the line
    """,
    re.VERBOSE,
)
STYLE = re.compile(r"\x1b\[[\d;]*m|\x1b\].*?\x1b\\")
"""Matches the escape codes for a colour or a link, which take no room on the screen."""


class Tile(NamedTuple):
    """A rectangle of the screen, in characters from 0."""

    x: int
    y: int
    width: int
    height: int

    @property
    def columns(self) -> range:
        return range(self.x, self.x + self.width)

    @property
    def rows(self) -> range:
        return range(self.y, self.y + self.height)


class Holes:
    """Where the screen has holes now. This is read from all that is painted, so a dialog covers holes too."""

    def __init__(self) -> None:
        self._in_row: defaultdict[int, set[int]] = defaultdict(set)
        """For each row, the columns that are holes."""
        self.were_covered = False
        """Whether the text that was cut out last was painted over any hole."""

    def clear(self) -> None:
        self._in_row.clear()

    def cut_out(self, painted: str) -> str:
        """Notes the holes in some text for the terminal, and returns the text without them."""
        self.were_covered = False
        return PLACED_TEXT.sub(self._cut_out_of_row, painted)

    def contain(self, tile: Tile) -> bool:
        """Whether every character of a tile is a hole."""
        columns = tile.columns
        return all(self._in_row[y].issuperset(columns) for y in tile.rows)

    def within(self, tile: Tile) -> Iterator[Tile]:
        """The holes in a tile: all of it or, where text covers a part, the pieces left in each row."""
        if self.contain(tile):
            yield tile
            return
        for y in tile.rows:
            for is_hole, run in self._runs(y, tile.columns):
                if is_hole:
                    yield Tile(run[0], y, width=len(run), height=1)

    def _cut_out_of_row(self, placed: re.Match[str]) -> str:
        x, y = int(placed["column"]) - 1, int(placed["row"]) - 1
        involves_holes = self._in_row[y] or HOLE in placed["text"]
        if not involves_holes:
            return placed.group()
        result = placed["move"]
        for part in RUN_OF_HOLES.split(placed["text"]):
            if part.startswith(HOLE):
                columns = range(x, x + len(part))
                result += self._blank_or_step_over(y, columns)
                self._in_row[y].update(columns)
            else:
                columns = range(x, x + cell_len(STYLE.sub("", part)))
                result += part
                if not self._in_row[y].isdisjoint(columns):
                    self.were_covered = True
                self._in_row[y].difference_update(columns)
            x = columns.stop
        return result

    def _blank_or_step_over(self, y: int, columns: range) -> str:
        """What to send for some holes: spaces for the new ones, and a move to the right for the old."""
        result = ""
        for is_old, run in self._runs(y, columns):
            if is_old:
                result += f"\x1b[{len(run)}C"  # This moves the cursor to the right.
            else:
                result += " " * len(run)
        return result

    def _runs(self, y: int, columns: range) -> Iterator[tuple[bool, list[int]]]:
        """Splits some columns of a row into runs of holes and runs of text, and tells which each is."""
        holes = self._in_row[y]
        for is_hole, run in groupby(columns, key=lambda x: x in holes):
            yield is_hole, list(run)
