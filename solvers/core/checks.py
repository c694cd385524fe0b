"""What the checker needs to know about a kind of puzzle."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from solvers.core.geometry import MOVES, QUARTER_TURNS, Heading, Move
from solvers.core.puzzle import P
from solvers.core.search import Problem, search
from solvers.core.tracing import Tracing

T = TypeVar("T")
BuggySearch = Callable[[P], Problem[Any]]
"""The search that a program with a bug runs on a puzzle: a small change to the true one."""
Recipes = Sequence[Callable[[Random], P]]

TINY = 8
"""The size, in squares or signs, of a case that can be followed by hand."""
ENOUGH_WRONG_CASES = 3
"""With fewer wrong cases than this, a cause may fit by chance."""

BAD_HEADING_ORDERS = [
    (Heading.NORTH, second, third, fourth)
    for second, third, fourth in permutations([Heading.EAST, Heading.SOUTH, Heading.WEST])
    if third != Heading.SOUTH  # In a good order, opposite headings are two places apart.
]
"""The orders, such as N S E W, in which the next heading is not always a quarter turn away."""


class AnswerStart(NamedTuple):
    """Where an answer seems to begin in an output, and the case that it claims to be for."""

    position: int
    label: str


AnswerLine = tuple[re.Match[str], Iterable[AnswerStart]]
"""A line of an output that is meant as part of an answer.

The match covers the line and its line end. With it come the starts of the answers that begin in that line.
"""


class PrintedRoute(NamedTuple):
    """A printed route, as far as it keeps to the rules."""

    moves: str
    illegal_step: str | None


class ParsedAnswer(NamedTuple):
    """What one answer says, however it is spaced."""

    best: int | None
    """The length of a shortest route, or None if the puzzle has no route."""
    expected: str
    """A right answer. If the route that was given is right, that route."""
    readable: bool = False
    """Whether a length, a route or "no route" could be made out in the answer."""
    claimed: int | None = None
    """The length that was given, or None for "no route"."""
    fault: str | None = None
    """What is wrong with the result, in words."""
    walk: PrintedRoute | None = None
    """The route that was given, if the answer has one that can be replayed."""
    misprinted: bool = False
    """Whether the answer is a right route, but backwards or without its beginning."""

    @property
    def is_too_long(self) -> bool:
        return self.best is not None and self.claimed is not None and self.claimed > self.best


@dataclass(frozen=True)
class Cause:
    """A reason why programs fail."""

    name: str
    """A short name for `--json`, which never changes."""
    summary: str
    advice: str


@dataclass(frozen=True)
class Mistake(Cause, Generic[P]):
    """A classic bug, as the search that a program with that bug runs."""

    variants: Sequence[BuggySearch[P]]
    """The forms that the bug takes in different programs."""
    needs_unusual_case: bool = False


@dataclass(frozen=True)
class UnusualTrait(Generic[P]):
    """What makes a valid case unusual: the judge's data may hold nothing like it."""

    description: str
    applies: Callable[[P], bool]
    cases: Callable[[Random], Iterator[P]]
    """An endless supply of cases that are unusual in this way only."""


@dataclass(frozen=True)
class Checks(Generic[P]):
    """How to read, test and shrink for one kind of puzzle."""

    clues: re.Pattern[str]
    """Words that show a source file to be for this kind."""

    # Reading an output
    label: Callable[[P, int], str]
    """Gives what the answer to a case begins with, from the puzzle and its number."""
    answer_lines: Callable[[str, set[str]], Iterator[AnswerLine]]
    """Finds the lines that are meant as answers, from an output and the cases' labels. No line is blank."""
    parse_answer: Callable[[P, int, str], ParsedAnswer]
    """Reads the answer to a puzzle, which is the case with this number."""
    mistakes: Sequence[Mistake[P]]
    other_cause: Callable[[Mapping[P, ParsedAnswer], Sequence[ParsedAnswer]], tuple[Cause, str] | None]
    """Looks for a cause when none of the `mistakes` fits.

    It is given each puzzle's answer, and then a list of only the wrong answers. It returns the cause and
    the evidence for it in words, or None.
    """

    # Making cases
    quick_cases: Recipes[P]
    slow_cases: Recipes[P]
    """The cases on which a right program spends most of its time."""
    extreme_cases: Recipes[P]
    """The smallest and the largest cases that the judge allows."""
    traps: Mapping[str, Sequence[P]]
    """Cases for the mistakes whose answers we cannot predict. Such a mistake fails at least one of its cases.

    A homework's test set is chosen in three rounds, and no case is used twice. So each case is listed in
    three forms, one after another, and each round takes one of them.
    """
    unusual_traits: Sequence[UnusualTrait[P]]
    many_ties: Callable[[], P]
    """A case with so many tied routes that no program can follow each of them."""
    few_ties: Callable[[], P]
    """The case of `many_ties`, with the ties taken out."""

    # Shrinking and showing a failure
    smaller: Callable[[P], Iterator[P]]
    """Cases that are one step simpler, the boldest steps first. Strict judge input stays strict."""
    renamed: Callable[[P, str], P]
    size: Callable[[P], int]
    tracing: Tracing[P]

    def unusual_in(self, *cases: P) -> set[str]:
        """The descriptions of the unusual traits that these cases have."""
        return {trait.description for trait in self.unusual_traits if any(map(trait.applies, cases))}


def without_chunks(items: Sequence[T]) -> Iterator[list[T]]:
    """The items without all of them, then without each half, each quarter, and so on down to each one."""
    chunk = len(items)
    while chunk:
        for start in range(0, len(items), chunk):
            yield [*items[:start], *items[start + chunk :]]
        chunk //= 2


def shortest_length(problem: Problem[Any]) -> int | None:
    goal = search(problem)
    return goal.depth if goal else None


def turned_in(order: Sequence[Heading], heading: Heading, move: Move) -> Heading:
    """The heading after a move, for a program that turns right by taking the next heading in `order`."""
    place = order.index(heading)
    new_place = (place + QUARTER_TURNS[move]) % len(order)
    return order[new_place]


def noticing_early(variant: BuggySearch[P]) -> BuggySearch[P]:
    """The search that tests for the goal before it tests for "seen", and so never drops a goal."""

    def changed(puzzle: P) -> Problem[Any]:
        problem = variant(puzzle)

        def key(state: Any) -> Hashable:
            # Goals get a key that no other state has, so the first goal is never taken for one already seen.
            return "goal" if problem.is_goal(state) else problem.key(state)

        return replace(problem, key=key)

    return changed


def in_order(variant: BuggySearch[P], order: Sequence[Move], puzzle: P) -> Problem[Any]:
    """The search that tries the moves in this order.

    If "seen" takes two different states for the same, the order decides which of them is thrown away.
    """
    problem = variant(puzzle)

    def place_in_order(way: tuple[Move, Any]) -> int:
        move, _ = way
        return order.index(move)

    def moves(state: Any) -> list[tuple[Move, Any]]:
        return sorted(problem.moves(state), key=place_in_order)

    return replace(problem, moves=moves)


def search_variants(*variants: BuggySearch[P]) -> list[BuggySearch[P]]:
    """These searches with every order of the moves, and with the goal tested late or early."""
    testing_late: list[BuggySearch[P]] = []
    for variant in variants:
        for order in permutations(MOVES):
            testing_late.append(partial(in_order, variant, order))
    testing_early = [noticing_early(variant) for variant in testing_late]
    return testing_late + testing_early
