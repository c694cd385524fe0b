"""What each kind supplies so that its puzzles can be changed on the board."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from solvers.core.puzzle import P, State


class EditError(ValueError):
    """A change that would not be valid judge input. The message says why."""


@dataclass(frozen=True)
class Edits(Generic[P]):
    blank: Callable[[int, int], P]
    """An empty puzzle of so many rows and columns, with its ends in opposite corners."""
    first_cursor: Callable[[P], State]
    changes: Mapping[str, Callable[[P, Any], P]]
    """By name, the functions that take a puzzle and a cursor, and return a changed copy."""
