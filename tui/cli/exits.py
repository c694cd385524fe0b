"""Exit statuses, and messages on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from solvers.core.descriptors import flush_stdout
from solvers.core.text import visible

DONE = 0
WRONG = 1
BAD_INPUT = 2
# A shell reports a program that a signal ended as 128 plus the signal: 2 for Ctrl+C, 13 for a closed pipe.
INTERRUPTED = 130
CLOSED_PIPE = 141


class UsageError(Exception):
    """The command line asks for something that cannot be done."""


def complain(*messages: str) -> None:
    for message in messages:
        flush_stdout()  # On one terminal, the message must follow the answers that were printed before it.
        print(visible(message), file=sys.stderr)


@contextmanager
def writing_files() -> Iterator[None]:
    """Turn a failure to write a file into a UsageError."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from None
