"""The quick reader of mazes. Reading is the larger cost: a maze has few states and many words.

A file repeats the same few places and the same few thousand sets of signs. So each maze is cut out whole,
each signpost is cut in three, and the pieces are looked up. A piece is checked only when it is first seen.
"""

import re
from collections.abc import Iterator

from solvers.abbott.fast.routes import POSSIBLE_TURNS
from solvers.abbott.judge_format import MAX_COORDINATE, TERMINATOR
from solvers.abbott.rules import Maze, Signpost
from solvers.core.geometry import HEADINGS, Cell
from solvers.core.reading import LOST, Lines, plain_form
from solvers.core.text import trimmed

_NAME_AND_START = re.compile(r"\s*(\S.*)\n\s*([0-9]+) ([0-9]+) ([NESW]) ([0-9]+) ([0-9]+) *(?=\n)")
_ZERO = re.compile(r"0(?<![0-9]0)(?P<line_end> *\n)?")
"""A 0 with no digit before it. If its line ends there, it is the 0 that closes a maze.

The pattern looks behind only after it has the 0, because `re` skips quickly to a fixed first character.
"""

# A word that is missing from these tables raises KeyError, which leaves its maze to the careful reader.
_COORDINATES = {str(number): number for number in range(1, MAX_COORDINATE + 1)}
_KNOWN_CELLS: dict[str, dict[str, Cell]] = {row: {} for row in _COORDINATES}
"""The cells that have been read so far, by the words for their row and then their column."""
_HEADINGS = dict(zip("NESW", HEADINGS, strict=True))
_SIGNS = {
    letter + turns: (int(heading), turns)  # A plain int is quicker as an index than a Heading.
    for letter, heading in _HEADINGS.items()
    for turns in POSSIBLE_TURNS
}
"""The heading and the turns of every sign that can be written, such as `NLR`."""


def read_tidy_mazes(lines: Lines) -> Iterator[Maze]:
    """Mazes until one is written in an unusual way, or might need a warning or an error."""
    text = lines.text
    known_signs: dict[str, Signpost] = {}
    while start := _NAME_AND_START.match(text, lines.position):
        name, row, column, heading, goal_row, goal_column = start.groups()
        name = trimmed(name)
        zero = _ZERO.search(text, start.end())
        if not (zero and zero["line_end"]):
            return
        if plain_form(name) in ("", TERMINATOR) or LOST in name:
            return
        try:
            entrance, goal = _cell(row, column), _cell(goal_row, goal_column)
            signposts = _signposts(text[start.end() : zero.start()], known_signs)
        except (KeyError, ValueError):
            return
        lines.position = zero.end() - 1  # Reading goes on from the newline after the 0.
        yield Maze(name, entrance, _HEADINGS[heading], goal, signposts)


def _signposts(body: str, known_signs: dict[str, Signpost]) -> dict[Cell, Signpost]:
    # No tidy maze has more signposts than places. The limit spares a huge text millions of pieces.
    pieces = body.split("*", maxsplit=MAX_COORDINATE**2)
    after_last_star = pieces.pop()
    if after_last_star.strip():
        raise ValueError("a signpost with no star")
    signposts = {}
    for piece in pieces:
        row, column, signs = piece.split(None, 2)
        # `_cell` alone would give the same, but a look-up is quicker than a call.
        cell = _KNOWN_CELLS[row].get(column) or _cell(row, column)
        signpost = known_signs.get(signs)
        if signpost is None:
            signpost = known_signs[signs] = _signpost(signs)
        signposts[cell] = signpost
    if len(signposts) < len(pieces):
        raise ValueError("two signposts in one place")
    return signposts


def _cell(row: str, column: str) -> Cell:
    return _KNOWN_CELLS[row].setdefault(column, (_COORDINATES[row], _COORDINATES[column]))


def _signpost(signs: str) -> Signpost:
    signpost = ["", "", "", ""]
    # Whatever follows a fourth sign stays in one piece, and fails below.
    for sign in signs.split(None, len(HEADINGS)):
        heading, turns = _SIGNS[sign]
        if signpost[heading]:
            raise ValueError("two signs for one heading")
        signpost[heading] = turns
    return tuple(signpost)
