"""The quick reader of boards. A tidy board's rows, as they stand in the file, already are its plan."""

import re
from collections.abc import Iterator

from solvers.core.reading import Lines
from solvers.monocycle.judge_format import MAX_SIDE
from solvers.monocycle.rules import Board

_SIZE_LINE = re.compile(r"\s*([1-9][0-9]{0,3}) ([1-9][0-9]{0,3})\n")


def read_tidy_boards(lines: Lines) -> Iterator[Board]:
    """Boards until one is not simply rows of `#` and `.` with one `S` and one `T`."""
    text = lines.text
    while size := _SIZE_LINE.match(text, lines.position):
        rows, columns = int(size[1]), int(size[2])
        if max(rows, columns) > MAX_SIDE:
            return
        end = size.end() + rows * (columns + 1)
        # A character that is not ASCII becomes one "?", so the bytes stay in step with the text.
        body = text[size.end() : end].encode("ascii", "replace")
        # This slice takes the byte after the first row, and steps on by a whole line at a time.
        after_each_row = body[columns :: columns + 1]
        if after_each_row != b"\n" * rows:
            return
        # Without its walls and free squares, a tidy board is only a newline for each row, an S and a T.
        others = body.translate(None, b"#.")
        letters = others.translate(None, b"\n")
        if letters not in (b"ST", b"TS") or len(others) != rows + 2:
            return
        last_newline = end - 1
        lines.position = last_newline
        yield Board(text[size.end() : last_newline])
