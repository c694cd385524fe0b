"""A small grid of characters to draw on."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby, product
from operator import itemgetter

from solvers.core.geometry import Heading

Ink = str
"""Names from `inks.py`, such as `floor trail`. Later names are laid over earlier ones."""

Line = tuple[tuple[str, Ink], ...]
Picture = tuple[Line, ...]
Point = tuple[int, int]
"""An x and a y."""

ARROWS = "↑→↓←"
POINTERS = "▲▶▼◀"
HOLLOW_POINTERS = "△▷▽◁"
_JUNCTIONS = " ╵╹╶╰┖╺┕┗╷│╿╭├┞┍┝┡╻╽┃┎┟┠┏┢┣╴╯┚─┴┸╼┶┺╮┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋"
"""Box-drawing characters, indexed by the weights of their arms as base-3 digits, north the lowest."""
LIGHT, HEAVY = 1, 2

_GLYPHS_BY_ASCII = {
    "^": "↑▲△",
    ">": "→▶▸▷",
    "v": "↓▼▾▽",
    "<": "←◀◁",
    "-": "─╶╴═▔▁—–╌",
    "=": "━╸╺╼╾",
    "|": "│╵╷┃╹╻╽╿║▏▕▎▊▐▌",
    "+": "┌┐└┘╔╗╚╝✓",
    "#": "▒█▀▄▂▃▅▆▇▉▋▍",
    "*": "★",
    "o": "●•",
    ".": "·…┄",
    ":": "┆",
    "x": "×✗",
}
TO_ASCII = str.maketrans(
    dict.fromkeys(_JUNCTIONS.strip(), "+")
    | {glyph: plain for plain, glyphs in _GLYPHS_BY_ASCII.items() for glyph in glyphs}
)
"""The table for `--ascii`: many Chinese, Japanese and Korean terminals draw our glyphs twice as wide."""


class Canvas:
    def __init__(self, width: int, height: int, paper: Ink = "", fill: str = " ") -> None:
        self.size, self.paper = (width, height), paper
        self.cells = [[(fill, paper)] * width for _ in range(height)]
        self.tints: dict[Point, Ink] = {}
        """The places that have another paper."""

    def tint(self, xs: Iterable[int], ys: Iterable[int], paper: Ink) -> None:
        """Lays another paper over a rectangle. Later text is written on it."""
        for x, y in product(xs, ys):
            self.tints[x, y] = paper
            self.put(x, y, " ")

    def put(self, x: int, y: int, text: str, ink: Ink = "") -> None:
        """Writes text. Whatever falls outside the canvas is dropped."""
        for column, character in enumerate(text, x):
            if 0 <= y < len(self.cells) and 0 <= column < len(self.cells[y]):
                paper = self.tints.get((column, y), self.paper)
                self.cells[y][column] = character, f"{paper} {ink}".strip()

    def put_lines(self, x: int, y: int, lines: Iterable[str], ink: Ink = "") -> None:
        for row, text in enumerate(lines, y):
            self.put(x, row, text, ink)

    def put_spokes(self, centre: Point, sides: Collection[Heading], ink: Ink = "") -> None:
        """Draws a heavy line from a point to each of these sides of the canvas."""
        (x, y), (width, height) = centre, self.size
        spokes = (x, 0, ["┃"] * y), (x, y, ["━" * width]), (x, y, ["┃"] * height), (0, y, ["━" * x])
        for side in sides:
            self.put_lines(*spokes[side], ink=ink)
        if sides:
            self.put(x, y, junction(dict.fromkeys(sides, HEAVY)), ink)

    def paste(self, x: int, y: int, picture: Picture) -> None:
        for row, runs in enumerate(picture, y):
            column = x
            for text, ink in runs:
                self.put(column, row, text, ink)
                column += len(text)

    def picture(self) -> Picture:
        return tuple(map(joined, self.cells))


def joined(runs: Iterable[tuple[str, Ink]]) -> Line:
    """A line in which neighbouring runs of one ink are one run. Fewer runs are quicker to show."""
    return tuple(("".join(map(itemgetter(0), alike)), ink) for ink, alike in groupby(runs, itemgetter(1)))


def junction(arms: Mapping[Heading, int]) -> str:
    """The character with a `LIGHT` or `HEAVY` line from its centre to each of these sides."""
    return _JUNCTIONS[sum(weight * 3 ** int(side) for side, weight in arms.items())]


def line(text: str, ink: Ink = "") -> Line:
    """A line in one ink. Lines can be added together."""
    return ((text, ink),)


def trimmed(runs: Line, left: int, right: int) -> Line:
    """A line with `left` characters cut from its start, and `right` from its end."""
    kept, end = [], len(plain_text(runs)) - right
    for text, ink in runs:
        if piece := text[max(0, left) : max(0, end)]:
            kept.append((piece, ink))
        left, end = left - len(text), end - len(text)
    return tuple(kept)


def plain_text(runs: Line) -> str:
    return "".join(text for text, _ in runs)
