"""How long work reports its progress, and how it is cancelled."""

from collections.abc import Callable

OnProgress = Callable[[float], None]
"""A callback that long work calls with the share that is done, 0 to 1. It cancels by raising."""


def no_progress(share_done: float) -> None:
    """The `OnProgress` for work that nobody follows."""


def part_of(on_progress: OnProgress, parts_done: int, parts: int) -> OnProgress:
    """The `OnProgress` for the next of several equal parts of some work."""
    return lambda share: on_progress((parts_done + share) / parts)
