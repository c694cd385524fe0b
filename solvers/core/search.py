"""The one breadth-first search. Every simpler model and known mistake is a change to its `Problem`."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

S = TypeVar("S", bound=Hashable)


def whole_state(state: Hashable) -> Hashable:
    return state


@dataclass(frozen=True)
class Problem(Generic[S]):
    """All that the search needs to know about a puzzle."""

    start: S
    moves: Callable[[S], Iterable[tuple[str, S]]]
    """Each way on from a state: a label, which the search only records, and where it leads."""
    is_goal: Callable[[S], bool]
    key: Callable[[S], Hashable] = whole_state
    """Two states with one key count as the same: the second is "already seen"."""


class Visit(Generic[S]):
    """A state and the way to it. Visits share their past, so keeping many routes costs little."""

    __slots__ = ("depth", "move", "parent", "state")

    def __init__(self, state: S, move: str = "", parent: "Visit[S] | None" = None) -> None:
        self.state = state
        self.move = move
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0

    def backwards(self) -> Iterator["Visit[S]"]:
        visit: Visit[S] | None = self
        while visit:
            yield visit
            visit = visit.parent

    def path(self) -> list["Visit[S]"]:
        """Every visit from the start to this one."""
        return list(self.backwards())[::-1]

    def route(self) -> str:
        return "".join(visit.move for visit in self.path())


def layers(problem: Problem[S]) -> Iterator[list[Visit[S]]]:
    """The states that are 0, 1, 2… moves from the start, each layer in the order of a queue."""
    moves, key = problem.moves, problem.key
    seen = {key(problem.start)}
    layer = [Visit(problem.start)]
    while layer:
        yield layer
        next_layer = []
        for visit in layer:
            for move, state in moves(visit.state):
                if (mark := key(state)) not in seen:
                    seen.add(mark)
                    next_layer.append(Visit(state, move, visit))
        layer = next_layer


def search(problem: Problem[S]) -> Visit[S] | None:
    """The first goal that the search reaches, or None if it runs dry."""
    visits = (visit for layer in layers(problem) for visit in layer)
    return next((visit for visit in visits if problem.is_goal(visit.state)), None)
