"""Shares the screen between text and images. Text leaves holes, and is never painted over them again."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

HOLE = "\ue000"
"""The character that a widget draws where its image goes. It never reaches the terminal."""

PLACED_TEXT = re.compile(r"(?<=\x1b\[)(\d+);(\d+)H(.*?)(?=\x1b\[\d+;\d+H|\n|\Z)")
STYLE = re.compile(r"\x1b\[[\d;]*m|\x1b\].*?\x1b\\")


class Tile(NamedTuple):
    """A rectangle of the screen, in characters from 0."""

    x: int
    y: int
    width: int
    height: int


class Holes:
    """The places that are left to images. They are read from what is painted, so a dialog covers them."""

    def __init__(self) -> None:
        self.rows: defaultdict[int, int] = defaultdict(int)
        """For each row, a bit for each column."""

    def spared(self, painted: str) -> str:
        """Text for the terminal, changed so that it blanks a new hole and steps over an old one."""
        return PLACED_TEXT.sub(self._spare, painted)

    def _spare(self, placed: re.Match[str]) -> str:
        y, x, text = int(placed[1]) - 1, int(placed[2]) - 1, placed[3]
        if not self.rows[y] and HOLE not in text:
            return placed[0]
        parts = re.split(f"({HOLE}+)", text)
        for index, part in enumerate(parts):
            width = len(part) if index % 2 else cell_len(STYLE.sub("", part))
            span = ((1 << width) - 1) << x
            if index % 2:
                runs = _runs(self.rows[y], x, width)
                parts[index] = "".join(f"\x1b[{size}C" if is_old else " " * size for is_old, _, size in runs)
            self.rows[y] = self.rows[y] | span if index % 2 else self.rows[y] & ~span
            x += width
        return f"{placed[1]};{placed[2]}H{''.join(parts)}"

    def hold(self, tile: Tile) -> bool:
        span = ((1 << tile.width) - 1) << tile.x
        return all(self.rows[y] & span == span for y in range(tile.y, tile.y + tile.height))

    def within(self, tile: Tile) -> Iterator[Tile]:
        """The holes in a tile: all of it or, where it is partly covered, a piece of each row."""
        if self.hold(tile):
            yield tile
            return
        for y in range(tile.y, tile.y + tile.height):
            runs = _runs(self.rows[y], tile.x, tile.width)
            yield from (Tile(x, y, size, 1) for is_hole, x, size in runs if is_hole)


def _runs(bits: int, start: int, width: int) -> Iterator[tuple[int, int, int]]:
    """Each run of equal bits among some columns: the bit, its first column and its length."""
    for bit, run in groupby(range(start, start + width), lambda x: bits >> x & 1):
        columns = list(run)
        yield bit, columns[0], len(columns)
