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
    problem: Callable[[P], Problem[Any]]
    keeps: tuple[str, ...]
    """The parts of a state that the search uses, such as "square" and "heading"."""
    seen_by: tuple[str, ...]
    """The parts that tell a new state from one that has been seen."""
    goal: str
    """How the search view's code words the test for the goal, such as "on T, green down"."""
    moves: str
    """How the search view's code words the moves that are tried, such as "F, L, R"."""
