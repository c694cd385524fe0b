"""The temporary folders that programs write in."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

SMALLEST_FILE = 4096
"""Even an empty file takes about this many bytes of a disk."""


@contextmanager
def temporary_folder(parent: Path | None = None) -> Iterator[Path]:
    """A new, empty folder, which is deleted on the way out."""
    folder = TemporaryDirectory(prefix="monocycle-", dir=parent, ignore_cleanup_errors=True)
    try:
        yield Path(folder.name).resolve()
    finally:
        with suppress(RecursionError):  # Python 3.11 cannot delete a thousand folders inside one another
            folder.cleanup()


def bytes_in(folder: Path) -> int:
    """The size of all that a folder holds. A running program may be changing it meanwhile."""
    total = 0
    unread = [str(folder)]
    while unread:
        with suppress(OSError), os.scandir(unread.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    unread.append(entry.path)
                # On Windows, `entry.stat` gives an old size for a file that is still open.
                total += max(SMALLEST_FILE, os.lstat(entry).st_size)
    return total
