"""Writing a user's file, so that no failure and no slip of the hand loses what was there."""

import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from solvers.core.reading import MAX_BYTES
from solvers.files import holds_only_puzzles

File = str | Path | int
"""A path, or a file descriptor."""

STDOUT = 1


def write_file(path: str | Path, text: str | bytes, inputs: Iterable[File] = ()) -> None:
    """Write all of the text in UTF-8, or leave the file as it was and raise an OSError that names it."""
    refuse_inputs(path, inputs)
    data, target = text.encode("utf-8", "replace") if isinstance(text, str) else text, Path(path)
    print(end="", flush=True)  # the path may be /dev/stdout
    try:
        if is_same_file(path, STDOUT):  # replacing it would lose all else that is printed
            with open(STDOUT, "wb", closefd=False) as stream:
                stream.write(data)
        elif target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            target.write_bytes(data)  # a pipe or a device takes it; a folder or a read-only file refuses
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:  # it may name the draft, or nothing
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def refuse_inputs(path: str | Path, inputs: Iterable[File]) -> None:
    """Raise an OSError if a path leads, by any name, to one of a command's own inputs."""
    if any(is_same_file(path, file) for file in inputs):
        raise OSError(errno.EEXIST, "it is an input of this command, which would overwrite it", str(path))


def refuse_to_replace(path: str | Path) -> None:
    """Raise an OSError if writing puzzles to a path would destroy anything but puzzles."""
    if Path(path).is_dir():
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    if not Path(path).is_file() or is_same_file(path, STDOUT):
        return
    with Path(path).open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES or (data.strip() and not holds_only_puzzles(data)):
        raise OSError(errno.EEXIST, "it holds something other than puzzles; choose another name", str(path))


def is_same_file(path: str | Path, other: File) -> bool:
    """Only ordinary files count: a terminal can be both read and written."""
    try:
        return Path(path).is_file() and os.path.samefile(path, other)  # noqa: PTH121
    except OSError:
        return False


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".monocycle-{os.urandom(6).hex()}.tmp")
    stream = draft.open("xb")
    try:
        with stream:
            if target.exists():
                shutil.copymode(target, draft)
            stream.write(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
