"""Writing a user's file, so that no failure and no slip of the hand loses what was there."""

import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from solvers.core.descriptors import STDOUT, flush_stdout
from solvers.core.reading import MAX_BYTES
from solvers.files import holds_only_puzzles

File = str | Path | int
"""A path, or a file descriptor."""


def write_file(path: str | Path, text: str | bytes, inputs: Iterable[File] = ()) -> None:
    """Write all of the text in UTF-8, or leave the file as it was and raise an OSError that names it."""
    refuse_inputs(path, inputs)
    data = text.encode("utf-8", "replace") if isinstance(text, str) else text
    flush_stdout()  # The path may be /dev/stdout, where what was printed must come first.
    try:
        _write(Path(path), data)
    except OSError as error:
        # The system's error may name our temporary file, or no file at all.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def refuse_inputs(path: str | Path, inputs: Iterable[File]) -> None:
    """Raise an OSError if a path leads, by any name, to one of a command's own inputs."""
    if any(is_same_file(path, file) for file in inputs):
        raise OSError(errno.EEXIST, "it is an input of this command, which would overwrite it", str(path))


def refuse_unless_empty(path: str | Path) -> None:
    """Raise an OSError if writing to a path would destroy anything at all."""
    if _content_at_risk(path, limit=1):
        raise OSError(errno.EEXIST, "it is not empty; choose another name, or delete it first", str(path))


def refuse_to_replace(path: str | Path) -> None:
    """Raise an OSError if writing puzzles to a path would destroy anything but puzzles."""
    data = _content_at_risk(path, limit=MAX_BYTES + 1)
    is_too_large_to_check = len(data) > MAX_BYTES
    is_blank = not data.strip()
    if is_too_large_to_check or not (is_blank or holds_only_puzzles(data)):
        raise OSError(errno.EEXIST, "it holds something other than puzzles; choose another name", str(path))


def is_same_file(path: str | Path, other: File) -> bool:
    """Whether both are one ordinary file. A terminal does not count, since writing to it destroys nothing."""
    try:
        return Path(path).is_file() and os.path.samefile(path, other)  # noqa: PTH121
    except OSError:
        return False


def _content_at_risk(path: str | Path, limit: int) -> bytes:
    """The first bytes of what `write_file` would destroy. Raises OSError for a folder."""
    if Path(path).is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if not Path(path).is_file() or is_same_file(path, STDOUT):
        return b""
    with Path(path).open("rb") as stream:
        return stream.read(limit)


def _write(path: Path, data: bytes) -> None:
    is_writable_file = path.is_file() and os.access(path, os.W_OK)
    if is_same_file(path, STDOUT):
        # Replacing the file behind standard output would lose all else that is printed.
        with open(STDOUT, "wb", closefd=False) as stream:
            stream.write(data)
    elif is_writable_file or not path.exists():
        _replace(Path(os.path.realpath(path)), data)
    else:
        # A pipe or a device takes the data. A folder or a read-only file raises the right error.
        path.write_bytes(data)


def _replace(target: Path, data: bytes) -> None:
    """Write a temporary file and rename it, so that the target is never half written."""
    temporary = target.with_name(f".monocycle-{os.urandom(6).hex()}.tmp")
    stream = temporary.open("xb")
    try:
        with stream:
            if target.exists():
                shutil.copymode(target, temporary)
            stream.write(data)
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
