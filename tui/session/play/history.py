"""Undo and redo, for a ride and for the changes to a puzzle."""

from typing import Generic, TypeVar

T = TypeVar("T")


class RefusedError(Exception):
    """A move or a change was not made. The message says why."""


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self.past = [first]
        self._undone: list[T] = []

    @property
    def now(self) -> T:
        return self.past[-1]

    @property
    def is_untouched(self) -> bool:
        return len(self.past) == 1 and not self._undone

    def jump(self, to: T) -> None:
        """Makes a new step, unless it would change nothing. What was undone can then no longer be redone."""
        if to != self.now:
            self.past.append(to)
            self._undone.clear()

    def undo(self) -> None:
        if len(self.past) == 1:
            raise RefusedError("there is nothing to undo")
        self._undone.append(self.past.pop())

    def redo(self) -> None:
        if not self._undone:
            raise RefusedError("there is nothing to redo")
        self.past.append(self._undone.pop())
