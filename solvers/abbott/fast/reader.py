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
# The first word that begins with 0, and whether it is alone. With the 0 in front, `re` skips to it quickly.
_ZERO = re.compile(r"0(?<![0-9]0)( *\n)?")

_COORDINATES = {str(number): number for number in range(1, MAX_COORDINATE + 1)}
_KNOWN_CELLS: dict[str, dict[str, Cell]] = {row: {} for row in _COORDINATES}
_HEADINGS = dict(zip("NESW", HEADINGS, strict=True))
_SIGNS = {
    letter + turns: (int(heading), turns) for letter, heading in _HEADINGS.items() for turns in POSSIBLE_TURNS
}


def read_tidy_mazes(lines: Lines) -> Iterator[Maze]:
    """Mazes until one is written in an unusual way, or might need a warning or an error."""
    text = lines.text
    known_signs: dict[str, Signpost] = {}
    while start := _NAME_AND_START.match(text, lines.position):
        name, row, column, heading, goal_row, goal_column = start.groups()
        name = trimmed(name)
        zero = _ZERO.search(text, start.end())
        if not (zero and zero[1]) or plain_form(name) in ("", TERMINATOR) or LOST in name:
            return
        try:
            entrance, goal = _cell(row, column), _cell(goal_row, goal_column)
            signposts = _signposts(text[start.end() : zero.start()], known_signs)
        except (KeyError, ValueError):
            return
        lines.position = zero.end() - 1
        yield Maze(name, entrance, _HEADINGS[heading], goal, signposts)


def _signposts(body: str, known_signs: dict[str, Signpost]) -> dict[Cell, Signpost]:
    pieces = body.split("*", MAX_COORDINATE**2)
    if pieces.pop().strip():
        raise ValueError("a signpost with no star")
    signposts = {}
    for piece in pieces:
        row, column, signs = piece.split(None, 2)
        cell = _KNOWN_CELLS[row].get(column) or _cell(row, column)
        signposts[cell] = known_signs.get(signs) or known_signs.setdefault(signs, _signpost(signs))
    if len(signposts) < len(pieces):
        raise ValueError("two signposts in one place")
    return signposts


def _cell(row: str, column: str) -> Cell:
    return _KNOWN_CELLS[row].setdefault(column, (_COORDINATES[row], _COORDINATES[column]))


def _signpost(signs: str) -> Signpost:
    signpost = ["", "", "", ""]
    for sign in signs.split(None, 4):
        heading, turns = _SIGNS[sign]
        if signpost[heading]:
            raise ValueError("two signs for one heading")
        signpost[heading] = turns
    return tuple(signpost)
