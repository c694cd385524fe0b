"""A test set for a homework, which is sure to catch each classic mistake."""

from collections.abc import Iterator
from itertools import chain, pairwise
from random import Random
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
"""Each round of cases catches every mistake, and goes into files of its own while they have room.

So in a set that is large enough, a mistake fails at least this many files.
"""


class Homework(NamedTuple):
    cases: list[AnyPuzzle]
    catches: dict[str, list[int]]
    """For each mistake, the numbers of some cases that together catch all its forms.

    The list is empty if the set is too small to hold all those cases.
    """
    rounds: dict[int, int]
    """For the number of each case that was chosen to catch a mistake, its round, counted from 0."""

    def in_files(self) -> list[list[int]]:
        """The numbers of the cases for each of about ten files, roughly from small cases to large ones."""
        size = kind_of(self.cases[0]).checks.size
        count = len(self.cases)
        capacities = _file_sizes(count)
        files: list[list[int]] = [[] for _ in capacities]

        def places_with_room() -> list[int]:
            """The places in `files` of those that are not yet full."""
            return [place for place, numbers in enumerate(files) if len(numbers) < capacities[place]]

        by_size = sorted(range(1, count + 1), key=lambda number: size(self.cases[number - 1]))
        # The cases that catch mistakes go first, each to a file of its own round that suits its size.
        for rank, number in enumerate(by_size):
            if number in self.rounds:
                free = places_with_room()
                # The files belong to the rounds in turn.
                of_its_round = [place for place in free if place % ROUNDS == self.rounds[number]]
                place_by_size = rank * len(files) // count  # where it would go if only size mattered
                place = _nearest(of_its_round, place_by_size) if of_its_round else free[0]
                files[place].append(number)
        for number in by_size:
            if number not in self.rounds:
                first_free = places_with_room()[0]
                files[first_free].append(number)
        return [sorted(numbers) for numbers in files]


def _file_sizes(count: int) -> list[int]:
    """How many cases each file gets. They are shared evenly, and no file is left empty."""
    cuts = [count * files_before // FILES for files_before in range(FILES + 1)]
    sizes = [end - start for start, end in pairwise(cuts)]
    return [size for size in sizes if size > 0]


def _nearest(places: list[int], ideal: int) -> int:
    return min(places, key=lambda place: abs(place - ideal))


def make_homework(kind_name: str, count: int, seed: int, on_progress: OnProgress = no_progress) -> Homework:
    """A test set. Cases are drawn until each mistake is caught, so that holds for any seed."""
    rng = seeded(seed)
    chooser = _Chooser(kind_name, rng)
    # A set that is too small keeps the cases that were chosen first, so the most important come first.
    chooser.choose_extremes()
    first_round = chooser.choose_a_round(0)
    chooser.choose_some_with_no_route()
    later_rounds = [chooser.choose_a_round(number) for number in range(1, ROUNDS)]
    chooser.fill_up(count, on_progress)

    kept_keys = list(chooser.chosen)[:count]
    # The order is random, because small cases after large ones catch what is not reset.
    order = rng.sample(kept_keys, count)
    numbers = {key: number for number, key in enumerate(order, 1)}

    catches = {}
    for summary, keys in first_round.items():
        are_all_kept = all(key in numbers for key in keys)
        catches[summary] = sorted(numbers[key] for key in keys) if are_all_kept else []
    round_of_a_case = {}
    for round_number, keys_by_mistake in enumerate([first_round, *later_rounds]):
        for keys in keys_by_mistake.values():
            for key in keys:
                if key in numbers:
                    round_of_a_case[numbers[key]] = round_number
    return Homework([chooser.chosen[key] for key in order], catches, round_of_a_case)


class _Chooser:
    """Collects different cases. Each is known by a key, which is its content without its name."""

    def __init__(self, kind_name: str, rng: Random) -> None:
        self.kind = KINDS[kind_name]
        self.checks = self.kind.checks
        self.rng = rng
        self.chosen: dict[str, AnyPuzzle] = {}
        self.quick = self.fair_cases(self.checks.quick_cases)

    def fair_cases(self, recipes: Recipes[Any]) -> Iterator[AnyPuzzle]:
        """An endless supply of cases with only one right answer, so that a judge may just compare text."""
        for case in ordinary_cases(self.checks, self.rng, recipes):
            if not self.kind.answer_is_route or not _has_tied_routes(case):
                yield case

    def choose(self, case: AnyPuzzle) -> str:
        """Adds a case unless it is there already, and returns its key."""
        key = self.kind.content(case)
        self.chosen.setdefault(key, case)
        return key

    def choose_extremes(self) -> None:
        for recipe in self.checks.extreme_cases:
            self.choose(next(self.fair_cases([recipe])))

    def choose_a_round(self, number: int) -> dict[str, list[str]]:
        """For each mistake, the keys of cases that catch it. None of them is in an earlier round."""
        chosen_before = len(self.chosen)
        keys = {}
        for summary, traps in self.checks.traps.items():
            # Each trap is listed in one form for each round, and this round takes its own form of each.
            its_forms = traps[number::ROUNDS]
            keys[summary] = [self.choose(case) for case in its_forms]
        new_cases = (case for case in self.quick if self.kind.content(case) not in self.chosen)
        for mistake in self.checks.mistakes:
            if not mistake.needs_unusual_case:
                # One case often catches several mistakes, so this round's cases are tried before new ones.
                of_this_round = list(self.chosen.values())[chosen_before:]
                catching = _catching(mistake, chain(of_this_round, new_cases))
                keys[mistake.summary] = [self.choose(case) for case in catching]
        return keys

    def choose_some_with_no_route(self) -> None:
        wanted = len(self.chosen) + CASES_WITH_NO_ROUTE
        while len(self.chosen) < wanted:
            case = next(self.quick)
            if shortest_length(case.problem()) is None:
                self.choose(case)

    def fill_up(self, count: int, on_progress: OnProgress) -> None:
        checks = self.checks
        # The quick recipes get two turns to the slow ones' one, so that the set stays quick to solve.
        any_size = self.fair_cases([*checks.slow_cases, *checks.quick_cases, *checks.quick_cases])
        while len(self.chosen) < count:
            on_progress(len(self.chosen) / count)
            self.choose(next(any_size))


def _has_tied_routes(case: AnyPuzzle) -> bool:
    _, routes = shortest_routes(case.problem())
    return routes > 1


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
