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
        end = size.end() + rows * (columns + 1)
        body = text[size.end() : end].encode("ascii", "replace")
        line_ends = b"\n" * rows
        others = body.translate(None, b"#.")
        if (
            max(rows, columns) > MAX_SIDE
            or body[columns :: columns + 1] != line_ends
            or len(others) != rows + 2
            or others.translate(None, b"\n") not in (b"ST", b"TS")
        ):
            return
        lines.position = end - 1
        yield Board(text[size.end() : end - 1])
