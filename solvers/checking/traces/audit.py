"""Checks a trace against the true search, line by line, under one numbering.

A right search lists the true layers in turn, each in any order. In between it may print states that it then
drops, so a forbidden state is a fault only once a later line can have come from nowhere else.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from solvers.checking.traces.numbering import NUMBERS, Column, Numbering, TraceLine
from solvers.core.geometry import MOVES, Move
from solvers.core.puzzle import AnyPuzzle
from solvers.core.search import layers
from solvers.kinds import kind_of


class Truth:
    """The true search of a puzzle."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle
        self.tracing = kind_of(puzzle).checks.tracing
        self.opening = self.tracing.opening(puzzle)
        self.attempts = cache(self._attempts)
        search = layers(replace(puzzle.problem(), moves=self._allowed))
        self.depths = {visit.state: visit.depth for layer in search for visit in layer}
        self.best = min(
            (depth for at, depth in self.depths.items() if puzzle.is_goal(at)), default=float("inf")
        )
        self.needed = [at for at, depth in self.depths.items() if depth < self.best and any(puzzle.moves(at))]
        """The states that every right search meets, the nearest first. It may leave out dead ends."""

    def _attempts(self, state: Any) -> list[tuple[Move, Any, bool]]:
        """Each move, where it would lead, and whether it is allowed."""
        attempt, allows = self.tracing.attempt, self.tracing.allows
        return [(move, attempt(state, move), allows(self.puzzle, state, move)) for move in MOVES]

    def _allowed(self, state: Any) -> Iterator[tuple[Move, Any]]:
        return ((move, reached) for move, reached, allowed in self.attempts(state) if allowed)


class Role(Enum):
    NEW = auto()
    REPEAT = auto()
    FORBIDDEN = auto()
    """A state that only a forbidden move leads to."""
    STRAY = auto()
    """A state that no move from a right state leads to."""


@dataclass(eq=False)
class Step:
    """One line, read as a state. A first state that the program does not print has no line."""

    line: TraceLine | None
    state: Any
    role: Role = Role.STRAY
    way: "Way | None" = None

    @property
    def number(self) -> int:
        return self.line.number if self.line else 0


class Way(NamedTuple):
    """A move from an earlier line."""

    step: Step
    move: Move
    allowed: bool


class Flaw(Enum):
    STRAY = auto()
    STALE = auto()
    """The line has the heading from before a turn, or the colour from before a roll."""
    FORBIDDEN = auto()
    WRONG_TIME = auto()
    EXPANDED_TWICE = auto()
    MISSING = auto()
    STOPS_EARLY = auto()


class Fault(NamedTuple):
    flaw: Flaw
    step: Step
    """The wrong line, or the last one of a search that stops early."""
    missing: Any = None


class Audit:
    def __init__(self, truth: Truth, numbering: Numbering) -> None:
        self.truth = truth
        self.numbering = numbering
        self.steps: list[Step] = []
        self.reached: dict[Any, Step] = {}
        self.ways: dict[Any, list[Way]] = defaultdict(list)
        """The moves that lead to each state from the lines so far, be they right or wrong."""
        self.goal: Step | None = None
        self.fault: Fault | None = None
        self.right_states = 0
        """How many new states were printed before any fault came to light."""
        self.unexplained = 0
        """How many lines follow from no earlier line, be it right or wrong."""
        self.overused: Step | None = None
        """The first line that repeats a state more often than moves lead to it."""
        self._stale_ways: dict[Any, Way] | None = {}
        """The moves to states with a stale heading or colour. None once a line shows that these change."""
        self._printed: Counter[Any] = Counter()
        self._needed = truth.needed[::-1]
        for state in truth.opening:
            self._reach(Step(None, state, way=self.way_to(state)))

    def take(self, line: TraceLine) -> None:
        step, start = Step(line, self.numbering.read(line)), self.truth.puzzle.start
        if step.state and step.state not in self.ways and step.state[:2] == start[:2]:
            step.state = step.state if self.truth.tracing.colours else start  # the entrance, not yet left
        if step.state and step.state not in (start, self.truth.tracing.stale(start, step.state)):
            self._stale_ways = None
        is_past_the_goal = bool(self.goal)  # where a program may print anything, such as its route
        self.steps.append(step)
        fault = self._judge(step)
        self.fault = self.fault or (None if is_past_the_goal else fault)
        self.right_states += step.role is Role.NEW and not self.fault
        self.unexplained += step.role is Role.STRAY and not step.way and not is_past_the_goal

    def way_to(self, state: Any) -> Way | None:
        return next((way for way in self.ways.get(state, ()) if way.allowed), None)

    def first_missing(self) -> Any:
        """The nearest state that every right search meets and that this one has not."""
        while self._needed and self._needed[-1] in self.reached:
            self._needed.pop()
        return self._needed[-1] if self._needed else None

    def next_due(self) -> Any:
        """A goal that one more move leads to, or else the first missing state."""
        goals = filter(self.truth.puzzle.is_goal, self.truth.depths)
        return next(filter(self.way_to, goals), None) or self.first_missing()

    def may_end(self) -> bool:
        """Whether a right search may stop here. It may meet the goal before it prints the layer in front."""
        missing = self.first_missing()
        return bool(self.goal) or not missing or self.truth.depths[missing] >= self.truth.best - 1

    def is_breadth_first(self) -> bool:
        """Whether the new states come in the order of a queue, whatever they leave out."""
        new = [step for step in self.steps if step.role is Role.NEW]
        if self.goal and len(new) <= self.truth.best + 1:  # only the route is printed
            return False
        if all(
            self.truth.depths[one.state] <= self.truth.depths[other.state] for one, other in pairwise(new)
        ):
            return True
        head = 0  # the line at the head of the queue, which only moves on
        for step in self.steps:
            if step.role is Role.STRAY:
                break
            if step.role is Role.NEW and step.state not in self.truth.opening:
                parents = [way.step.number for way in self.ways[step.state]]
                head = min((number for number in parents if head <= number < step.number), default=-1)
                if head < 0:
                    return False
        return True

    def _judge(self, step: Step) -> Fault | None:
        state, depths = step.state, self.truth.depths
        ways = self.ways.get(state, [])
        step.way = self.way_to(state)
        self._printed[state] += 1
        if first := self.reached.get(state):
            step.role = Role.REPEAT
            if not first.line and len(self.reached) == len(self.truth.opening):  # the start, as it is printed
                step.role, first.line = Role.NEW, step.line
            # One more print may pass, for a state that is printed as it joins the queue and as it leaves.
            if self._printed[state] > len(ways) + 1 + (state in self.truth.opening):
                self.overused = self.overused or step
            return None
        forbidden = [way for way in ways if not way.allowed and way.step.role is Role.NEW]
        missing = self.first_missing()
        is_early = step.way and missing and depths[missing] < depths[state]
        if step.way and not (is_early and forbidden):
            self._reach(step)
            return Fault(Flaw.MISSING, step, missing) if is_early else None
        if not state:
            return Fault(Flaw.STRAY, step)
        if forbidden:
            step.role, step.way = Role.FORBIDDEN, forbidden[-1]
        else:
            step.way = ways[0] if ways else (self._stale_ways or {}).get(state)
        fault = None if forbidden else self._fault_of_stray(step, missing)
        self._note_ways_from(step)
        return fault

    def _fault_of_stray(self, step: Step, missing: Any) -> Fault:
        depths = self.truth.depths
        follows_missing = missing and any(step.state == state for _, state, _ in self.truth.attempts(missing))
        if step.way and step.state not in self.ways:
            return Fault(Flaw.STALE, step)
        if step.way and step.way.step.role is Role.FORBIDDEN and not follows_missing:
            return Fault(Flaw.FORBIDDEN, step.way.step)
        if follows_missing and depths.get(step.state) == depths[missing] + 1:
            return Fault(Flaw.MISSING, step, missing)
        return Fault(Flaw.STRAY, step)

    def _reach(self, step: Step) -> None:
        step.role, self.reached[step.state] = Role.NEW, step
        self._note_ways_from(step)
        if not self.goal and self.truth.puzzle.is_goal(step.state):
            self.goal = step

    def _note_ways_from(self, step: Step) -> None:
        for move, state, allowed in self.truth.attempts(step.state):
            self.ways[state].append(Way(step, move, allowed and step.role is Role.NEW))
            if allowed and self._stale_ways is not None:
                self._stale_ways.setdefault(
                    self.truth.tracing.stale(step.state, state), Way(step, move, False)
                )


class Times(NamedTuple):
    """The times in a trace."""

    column: Column
    at_start: int
    first_wrong: Step | None = None


def find_times(audit: Audit, known: Times | None) -> Times | None:
    """The time among a line's other numbers, which may also be a counter or the length of the queue."""
    depths, opening = audit.truth.depths, audit.truth.opening
    # A state that a forbidden move leads to as well may have been printed for that move, and dropped.
    steps = [
        (step, step.line)
        for step in audit.steps
        if step.line and step.role is Role.NEW and depths[step.state] <= audit.truth.best
        if all(way.allowed or way.step.number > step.number for way in audit.ways[step.state])
    ]
    wrong = None
    numbers = [(NUMBERS, place) for place in range(len(steps[-1][1].values[NUMBERS]) if steps else 0)]
    for column in [known.column] if known and steps else numbers:
        times = [line.at(column) for _, line in steps]
        if column in audit.numbering.columns.values() or None in times:
            continue
        offsets = {step: line.at(column) - depths[step.state] for step, line in steps}
        # The start may be printed by a statement of its own, and the rest with their parents' times.
        in_loop = {offset for step, offset in offsets.items() if step.state not in opening}
        is_labelled = bool(known) or column == steps[-1][1].time
        if len(in_loop) == 1 and in_loop <= {-1, 0, 1} and (is_labelled or len(set(times)) > 2):
            return Times(column, *in_loop)
        is_counter = len(set(times)) in (1, len(times))
        if not wrong and (known or (not is_counter and (is_labelled or _grows_by_move(offsets, column)))):
            at_start = known.at_start if known else offsets[steps[0][0]] if not steps[0][0].way else 0
            late = (
                step for step, offset in offsets.items() if offset != at_start and step.state not in opening
            )
            wrong = Times(column, at_start, next(late, None))
    return None if wrong and _improves(audit, wrong.column) else wrong


def _improves(audit: Audit, column: Column) -> bool:
    """Whether a state comes again with a better time, as in a search that corrects itself."""
    pairs = ((step.line, audit.reached[step.state].line) for step in audit.steps if step.role is Role.REPEAT)
    return any(
        again and first and (again.at(column) or 0) < (first.at(column) or 0) for again, first in pairs
    )


def _grows_by_move(steps: Iterable[Step], column: Column) -> bool:
    """Whether each sort of move adds a steady amount to the column, as it does to a time."""
    costs = defaultdict(list)
    for step in steps:
        if step.way and step.line and step.way.step.line and step.way.step.number < step.number:
            costs[step.way.move].append(step.line.at(column) - (step.way.step.line.at(column) or 0))
    is_steady = all(len(set(each)) == 1 and 0 <= each[0] <= 3 for each in costs.values())
    return is_steady and any(costs["F"]) and sum(map(len, costs.values())) >= 6
