"""The cases that a stress run tries, and their order: tiny, then ordinary, then unusual."""

from collections.abc import Iterable, Iterator
from itertools import cycle, filterfalse, islice
from random import Random
from typing import Any, NamedTuple

from solvers.checking.program import Cases
from solvers.core.checks import TINY, Checks, Recipes
from solvers.core.counting import ways_by_layer
from solvers.core.puzzle import AnyPuzzle
from solvers.generating import seeded
from solvers.kinds import KINDS, kind_of

MIXED_BATCHES = [(80, 20), (80, 20), (300, 0)]
"""Each pair is the number of quick cases and of slow cases in one run. The pairs are used in turn.

Twenty slow cases take Python well under a second.
"""
MOST_TINY_CASES = 60
MOST_QUICK_CASES_FIRST = 140
MOST_CASES_OF_A_TRAIT = 25
MOST_CASES_MADE_AHEAD = 2000
"""More are made only as they are needed, because most programs that fail do so early."""
FEWEST_CASES_FOR_UNUSUAL = 20
"""A plan with fewer cases than this has no room for unusual ones."""
UNUSUALLY_MANY_ROUTES = 100_000_000


class Plan(NamedTuple):
    """Batches of cases, each meant for one run."""

    ordinary: Iterable[Cases]
    unusual: Iterable[Cases]
    total: int


def our_plan(kind: str, count: int, seed: int) -> Plan:
    return _plan(KINDS[kind].checks, count, seeded(seed))


def plan_for_explaining(kind: str, count: int, seed: int) -> Plan:
    """Cases that a student may see. No seed gives the random stream from which a teacher's tests are made."""
    return _plan(KINDS[kind].checks, count, Random(f"explaining {seed}"))


def _plan(checks: Checks[Any], count: int, rng: Random) -> Plan:
    unusual: list[Cases] = []
    if count >= FEWEST_CASES_FOR_UNUSUAL:
        a_tenth = count // 10  # even in a short run, most of the cases should be ordinary
        cases_per_trait = min(MOST_CASES_OF_A_TRAIT, a_tenth)
        for trait in checks.unusual_traits:
            unusual.append(list(islice(trait.cases(rng), cases_per_trait)))
        unusual.append([checks.many_ties()])
    ordinary_count = count - sum(map(len, unusual))
    ordinary: Iterable[Cases] = _ordinary_batches(checks, ordinary_count, rng)
    if count <= MOST_CASES_MADE_AHEAD:
        ordinary = list(ordinary)
    return Plan(ordinary, unusual, count)


def ordinary_cases(checks: Checks[Any], rng: Random, recipes: Recipes[Any] = ()) -> Iterator[AnyPuzzle]:
    """An endless supply of cases with nothing unusual, from these recipes or the quick ones in turn."""
    cases = (recipe(rng) for recipe in cycle(recipes or checks.quick_cases))
    return filterfalse(checks.unusual_in, cases)


def what_is_unusual(cases: Cases, with_ties: bool) -> list[str]:
    """What makes these cases unusual. Counting ties takes a search, so ask only where they can matter."""
    traits = sorted(kind_of(cases[0]).checks.unusual_in(*cases))
    has_ties = with_ties and any(tied_routes(case) >= UNUSUALLY_MANY_ROUTES for case in cases)
    return [*traits, "very many routes tie"] if has_ties else traits


def tied_routes(puzzle: AnyPuzzle) -> int:
    """The number of shortest ways to a state, added up over all the states as far out as the goal.

    A search that marks a state as "seen" too late follows every one of them.
    """
    total = 0
    for layer in ways_by_layer(puzzle.problem()):
        total += layer.total()
        if any(map(puzzle.is_goal, layer)):
            break
    return total


def _ordinary_batches(checks: Checks[Any], count: int, rng: Random) -> Iterator[Cases]:
    quick = ordinary_cases(checks, rng)
    slow = ordinary_cases(checks, rng, checks.slow_cases)
    tiny = (case for case in quick if checks.size(case) <= TINY)

    # Even a short run must have room for mixed batches. So about a fifth of its cases are tiny, though
    # never none, and the quick ones that follow are a quarter.
    tiny_count = min(MOST_TINY_CASES, count // 5 + 1)
    first_quick_count = min(MOST_QUICK_CASES_FIRST, count // 4)
    tiny_batch = sorted(islice(tiny, tiny_count), key=checks.size)
    quick_batch = list(islice(quick, first_quick_count))
    yield tiny_batch
    yield quick_batch

    left = count - tiny_count - first_quick_count
    for quick_count, slow_count in cycle(MIXED_BATCHES):
        if left <= 0:
            return
        # For each place in the batch, this says which of the two supplies fills it.
        supplies = rng.sample([quick, slow], counts=[quick_count, slow_count], k=quick_count + slow_count)
        yield [next(supply) for supply in supplies[:left]]
        left -= len(supplies)
