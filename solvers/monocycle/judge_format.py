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


def begins_a_board(lines: Sequence[NumberedLine]) -> bool:
    return bool(lines and SIZE_LINE.fullmatch(lines[0][1])) and not ends_the_boards(lines)


def ends_the_boards(lines: Sequence[NumberedLine]) -> bool:
    return bool(LAST_LINE.fullmatch(lines[0][1]))


def looks_like_a_row(text: str) -> bool:
    """Whether a line is only the usual squares, or an S or a T among squares of one other character."""
    squares = "".join(text.split())
    others = set(squares) - set("#.ST")
    if others <= set("st"):
        return squares != "#"  # which is an empty comment
    return len(others) == 1 and len(squares) > 2 and re.sub("[^ST]", "", squares) in ("S", "T", "ST", "TS")


def read_board(lines: Lines) -> Board:
    size_line, text = next(iter(lines))
    size = SIZE_LINE.fullmatch(text)
    if not size:
        raise lines.error(size_line, f"expected a board's ROWS COLUMNS, or 0 0; found {quoted(text)}")
    rows = lines.number(size_line, size[1], "the number of rows", MAX_SIDE)
    columns = lines.number(size_line, size[2], "the number of columns", MAX_SIDE)

    body = lines.take(rows)
    texts = [text for _, text in body]
    if set(map(len, texts)) != {columns} or len("".join(texts).split(maxsplit=1)) > 1:
        texts = [_squares(lines, line, row, rows, columns) for row, line in enumerate(body)]
    if len(body) < rows:
        message = f"expected {counted(rows, 'row')}, but the {lines.noun} ends after {len(body)}"
        raise lines.error(size_line, message)

    typed = "\n".join(texts)
    start, target = (letter if letter in typed else letter.lower() for letter in "ST")
    if stray := re.search(f"[^#\n{start}{target}{re.escape(_free_square(typed, start + target))}]", typed):
        message = f"expected # for a wall and . for a free square; found {quoted(stray[0])}"
        raise lines.error(body[stray.start() // (columns + 1)][0], message)
    plan = bytearray(typed, "ascii").translate(_WALLS_OR_FREE)
    for used, letter, role in (start, "S", "start"), (target, "T", "target"):
        index = typed.rfind(used)
        if index < 0:
            raise lines.error(size_line, f"expected a {role}, {letter}, on this board; found none")
        if typed.find(used) < index:
            message = f"expected one {letter}, found {typed.count(used)}; the last is the {role}"
            lines.warn(body[index // (columns + 1)][0], message)
        plan[index] = ord(letter)
    return Board(plan.decode())


def _free_square(typed: str, start_and_target: str) -> str:
    """The one character for a board's free squares. With no # in sight, any but a dot may mean a wall."""
    if "." in typed or "#" not in typed:
        return "."
    others = [
        square for square in set(typed) if "!" <= square <= "~" and square not in "#" + start_and_target
    ]
    return max(sorted(others), key=typed.count, default=".")


def _squares(lines: Lines, line: NumberedLine, rows_read: int, rows: int, columns: int) -> str:
    """A row without the spaces between its squares."""
    number, text = line
    if SIZE_LINE.fullmatch(text):
        raise lines.error(number, f"expected {counted(rows, 'row')}, found {quoted(text)} after {rows_read}")
    squares = "".join(text.split(maxsplit=columns))
    if len(squares) != columns:
        width = len(text) - sum(map(str.isspace, text))
        expected = f"expected a row of {counted(columns, 'square')}"
        raise lines.error(number, f"{expected}, found {width:,}: {quoted(text)}")
    return squares


def write_board(board: Board) -> str:
    return f"{board.rows} {board.columns}\n{board.plan}\n"


def write_answer(case: int, seconds: int | None) -> str:
    result = NO_ROUTE if seconds is None else f"minimum time = {seconds} sec"
    return f"Case #{case}\n{result}\n"
