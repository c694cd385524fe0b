"""Students' programs, and the means to try them in this process."""

import json
import shutil
import subprocess
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

import pytest

from solvers.checking.sandbox import why_no_sandbox
from solvers.core.system import EXECUTABLE_SUFFIX

PROGRAMS = Path(__file__).parent
SOURCES = {"monocycle": PROGRAMS / "boards.cpp", "abbott": PROGRAMS / "mazes.cpp"}
CHECKER_CASES = PROGRAMS.parent / "solvers" / "checking" / "checker-cases"

TINY_INPUT = "2 1\nT\nS\n0 0\n"
RIGHT = "Case #1\nminimum time = 13 sec\n"
PRINT_RIGHT = json.dumps(RIGHT)
"""The right answer, as a string of C or Java."""
TEXTBOOK = (PROGRAMS / "textbook.py").read_text(encoding="utf-8")

with TemporaryDirectory() as _folder:
    WHY_NO_SANDBOX = why_no_sandbox(Path(_folder).resolve())
FOR_A_CLASS = ["--no-sandbox"] if WHY_NO_SANDBOX else []
"""The flags with which several programs can be judged on this machine."""
needs_a_sandbox = pytest.mark.skipif(bool(WHY_NO_SANDBOX), reason=f"no sandbox: {WHY_NO_SANDBOX}")


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def compiled(kind, arguments=""):
    """The command for `boards.cpp` or `mazes.cpp`, with a fault switched on."""
    return [str(_build(kind)), *arguments.split()]


def with_fault(kind, fault):
    """The text of `boards.cpp` or `mazes.cpp`, with a fault built in."""
    return SOURCES[kind].read_text().replace('count > 1 ? arguments[1] : ""', f'"{fault}"')


@cache
def _build(kind):
    """Each version of a source is compiled once, for all the processes that run tests."""
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    program = PROGRAMS / "__pycache__" / f"{kind}-{crc32(SOURCES[kind].read_bytes()):x}{EXECUTABLE_SUFFIX}"
    if not program.exists():
        program.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=program.parent) as folder:
            draft = Path(folder, program.name)
            subprocess.run(["g++", "-std=c++17", "-O0", "-o", draft, SOURCES[kind]], check=True)
            with suppress(FileExistsError):  # on Windows, if another process was quicker
                draft.rename(program)
    return program
