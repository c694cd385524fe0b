"""Checks a trace against the rules, line by line, under one numbering.

Each line must follow from an earlier one by one move. A right search may take a state that is forbidden, or
one that it has had before, and then drop it. So such a line is wrong only once a later line follows from it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from solvers.checking.traces.numbering import Numbering
from solvers.checking.traces.splitting import TraceLine
from solvers.core.puzzle import AnyPuzzle
from solvers.core.search import layers


class Role(Enum):
    """What a line is to the search."""

    NEW = auto()
    """A state that an allowed move leads to, for the first time or by a shorter way."""
    REPEAT = auto()
    """A state that the search has had before."""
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
    """The move that is likeliest to have queued it."""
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
        """Whether the line has the time that this move would give. A missing time is never wrong."""
        time_before = self.step.line.time
        if line.time is None or time_before is None:
            return True
        return line.time == time_before + len(self.move)


class Fault(NamedTuple):
    step: Step
    """The line to blame."""
    follower: Step | None = None
    """A later line that follows from it, though it should have been dropped."""
    lost: Way | None = None
    """A move from it that the search needed, and did not make."""


class Audit:
    """Give it each line with `take`, and then call `end`."""

    def __init__(self, puzzle: AnyPuzzle, numbering: Numbering, routes: dict[Any, int]) -> None:
        self.puzzle = puzzle
        self.numbering = numbering
        self.tracing = numbering.tracing
        self.routes = routes
        """The states on the shortest routes, each with its distance from the start."""
        self.steps: list[Step] = []
        self.reached: dict[Any, Step] = {}
        """For each state that the search has rightly come to, the step at which it did."""
        self.queued: dict[Any, list[Way]] = defaultdict(list)
        """The moves that may have queued each state. An allowed move is removed once a line has used it."""
        self.fault: Fault | None = None
        self.goal: Step | None = None
        """The line that ends a shortest route. After it a program may print anything."""

    @property
    def is_settled(self) -> bool:
        """Whether no later line can change the result."""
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

        if step.role is Role.NEW:
            self._note_moves_from(step)
        elif step.way is not None and not self.is_settled:
            # The search queued this state, but should now drop it. If it does not, a later line will follow
            # by one of these moves, and that shows the fault.
            self._note_moves_from(step)

    def _note_moves_from(self, step: Step) -> None:
        for way in self.ways_from(step):
            # A repeat's forbidden moves were noted when its state first came.
            if way.allowed or step.role is not Role.REPEAT:
                self.queued[way.state].append(way)

    def end(self, finished: bool) -> None:
        """If no line was wrong, but none ended a shortest route either, this looks for the reason."""
        if self.is_settled:
            return
        lost = self.lost_move()
        if not lost:
            return
        # A right search may stop as soon as it sees the goal, and never print it. That is no excuse for one
        # that did print the goal, after coming to it by a longer way.
        if self.puzzle.is_goal(lost.state) and lost.state not in self.reached:
            return
        has_gone_past_it = any(step.depth > lost.depth for step in self.reached.values())
        if finished and self._stops_on_arriving():
            # No move was lost, but the search took its last state for the goal.
            self.fault = Fault(self.steps[-1])
        elif finished or has_gone_past_it:
            # A search that was cut short might still have made the move, unless it had already gone deeper.
            self.fault = Fault(lost.step, lost=lost)

    def _stops_on_arriving(self) -> bool:
        """Whether the last line is the first one on the goal's cell, though its state is not the goal."""
        last = self.steps[-1]
        arrivals = [step for step in self.reached.values() if step.state.cell == self.puzzle.goal]
        return bool(arrivals) and arrivals[0] is last and not self.puzzle.is_goal(last.state)

    def ways_from(self, step: Step, moves: Sequence[str] = ()) -> Iterator[Way]:
        """Where each move leads, even a forbidden one. A move such as "LL" has several parts."""
        for move in moves or self.numbering.moves:
            state = step.state
            for part in move:
                state = self.tracing.attempt(state, part)
            # Any part after the first is a turn on the spot, which nothing forbids.
            allowed = self.tracing.allows(self.puzzle, step.state, move[0])
            yield Way(step, move, allowed, state)

    def lost_move(self) -> Way | None:
        """The next move of a shortest route, from the farthest point to which the search has followed one."""
        on_routes = [step for step in self.steps if self._is_on_a_route(step)]
        if not on_routes:
            return None
        farthest = max(on_routes, key=lambda step: step.depth)
        for way in self.ways_from(farthest):
            if way.allowed and self.routes.get(way.state) == way.depth:
                return way
        return None

    def _is_on_a_route(self, step: Step) -> bool:
        return step.role is Role.NEW and self.routes.get(step.state) == step.depth

    def _begin(self, line: TraceLine) -> Step:
        state = self.numbering.read(line)
        # The opening is the start and then each forced move, so a state's place in it is its depth.
        opening = self.tracing.opening(self.puzzle)
        for depth, true_state in enumerate(opening):
            # The whole states cannot be compared. A maze's start also records that the walker is still to
            # enter, and a trace line has no way to show that.
            if state and state.cell == true_state.cell and state.heading == true_state.heading:
                return Step(line, true_state, Role.NEW, way=None, depth=depth)
        return Step(line, state, Role.STRAY, way=None, depth=0)

    def _follow(self, line: TraceLine) -> Step:
        """The line, as the result of a move from an earlier one."""
        state = self.numbering.read(line)
        earlier = self.reached.get(state)
        ways = self.queued[state]
        if earlier:  # a state that was rightly reached is never put down to a forbidden move
            ways = [way for way in ways if way.allowed]
        if not ways:
            return Step(line, state, Role.REPEAT if earlier else Role.STRAY, way=None, depth=0)

        likeliest = max(ways, key=lambda way: _innocence(way, line, earlier))
        if likeliest.allowed:
            self.queued[state].remove(likeliest)
        return Step(line, state, _role(likeliest, line, earlier), likeliest, likeliest.depth)


class _Innocence(NamedTuple):
    """How little a move would blame the program. Each field only breaks the ties of those above it."""

    has_a_possible_time: bool
    follows_a_right_line: bool
    is_allowed: bool
    is_on_time: bool
    nearness_to_the_start: int


def _innocence(way: Way, line: TraceLine, earlier: Step | None) -> _Innocence:
    """Several moves may have queued a line's state. In doubt, we take the one that blames least."""
    # A repeat may show the time of the first visit, if the program prints it from a table.
    has_the_old_time = earlier is not None and earlier.line.time == line.time
    return _Innocence(
        has_a_possible_time=way.is_on_time(line) or has_the_old_time,
        follows_a_right_line=way.step.role is Role.NEW,
        is_allowed=way.allowed,
        is_on_time=way.is_on_time(line),
        nearness_to_the_start=-way.depth,
    )


def _role(way: Way, line: TraceLine, earlier: Step | None) -> Role:
    """The role of a line that comes by this move. `earlier` is the step that has its state, if any."""
    if earlier:
        is_a_shorter_way = way.depth < earlier.depth and way.is_on_time(line)
        if not is_a_shorter_way:
            return Role.REPEAT
    if way.step.role is not Role.NEW:
        return Role.STRAY
    return Role.NEW if way.allowed else Role.FORBIDDEN


def _fault_shown_by(step: Step) -> Fault | None:
    """The fault that a line brings to light. It may be that of the line which it follows from."""
    way = step.way
    if way and way.step.role is not Role.NEW:
        return Fault(way.step, follower=step)
    if step.role is Role.STRAY:
        return Fault(step)
    if way and step.role is Role.NEW and not way.is_on_time(step.line):
        return Fault(step)
    return None


def states_on_shortest_routes(puzzle: AnyPuzzle) -> dict[Any, int]:
    """Each of these states with its distance from the start. There are none if there is no route."""
    states_at: list[list[Any]] = []
    depths: dict[Any, int] = {}
    for depth, layer in enumerate(layers(puzzle.problem())):
        goals = [visit.state for visit in layer if puzzle.is_goal(visit.state)]
        if goals:
            depths = dict.fromkeys(goals, depth)
            break
        states_at.append([visit.state for visit in layer])

    # Going back from the goal, a state is on a route if it leads to one that is, in the next layer.
    for depth in reversed(range(len(states_at))):
        for state in states_at[depth]:
            if any(depths.get(reached) == depth + 1 for _, reached in puzzle.moves(state)):
                depths[state] = depth
    return depths
