"""Students' programs, and the means to try them in this process."""

import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from solvers.core.system import EXECUTABLE_SUFFIX

PROGRAMS = Path(__file__).parent
CHECKER_CASES = PROGRAMS.parent / "solvers" / "checking" / "checker-cases"


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not installed")


def compiled(kind, arguments=""):
    """The command for `boards.cpp` or `mazes.cpp`, with a fault switched on."""
    return [str(_build(kind)[1]), *arguments.split()]


@cache
def _build(kind):
    if not shutil.which("g++"):
        pytest.skip("g++ is not installed")
    folder = TemporaryDirectory()  # it lasts as long as the cache does
    program = Path(folder.name) / f"{kind}{EXECUTABLE_SUFFIX}"
    source = PROGRAMS / {"monocycle": "boards.cpp", "abbott": "mazes.cpp"}[kind]
    subprocess.run(["g++", "-std=c++17", "-O0", "-o", program, source], check=True)
    return folder, program
