"""A model is one idea of what a search must remember."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from solvers.puzzle import AnyPuzzle
from solvers.search import Problem

P = TypeVar("P", bound=AnyPuzzle)


@dataclass(frozen=True)
class Model(Generic[P]):
    name: str
    leaves_out: str
    """One sentence."""
    states_in_a_square: int
    problem: Callable[[P], Problem[Any]]
