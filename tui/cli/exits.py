"""Exit statuses, and messages on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from solvers.core.text import visible

DONE = 0
WRONG = 1
BAD_INPUT = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


class UsageError(Exception):
    """The command line asks for something that cannot be done."""


def complain(*messages: str) -> None:
    for message in messages:
        print(end="", flush=True)  # so that, on one terminal, it follows the answers before it
        print(visible(message), file=sys.stderr)


@contextmanager
def writing_files() -> Iterator[None]:
    """Turn a failure to write a file into a UsageError."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot write {error.filename}: {error.strerror}") from None
