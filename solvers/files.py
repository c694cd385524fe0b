"""A whole file of puzzles: which kind it holds, and how far it could be read."""

import os
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from solvers.core import descriptors
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import MAX_PUZZLES, InputError, Lines, NumberedLine, decode, located, read_bytes
from solvers.core.text import quoted
from solvers.kinds import KINDS, AnyKind, kind_of

MAX_LINES_ABOVE = 50
STDIN_NAME = "<stdin>"
"""What messages call standard input."""
_HEAD_LINES = 2
"""The lines that a kind needs to tell whether a puzzle begins. A maze's first line is only its name."""

# A sample may stand in a source comment, in a string, or on a Markdown or HTML page.
_COMMENT_MARK = re.compile(r"//+!?|[*#;%]+|--|>")
_OPENING_MARK = re.compile(
    r"""
    /\*+                                # a comment
    | <pre\b[^>]*> (<code\b[^>]*>)?     # a block of HTML
    | (\w+\s*=\s*)? r? ("{3}|'{3})      # a Python string, perhaps given to a variable
    """,
    re.VERBOSE,
)
# Without `(?<!\*)`, a long row of stars would be tried again from each star, which is slow.
_CLOSING_MARK = re.compile(
    r"""
    (?<!\*) \*+/                        # a comment
    | ``` | ~~~                         # a block of Markdown
    | "{3} | '{3}                       # a Python string
    | --> | </pre> | </code>            # a comment or a block of HTML
    | \#endif                           # lines that the C preprocessor skips
    """,
    re.VERBOSE,
)
_BEGINS_WITH_A_NUMBER = re.compile(r"\W*[0-9]")
"""A line whose first word is a number, whatever marks stand before it."""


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
    if argument == "-":
        return descriptors.STDIN, STDIN_NAME
    return argument, argument


def read_argument(argument: str) -> PuzzleFile:
    """Read the file that a command line names."""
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
    """Whether a puzzle begins in the first bytes of a file. That puzzle may be cut off or broken."""
    try:
        reader = _FileReader(decode(head, ""))
    except InputError:
        return False
    return reader.kind.begins(reader.lines.peek(_HEAD_LINES))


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
    place = reader.place_of(index)
    if place is None or reader.kind.name != puzzle.kind:
        raise lines.error(None, f"expected a {kind_of(puzzle).noun} as case {index + 1}; found none")
    start, end = place
    new = reader.kind.write(puzzle).rstrip()
    if lines.mark:
        new = new.replace("\n", f"\n{lines.mark} ")
    changed = lines.text[:start] + new + lines.text[end:]
    return changed.replace("\n", "\r\n") if "\r\n" in text else changed


class _FileReader:
    """A reader that stands at a text's first puzzle. Making one raises InputError if there is none."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.other_text: list[NumberedLine] = []
        """What stands around the puzzles, as far as it has been seen."""
        self.kind = self.skip_to_puzzles()
        head = self.lines.peek(1)
        self.first_line, _ = head[0]
        if self.lines.mark:
            # A judge would not accept the comment marks in front of the puzzles, so they are other text too.
            self.other_text.append((self.first_line, self.lines.mark))

    def skip_to_puzzles(self) -> AnyKind:
        """Skips prose, but nothing that may be a broken puzzle. Returns the kind that begins below it."""
        while len(self.other_text) <= MAX_LINES_ABOVE and (head := self.lines.peek(1)):
            number, text = head[0]
            found = _COMMENT_MARK.match(text)
            mark = found[0] if found else ""
            # What looks like a comment mark may be part of a name, so the line is first tried as it is.
            kind = self.begin_here(mark="")
            if mark and not kind:
                kind = self.begin_here(mark)
            if kind:
                return kind
            self.lines.take(1)
            self.other_text.append((number, text))
            without_mark = text.removeprefix(mark).lstrip()
            if _looks_like_a_part(text) or _looks_like_a_part(without_mark):
                # A puzzle seems to be broken on this line, or on the one above, where it may have begun.
                raise _no_puzzle(self.lines, suspects=self.other_text[-2:])
        # No line looked like part of a puzzle, so the message quotes the first.
        raise _no_puzzle(self.lines, suspects=self.other_text[:1])

    def begin_here(self, mark: str) -> AnyKind | None:
        """The kind whose puzzles begin on the next line, if every line has this comment mark in front.

        If there is such a kind, the reader is left ready to read them. Otherwise nothing changes.
        """
        lines = self.lines.copy()
        lines.mark = mark
        opening = _take_opening_mark(lines)
        is_first_line = not self.other_text and not opening
        # A terminator on the very first line is an input with no cases. Below other text, it begins nothing.
        kind = _kind_beginning(lines.peek(_HEAD_LINES), terminator_counts=is_first_line)
        if kind:
            self.lines = lines
            if opening:
                self.other_text.append(opening)
        return kind

    def read(self) -> PuzzleFile:
        lines = self.lines
        puzzles: list[AnyPuzzle] = []
        error = None
        try:
            for puzzle in self.puzzles():
                puzzles.append(puzzle)
                if len(puzzles) > MAX_PUZZLES:
                    return PuzzleFile([], [], lines.error(None, f"over the limit of {MAX_PUZZLES:,} puzzles"))
            text_below_the_puzzles = lines.peek(1)
            self.other_text += text_below_the_puzzles
        except InputError as fault:
            error = fault
        if self.other_text:
            number, text = self.other_text[0]
            span = f"lines {self.first_line} to {lines.line_number}"
            message = f"expected nothing but puzzles, found {quoted(text)}; read only {span}"
            lines.warnings.insert(0, located(lines.source, number, "warning", message))
        return PuzzleFile(puzzles, lines.warnings, error)

    def puzzles(self) -> Iterator[AnyPuzzle]:
        """Each puzzle in turn. The quick reader takes the tidy ones, and the careful reader the others."""
        kind, lines = self.kind, self.lines
        while True:
            if not lines.mark:
                yield from kind.read_tidy(lines)
            head = lines.peek(_HEAD_LINES)
            if not head:
                return
            if kind.ends(head):
                lines.take(1)
                return
            _, text = head[0]
            # A closing mark such as `*/` ends the puzzles too. The terminator may stand in front of it.
            without_terminator = text.removeprefix(kind.terminator).lstrip()
            has_closing_mark = _CLOSING_MARK.match(without_terminator)
            if has_closing_mark and not kind.begins(head):  # A maze's name may look like such a mark.
                return
            yield kind.read(lines)

    def place_of(self, index: int) -> tuple[int, int] | None:
        """Where `puzzles[index]` starts and ends in the text, if there are that many."""
        # Reading a puzzle moves `self.lines` to its end, so a copy stays behind at its start.
        bookmark = self.lines.copy()
        for each_index, _ in enumerate(self.puzzles()):
            if each_index == index:
                bookmark.take(1)  # This sets `line_start` to the puzzle's first line.
                up_to_its_end = self.lines.text[: self.lines.position].rstrip()
                return bookmark.line_start, len(up_to_its_end)
            bookmark = self.lines.copy()
        return None


def _take_opening_mark(lines: Lines) -> NumberedLine | None:
    """Takes a mark such as `/*` off the next line, since a puzzle may begin just after it.

    A mark that stands alone, or is closed on the same line, opens no puzzle there. So it is left in place.
    """
    head = lines.peek(1)
    if not head:
        return None
    number, text = head[0]
    opening = _OPENING_MARK.match(text)
    if not opening:
        return None
    rest = text[opening.end() :]
    if not rest or _CLOSING_MARK.search(rest):
        return None
    lines.take(1)
    lines.put_back(characters_used=opening.end())
    return number, opening[0]


def _looks_like_a_part(text: str) -> bool:
    return any(kind.looks_like_a_part(text) for kind in KINDS.values())


def _kind_beginning(head: list[NumberedLine], terminator_counts: bool) -> AnyKind | None:
    """The kind whose input begins on the first of these lines. An empty input is only its terminator."""
    # A maze may be named like a board's size or terminator, so the mazes are asked first.
    for kind in reversed(KINDS.values()):
        if kind.begins(head):
            return kind
        is_an_empty_input = terminator_counts and head and kind.ends(head)
        if is_an_empty_input:
            return kind
    return None


def _no_puzzle(lines: Lines, suspects: list[NumberedLine]) -> InputError:
    """The error for a text in which no puzzle begins.

    It blames the first suspect that begins with a number, or else the last suspect.
    """
    expected = "expected " + ", or ".join(kind.first_lines for kind in KINDS.values())
    if not suspects:
        return lines.error(None, f"{expected}; found nothing")
    with_numbers = [(number, text) for number, text in suspects if _BEGINS_WITH_A_NUMBER.match(text)]
    blamed = with_numbers[0] if with_numbers else suspects[-1]
    number, text = blamed
    message = f"{expected}; found {quoted(text)}"
    first_number, first_text = suspects[0]
    if number > first_number:
        message += f" below {quoted(first_text)}"
    return lines.error(number, message)
