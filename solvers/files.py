"""A whole file of puzzles: which kind it holds, and how far it could be read."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import MAX_PUZZLES, InputError, Lines, NumberedLine, decode, located, read_bytes
from solvers.core.text import quoted
from solvers.kinds import KINDS, AnyKind, kind_of

MAX_LINES_ABOVE = 50
STDIN = "<stdin>"

# A sample may stand in a source comment or on a Markdown page.
_COMMENT_MARK = re.compile(r"//+!?|[*#;%]+|--|>")
_END_OF_SAMPLE = re.compile(r"\*+/|```|~~~|\"\"\"|'''|-->|</pre>|#endif")


class PuzzleFile(NamedTuple):
    """What was read from one judge input."""

    puzzles: list[AnyPuzzle]
    """Every puzzle, or those before the error."""
    warnings: list[str]
    error: InputError | None = None


def read_file(path: str | os.PathLike[str]) -> PuzzleFile:
    """Read a judge's input of either kind. A fault is reported in the result's `error`, not raised."""
    name = os.fspath(path)
    return _read(lambda: decode(read_bytes(name, name), name))


def named_by(argument: str) -> tuple[str | int, str]:
    """The file that a command line names, and its name in messages. `-` is standard input."""
    return (0, STDIN) if argument == "-" else (argument, argument)


def read_argument(argument: str) -> PuzzleFile:
    file, source = named_by(argument)
    return _read(lambda: decode(read_bytes(file, source), source))


def read_text(text: str, source: str = "<text>") -> PuzzleFile:
    """Read a string as `read_file` reads a file. `source` names it in messages."""
    return _read(lambda: Lines(text, source))


def _read(open_lines: Callable[[], Lines]) -> PuzzleFile:
    try:
        return _FileReader(open_lines()).read()
    except InputError as error:
        return PuzzleFile([], [], error)


def looks_like_puzzles(head: bytes) -> bool:
    """Whether a first puzzle begins in these, the first few KiB of a file. It may be cut off or broken."""
    try:
        reader = _FileReader(decode(head, ""))
    except InputError:
        return False
    return reader.kind.begins(reader.lines.peek(2))


def holds_only_puzzles(data: bytes) -> bool:
    """Whether a file is judge input from its first line to its last, with no title, comment or error."""
    try:
        reader = _FileReader(decode(data, ""))
    except InputError:
        return False
    return not reader.read().error and not reader.other_text


def with_case_replaced(text: str, index: int, puzzle: AnyPuzzle) -> str:
    """A text with another puzzle in place of `puzzles[index]`. Raises InputError if it has no such case."""
    reader = _FileReader(Lines(text, "<text>"))
    lines = reader.lines
    ends = [lines.position, *(lines.position for _ in islice(reader.puzzles(), index + 1))]
    if len(ends) <= index + 1 or reader.kind.name != puzzle.kind:
        raise lines.error(None, f"expected a {kind_of(puzzle).noun} as case {index + 1}; found none")
    old = lines.text[ends[index] : ends[index + 1]]
    start = ends[index + 1] - len(old.lstrip().removeprefix(lines.mark).lstrip(" "))
    end = ends[index] + len(old.rstrip())
    new = reader.kind.write(puzzle).rstrip().replace("\n", f"\n{lines.mark} " if lines.mark else "\n")
    changed = lines.text[:start] + new + lines.text[end:]
    if text.startswith("\ufeff"):
        changed = "\ufeff" + changed
    return changed.replace("\n", "\r\n") if "\r\n" in text else changed


class _FileReader:
    """A reader that stands at a text's first puzzle. Making one raises InputError if there is none."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.other_text: list[NumberedLine] = []
        """What stands around the puzzles, as far as it has been seen."""
        self.kind = self.skip_to_puzzles()
        self.first_line = lines.peek(1)[0][0]
        if lines.mark:
            self.other_text.append((self.first_line, lines.mark))

    def skip_to_puzzles(self) -> AnyKind:
        """Skip prose, but nothing that may be a broken puzzle. Returns the kind that begins below it."""
        lines, above = self.lines, self.other_text
        while len(above) <= MAX_LINES_ABOVE and (head := lines.peek(1)):
            number, text = head[0]
            mark = found[0] if (found := _COMMENT_MARK.match(text)) else ""
            for tried_mark in "", mark:
                lines.mark = tried_mark
                if kind := _kind_beginning(lines.peek(2), may_be_empty=not above):
                    return kind
            lines.mark = ""
            lines.take(1)
            unmarked = text.removeprefix(mark).lstrip()
            above.append((number, text))
            if any(kind.looks_like_a_part(form) for kind in KINDS.values() for form in (text, unmarked)):
                raise _no_puzzle(lines, above[-2:])
        raise _no_puzzle(lines, above[:1])

    def read(self) -> PuzzleFile:
        lines, error = self.lines, None
        puzzles: list[AnyPuzzle] = []
        try:
            puzzles.extend(islice(self.puzzles(), MAX_PUZZLES + 1))
            self.other_text += lines.peek(1)
        except InputError as fault:
            error = fault
        if len(puzzles) > MAX_PUZZLES:
            return PuzzleFile([], [], lines.error(None, f"over the limit of {MAX_PUZZLES:,} puzzles"))
        if self.other_text:
            number, text = self.other_text[0]
            read = f"read only lines {self.first_line} to {lines.line_number}"
            message = f"expected nothing but puzzles, found {quoted(text)}; {read}"
            lines.warnings.insert(0, located(lines.source, number, "warning", message))
        return PuzzleFile(puzzles, lines.warnings, error)

    def puzzles(self) -> Iterator[AnyPuzzle]:
        """Each puzzle in turn. The quick reader takes all that it can, and leaves the rest to the careful."""
        kind, lines = self.kind, self.lines
        while True:
            if not lines.mark:
                yield from kind.read_tidy(lines)
            if not (head := lines.peek(2)):
                return
            if kind.ends(head):
                lines.take(1)
                return
            rest = head[0][1].removeprefix(kind.terminator).lstrip()
            if _END_OF_SAMPLE.match(rest) and not kind.begins(head):
                return
            yield kind.read(lines)


def _kind_beginning(head: list[NumberedLine], may_be_empty: bool) -> AnyKind | None:
    """The kind whose input begins on the first of these lines. An empty input is only its terminator."""
    # A maze may be named like a board's size or terminator, so the mazes are asked first.
    for kind in reversed(KINDS.values()):
        if kind.begins(head) or (may_be_empty and head and kind.ends(head)):
            return kind
    return None


def _no_puzzle(lines: Lines, suspects: list[NumberedLine]) -> InputError:
    """The error for a text in which no puzzle begins. It blames a line of numbers, if there is one."""
    expected = "expected " + ", or ".join(kind.first_lines for kind in KINDS.values())
    if not suspects:
        return lines.error(None, f"{expected}; found nothing")
    (number, text), *_ = [line for line in suspects if re.match(r"\W*[0-9]", line[1])] or suspects[-1:]
    below = f" below {quoted(suspects[0][1])}" if number > suspects[0][0] else ""
    return lines.error(number, f"{expected}; found {quoted(text)}{below}")
