"""A small grid of characters to draw on."""

from collections.abc import Collection, Iterable, Mapping
from itertools import groupby
from operator import itemgetter

from solvers.core.geometry import Heading

Ink = str
"""Names from `inks.py`, such as `floor trail`. Later names are laid over earlier ones."""

Run = tuple[str, Ink]
"""Some text in one ink."""
Line = tuple[Run, ...]
Picture = tuple[Line, ...]
Position = tuple[int, int]
"""The x and y of a character, counted from 0 at the top left."""

# These take a run apart. They are quicker than functions written in Python, and every character needs them.
_text_of = itemgetter(0)
_ink_of = itemgetter(1)

# Each of these three is indexed by a heading.
ARROWS = "↑→↓←"
POINTERS = "▲▶▼◀"
HOLLOW_POINTERS = "△▷▽◁"

_JUNCTIONS = " ╵╹╶╰┖╺┕┗╷│╿╭├┞┍┝┡╻╽┃┎┟┠┏┢┣╴╯┚─┴┸╼┶┺╮┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋"
"""The box-drawing characters, in an order that lets `junction` work out where each one is.

A character has up to four arms, each with a weight: 0 for no arm, `LIGHT` or `HEAVY`. Its index is
north + 3 * east + 9 * south + 27 * west. So ╰, with light arms to the north and east, is at 1 + 3 = 4.
"""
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
_JUNCTIONS_AS_PLUS = dict.fromkeys(_JUNCTIONS.strip(), "+")
_ASCII_BY_GLYPH = {glyph: plain for plain, glyphs in _GLYPHS_BY_ASCII.items() for glyph in glyphs}
TO_ASCII = str.maketrans(_JUNCTIONS_AS_PLUS | _ASCII_BY_GLYPH)
"""The table that replaces our glyphs under `--ascii`.

That option is for the many Chinese, Japanese and Korean terminals that draw these glyphs twice as wide.
"""


class Canvas:
    """A grid of characters. Its *paper* is the ink that lies under all that is written on it."""

    def __init__(self, width: int, height: int, paper: Ink = "", fill: str = " ") -> None:
        self.size = width, height
        self._paper = paper
        self._rows = [[(fill, paper)] * width for _ in range(height)]
        self._tints: dict[Position, Ink] = {}
        """The paper at each position that `tint` has changed."""

    def tint(self, positions: Iterable[Position], ink: Ink) -> None:
        """Clears some positions, and lays an ink over their paper. Later text is written on that."""
        for x, y in positions:
            self._tints[x, y] = f"{self._paper} {ink}"
            self.put(x, y, " ")

    def put(self, x: int, y: int, text: str, ink: Ink = "") -> None:
        """Writes text. Whatever falls outside the canvas is dropped."""
        width, height = self.size
        for column, character in enumerate(text, x):
            if 0 <= column < width and 0 <= y < height:
                paper = self._tints.get((column, y), self._paper)
                self._rows[y][column] = character, f"{paper} {ink}".strip()

    def put_lines(self, x: int, y: int, lines: Iterable[str], ink: Ink = "") -> None:
        for row, text in enumerate(lines, y):
            self.put(x, row, text, ink)

    def spoke(self, centre: Position, side: Heading) -> list[Position]:
        """The positions in a straight line from a centre to one side of the canvas, with both ends."""
        x, y = centre
        width, height = self.size
        if side == Heading.NORTH:
            return [(x, row) for row in range(y + 1)]
        if side == Heading.SOUTH:
            return [(x, row) for row in range(y, height)]
        if side == Heading.WEST:
            return [(column, y) for column in range(x + 1)]
        return [(column, y) for column in range(x, width)]

    def put_spokes(
        self,
        centre: Position,
        sides: Collection[Heading],
        ink: Ink = "",
        across: str = "━",
        down: str = "┃",
        weight: int = HEAVY,
    ) -> None:
        """Draws a line from a centre to each of these sides of the canvas. `weight` is that of the centre."""
        for side in sides:
            character = down if side in (Heading.NORTH, Heading.SOUTH) else across
            for x, y in self.spoke(centre, side):
                self.put(x, y, character, ink)
        if sides:
            self.put(*centre, junction(dict.fromkeys(sides, weight)), ink)

    def paste(self, x: int, y: int, picture: Picture) -> None:
        for row, runs in enumerate(picture, y):
            column = x
            for text, ink in runs:
                self.put(column, row, text, ink)
                column += len(text)

    def picture(self) -> Picture:
        return tuple(joined(row) for row in self._rows)


def joined(runs: Iterable[Run]) -> Line:
    """A line in which neighbouring runs of one ink are one run. Fewer runs are quicker to show."""
    longer_runs = []
    for ink, neighbours in groupby(runs, key=_ink_of):
        text = "".join(map(_text_of, neighbours))
        longer_runs.append((text, ink))
    return tuple(longer_runs)


def junction(arms: Mapping[Heading, int]) -> str:
    """The character with a `LIGHT` or `HEAVY` line from its centre to each of these sides."""
    return _JUNCTIONS[sum(weight * 3 ** int(side) for side, weight in arms.items())]


def line(text: str, ink: Ink = "") -> Line:
    """A line of text in one ink. Lines can be added together."""
    return ((text, ink),)


def trimmed(runs: Line, left: int, right: int) -> Line:
    """A line with `left` characters cut from its start, and `right` from its end."""
    end = length_of(runs) - right
    kept = []
    run_start = 0
    for text, ink in runs:
        keep_from = max(0, left - run_start)
        keep_until = max(0, end - run_start)
        if piece := text[keep_from:keep_until]:
            kept.append((piece, ink))
        run_start += len(text)
    return tuple(kept)


def length_of(runs: Line) -> int:
    return len(plain_text(runs))


def plain_text(runs: Line) -> str:
    return "".join(text for text, _ in runs)
