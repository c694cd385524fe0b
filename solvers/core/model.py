"""A model is one idea of what a search must remember."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic

from solvers.core.puzzle import P
from solvers.core.search import Problem


@dataclass(frozen=True)
class Model(Generic[P]):
    """The true search, or one that leaves part of the state out."""

    name: str
    leaves_out: str
    """A sentence that says what is missing from the state."""
    states_in_a_square: int
    problem: Callable[[P], Problem[Any]]
