"""Writing a user's file, so that no failure and no slip of the hand loses what was there."""

import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

File = str | Path | int
"""A path, or a file descriptor."""

STDOUT = 1


def write_file(path: str | Path, text: str, inputs: Iterable[File] = ()) -> None:
    """Write all of the text in UTF-8, or leave the file as it was and raise an OSError that names it."""
    refuse_inputs(path, inputs)
    data, target = text.encode("utf-8", "replace"), Path(path)
    print(end="", flush=True)  # the path may be /dev/stdout
    try:
        if _is_same_file(path, STDOUT):  # replacing it would lose all else that is printed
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
    if any(_is_same_file(path, file) for file in inputs):
        raise OSError(errno.EEXIST, "it is an input of this command, which would overwrite it", str(path))


def _is_same_file(path: str | Path, other: File) -> bool:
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
