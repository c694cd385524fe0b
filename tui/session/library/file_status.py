"""Telling whether a file or a folder has changed, without reading it."""

from pathlib import Path
from stat import S_ISREG
from typing import NamedTuple


class FileStatus(NamedTuple):
    """Facts that change with a file, even if a text editor renames another file over it."""

    inode: int = 0
    size: int = 0
    modified: int = 0
    changed: int = 0
    """The time of any change, even if `modified` is set back. On Windows, only the time of creation."""
    is_special: bool = False
    """Whether it is not an ordinary file. Reading a pipe or a device might never end."""


def status_of(path: Path) -> FileStatus:
    """A path's status, which is all zeros if there is no such file."""
    try:
        found = path.stat()
    except OSError:
        return FileStatus()
    return FileStatus(
        inode=found.st_ino,
        size=found.st_size,
        modified=found.st_mtime_ns,
        changed=found.st_ctime_ns,
        is_special=not S_ISREG(found.st_mode),
    )
