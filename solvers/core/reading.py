"""From bytes to numbered lines, with the limits, errors and warnings that both formats share."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from unicodedata import normalize

import webencodings

from solvers.core.text import quoted, trimmed, visible, without_invisible

MAX_BYTES = 32 * 2**20
MAX_PUZZLES = 100_000
MAX_WARNINGS = 100

LOST = "\ufffd"
"""What decoding leaves in place of bytes that are in another encoding."""

_LINE = re.compile(r"\S.*")
"""A line from its first character that is not blank. It ends only at LF, unlike those of `str.splitlines`."""
_END_OF_COMMENT = re.compile(r"\*+/")

NumberedLine = tuple[int, str]
"""A line's number in the file, and its trimmed text in the `plain_form`."""


def plain_form(text: str) -> str:
    """The text without invisible characters, and in Unicode's form NFKC, in which `＃` is `#`."""
    return normalize("NFKC", without_invisible(text))


def located(source: str, line: int | None, severity: str, message: str) -> str:
    place = visible(source) if line is None else f"{visible(source)}:{line}"
    return f"{place}: {severity}: {message}"


class InputError(ValueError):
    """A file cannot be read, or not to its end. `line` is None where the whole file is at fault."""

    def __init__(self, source: str, line: int | None, message: str) -> None:
        super().__init__(source, line, message)
        self.source = source
        self.line = line
        self.message = message

    def __str__(self) -> str:
        return located(self.source, self.line, "error", self.message)


class UnreadableError(InputError):
    """The system would not hand over the file's bytes at all."""


def read_bytes(file: str | int, source: str, limit: int = MAX_BYTES) -> bytes:
    """The content of a path or a file descriptor. An endless stream is given up at the limit."""
    try:
        with open(file, "rb", closefd=isinstance(file, str)) as stream:
            data = stream.read(limit + 1)  # One byte more shows whether the file is over the limit.
    except OSError as error:
        raise UnreadableError(source, None, f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise too_large(source, limit)
    return data


def too_large(source: str, limit: int) -> InputError:
    return InputError(source, None, f"over the limit of {limit // 2**20} MiB")


def decode(data: bytes, source: str) -> "Lines":
    """The lines of UTF-8, or of UTF-16 with a BOM. Other bytes become `LOST`, which no puzzle may hold."""
    text, _encoding = webencodings.decode(data, "utf-8", "replace")
    return Lines(text, source)


class Lines:
    """The lines of a text that are not blank. Each is cut out only when it is asked for, to save memory.

    A quick reader works on `text` itself, and moves `position` past what it has read.
    """

    def __init__(self, text: str, source: str) -> None:
        if len(text) > MAX_BYTES:
            raise too_large(source, MAX_BYTES)
        if "\0" in text:
            raise InputError(source, None, "expected text in UTF-8, or UTF-16 with a BOM; found a NUL")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.text = text
        self.position = 0
        self.source = source
        self.mark = ""
        """The comment mark in front of every line, if any. The lines end at the first that lacks it."""
        self.as_written = ""
        """The latest line, trimmed but not in the `plain_form`."""
        self.line_start = 0
        """Where `as_written` begins in the text."""
        self.warnings: list[str] = []
        self._counted_up_to = 0
        self._line_ends_counted = 0

    @property
    def line_number(self) -> int:
        """The number of the line that `position` is on."""
        self._count_line_ends()
        return self._line_ends_counted + 1

    def _count_line_ends(self) -> None:
        """Counts on from where the last count stopped, so that the text is counted through only once."""
        self._line_ends_counted += self.text.count("\n", self._counted_up_to, self.position)
        self._counted_up_to = self.position

    @property
    def noun(self) -> str:
        """What a message calls the whole of these lines."""
        return "comment" if self.mark else "file"

    def __iter__(self) -> Iterator[NumberedLine]:
        while found := _LINE.search(self.text, self.position):
            line = trimmed(found[0])
            must_begin_with_mark = self.mark and line and self._is_between_lines()
            if must_begin_with_mark:
                # The end of a comment, `*/`, would pass for a line with the mark `*`.
                comment_has_ended = not line.startswith(self.mark) or _END_OF_COMMENT.match(line)
                if comment_has_ended:
                    return
                line = trimmed(line.removeprefix(self.mark))
            self.position = found.end()
            if line:
                self.as_written = line
                self.line_start = self.text.rindex(line, 0, self.position)
                yield self.line_number, plain_form(line)

    def _is_between_lines(self) -> bool:
        """False while the end of a line has been put back. That part has no comment mark of its own."""
        return self.position == 0 or self.text[self.position] == "\n"

    def take(self, count: int) -> list[NumberedLine]:
        return list(islice(self, count))

    def peek(self, count: int) -> list[NumberedLine]:
        """The next lines, which are still to be taken afterwards."""
        return self.copy().take(count)

    def copy(self) -> "Lines":
        """Lines that go on from the same place, and can be read without moving these."""
        self._count_line_ends()  # Otherwise each copy would count the same lines again.
        twin = Lines.__new__(Lines)  # This is what `copy.copy` does, in a fraction of its time.
        vars(twin).update(vars(self))
        return twin

    def put_back(self, characters_used: int) -> None:
        """Puts back the unused end of the latest line. `characters_used` counts in its `plain_form`."""
        line = self.as_written

        def plain_length(end: int) -> int:
            return len(plain_form(line[:end]))

        # The plain form may be longer or shorter than what was written. So bisection finds the shortest
        # beginning of the written line that covers the characters that were used.
        cut = bisect_left(range(len(line)), characters_used, key=plain_length)
        self.position = self.line_start + cut

    def error(self, line: int | None, message: str) -> InputError:
        advice = "; save the file as UTF-8" if LOST in message else ""
        return InputError(self.source, line, message + advice)

    def warn(self, line: int, message: str) -> None:
        """Adds a warning. After `MAX_WARNINGS` of them, one more says that the rest are left out."""
        if len(self.warnings) > MAX_WARNINGS:
            return
        if len(self.warnings) == MAX_WARNINGS:
            message = f"more than {MAX_WARNINGS} warnings; the rest are not shown"
        self.warnings.append(located(self.source, line, "warning", message))

    def number(self, line: int, word: str, what: str, limit: int) -> int:
        """The value of a word that must be a number from 1 to `limit`."""
        digits = word.lstrip("0")  # Zero itself is left with no digits, and so is refused.
        if not (digits.isascii() and digits.isdigit()):
            raise self.error(line, f"expected {what}, a number from 1 up; found {quoted(word)}")
        # Compare lengths first, because int() refuses thousands of digits.
        if len(digits) > len(str(limit)) or int(digits) > limit:
            raise self.error(line, f"{what} is over the limit of {limit:,}: found {quoted(word)}")
        return int(digits)
