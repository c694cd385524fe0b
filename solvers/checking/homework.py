"""A test set for a homework, which is sure to catch each mistake that we model."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from solvers.checking.cases import ordinary_cases
from solvers.core.checks import Mistake, shortest_length
from solvers.core.counting import shortest_routes
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.generating import seeded
from solvers.kinds import KINDS

CASES_WITH_NO_ROUTE = 3


class Homework(NamedTuple):
    cases: list[AnyPuzzle]
    catches: list[tuple[Mistake[Any], list[int]]]
    """Each mistake, with the numbers of the cases that catch all its forms: none if the set is too small."""


def make_homework(kind_name: str, count: int, seed: int, on_progress: OnProgress = no_progress) -> Homework:
    """A test set. Cases are drawn until each mistake is caught, so that holds for any seed."""
    kind = KINDS[kind_name]
    checks = kind.checks
    rng = seeded(seed)

    def fair_cases(recipes: Sequence[Callable[[Random], AnyPuzzle]]) -> Iterator[AnyPuzzle]:
        """Cases with only one right answer."""
        cases = ordinary_cases(checks, recipes, rng)
        return (case for case in cases if not kind.answer_is_route or shortest_routes(case.problem())[1] <= 1)

    chosen: dict[str, AnyPuzzle] = {}

    def choose(case: AnyPuzzle) -> str:
        """Add a case unless it is there already, and return its key in `chosen`."""
        chosen.setdefault(content := kind.content(case), case)
        return content

    for recipe in checks.extreme_cases:
        choose(next(fair_cases([recipe])))
    quick = fair_cases(checks.quick_cases)
    catchers = [
        (mistake, list(map(choose, _catching(mistake, quick))))
        for mistake in checks.mistakes
        if not mistake.needs_unusual_case
    ]
    wanted = len(chosen) + CASES_WITH_NO_ROUTE
    while len(chosen) < wanted:
        if shortest_length((case := next(quick)).problem()) is None:
            choose(case)
    any_size = fair_cases([*checks.slow_cases, *checks.quick_cases, *checks.quick_cases])
    while len(chosen) < count:
        on_progress(len(chosen) / count)
        choose(next(any_size))

    # Small cases after large ones catch what is not reset.
    order = rng.sample(list(islice(chosen, count)), count)
    numbers = {content: number for number, content in enumerate(order, 1)}
    catches = [
        (mistake, sorted(numbers[content] for content in needed) if numbers.keys() >= set(needed) else [])
        for mistake, needed in catchers
    ]
    return Homework([chosen[content] for content in order], catches)


def _catching(mistake: Mistake[Any], cases: Iterator[AnyPuzzle]) -> Iterator[AnyPuzzle]:
    """Takes cases until each variant has given a wrong length, and yields those that caught a new one."""
    uncaught = list(mistake.variants)
    while uncaught:
        case = next(cases)
        best = shortest_length(case.problem())
        escaping = [variant for variant in uncaught if shortest_length(variant(case)) == best]
        if len(escaping) < len(uncaught):
            yield case
        uncaught = escaping
