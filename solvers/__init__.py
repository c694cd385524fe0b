"""Read and solve The Monocycle (UVa 10047) and Abbott's Revenge (UVa 816).

The names in `__all__` are the public API, as docs/api.md describes it. The modules are internal.
"""

from solvers.core.geometry import Heading
from solvers.core.puzzle import Puzzle
from solvers.core.reading import InputError
from solvers.files import PuzzleFile, read_file, read_text
from solvers.monocycle.rules import Colour
from solvers.solution import Solution, solve

__all__ = [
    "Colour",
    "Heading",
    "InputError",
    "Puzzle",
    "PuzzleFile",
    "Solution",
    "read_file",
    "read_text",
    "solve",
]
