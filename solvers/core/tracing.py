"""What the reader of traces needs to know about a kind of puzzle."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from solvers.core.geometry import Cell, Heading, Move
from solvers.core.puzzle import P


@dataclass(frozen=True)
class Tracing(Generic[P]):
    """How programs print the states of one kind of puzzle, and how we speak of them."""

    # States and moves
    colours: Sequence[str]
    """The colours, in the order in which they come down. There are none if a state has no colour."""
    state: Callable[[Cell, Heading, int], Any]
    """Makes a state from a cell, a heading and a place in `colours`."""
    attempt: Callable[[Any, Move], Any]
    """Where a move would lead if nothing forbade it."""
    allows: Callable[[P, Any, Move], bool]
    """Whether a right program may queue the result of a move."""
    opening: Callable[[P], list[Any]]
    """The start and any forced moves from it. A right search may begin with any of these states."""

    # Numberings
    origins: Sequence[Cell]
    """What programs call the top left cell, the most usual first."""
    turns_as_it_goes: bool
    """Whether a turn is a part of a step, and not a move of its own."""

    # Words
    start_name: str
    """What the problem calls the cell where the search starts."""
    describe: Callable[[Any], str]
    moving: Mapping[str, str]
    """Each move that a right search may make in one go, with words for it such as "turning left"."""
    objection: Callable[[P, Any, Move], str]
    """Why a move is not allowed, as a clause about the state that it leads to."""
    print_lines: Mapping[str, str]
    """For each language, the line that prints a state."""
