"""A small grid of characters to draw on."""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

Ink = str
"""Names from `inks.py`, such as `floor trail`. Later names are laid over earlier ones."""

Line = tuple[tuple[str, Ink], ...]
Picture = tuple[Line, ...]

GAUGE_WIDTH = 25

ARROWS = "↑→↓←"
POINTERS = "▲▶▼◀"
JUNCTIONS = " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"
"""Indexed by the sides that a line touches: 1 for north, 2 for east, 4 for south, 8 for west."""

_LIKENESSES = {
    "^": "↑▲",
    ">": "→▶▸",
    "v": "↓▼▾",
    "<": "←◀",
    "-": "─━╶╴╸╺═▔▁—–╌",
    "|": "│┃╵╷║▏▕▎▊▐▌",
    "+": "╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝✓",
    "#": "▒█▀▄▂▃▅▆▇▉▋▍",
    "*": "★",
    "o": "●•",
    ".": "·…",
    "x": "×✗",
}
TO_ASCII = str.maketrans({glyph: plain for plain, glyphs in _LIKENESSES.items() for glyph in glyphs})
"""Many Chinese, Japanese and Korean terminals draw these glyphs twice as wide as we lay them out."""


class Canvas:
    def __init__(self, width: int, height: int, paper: Ink = "", fill: str = " ") -> None:
        self.paper = paper
        self.cells = [[(fill, paper)] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, ink: Ink = "") -> None:
        """Whatever falls outside is dropped."""
        for column, character in enumerate(text, x):
            if 0 <= y < len(self.cells) and 0 <= column < len(self.cells[y]):
                self.cells[y][column] = character, f"{self.paper} {ink}".strip()

    def put_lines(self, x: int, y: int, lines: Iterable[str], ink: Ink = "") -> None:
        for row, text in enumerate(lines, y):
            self.put(x, row, text, ink)

    def paste(self, x: int, y: int, picture: Picture) -> None:
        for row, runs in enumerate(picture, y):
            column = x
            for text, ink in runs:
                self.put(column, row, text, ink)
                column += len(text)

    def picture(self) -> Picture:
        return tuple(
            tuple(("".join(map(itemgetter(0), run)), ink) for ink, run in groupby(row, itemgetter(1)))
            for row in self.cells
        )


def line(text: str, ink: Ink = "") -> Line:
    """A line in one ink. Lines can be added together."""
    return ((text, ink),)


def plain_text(runs: Line) -> str:
    return "".join(text for text, _ in runs)
