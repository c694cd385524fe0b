"""Hill climbing: improving something by small random changes."""

from collections.abc import Callable
from math import inf
from typing import TypeVar

from solvers.core.progress import OnProgress

T = TypeVar("T")


def climb(
    start: T,
    change: Callable[[T], T],
    score: Callable[[T], float],
    tries: int,
    on_progress: OnProgress,
    top_score: float = inf,
) -> T:
    """Try one small change after another, and keep each one that does not lower the score.

    A change that leaves the score as it is must be kept too, because it may open the way to a better one.
    The climb ends when the tries run out, or when it reaches `top_score`.
    """
    best, best_score = start, score(start)
    for tried in range(tries):
        if best_score >= top_score:
            break
        on_progress(tried / tries)
        changed = change(best)
        if changed == best:
            continue
        new_score = score(changed)
        if new_score >= best_score:
            best, best_score = changed, new_score
    return best
