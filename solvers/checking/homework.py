"""A test set for a homework, which is sure to catch each classic mistake."""

from collections.abc import Iterator
from itertools import chain, islice, pairwise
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
ROUNDS = 3
"""Each round of cases catches every mistake, and has files of its own. So a mistake fails this many files."""


class Homework(NamedTuple):
    cases: list[AnyPuzzle]
    catches: dict[str, list[int]]
    """For each mistake, the numbers of some cases that catch all its forms: none if the set is too small."""
    rounds: dict[int, int]
    """For the number of each case that was chosen to catch a mistake, its round, counted from 0."""

    def in_files(self) -> list[list[int]]:
        """The numbers of the cases for each of about ten files, roughly from small cases to large ones."""
        size, count = kind_of(self.cases[0]).checks.size, len(self.cases)
        cuts = sorted({count * file // FILES for file in range(FILES + 1)})
        room = [end - start for start, end in pairwise(cuts)]
        files: list[list[int]] = [[] for _ in room]
        by_size = sorted(range(1, count + 1), key=lambda number: size(self.cases[number - 1]))
        for rank, number in sorted(enumerate(by_size), key=lambda pair: pair[1] not in self.rounds):
            free = [file for file, numbers in enumerate(files) if len(numbers) < room[file]]
            own = [file for file in free if file % ROUNDS == self.rounds.get(number)]
            by_its_size = rank * len(files) // count
            files[min(own, key=lambda file: abs(file - by_its_size), default=free[0])].append(number)
        return list(map(sorted, files))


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

    def choose_a_round(number: int) -> dict[str, list[str]]:
        """For each mistake, the keys of cases that catch it. None of them is in an earlier round."""
        start = len(chosen)
        keys = {summary: list(map(choose, cases[number::ROUNDS])) for summary, cases in checks.traps.items()}
        fresh = (case for case in quick if kind.content(case) not in chosen)
        for mistake in checks.mistakes:
            if not mistake.needs_unusual_case:
                cases = chain(list(chosen.values())[start:], fresh)
                keys[mistake.summary] = list(map(choose, _catching(mistake, cases)))
        return keys

    rounds = [choose_a_round(0)]
    wanted = len(chosen) + CASES_WITH_NO_ROUTE
    while len(chosen) < wanted:
        if shortest_length((case := next(quick)).problem()) is None:
            choose(case)
    rounds += map(choose_a_round, range(1, ROUNDS))
    any_size = fair_cases([*checks.slow_cases, *checks.quick_cases, *checks.quick_cases])
    while len(chosen) < count:
        on_progress(len(chosen) / count)
        choose(next(any_size))

    # Small cases after large ones catch what is not reset.
    order = rng.sample(list(islice(chosen, count)), count)
    numbers = {content: number for number, content in enumerate(order, 1)}
    catches = {
        summary: sorted(numbers[content] for content in needed) if numbers.keys() >= set(needed) else []
        for summary, needed in rounds[0].items()
    }
    round_of = {key: number for number, keys in enumerate(rounds) for key in chain(*keys.values())}
    cases = [chosen[content] for content in order]
    return Homework(cases, catches, {numbers[key]: round_of[key] for key in order if key in round_of})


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
