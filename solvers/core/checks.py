"""What the checker needs to know about a kind of puzzle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations, product
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from solvers.core.geometry import MOVES
from solvers.core.puzzle import P
from solvers.core.search import Problem

T = TypeVar("T")

TINY = 8
"""The size, in squares or signs, of a case that can be followed by hand."""

MOVE_ORDERS = ["".join(order) for order in permutations(MOVES)]


class AnswerStart(NamedTuple):
    """Where an answer seems to begin in an output, and the case that it claims to be for."""

    position: int
    label: str


class PrintedRoute(NamedTuple):
    """A printed route, as far as it keeps to the rules."""

    moves: str
    illegal_step: str | None


class ParsedAnswer(NamedTuple):
    """What one answer says, however it is spaced."""

    best: int | None
    """The true length."""
    expected: str
    """A right answer. If the route that was given is right, that route."""
    readable: bool = False
    claimed: int | None = None
    """The length that was given, or None for "no route"."""
    fault: str | None = None
    walk: PrintedRoute | None = None


@dataclass(frozen=True)
class Mistake(Generic[P]):
    """A classic bug, as the search that a program with that bug runs."""

    summary: str
    advice: str
    variants: Sequence[Callable[[P], Problem[Any]]]
    """The searches that programs with this mistake run. Each is a small change to the true one."""


@dataclass(frozen=True)
class Checks(Generic[P]):
    """How to read, test and shrink for one kind of puzzle."""

    label: Callable[[P, int], str]
    find_starts: Callable[[str, set[str]], Iterator[AnswerStart]]
    """In an output, given the labels of all the cases."""
    parse_answer: Callable[[P, int, str], ParsedAnswer]
    mistakes: Sequence[Mistake[P]]
    quick_cases: Sequence[Callable[[Random], P]]
    slow_cases: Sequence[Callable[[Random], P]]
    """Those on which a right program spends most of its time."""
    tiny_cases: Callable[[Random], Iterator[P]]
    smaller: Callable[[P], Iterator[P]]
    """Strict judge input that is one step simpler, the boldest steps first."""
    size: Callable[[P], int]
    size_unit: str


def without_chunks(items: Sequence[T]) -> Iterator[list[T]]:
    """The items without all of them, then without each half, each quarter, and so on down to each one."""
    chunk = len(items)
    while chunk:
        for start in range(0, len(items), chunk):
            yield [*items[:start], *items[start + chunk :]]
        chunk //= 2


def goal_noticed_early(problem: Problem[Any]) -> Problem[Any]:
    """Many programs test for the goal before they test for "seen", so they never drop a goal."""
    return replace(problem, key=lambda state: "goal" if problem.is_goal(state) else problem.key(state))


def in_order(problem: Problem[Any], order: str) -> Problem[Any]:
    """Once "seen" is too coarse, the result depends on which move is tried first."""
    return replace(problem, moves=lambda at: sorted(problem.moves(at), key=lambda way: order.index(way[0])))


def search_variants(*searches: Callable[[P], Problem[Any]]) -> list[Callable[[P], Problem[Any]]]:
    """These searches with every order of the moves, and with the goal tested early or late."""

    def variant(search: Callable[[P], Problem[Any]], order: str, early: bool, puzzle: P) -> Problem[Any]:
        problem = in_order(search(puzzle), order)
        return goal_noticed_early(problem) if early else problem

    return [partial(variant, *choice) for choice in product(searches, MOVE_ORDERS, (False, True))]
