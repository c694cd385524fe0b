"""Checks a trace against the rules, line by line, under one numbering.

Each line must follow from an earlier one by one move. A right search may take a state that is forbidden, or
one that it has had before, and then drop it. So such a line is wrong only once a later line follows from it.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce
from typing import Any, NamedTuple

from solvers.checking.traces.numbering import Numbering
from solvers.checking.traces.splitting import TraceLine
from solvers.core.puzzle import AnyPuzzle
from solvers.core.search import layers


class Role(Enum):
    NEW = auto()
    REPEAT = auto()
    FORBIDDEN = auto()
    """A state that only a forbidden move leads to."""
    STRAY = auto()
    """A state that no move from a right line leads to."""


@dataclass(eq=False)
class Step:
    """One line, read as a state."""

    line: TraceLine
    state: Any
    role: Role
    way: "Way | None"
    depth: int
    """How many moves the search took to get here."""


class Way(NamedTuple):
    """A move from an earlier line, and where it leads."""

    step: Step
    move: str
    allowed: bool
    state: Any

    @property
    def depth(self) -> int:
        return self.step.depth + len(self.move)

    def is_on_time(self, line: TraceLine) -> bool:
        return line.time is None or self.step.line.time in (None, line.time - len(self.move))


class Fault(NamedTuple):
    step: Step
    """The line to blame."""
    follower: Step | None = None
    """A later line that follows from it, though it should have been dropped."""
    lost: Way | None = None
    """A move from it that the search needed, and did not make."""


class Audit:
    def __init__(self, puzzle: AnyPuzzle, numbering: Numbering, routes: dict[Any, int]) -> None:
        self.puzzle, self.numbering, self.tracing = puzzle, numbering, numbering.tracing
        self.routes = routes
        """The states on the shortest routes, each with its distance from the start."""
        self.steps: list[Step] = []
        self.reached: dict[Any, Step] = {}
        self.queued: dict[Any, list[Way]] = defaultdict(list)
        """The moves that may have queued each state. An allowed one accounts for only one line."""
        self.fault: Fault | None = None
        self.goal: Step | None = None
        """The line that ends a shortest route. After it a program may print anything."""

    @property
    def is_settled(self) -> bool:
        return bool(self.fault or self.goal)

    def take(self, line: TraceLine) -> None:
        step = self._follow(line) if self.steps else self._begin(line)
        self.steps.append(step)
        if step.role is Role.NEW:
            self.reached[step.state] = step
        if not self.is_settled:
            self.fault = _fault_shown_by(step)
        if not self.is_settled and self._is_on_a_route(step) and self.puzzle.is_goal(step.state):
            self.goal = step
        if step.role is Role.NEW or (step.way and not self.is_settled):
            for way in self.ways_from(step):
                if way.allowed or step.role is not Role.REPEAT:
                    self.queued[way.state].append(way)

    def end(self, finished: bool) -> None:
        """After the last line: if no line is wrong and the goal is not reached in time, finds out why."""
        if self.is_settled or not (lost := self.lost_move()):
            return
        if self.puzzle.is_goal(lost.state) and lost.state not in self.reached:
            return  # a right search may stop as soon as it sees the goal
        arrival = next((step for step in self.reached.values() if step.state.cell == self.puzzle.goal), None)
        if finished and arrival is self.steps[-1] and not self.puzzle.is_goal(arrival.state):
            self.fault = Fault(arrival)
        elif finished or any(step.depth > lost.depth for step in self.reached.values()):
            self.fault = Fault(lost.step, lost=lost)

    def ways_from(self, step: Step, moves: Sequence[str] = ()) -> list[Way]:
        tracing, state = self.tracing, step.state
        return [
            Way(step, move, tracing.allows(self.puzzle, state, move[0]), reduce(tracing.attempt, move, state))
            for move in moves or self.numbering.moves
        ]

    def lost_move(self) -> Way | None:
        """The next move of a shortest route, from the farthest point to which the search has followed one."""
        step = max(filter(self._is_on_a_route, self.steps), key=lambda step: step.depth, default=None)
        ways = self.ways_from(step) if step else []
        return next((way for way in ways if way.allowed and self.routes.get(way.state) == way.depth), None)

    def _is_on_a_route(self, step: Step) -> bool:
        return step.role is Role.NEW and self.routes.get(step.state) == step.depth

    def _begin(self, line: TraceLine) -> Step:
        state = self.numbering.read(line)
        for depth, first in enumerate(self.tracing.opening(self.puzzle)):
            if state and state[:2] == first[:2]:  # nothing on a line says that a maze is still to be entered
                return Step(line, first, Role.NEW, None, depth)
        return Step(line, state, Role.STRAY, None, 0)

    def _follow(self, line: TraceLine) -> Step:
        """The line as the result of the most innocent move that can have queued it.

        A repeat may show the time of the first visit, if the program prints it from a table.
        """
        state = self.numbering.read(line)
        earlier = self.reached.get(state)

        def innocence(way: Way) -> tuple[int, ...]:
            on_time, is_new = way.is_on_time(line), way.step.role is Role.NEW
            has_old_time = earlier is not None and earlier.line.time == line.time
            return on_time or has_old_time, is_new, way.allowed, on_time, -way.depth

        way = max(
            (way for way in self.queued[state] if way.allowed or not earlier), key=innocence, default=None
        )
        if not way:
            return Step(line, state, Role.REPEAT if earlier else Role.STRAY, None, 0)
        if way.allowed:
            self.queued[state].remove(way)
        if earlier and (earlier.depth <= way.depth or not way.is_on_time(line)):
            return Step(line, state, Role.REPEAT, way, way.depth)
        if way.step.role is not Role.NEW:
            return Step(line, state, Role.STRAY, way, way.depth)
        return Step(line, state, Role.NEW if way.allowed else Role.FORBIDDEN, way, way.depth)


def _fault_shown_by(step: Step) -> Fault | None:
    way = step.way
    if way and way.step.role is not Role.NEW:
        return Fault(way.step, follower=step)
    is_late_or_early = way and step.role is Role.NEW and not way.is_on_time(step.line)
    return Fault(step) if is_late_or_early or step.role is Role.STRAY else None


def states_on_shortest_routes(puzzle: AnyPuzzle) -> dict[Any, int]:
    """Each of these states with its distance from the start. There are none if there is no route."""
    earlier: list[list[Any]] = []
    for layer in layers(puzzle.problem()):
        states = [visit.state for visit in layer]
        if routes := dict.fromkeys(filter(puzzle.is_goal, states), len(earlier)):
            break
        earlier.append(states)
    for depth, states in reversed(list(enumerate(earlier))):
        routes |= {
            at: depth for at in states if any(routes.get(to) == depth + 1 for _, to in puzzle.moves(at))
        }
    return routes
