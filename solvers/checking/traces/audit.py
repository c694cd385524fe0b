"""Follows a trace line by line under one numbering, and notes what cannot be right.

A right search lists the true layers in turn, each in any order. In between it may print states that it then
drops, so a repeated or forbidden state is a fault only once a later line can have come from nowhere else.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from solvers.checking.traces.lines import TraceLine
from solvers.checking.traces.numbering import Numbering
from solvers.checking.traces.truth import Truth
from solvers.core.geometry import Move


class Role(Enum):
    NEW = auto()
    REPEAT = auto()
    FORBIDDEN = auto()
    """A move that the rules forbid leads to it."""
    STRAY = auto()
    """No move leads to it from a right state."""


@dataclass(eq=False)
class Step:
    """One line, read as a state."""

    line: TraceLine | None
    """None for a first state that the program does not print."""
    state: Any
    role: Role
    way: "Way | None" = None
    source: Any = None
    """The state that the line says it came from."""

    @property
    def number(self) -> int:
        return self.line.number if self.line else 0


class Way(NamedTuple):
    """A move from an earlier line."""

    step: Step
    move: Move
    allowed: bool


class Flaw(Enum):
    NOT_A_STATE = auto()
    STRAY = auto()
    FORBIDDEN = auto()
    WRONG_TIME = auto()
    EXPANDED_TWICE = auto()
    MISSING = auto()
    OUT_OF_ORDER = auto()
    STOPS_EARLY = auto()


class Fault(NamedTuple):
    flaw: Flaw
    step: Step
    """The wrong line, or the last one of a search that stops early."""
    missing: Any = None
    evidence: Step | None = None
    """A later line that shows it."""


class Audit:
    def __init__(self, truth: Truth, numbering: Numbering) -> None:
        self.truth = truth
        self.numbering = numbering
        self.steps: list[Step] = []
        self.reached: dict[Any, Step] = {}
        self.ways: dict[Any, list[Way]] = defaultdict(list)
        """To each state, from those that were rightly reached."""
        self.wrong_ways: dict[Any, Way] = {}
        """The same from the other lines."""
        self.goal: Step | None = None
        self.fault: Fault | None = None
        """The earliest so far."""
        self.right_lines = 0
        """How many new states were printed before any fault came to light."""
        self._if_kept: dict[Step, Fault] = {}
        self._repeats: dict[Any, Step] = {}
        self._printed: Counter[tuple[Any, Any]] = Counter()
        self._needed_so_far = 0
        self._past_the_goal: Step | None = None

    def take(self, line: TraceLine) -> None:
        numbering, truth = self.numbering, self.truth
        step = Step(line, numbering.read(line, numbering.layout), Role.STRAY)
        self.steps.append(step)
        if not self.reached and step.state == truth.printed_start:
            step.state = truth.puzzle.start
            self._reach(step)
            return
        step.source = numbering.source and numbering.read(line, numbering.source)
        self._fill_in_the_opening(step)
        if step.state is None or (numbering.source and step.source is None):
            self._blame(Fault(Flaw.NOT_A_STATE, step))
            return
        ways = self.ways.get(step.state, [])
        if step.source:
            ways = [way for way in ways if truth.as_printed(way.step.state) == step.source]
        if not ways and not step.source and step.state == truth.printed_start:
            step.state, step.role = truth.puzzle.start, Role.REPEAT
        elif ways:
            self._take_move(step, ways)
        else:
            self._take_stray(step)

    @property
    def last(self) -> Step:
        return (self.steps or [*self.reached.values()])[-1]

    def first_missing(self) -> Any:
        """The nearest state that every right search meets and that this one has not, if there is one."""
        needed = self.truth.needed
        while self._needed_so_far < len(needed) and needed[self._needed_so_far] in self.reached:
            self._needed_so_far += 1
        return needed[self._needed_so_far] if self._needed_so_far < len(needed) else None

    def way_to(self, state: Any) -> Way | None:
        return next((way for way in self.ways.get(state, ()) if way.allowed), None)

    def waiting(self) -> set[Any]:
        """The states that one more move leads to."""
        return {state for state in self.ways if state not in self.reached and self.way_to(state)}

    def goal_in_reach(self) -> Any:
        """A nearest goal that one more move leads to."""
        return next(filter(self.way_to, self.truth.nearest_goals), None)

    def may_end(self) -> bool:
        missing = self.first_missing()
        return bool(self.goal) or not missing or self.truth.is_near_the_goal(missing)

    def finish(self, says_no_route: bool) -> None:
        """The program ended here."""
        for state in () if self.steps else self.truth.opening:
            self._reach(Step(None, state, Role.NEW, self.way_to(state)))
        if self.fault or self.goal:
            return
        missing = self.first_missing()
        if not self.may_end():
            self._blame(Fault(Flaw.STOPS_EARLY, self.last, missing))
        elif says_no_route and self.truth.best is not None:
            goal = self.goal_in_reach()
            if self._past_the_goal:
                self._blame(Fault(Flaw.MISSING, self._past_the_goal, goal))
            # If other states were waiting, only the goal can have stopped it.
            elif not goal or self.waiting() <= set(self.truth.nearest_goals):
                self._blame(Fault(Flaw.STOPS_EARLY, self.last, goal or missing))

    def _fill_in_the_opening(self, step: Step) -> None:
        for state in self.truth.opening[len(self.reached) :]:
            is_used = step.source == state if step.source else self.truth.leads_to(state, step.state)
            if is_used or not self.reached:
                self._reach(Step(None, state, Role.NEW, self.way_to(state)))

    def _take_move(self, step: Step, ways: list[Way]) -> None:
        allowed = next((way for way in ways if way.allowed), None)
        forbidden = next((way for way in reversed(ways) if not way.allowed), None)
        step.way = allowed or forbidden
        if allowed and step.state in self.reached:
            step.role = Role.REPEAT
            self._repeats.setdefault(step.state, step)
        elif not allowed:
            self._suspect(step, Fault(Flaw.FORBIDDEN, step))
        elif (too_soon := self._too_soon(step, allowed)) and forbidden and not self.fault:
            step.way = forbidden
            self._suspect(step, too_soon)
        else:
            if too_soon:
                self._blame(too_soon)
            self._reach(step)
        self._count(step, len(ways))

    def _too_soon(self, step: Step, way: Way) -> Fault | None:
        """A new state is too soon if a nearer one has not come yet."""
        depths, best = self.truth.depths, self.truth.best
        depth, missing = depths[step.state], self.first_missing()
        if missing and depths[missing] < depth:
            return Fault(Flaw.MISSING, step, missing)
        if step.source and depth <= depths[way.step.state] and (best is None or depth <= best):
            return Fault(Flaw.MISSING, step, step.state)
        if best is not None and depth > best and not self._past_the_goal:
            self._past_the_goal = step
        if self._past_the_goal and not self.goal and self.truth.puzzle.is_goal(step.state):
            return Fault(Flaw.MISSING, self._past_the_goal, self.goal_in_reach())
        return None

    def _take_stray(self, step: Step) -> None:
        way = self.wrong_ways.get(step.state)
        missing = self.first_missing()
        if way and step.source in (None, way.step.state):
            step.way = way
            if fault := self._if_kept.get(way.step):
                self._blame(fault._replace(evidence=step))
        elif missing and step.source in (None, missing) and self._only_follows(missing, step.state):
            self._blame(Fault(Flaw.MISSING, step, missing))
        self._blame(Fault(Flaw.STRAY, step))
        self._note_wrong_ways(step)

    def _only_follows(self, missing: Any, state: Any) -> bool:
        depths = self.truth.depths
        return self.truth.leads_to(missing, state) and depths.get(state) == depths[missing] + 1

    def _count(self, step: Step, ways: int) -> None:
        """Each way can print a state once. One more may pass, for a print on joining and on leaving."""
        self._printed[step.source, step.state] += 1
        times = self._printed[step.source, step.state]
        if self.goal or self.fault or not step.way:
            return
        if step.source:
            # The first states are often not marked as seen.
            if times > (2 if step.source in map(self.truth.as_printed, self.truth.opening) else 1):
                self._blame(Fault(Flaw.EXPANDED_TWICE, step))
        elif times > ways + 1 + (step.state in self.truth.opening):
            first = step
            while (earlier := self._repeated_parent(first)) and earlier.number < first.number:
                first = earlier
            self._blame(Fault(Flaw.EXPANDED_TWICE, first, evidence=step))

    def _repeated_parent(self, step: Step) -> Step | None:
        repeats = [self._repeats.get(way.step.state) for way in self.ways[step.state]]
        return min(filter(None, repeats), key=lambda repeat: repeat.number, default=None)

    def _reach(self, step: Step) -> None:
        step.role = Role.NEW
        self.reached[step.state] = step
        self.right_lines += bool(step.line and not self.fault)
        for move, state, allowed in self.truth.attempts(step.state):
            self.ways[state].append(Way(step, move, allowed))
        if not self.goal and self.truth.puzzle.is_goal(step.state):
            self.goal = step

    def _suspect(self, step: Step, if_kept: Fault) -> None:
        step.role = Role.FORBIDDEN
        self._if_kept[step] = if_kept
        self._note_wrong_ways(step)

    def _note_wrong_ways(self, step: Step) -> None:
        for move, state, _ in self.truth.attempts(step.state):
            self.wrong_ways.setdefault(state, Way(step, move, allowed=False))

    def _blame(self, fault: Fault) -> None:
        """What comes after the goal cannot spoil the answer, and may be anything, such as the route."""
        is_earliest = not self.fault or fault.step.number < self.fault.step.number
        if is_earliest and not (self.goal and fault.step.number > self.goal.number):
            self.fault = fault
