"""Runs a program on batches of cases until it fails, then shrinks the failure and looks for its cause."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from random import Random
from typing import NamedTuple

from solvers.checking.diagnosis import Diagnosis, diagnose, distinct_wrong_cases
from solvers.checking.program import Program
from solvers.checking.shrinker import Shrinker
from solvers.checking.trial import Trial, try_cases
from solvers.checking.verdicts import Judgement, Verdict
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import KINDS

BATCHES = [(80, 20), (80, 20), (300, 0)]
"""Quick and slow cases in each run, in turn. Twenty slow ones take a Python BFS well under a second."""

PLENTY_OF_WRONG_CASES = 10
"""With only a few, two mistakes often predict the same answers."""

Report = Callable[[str, float], None]
"""Takes what is being done, and the share of it that is done."""


class StressResult(NamedTuple):
    cases_run: int
    failure: Trial | None = None
    shrinking_runs: int = 0
    ran_out: bool = False
    """Shrinking stopped at its limit of runs."""
    diagnosis: Diagnosis | None = None


def batches(kind: str, count: int, rng: Random) -> Iterator[list[AnyPuzzle]]:
    quick_recipes, slow_recipes = (
        cycle(KINDS[kind].load_checks().quick_cases),
        cycle(KINDS[kind].load_checks().slow_cases),
    )
    for quick, slow in cycle(BATCHES):
        recipes = [next(quick_recipes) for _ in range(quick)] + [next(slow_recipes) for _ in range(slow)]
        rng.shuffle(recipes)
        yield [recipe(rng) for recipe in recipes[:count]]
        count -= len(recipes)
        if count <= 0:
            return


def stress(kind: str, program: Program, count: int, seed: int, report: Report) -> StressResult:
    rng = Random(str(seed))
    cases_run, failure = 0, None
    evidence: list[Judgement] = []
    for cases in batches(kind, count, rng):
        report(f"case {cases_run + 1:,} of {count:,}", cases_run / count)
        trial = try_cases(program, cases)
        cases_run += len(cases)
        evidence += trial.judgements
        # A PE gives way to anything worse, which later batches may yet find.
        so_far = failure.verdict if failure else Verdict.AC
        if so_far <= Verdict.PE and trial.verdict > so_far:
            failure = trial
        if not trial.judgements or _has_enough(evidence):
            break
    if not failure:
        return StressResult(cases_run)

    shrinker = Shrinker(program, failure, partial(report, f"{failure.verdict.name}: shrinking"))
    smallest = shrinker.shrink([case.puzzle for case in evidence if case.verdict == failure.verdict], rng)
    all_answered = len(evidence) == cases_run
    diagnosis = diagnose(evidence, partial(report, "looking for the mistake")) if all_answered else None
    return StressResult(cases_run, smallest, shrinker.runs, shrinker.runs == shrinker.max_runs, diagnosis)


def _has_enough(evidence: list[Judgement]) -> bool:
    unreadable = any(not judgement.parsed.readable for judgement in evidence)
    return unreadable or distinct_wrong_cases(evidence) >= PLENTY_OF_WRONG_CASES
