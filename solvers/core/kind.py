"""The one record that describes a kind of puzzle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from solvers.core.geometry import Cell
from solvers.core.model import Model
from solvers.core.progress import OnProgress
from solvers.core.puzzle import P
from solvers.core.reading import Lines, NumberedLine

if TYPE_CHECKING:
    from random import Random

    from solvers.core.checks import Checks


@dataclass(frozen=True)
class Kind(Generic[P]):
    """All that the rest of the program knows about boards, or about mazes."""

    name: str
    """As on the command line, and in `Puzzle.kind`."""
    noun: str
    amount: Callable[[int], str]
    """A route's length with its unit."""

    # The judge's formats
    judge_side: int
    max_side: int
    first_lines: str
    """How a puzzle begins, for messages."""
    begins: Callable[[Sequence[NumberedLine]], bool]
    """Whether a puzzle begins on the first of these lines."""
    ends: Callable[[Sequence[NumberedLine]], bool]
    """Whether the first of these lines is the terminator."""
    terminator: str
    read: Callable[[Lines], Iterator[P]]
    write: Callable[[P], str]
    content: Callable[[P], str]
    """The same for two puzzles that differ only in their name or in how they are written."""
    answer: Callable[[P, int, str | None], str]
    """The judge's text for a case number and a route."""
    between_answers: str
    answer_is_route: bool

    # Searching
    shortest_route: Callable[[P, Any, OnProgress], str | None]
    quick_answer: Callable[[P, int], str]
    """The judge's text, for those who have no use for the route."""
    reach: Callable[[P, OnProgress], Callable[[Cell], bool]]
    """Which cells the rider can get to."""
    why_no_route: str
    models: Sequence[Model[P]]
    """The true one comes first."""

    # Making puzzles, and checking programs
    usual_size: str
    generate: "Callable[[int, int, str, str, Random, OnProgress], P | None]"
    """From rows, columns, a difficulty and a name. None if it finds no such puzzle."""
    load_checks: "Callable[[], Checks[P]]"
    """A function, so that `solve` starts without the checker."""
