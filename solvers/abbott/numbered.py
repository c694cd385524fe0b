"""A maze with a number for each state, which is much quicker to change and to search than a `Maze`.

An *arrow* is one turn that a sign allows. It leads from one state to another.
"""

from dataclasses import replace
from typing import NamedTuple

from solvers.abbott.rules import Maze, MazeState, group_by_cell, origin_of, walk
from solvers.core.geometry import HEADINGS, MOVES, Move, all_cells

START, GOAL = 0, 1
"""The numbers of the two ends. All the states that arrive at the goal share one number."""

Ways = list[tuple[int, ...]]
"""For each state, the states that are one arrow away."""

Place = tuple[float, float]
"""A row and a column, which may lie between two intersections."""


class Arrow(NamedTuple):
    source: int
    target: int


class NumberedMaze(NamedTuple):
    """The arrows of a maze, as a player sees them from the entrance and back from the goal."""

    ways_on: Ways
    ways_back: Ways
    places: list[Place]
    """Where each state is in the picture: in the middle of its road, or on the entrance or the goal."""

    def has(self, arrow: Arrow) -> bool:
        return arrow.target in self.ways_on[arrow.source]

    def switched(self, arrow: Arrow) -> "NumberedMaze":
        """A copy with the arrow added, or taken away if it was there."""
        return NumberedMaze(
            _switched(self.ways_on, arrow.source, arrow.target),
            _switched(self.ways_back, arrow.target, arrow.source),
            self.places,
        )


def _switched(ways: Ways, state: int, other: int) -> Ways:
    copy = ways.copy()
    if other in ways[state]:
        copy[state] = tuple(each for each in ways[state] if each != other)
    else:
        copy[state] = (*ways[state], other)
    return copy


class Numbering:
    """The numbering of one maze's states. It converts between a `Maze` and a `NumberedMaze`."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.states = [
            MazeState(cell, heading) for cell in all_cells(maze.rows, maze.columns) for heading in HEADINGS
        ]
        self.numbers = {maze.start: START}
        # The numbers of the other states follow those of the two ends.
        for number, state in enumerate(self.states, start=GOAL + 1):
            self.numbers[state] = GOAL if maze.is_goal(state) else number

    def arrow(self, state: MazeState, move: Move) -> Arrow:
        return Arrow(self.numbers[state], self.numbers[walk(state, move)])

    def numbered(self) -> NumberedMaze:
        # A state's number is its index in this list: START, GOAL, and then the others.
        places = [self.maze.entrance, self.maze.goal, *map(_middle_of_road, self.states)]
        no_ways: Ways = [()] * len(places)
        # Both directions can begin with the same list, because `switched` changes only copies.
        numbered = NumberedMaze(ways_on=no_ways, ways_back=no_ways, places=places)
        for state, number in self.numbers.items():
            if number == GOAL:
                continue  # the walk ends there, so the goal's own signs do not count
            for move, _ in self.maze.moves(state):
                numbered = numbered.switched(self.arrow(state, move))
        return numbered

    def possible_arrows(self) -> dict[Arrow, tuple[MazeState, Move]]:
        """Each arrow that a generated maze may have, with the sign and the turn that it stands for."""
        maze = self.maze
        arrows = {}
        for state in self.states:
            origin = origin_of(state)
            touches_goal = maze.goal in (origin, state.cell)
            if touches_goal or not maze.contains(origin):
                continue
            for move in MOVES:
                if maze.contains(walk(state, move).cell):
                    arrows[self.arrow(state, move)] = state, move
        return arrows

    def maze_of(self, numbered: NumberedMaze) -> Maze:
        signs: dict[MazeState, str] = {}
        for arrow, (state, move) in self.possible_arrows().items():
            if numbered.has(arrow):
                signs[state] = signs.get(state, "") + move
        return replace(self.maze, signposts=group_by_cell(signs))


def _middle_of_road(state: MazeState) -> Place:
    row, column = state.cell
    row_before, column_before = origin_of(state)
    return (row + row_before) / 2, (column + column_before) / 2
