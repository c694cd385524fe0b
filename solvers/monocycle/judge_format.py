"""The judge's input and output formats for The Monocycle."""

import re
from collections.abc import Sequence

from solvers.core.reading import Lines, NumberedLine
from solvers.core.text import counted, quoted
from solvers.monocycle.rules import Board

MAX_SIDE = 1000
TERMINATOR = "0 0"
SIZE_LINE = re.compile(r"([0-9]+)\s+([0-9]+)")
LAST_LINE = re.compile(r"0+\s+0+")
NO_ROUTE = "destination not reachable"

_WALLS_OR_FREE = bytes(byte if byte in b"#\n" else ord(".") for byte in range(256))
"""A table for `translate` that keeps walls and newlines, and turns every other character into a dot."""
_VISIBLE_ASCII = frozenset(map(chr, range(ord("!"), ord("~") + 1)))


def begins_a_board(lines: Sequence[NumberedLine]) -> bool:
    if not lines:
        return False
    _, text = lines[0]
    return bool(SIZE_LINE.fullmatch(text)) and not ends_the_boards(lines)


def ends_the_boards(lines: Sequence[NumberedLine]) -> bool:
    _, text = lines[0]
    return bool(LAST_LINE.fullmatch(text))


def looks_like_a_row(text: str) -> bool:
    """Whether a line is only the usual squares, or an S or a T among squares of one other character."""
    squares = "".join(text.split())
    if squares == "#":
        return False  # A lone # is more likely an empty comment.
    if set(squares) <= set("#.STst"):
        return True
    if len(squares) <= 2:
        return False  # Two characters, such as "To", are more likely a word.
    unusual_characters = set(squares) - set("#.ST")
    end_letters = re.sub("[^ST]", "", squares)
    return len(unusual_characters) == 1 and end_letters in ("S", "T", "ST", "TS")


def read_board(lines: Lines) -> Board:
    size_line, text = next(iter(lines))
    size = SIZE_LINE.fullmatch(text)
    if not size:
        raise lines.error(size_line, f"expected a board's ROWS COLUMNS, or 0 0; found {quoted(text)}")
    rows = lines.number(size_line, size[1], "the number of rows", MAX_SIDE)
    columns = lines.number(size_line, size[2], "the number of columns", MAX_SIDE)

    body = lines.take(rows)
    texts = [text for _, text in body]
    widths = set(map(len, texts))
    if widths != {columns} or _has_a_space("".join(texts)):
        # Some row has spaces between its squares, or is wrong. So each row gets a closer look.
        texts = [
            _squares(lines, line, rows_read=rows_read, rows=rows, columns=columns)
            for rows_read, line in enumerate(body)
        ]
    if len(body) < rows:
        message = f"expected {counted(rows, 'row')}, but the {lines.noun} ends after {len(body)}"
        raise lines.error(size_line, message)

    typed = "\n".join(texts)

    def line_of(index: int) -> int:
        """The number of the file's line that holds this character of `typed`."""
        number, _ = body[index // (columns + 1)]
        return number

    # A small letter counts only on a board that lacks the capital.
    start_letter = "S" if "S" in typed else "s"
    target_letter = "T" if "T" in typed else "t"
    end_letters = start_letter + target_letter
    allowed = "#\n" + end_letters + _free_square(typed, end_letters)
    if stray := re.search(f"[^{re.escape(allowed)}]", typed):
        message = f"expected # for a wall and . for a free square; found {quoted(stray[0])}"
        raise lines.error(line_of(stray.start()), message)

    plan = bytearray(typed, "ascii").translate(_WALLS_OR_FREE)
    for letter, role in (start_letter, "start"), (target_letter, "target"):
        capital = letter.upper()
        if letter not in typed:
            raise lines.error(size_line, f"expected a {role}, {capital}, on this board; found none")
        first, last = typed.find(letter), typed.rfind(letter)
        if first != last:
            message = f"expected one {capital}, found {typed.count(letter)}; the last is the {role}"
            lines.warn(line_of(last), message)
        plan[last] = ord(capital)
    return Board(plan.decode())


def _has_a_space(text: str) -> bool:
    """Whether there is white space inside a text."""
    return len(text.split(maxsplit=1)) > 1


def _free_square(typed: str, end_letters: str) -> str:
    """The character for a board's free squares: a dot, or else the commonest one with no other meaning."""
    # On a board with no #, an unknown character may well stand for a wall, so it is not taken as free.
    if "." in typed or "#" not in typed:
        return "."
    candidates = _VISIBLE_ASCII.intersection(typed) - set("#" + end_letters)
    # Sorting makes a tie come out the same way in every run.
    return max(sorted(candidates), key=typed.count, default=".")


def _squares(lines: Lines, line: NumberedLine, *, rows_read: int, rows: int, columns: int) -> str:
    """A row without the spaces between its squares."""
    number, text = line
    if SIZE_LINE.fullmatch(text):
        raise lines.error(number, f"expected {counted(rows, 'row')}, found {quoted(text)} after {rows_read}")
    # `maxsplit` keeps a huge line from becoming millions of pieces.
    squares = "".join(text.split(maxsplit=columns))
    if len(squares) != columns:
        # `squares` may still hold the spaces beyond `maxsplit`, so its length is not the row's width.
        width = len(text) - sum(map(str.isspace, text))
        expected = f"expected a row of {counted(columns, 'square')}"
        raise lines.error(number, f"{expected}, found {width:,}: {quoted(text)}")
    return squares


def write_board(board: Board) -> str:
    return f"{board.rows} {board.columns}\n{board.plan}\n"


def write_answer(case: int, seconds: int | None) -> str:
    result = NO_ROUTE if seconds is None else f"minimum time = {seconds} sec"
    return f"Case #{case}\n{result}\n"
