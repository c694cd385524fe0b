"""A maze as a network of lanes, and of the lines that they form. Nothing is drawn here."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from solvers.abbott.rules import Maze, MazeState, walk
from solvers.core.geometry import Cell, Heading


class Turn(NamedTuple):
    """A way through an intersection: the heading on coming in, and the heading on leaving."""

    came: Heading
    left: Heading


class Lane(NamedTuple):
    """One step that a sign allows: through an intersection, and along the road to the next."""

    start: MazeState
    end: MazeState

    @property
    def turn(self) -> Turn:
        return Turn(self.start.heading, self.end.heading)

    def crosses(self, other: "Lane") -> bool:
        """Whether this lane crosses another one of its intersection. Lanes that fork or join do not."""
        if self.start.entering or other.start.entering:
            return False
        return _turns_cross(self.start.heading, self.end.heading, other.start.heading, other.end.heading)


MetroLine = frozenset[Lane]
"""All the lanes that lead, with no choice on the way, to the same choice or to the same end."""


class Network:
    """The lanes of one maze, sorted by what they mean to a walker."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.lanes: list[Lane] = []
        """The lanes that some lane leads into. They need not be reachable from the start."""
        self.off_the_maze: list[Lane] = []
        """The lanes that lead over the edge, so that nobody may take them."""
        self.unused: list[Lane] = []
        """The lanes that no lane leads into, and those that leave the goal."""
        self.ways_on: dict[MazeState, list[Lane]] = {}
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

    def is_choice(self, state: MazeState) -> bool:
        return len(self.ways_on.get(state, ())) > 1

    def is_dead_end(self, state: MazeState) -> bool:
        return state not in self.ways_on and not self.maze.is_goal(state)

    def crossed_by(self, lane: Lane) -> list[Lane]:
        return [other for other in self.lanes_through[lane.start.cell] if lane.crosses(other)]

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
        """Where a walker from a state next has a choice, or stops. For a loop, it is a state on the loop."""
        passed = set()
        while state not in known and state not in passed and len(self.ways_on.get(state, ())) == 1:
            passed.add(state)
            state = self.ways_on[state][0].end
        destination = known.get(state, state)
        for each in passed:
            known[each] = destination
        return destination


def _signed_lanes(maze: Maze) -> list[Lane]:
    """The first step, and a lane for every turn on every sign."""
    signs = [(maze.start, "F"), *maze.signs()]
    return [Lane(state, walk(state, move)) for state, turns in signs for move in turns]


@cache
def _turns_cross(came: Heading, left: Heading, other_came: Heading, other_left: Heading) -> bool:
    """Whether two ways through an intersection cross.

    Going clockwise round an intersection, each side has a way in and then a way out, eight places in all.
    Two lanes cross if each has one end of the other on either side of it.
    """
    first, last = sorted((2 * came.opposite, 2 * left + 1))
    other_ends = 2 * other_came.opposite, 2 * other_left + 1
    if first in other_ends or last in other_ends:
        return False
    return sum(first < end < last for end in other_ends) == 1
