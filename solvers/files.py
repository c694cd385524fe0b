"""A whole file of puzzles: which kind it holds, and how far it could be read."""

import os
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solvers.core import pasted
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import (
    MAX_PUZZLES,
    InputError,
    Lines,
    NumberedLine,
    checked,
    decode,
    located,
    read_bytes,
)
from solvers.core.text import quoted
from solvers.kinds import KINDS, AnyKind, kind_of

MAX_LINES_ABOVE = 50
STDIN = "<stdin>"


class PuzzleFile(NamedTuple):
    """What was read from one judge input."""

    puzzles: list[AnyPuzzle]
    """Every puzzle, or those before the error."""
    warnings: list[str]
    error: InputError | None = None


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
        return _FileReader(decode(read_bytes(file, source), source)).read()
    except InputError as error:
        return PuzzleFile([], [], error)


def read_text(text: str, source: str = "<text>") -> PuzzleFile:
    """Read a string as `read_file` reads a file. `source` names it in messages."""
    try:
        return _FileReader(Lines(checked(text, source), source)).read()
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
    return not (reader.above or reader.lines.mark or reader.read().error or reader.lines.peek(1))


def with_case_replaced(text: str, index: int, puzzle: AnyPuzzle) -> str:
    """A text with another puzzle in place of `puzzles[index]`. Raises InputError if it has no such case."""
    reader = _FileReader(Lines(checked(text, "<text>"), "<text>"))
    lines = reader.lines
    ends = [lines.position, *(lines.position for _ in islice(reader.puzzles(), index + 1))]
    if len(ends) <= index + 1 or reader.kind.name != puzzle.kind:
        raise lines.error(None, f"expected a {kind_of(puzzle).noun} as case {index + 1}; found none")
    old = lines.text[ends[index] : ends[index + 1]]
    start, end = ends[index + 1] - len(old.lstrip()), ends[index] + len(old.rstrip())
    new = "\n".join(f"{lines.mark} {line}".lstrip() for line in reader.kind.write(puzzle).split("\n")[:-1])
    changed = lines.text[:start] + new + lines.text[end:]
    return changed.replace("\n", "\r\n") if "\r\n" in text else changed


class _FileReader:
    """A reader that stands at a text's first puzzle. Making one raises InputError if there is none."""

    def __init__(self, lines: Lines) -> None:
        self.lines, self.kind, self.above = _find_puzzles(lines)
        self.first_line = self.lines.peek(1)[0][0]

    def read(self) -> PuzzleFile:
        puzzles: list[AnyPuzzle] = []
        try:
            puzzles.extend(islice(self.puzzles(), MAX_PUZZLES + 1))
        except InputError as error:
            self.warn_of_other_text(None)
            return PuzzleFile(puzzles, self.lines.warnings, error)
        if len(puzzles) > MAX_PUZZLES:
            return PuzzleFile([], [], self.lines.error(None, f"over the limit of {MAX_PUZZLES:,} puzzles"))
        self.warn_of_other_text(next(iter(self.lines.peek(1)), None))
        return PuzzleFile(puzzles, self.lines.warnings)

    def puzzles(self) -> Iterator[AnyPuzzle]:
        """Each puzzle in turn. The quick reader takes all that it can, and leaves the rest to the careful."""
        kind, lines = self.kind, self.lines
        while True:
            if not lines.mark:
                yield from kind.read_tidy(lines)
            head = lines.peek(2)
            if head and kind.ends(head):
                lines.skip(1)
                return
            if not head or ((lines.mark or not kind.begins(head)) and self.closes_the_sample(head[0][1])):
                return
            yield kind.read(lines)

    def closes_the_sample(self, line: str) -> bool:
        after_terminator = line.removeprefix(self.kind.terminator).lstrip()
        return pasted.closes(after_terminator, [text for _, text in self.above])

    def warn_of_other_text(self, below: NumberedLine | None) -> None:
        """Warn of the text around the puzzles: only once, if they were pasted with it."""
        lines, above = self.lines, self.above
        around = [*above, below] if below else above
        if (
            lines.mark
            or any(pasted.is_opener(text) for _, text in above)
            or any(lines.has_lost(text) for _, text in around)
            or (below and self.closes_the_sample(below[1]))
        ):
            first = around[0][0] if above or not lines.mark else self.first_line
            sample = f"the sample on lines {self.first_line} to {lines.line_number}"
            message = f"expected only judge input; read {sample}, and ignored what is around it"
            lines.warnings.insert(0, located(lines.source, first, "warning", message))
            return
        for number, title in above:
            message = f"expected a {self.kind.noun} first; skipped {quoted(title)} as a title"
            lines.warnings.insert(0, located(lines.source, number, "warning", message))
        if below:
            message = f"expected nothing after {self.kind.terminator}; ignored {quoted(below[1])} onward"
            lines.warn(below[0], message)


def _find_puzzles(plain: Lines) -> tuple[Lines, AnyKind, list[NumberedLine]]:
    """The lines from the first puzzle on, their kind, and the lines that were above them."""
    if start := _skip_to_puzzles(plain):
        return plain, *start
    head = plain.peek(MAX_LINES_ABOVE)
    for mark in pasted.comment_marks([text for _, text in head]):
        marked = Lines(plain.text, plain.source, mark)
        marked.has_lost_bytes = plain.has_lost_bytes
        if start := _skip_to_puzzles(marked):
            return marked, *start
    forms = ", or ".join(kind.first_lines for kind in KINDS.values())
    if not head:
        raise plain.error(None, f"expected {forms}; found nothing")
    first = [line for line in head if not pasted.is_opener(line[1])][:3] or head[:1]
    # A title and a name may be anything, so the slip is in the first line of numbers, if there is one.
    place = next((place for place, (_, text) in enumerate(first) if text[0].isdigit()), 0)
    number, text = first[place]
    below = f" below {quoted(first[place - 1][1])}" if place else ""
    raise plain.error(number, f"expected {forms}; found {quoted(text)}{below}")


def _skip_to_puzzles(lines: Lines) -> tuple[AnyKind, list[NumberedLine]] | None:
    """The kind, and the lines skipped. Only one may be a title: more could be a broken puzzle."""
    head, titles = lines.peek(MAX_LINES_ABOVE), 0
    for place, (_, text) in enumerate(head):
        rest = head[place : place + 2]
        # A maze may be named like a board's size, so the mazes are asked first.
        begun = (kind for kind in reversed(KINDS.values()) if kind.begins(rest))
        ended = (kind for kind in KINDS.values() if not titles and kind.ends(rest))
        if kind := next(begun, None) or next(ended, None):
            return kind, lines.skip(place)
        titles += not pasted.is_opener(text)
        if titles > 1:
            break
    return None
