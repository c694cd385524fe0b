"""Students' programs, and the means to try them in this process."""

import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from solvers.core.system import EXECUTABLE_SUFFIX

PROGRAMS = Path(__file__).parent
SOURCES = {"monocycle": PROGRAMS / "boards.cpp", "abbott": PROGRAMS / "mazes.cpp"}
CHECKER_CASES = PROGRAMS.parent / "solvers" / "checking" / "checker-cases"

TINY_INPUT = "2 1\nT\nS\n0 0\n"
RIGHT = "Case #1\nminimum time = 13 sec\n"
TEXTBOOK = (PROGRAMS / "textbook.py").read_text(encoding="utf-8")


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def compiled(kind, arguments=""):
    """The command for `boards.cpp` or `mazes.cpp`, with a fault switched on."""
    return [str(_build(kind)[1]), *arguments.split()]


def with_fault(kind, fault):
    """The text of `boards.cpp` or `mazes.cpp`, with a fault built in."""
    return SOURCES[kind].read_text().replace('count > 1 ? arguments[1] : ""', f'"{fault}"')


@cache
def _build(kind):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    folder = TemporaryDirectory()  # it lasts as long as the cache does
    program = Path(folder.name) / f"{kind}{EXECUTABLE_SUFFIX}"
    subprocess.run(["g++", "-std=c++17", "-O0", "-o", program, SOURCES[kind]], check=True)
    return folder, program
