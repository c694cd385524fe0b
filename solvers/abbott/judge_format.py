"""The judge's input and output formats for Abbott's Revenge."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from solvers.abbott.rules import NO_SIGNS, Maze, Signpost, group_by_cell
from solvers.core.geometry import HEADINGS, Cell, Heading, cell_text
from solvers.core.reading import LOST, Lines, NumberedLine
from solvers.core.text import quoted

MAX_COORDINATE = 300
TERMINATOR = "END"
START_LINE = re.compile(r"([0-9]+)\s+([0-9]+)\s+([NESWnesw])\s+([0-9]+)\s+([0-9]+)")
START_FORM = "ROW COLUMN HEADING GOAL_ROW GOAL_COLUMN"
NO_ROUTE = "No Solution Possible"
CELLS_ON_A_LINE = 10

_WORD = re.compile(r"\*|[^\s*]+")
_SIGN = re.compile(r"[NESWnesw][FLRflr]*")
_cell_text = cache(cell_text)
"""The answers to a large file name the same few cells again and again, so their texts are kept."""


def read_maze(lines: Lines) -> Maze:
    return _MazeReader(lines).read()


def begins_a_maze(lines: Sequence[NumberedLine]) -> bool:
    below_the_name = lines[1:]
    return begins_with_start_line(below_the_name)


def ends_the_mazes(lines: Sequence[NumberedLine]) -> bool:
    _, text = lines[0]
    return is_terminator(text, following=lines[1:])


def is_terminator(text: str, following: Sequence[NumberedLine]) -> bool:
    """Whether a line ends the file. `END` always does, but `End` above a start line is a maze's name."""
    return text == TERMINATOR or (text.upper() == TERMINATOR and not begins_with_start_line(following))


def begins_with_start_line(lines: Sequence[NumberedLine]) -> bool:
    if not lines:
        return False
    _, text = lines[0]
    return bool(START_LINE.fullmatch(text))


def looks_like_a_signpost(text: str) -> bool:
    """Whether a line begins with two numbers, holds a sign and its star, or is a maze's closing 0."""
    two_numbers = r"^[0-9]+\s+[0-9]+\b"
    sign_and_star = r"\b[NESW][FLR]+\s*\*"
    closing_zero = r"^0$"
    return bool(re.search(f"{two_numbers}|{sign_and_star}|{closing_zero}", text))


class _MazeReader:
    """Reads one maze. Below the start line only the words count, wherever the lines break."""

    latest_word: re.Match[str]
    """The word that `each_word` gave last. The match also knows its line, and where in that it ends."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        # Lines come in their plain form, but the answer must repeat the name just as it was written.
        self.name_line, _ = next(iter(lines))
        self.name = lines.as_written
        self.signposts: dict[Cell, Signpost] = {}
        self.line = self.name_line
        self.words = self.each_word()

    def read(self) -> Maze:
        self.line, text = next(iter(self.lines), (self.name_line, ""))
        start = START_LINE.fullmatch(text)
        if not start:
            found = quoted(text) if text else f"the end of the {self.lines.noun}"
            raise self.error(f"expected {START_FORM} below the name {quoted(self.name)}; found {found}")
        if LOST in self.name:
            raise self.lines.error(
                self.name_line, f"the name {quoted(self.name)} has unreadable bytes, {LOST}"
            )
        row, column, heading, goal_row, goal_column = start.groups()
        entrance = self.coordinate(row, "a row"), self.coordinate(column, "a column")
        goal = self.coordinate(goal_row, "a row"), self.coordinate(goal_column, "a column")
        for word in self.words:
            if not word.strip("0"):  # A 0 closes the maze, and so does 00.
                break
            self.read_signpost(word)
        self.put_back_rest_of_line()
        return Maze(self.name, entrance, _heading(heading), goal, self.signposts)

    def read_signpost(self, word: str) -> None:
        if not word.isdigit():
            closing = f"the 0 that closes {quoted(self.name)}"
            raise self.error(f"expected a signpost's row, or {closing}; found {quoted(word)}")
        cell = self.coordinate(word, "a row"), self.coordinate(next(self.words), "a column")
        signpost = list(self.signposts.get(cell, NO_SIGNS))
        previous_line = self.line
        while (word := next(self.words)) != "*":
            # A number that begins a line is the next signpost's row, so this signpost has lost its star.
            if word.isdigit() and self.line != previous_line:
                message = f"expected a * to end the signpost at {cell_text(cell)}; found none"
                raise self.lines.error(previous_line, message)
            previous_line = self.line
            if not _SIGN.fullmatch(word):
                raise self.error(f"expected a sign (N, E, S or W, then F, L, R) or *; found {quoted(word)}")
            heading = _heading(word[0])
            if signpost[heading]:
                message = f"expected one {heading.letter} sign at {cell_text(cell)}, found another"
                self.lines.warn(self.line, f"{message}; their turns are merged")
            turns = signpost[heading] + word[1:].upper()
            signpost[heading] = "".join(dict.fromkeys(turns))  # This drops repeats, and keeps the order.
        self.signposts[cell] = _one_copy(tuple(signpost))

    def each_word(self) -> Iterator[str]:
        for number, text in self.lines:
            for word in _WORD.finditer(text):
                self.line, self.latest_word = number, word
                yield word[0]
        expected = f"expected a 0 to close the maze {quoted(self.name)}"
        raise self.lines.error(self.name_line, f"{expected}; found the end of the {self.lines.noun}")

    def put_back_rest_of_line(self) -> None:
        """Put back an `END` or a name that follows the closing 0 on its line.

        Anything else there is an error. Most likely it is a signpost for row 0, such as `0 3 NF *`.
        """
        text, end = self.latest_word.string, self.latest_word.end()
        if rest := text[end:].strip():
            following = self.lines.peek(1)
            if not (is_terminator(rest, following) or begins_with_start_line(following)):
                raise self.error(f"rows count from 1, and 0 closes a maze; found {quoted(rest)} after it")
            self.lines.put_back(characters_used=end)

    def coordinate(self, word: str, what: str) -> int:
        return self.lines.number(self.line, word, what, MAX_COORDINATE)

    def error(self, message: str) -> Exception:
        return self.lines.error(self.line, message)


@lru_cache(maxsize=2**16)
def _one_copy(signpost: Signpost) -> Signpost:
    """The cache gives back an earlier, equal signpost if it has one. So millions can share a few tuples."""
    return signpost


def _heading(letter: str) -> Heading:
    return HEADINGS["NESW".index(letter.upper())]


def write_maze(maze: Maze) -> str:
    row, column = maze.entrance
    goal_row, goal_column = maze.goal
    lines = [maze.name, f"{row} {column} {maze.heading.letter} {goal_row} {goal_column}"]
    for (row, column), signpost in maze.signposts.items():
        signs = [heading.letter + signpost[heading] for heading in HEADINGS if signpost[heading]]
        lines.append(" ".join([str(row), str(column), *signs, "*"]))
    return "\n".join([*lines, "0\n"])


def write_content(maze: Maze) -> str:
    """The maze with its size in place of its name, and its signposts and turns in order."""
    signs = {state: "".join(sorted(turns)) for state, turns in maze.signs()}
    return write_maze(replace(maze, name=f"{maze.rows} {maze.columns}", signposts=group_by_cell(signs)))


def write_answer(name: str, cells: Sequence[Cell] | None) -> str:
    if cells is None:
        return f"{name}\n  {NO_ROUTE}\n"
    words = list(map(_cell_text, cells))
    lines = [" ".join(words[at : at + CELLS_ON_A_LINE]) for at in range(0, len(words), CELLS_ON_A_LINE)]
    newline_and_indent = "\n  "
    return newline_and_indent.join([name, *lines]) + "\n"
