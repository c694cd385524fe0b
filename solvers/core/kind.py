"""The one record that describes a kind of puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Protocol

from solvers.core.geometry import Cell
from solvers.core.progress import OnProgress
from solvers.core.puzzle import P
from solvers.core.reading import Lines, NumberedLine

if TYPE_CHECKING:
    from random import Random

    from solvers.core.checks import Checks
    from solvers.core.editing import Edits
    from solvers.core.model import Model


class Search(Protocol):
    """The tuned search of one puzzle. It may keep what it learns, and any thread may ask."""

    def route(self, start: Any, on_progress: OnProgress, limit: int | None = None) -> str | None:
        """The shortest route that is first in the alphabet, or its first `limit` moves, if there is one."""


class PuzzleGenerator(Protocol[P]):
    """What a kind's `generator.py` offers."""

    def generate(
        self, rows: int, columns: int, difficulty: str, name: str, rng: "Random", on_progress: OnProgress
    ) -> P | None:
        """A new puzzle, or None if none was found."""

    def earns(self, puzzle: P, difficulty: str) -> bool: ...


class TrickyGrade(Protocol[P]):
    """What a kind's `tricky.py` offers."""

    SIDES: range
    """The numbers of rows and of columns that the grade is for."""
    USUAL_SIZE: str

    def attempt(self, rows: int, columns: int, name: str, rng: "Random", on_progress: OnProgress) -> P | None:
        """A new tricky puzzle, or None if this one attempt came to nothing."""

    def earns(self, puzzle: P) -> bool:
        """Whether a puzzle is tricky, if it has a size that the grade is for."""


@dataclass(frozen=True, eq=False, repr=False)
class Kind(ABC, Generic[P]):
    """All that the rest of the program knows about boards, or about mazes."""

    name: str
    """As on the command line and in `Puzzle.kind`."""
    noun: str
    amount: Callable[[int], str]
    """A route's length with its unit."""

    # The judge's formats
    judge_side: int
    """The most rows, and the most columns, that the judge's puzzles have."""
    max_side: int
    """The most rows, and the most columns, that we accept."""
    first_lines: str
    """How a puzzle begins, for messages."""
    begins: Callable[[Sequence[NumberedLine]], bool]
    """Whether a puzzle begins on the first of these lines."""
    ends: Callable[[Sequence[NumberedLine]], bool]
    """Whether the first of these lines is the terminator."""
    looks_like_a_part: Callable[[str], bool]
    """Whether a line may belong to a broken puzzle, and so must not be skipped as prose."""
    terminator: str
    read: Callable[[Lines], P]
    """The careful reader: the next puzzle however it is written, or an InputError that says what is wrong."""
    read_tidy: Callable[[Lines], Iterator[P]]
    """The quick reader: the next puzzles, for as long as they are written in the usual way."""
    write: Callable[[P], str]
    content: Callable[[P], str]
    """A text that is equal for two puzzles that differ only in their name or in how they are written."""
    answer: Callable[[P, int, str | None], str]
    """The judge's text for a case number and a route."""
    between_answers: str
    answer_is_route: bool

    # Searching
    search: Callable[[P], Search]
    quick_answer: Callable[[P, int], str]
    """The judge's text for a case number, found in the quickest way, with no `Solution` made."""
    reach: Callable[[P, OnProgress], Callable[[Cell], bool]]
    """Searches a puzzle, and returns a function that says whether the rider can get to a cell."""
    why_no_route: str

    usual_size: str
    """The size of a generated puzzle, if no other is asked for."""

    # Each kind imports these parts at their first use, so that `solve` starts without them.
    @property
    @abstractmethod
    def models(self) -> "Sequence[Model[P]]":
        """The true search, and then the simpler ones."""

    @property
    @abstractmethod
    def checks(self) -> "Checks[P]": ...

    @property
    @abstractmethod
    def edits(self) -> "Edits[P]": ...

    @property
    @abstractmethod
    def generator(self) -> PuzzleGenerator[P]: ...

    @property
    @abstractmethod
    def tricky(self) -> TrickyGrade[P]: ...
