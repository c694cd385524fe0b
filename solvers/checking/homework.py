"""A test set for a homework, which is sure to catch each classic mistake."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any, NamedTuple

from solvers.checking.cases import ordinary_cases
from solvers.core.checks import Mistake, Recipes, shortest_length
from solvers.core.counting import shortest_routes
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.generating import seeded
from solvers.kinds import KINDS, kind_of

CASES_WITH_NO_ROUTE = 3
FILES = 10


class Homework(NamedTuple):
    cases: list[AnyPuzzle]
    catches: dict[str, list[int]]
    """For each mistake, the numbers of the cases that catch all its forms: none if the set is too small."""

    def in_files(self) -> list[list[int]]:
        """The numbers of the cases for each of about ten files, from small cases to large ones."""
        size, count = kind_of(self.cases[0]).checks.size, len(self.cases)
        numbers = sorted(range(1, count + 1), key=lambda number: size(self.cases[number - 1]))
        cuts = sorted({count * file // FILES for file in range(FILES + 1)})
        return [sorted(numbers[start:end]) for start, end in pairwise(cuts)]


def make_homework(kind_name: str, count: int, seed: int, on_progress: OnProgress = no_progress) -> Homework:
    """A test set. Cases are drawn until each mistake is caught, so that holds for any seed."""
    kind = KINDS[kind_name]
    checks = kind.checks
    rng = seeded(seed)

    def fair_cases(recipes: Recipes[Any]) -> Iterator[AnyPuzzle]:
        """Cases with only one right answer."""
        cases = ordinary_cases(checks, rng, recipes)
        return (case for case in cases if not kind.answer_is_route or shortest_routes(case.problem())[1] <= 1)

    chosen: dict[str, AnyPuzzle] = {}

    def choose(case: AnyPuzzle) -> str:
        """Add a case unless it is there already, and return its key in `chosen`."""
        chosen.setdefault(content := kind.content(case), case)
        return content

    for recipe in checks.extreme_cases:
        choose(next(fair_cases([recipe])))
    quick = fair_cases(checks.quick_cases)
    catchers = {summary: list(map(choose, cases)) for summary, cases in checks.traps.items()}
    for mistake in checks.mistakes:
        if not mistake.needs_unusual_case:
            catchers[mistake.summary] = list(map(choose, _catching(mistake, quick)))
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
    catches = {
        summary: sorted(numbers[content] for content in needed) if numbers.keys() >= set(needed) else []
        for summary, needed in catchers.items()
    }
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
