"""From bytes to numbered lines, with the limits, errors and warnings that both formats share."""

from collections.abc import Iterator
from io import StringIO
from itertools import islice
from operator import itemgetter

import webencodings

from solvers.core.text import quoted, visible

MAX_BYTES = 32 * 2**20
MAX_PUZZLES = 100_000
MAX_WARNINGS = 100

NumberedLine = tuple[int, str]
"""A line's number in the file, and its trimmed text."""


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


def decode(data: bytes, source: str) -> str:
    try:
        text: str = webencodings.decode(data, "utf-8", "strict")[0]
    except UnicodeDecodeError as error:
        found = f"found the byte 0x{error.object[error.start]:02X}"
        raise InputError(source, None, f"expected text in UTF-8, or UTF-16 with a BOM; {found}") from None
    return text


class Lines:
    """The lines of a text that are not blank, handed out once each and never all held in memory."""

    def __init__(self, text: str, source: str) -> None:
        self.source = source
        self.warnings: list[str] = []
        # Unlike str.splitlines, StringIO ends a line only at CR and LF.
        trimmed = map(str.strip, StringIO(text, newline=None))
        self._unread: Iterator[NumberedLine] = filter(itemgetter(1), enumerate(trimmed, 1))
        self._waiting: list[NumberedLine] = []

    def __iter__(self) -> Iterator[NumberedLine]:
        while self._waiting:
            yield self._waiting.pop(0)
        yield from self._unread

    def take(self, count: int) -> list[NumberedLine]:
        """The next lines, or as many as are left."""
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        taken += islice(self._unread, count - len(taken))
        return taken

    def next(self) -> NumberedLine | None:
        return self._waiting.pop(0) if self._waiting else next(self._unread, None)

    def peek(self, count: int) -> list[NumberedLine]:
        taken = self.take(count)
        self.put_back(*taken)
        return taken

    def put_back(self, *lines: NumberedLine) -> None:
        self._waiting[:0] = lines

    def error(self, line: int | None, message: str) -> InputError:
        return InputError(self.source, line, message)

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
