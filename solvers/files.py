"""A whole file of puzzles: which kind it holds, and how far it could be read."""

import os
from collections.abc import Sequence
from typing import NamedTuple

import webencodings

from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import (
    MAX_BYTES,
    MAX_PUZZLES,
    InputError,
    Lines,
    NumberedLine,
    decode,
    read_bytes,
    too_large,
)
from solvers.core.text import quoted
from solvers.kinds import KINDS, AnyKind

STDIN = "<stdin>"


class PuzzleFile(NamedTuple):
    """What was read from one judge input."""

    puzzles: list[AnyPuzzle]
    """Every puzzle, or those before the error."""
    warnings: list[str]
    error: InputError | None = None

    def messages(self) -> list[str]:
        return [*self.warnings, str(self.error)] if self.error else self.warnings


def read_file(path: str | os.PathLike[str]) -> PuzzleFile:
    """Read a judge's input of either kind. A fault is reported in the result's `error`, not raised."""
    return _read_from(os.fspath(path), os.fspath(path))


def named_by(argument: str) -> tuple[str | int, str]:
    """The file that a command line names, and its name in messages. `-` is standard input."""
    return (0, STDIN) if argument == "-" else (argument, argument)


def read_argument(argument: str) -> PuzzleFile:
    return _read_from(*named_by(argument))


def _read_from(file: str | int, source: str) -> PuzzleFile:
    try:
        return read_text(decode(read_bytes(file, source), source), source)
    except InputError as error:
        return PuzzleFile([], [], error)


def read_text(text: str, source: str = "<text>") -> PuzzleFile:
    """Like `read_file`, for text that is already in hand. `source` names it in messages."""
    if len(text) > MAX_BYTES:
        return PuzzleFile([], [], too_large(source, MAX_BYTES))
    if "\0" in text:
        message = "expected text in UTF-8, or UTF-16 with a BOM; found a NUL character"
        return PuzzleFile([], [], InputError(source, None, message))
    lines = Lines(text.removeprefix("\ufeff"), source)
    puzzles: list[AnyPuzzle] = []
    try:
        kind = _find_kind(lines)
        for puzzle in kind.read(lines):
            if len(puzzles) == MAX_PUZZLES:
                return PuzzleFile([], [], lines.error(None, f"over the limit of {MAX_PUZZLES:,} puzzles"))
            puzzles.append(puzzle)
    except InputError as error:
        return PuzzleFile(puzzles, lines.warnings, error)
    if extra := lines.next():
        lines.warn(extra[0], f"expected nothing after {kind.terminator}; ignored {quoted(extra[1])} onward")
    return PuzzleFile(puzzles, lines.warnings)


def looks_like_puzzles(head: bytes) -> bool:
    """Whether a first puzzle begins in these, the first few KiB of a file. It may be cut off or broken."""
    text = webencodings.decode(head, "utf-8", "replace")[0]
    lines = Lines(text, "")
    try:
        return "\0" not in text and _find_kind(lines).begins(lines.peek(2))
    except InputError:
        return False


def _find_kind(lines: Lines) -> AnyKind:
    """The kind that the first lines show, after skipping a title."""
    head = lines.peek(3)
    forms = ", or ".join(kind.first_lines for kind in KINDS.values())
    if not head:
        raise lines.error(None, f"expected {forms}; found nothing")
    if kind := _kind_that_begins(head) or next((kind for kind in KINDS.values() if kind.ends(head)), None):
        return kind
    number, text = head[0]
    if kind := _kind_that_begins(head[1:]):
        lines.warn(number, f"expected a {kind.noun} first; skipped {quoted(text)} as a title")
        lines.next()
        return kind
    raise lines.error(number, f"expected {forms}; found {quoted(text)}")


def _kind_that_begins(lines: Sequence[NumberedLine]) -> AnyKind | None:
    # A maze may be named like a board's size, so the mazes are asked first.
    return next((kind for kind in reversed(KINDS.values()) if kind.begins(lines)), None)
