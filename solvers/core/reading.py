"""From bytes to numbered lines, with the limits, errors and warnings that both formats share."""

import re
from collections.abc import Iterator
from itertools import islice
from unicodedata import normalize

import webencodings

from solvers.core.text import quoted, visible

MAX_BYTES = 32 * 2**20
MAX_PUZZLES = 100_000
MAX_WARNINGS = 100

LOST = "\ufffd"
"""What decoding leaves in place of bytes that are in another encoding."""

_LINE = re.compile(r"\S.*")  # unlike str.splitlines, this ends a line only at LF

NumberedLine = tuple[int, str]
"""A line's number in the file, and its trimmed text in Unicode's form NFKC, in which `＃` is `#`."""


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
            data = stream.read(limit + 1)
    except OSError as error:
        raise UnreadableError(source, None, f"cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise too_large(source, limit)
    return data


def too_large(source: str, limit: int) -> InputError:
    return InputError(source, None, f"over the limit of {limit // 2**20} MiB")


def decode(data: bytes, source: str) -> "Lines":
    """The lines of UTF-8, or UTF-16 with a BOM. Other bytes become `LOST`, harmless outside the puzzles."""
    return Lines(webencodings.decode(data, "utf-8", "replace")[0], source)


class Lines:
    """The lines of a text that are not blank, handed out once each and never all held in memory.

    A quick reader works on `text` itself, and moves `position` past what it has read.
    """

    def __init__(self, text: str, source: str) -> None:
        if len(text) > MAX_BYTES:
            raise too_large(source, MAX_BYTES)
        if "\0" in text:
            raise InputError(source, None, "expected text in UTF-8, or UTF-16 with a BOM; found a NUL")
        text = text.removeprefix("\ufeff")
        self.text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
        self.position = 0
        self.source = source
        self.mark = ""
        """A comment mark that is no part of a line. The lines end at the first that does not have it."""
        self.as_written = ""
        """The latest line, before it was put in the form NFKC."""
        self.warnings: list[str] = []
        self._known = 0, 1  # a position, and the number of its line

    @property
    def line_number(self) -> int:
        """The number of the line that `position` is on."""
        position, number = self._known
        number += self.text.count("\n", position, self.position)
        self._known = self.position, number
        return number

    @property
    def noun(self) -> str:
        return "comment" if self.mark else "file"

    def __iter__(self) -> Iterator[NumberedLine]:
        while line := _LINE.search(self.text, self.position):
            text = line[0].rstrip()
            if self.mark and (self.position == 0 or self.text[self.position] == "\n"):  # not put back
                if not text.startswith(self.mark) or re.match(r"\*+/", text):
                    return
                text = text.removeprefix(self.mark).lstrip()
            self.position, self.as_written = line.end(), text
            if text:
                yield self.line_number, normalize("NFKC", text)

    def take(self, count: int) -> list[NumberedLine]:
        return list(islice(self, count))

    def peek(self, count: int) -> list[NumberedLine]:
        before = self.position, self.line_number
        lines = self.take(count)
        self.position, self._known = before[0], before
        return lines

    def put_back(self, rest: str) -> None:
        """Hand out the end of the latest line again, as if it were a line."""
        self.position = self.text.rindex(rest, 0, self.position)
        self._known = self.position, self._known[1]

    def error(self, line: int | None, message: str) -> InputError:
        advice = "; save the file as UTF-8" if LOST in message else ""
        return InputError(self.source, line, message + advice)

    def warn(self, line: int, message: str) -> None:
        if len(self.warnings) == MAX_WARNINGS:
            message = f"more than {MAX_WARNINGS} warnings; the rest are not shown"
        if len(self.warnings) <= MAX_WARNINGS:
            self.warnings.append(located(self.source, line, "warning", message))

    def number(self, line: int, word: str, what: str, limit: int) -> int:
        """The value of a word that must be a number from 1 to `limit`."""
        digits = word.lstrip("0")
        if not (digits.isascii() and digits.isdigit()):
            raise self.error(line, f"expected {what}, a number from 1 up; found {quoted(word)}")
        # Compare lengths first, because int() refuses thousands of digits.
        if len(digits) > len(str(limit)) or int(digits) > limit:
            raise self.error(line, f"{what} is over the limit of {limit:,}: found {quoted(word)}")
        return int(digits)
