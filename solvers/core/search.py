"""Breadth-first search, as a textbook prints it. `search` is the definition of the right route.

`monocycle solve` does not run it. It runs the tuned searches in each kind's `fast/` folder, and the tests
hold those to the route that this one finds, move for move. Every simpler model and known mistake is this
search with a change to its `Problem`.
"""

from collections import deque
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
    """What the search remembers of a state. It skips a state whose key it has already seen."""


class Visit(Generic[S]):
    """A state and the way to it. Visits share their past, so keeping many routes costs little."""

    __slots__ = ("depth", "move", "parent", "state")

    def __init__(self, state: S, move: str = "", parent: "Visit[S] | None" = None) -> None:
        self.state = state
        self.move = move
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0

    def backwards(self) -> Iterator["Visit[S]"]:
        """The walk back: this visit, its parent, and so on to the start, which has no parent."""
        visit: Visit[S] | None = self
        while visit:
            yield visit
            visit = visit.parent

    def path(self) -> list["Visit[S]"]:
        """Every visit from the start to this one."""
        return list(self.backwards())[::-1]

    def route(self) -> str:
        return "".join(visit.move for visit in self.path())


def search(problem: Problem[S]) -> Visit[S] | None:
    """The visit that reaches a goal in the fewest moves, or None. Its parents lead back to the start."""
    queue = deque([Visit(problem.start)])
    seen = {problem.key(problem.start)}
    while queue:
        visit = queue.popleft()  # Taking the oldest visit means that nearer states always leave first.
        if problem.is_goal(visit.state):
            return visit
        for move, state in problem.moves(visit.state):
            if problem.key(state) not in seen:
                # A state is marked as it joins the queue. Marked only as it left, it could join many times.
                seen.add(problem.key(state))
                queue.append(Visit(state, move, parent=visit))
    return None


def layers(problem: Problem[S]) -> Iterator[list[Visit[S]]]:
    """The visits that `search` would queue if it had no goal, in order: those 0, 1, 2… moves away."""
    moves, key_of = problem.moves, problem.key
    seen = {key_of(problem.start)}
    layer = [Visit(problem.start)]
    while layer:
        yield layer
        next_layer = []
        for visit in layer:
            for move, state in moves(visit.state):
                key = key_of(state)
                if key not in seen:
                    seen.add(key)
                    next_layer.append(Visit(state, move, visit))
        layer = next_layer
