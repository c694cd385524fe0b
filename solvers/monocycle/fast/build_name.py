"""The name of the compiled kernel. The build hook runs this file too, so it imports nothing of ours."""

import os
from zlib import crc32

SOURCES = "kernel.py", "kernel.pxd"


def build_name() -> str:
    """A name with a checksum of the sources, so that a build of any other version is never even found."""
    checksum = 0
    for source in SOURCES:
        # Not pathlib, whose import would add a tenth to the start-up of `solve`.
        with open(os.path.join(os.path.dirname(__file__), source), "rb") as file:  # noqa: PTH118, PTH120, PTH123
            checksum = crc32(file.read(), checksum)
    return f"_kernel_{checksum:08x}"
