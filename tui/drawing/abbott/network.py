"""A maze as a network of lanes, and of the lines that they form. Nothing is drawn here."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import NamedTuple

from solvers.abbott.rules import Maze, MazeState, walk
from solvers.core.geometry import HEADINGS, Cell, Heading

PLACES_IN_THE_RING = 8
"""Each of an intersection's four sides has one place for coming in, and one for going out."""


class Turn(NamedTuple):
    """A way through an intersection: the heading on coming in, and the heading on leaving."""

    way_in: Heading
    way_out: Heading


TURNS = [[Turn(way_in, way_out) for way_out in HEADINGS] for way_in in HEADINGS]
"""Every turn, as `TURNS[way_in][way_out]`. To look one up is quicker than to make it."""


class Lane(NamedTuple):
    """One step that a sign allows: through an intersection, and along the road to the next."""

    start: MazeState
    end: MazeState

    @property
    def turn(self) -> Turn:
        return TURNS[self.start.heading][self.end.heading]

    def is_bend(self) -> bool:
        return self.start.heading != self.end.heading

    def crossed_among(self, others: Iterable["Lane"]) -> list["Lane"]:
        """Which of some lanes in its intersection this lane crosses. The lane from S crosses none."""
        if self.start.entering:
            return []
        crossed = _turns_crossed_by(self.turn)
        return [other for other in others if other.turn in crossed and not other.start.entering]


MetroLine = frozenset[Lane]
"""All the lanes that lead, with no choice on the way, to the same choice or to the same end."""


class Network:
    """The lanes of one maze, sorted by what they mean to a walker."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.lanes: list[Lane] = []
        """The lanes of the map: all but those in the next two lists. Not all need be reachable from S."""
        self.off_the_maze: list[Lane] = []
        """The lanes that lead over the edge, so that nobody may take them."""
        self.unused: list[Lane] = []
        """The lanes that no lane leads into, and those that leave the goal."""
        self.ways_on: dict[MazeState, list[Lane]] = {}
        """The lanes that leave each state. A state with none is not listed."""
        self.way_in: dict[MazeState, Lane] = {}
        """One of the lanes that lead into each state. They all belong to one line."""
        self.lanes_through: dict[Cell, list[Lane]] = defaultdict(list)

        signed = _signed_lanes(maze)
        led_into = {lane.end for lane in signed if not maze.is_goal(lane.start)}
        led_into.add(maze.start)
        for lane in signed:
            if lane.start not in led_into or maze.is_goal(lane.start):
                self.unused.append(lane)
            elif not maze.contains(lane.end.cell):
                self.off_the_maze.append(lane)
            else:
                self._add(lane)

    def _add(self, lane: Lane) -> None:
        self.lanes.append(lane)
        self.ways_on.setdefault(lane.start, []).append(lane)
        self.way_in[lane.end] = lane
        self.lanes_through[lane.start.cell].append(lane)

    def has(self, lane: Lane) -> bool:
        return lane in self.ways_on.get(lane.start, ())

    def is_choice(self, state: MazeState) -> bool:
        return len(self.ways_on.get(state, ())) > 1

    def is_dead_end(self, state: MazeState) -> bool:
        return state not in self.ways_on and not self.maze.is_goal(state)

    def crossed_by(self, lane: Lane) -> list[Lane]:
        return lane.crossed_among(self.lanes_through[lane.start.cell])

    def beginnings(self) -> list[MazeState]:
        """The states where a line begins from nowhere, because only unused lanes lead to them."""
        return [state for state in self.ways_on if state not in self.way_in and not state.entering]

    def lines(self) -> list[MetroLine]:
        """The network's lines, longest first."""
        destinations: dict[MazeState, MazeState] = {}
        lanes_to = defaultdict(list)
        for lane in self.lanes:
            lanes_to[self._destination(lane.end, destinations)].append(lane)
        return sorted(map(frozenset, lanes_to.values()), key=len, reverse=True)

    def _destination(self, state: MazeState, known: dict[MazeState, MazeState]) -> MazeState:
        """Where a walker from a state next has a choice, or stops. For a loop, it is a state on the loop.

        `known` has the answers so far. Every state on the way is added to it, so no lane is followed twice.
        """
        passed = set()
        while state not in known and state not in passed:
            ways_on = self.ways_on.get(state, ())
            if len(ways_on) != 1:
                break
            passed.add(state)
            (only_way,) = ways_on
            state = only_way.end
        destination = known.get(state, state)
        for each in passed:
            known[each] = destination
        return destination


def _signed_lanes(maze: Maze) -> list[Lane]:
    """The first step, and a lane for every turn on every sign."""
    lanes = [Lane(maze.start, walk(maze.start, "F"))]
    for state, moves in maze.signs():
        for move in moves:
            lanes.append(Lane(state, walk(state, move)))
    return lanes


@cache
def _turns_crossed_by(turn: Turn) -> set[Turn]:
    """The ways through an intersection that cross one way. Those that fork from it or join it do not.

    The ends of all the ways lie in a ring, which `_ends_of` numbers. A way cuts that ring in two,
    and another way crosses it if it has one end in each part.
    """
    first, last = sorted(_ends_of(turn))
    on_one_side = set(range(first + 1, last))
    on_the_other = set(range(PLACES_IN_THE_RING)) - on_one_side - {first, last}
    crossed = set()
    for other in chain.from_iterable(TURNS):
        ends = _ends_of(other)
        if ends & on_one_side and ends & on_the_other:
            crossed.add(other)
    return crossed


def _ends_of(turn: Turn) -> set[int]:
    """The two places where a way meets the edge of its intersection.

    There are eight places, numbered clockwise. The north side has 0 for coming in and 1 for going out,
    the east side has 2 and 3, and so on.
    """
    side_in, side_out = turn.way_in.opposite, turn.way_out
    return {2 * side_in, 2 * side_out + 1}
