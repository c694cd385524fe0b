"""A maze's roads, signs and dead ends. No characters or inks are chosen here."""

from typing import NamedTuple

from solvers.abbott.rules import NO_SIGNS, Maze
from solvers.core.geometry import HEADINGS, Cell, Heading, ahead


class Approach(NamedTuple):
    """One side of an intersection: the end of a road, and the sign that grows out of it."""

    arrival: Heading
    """The way you travel as you come in."""
    exits: tuple[Heading, ...]
    """The ways that the sign points."""
    has_way_in: bool
    """False if nothing points along the road to here, so that nobody ever comes to the sign."""
    is_finish: bool
    """True on a road into the goal, where the walk ends whatever the sign says."""

    @property
    def is_dead_end(self) -> bool:
        return self.has_way_in and not self.exits and not self.is_finish


def approaches(maze: Maze, cell: Cell) -> tuple[Approach, ...]:
    """An intersection's four approaches, indexed by the heading of arrival."""
    found = []
    for arrival, turns in zip(HEADINGS, maze.signposts.get(cell, NO_SIGNS), strict=True):
        exits = tuple(arrival.after(move) for move in turns)
        has_way_in = leads(maze, ahead(cell, arrival.opposite), arrival)
        is_finish = has_way_in and cell == maze.goal
        found.append(Approach(arrival, exits, has_way_in, is_finish))
    return tuple(found)


def is_in_use(sides: tuple[Approach, ...]) -> bool:
    """Whether a sign stands at an intersection, or a road leads to it."""
    return any(each.exits or each.has_way_in for each in sides)


def leads(maze: Maze, cell: Cell, way: Heading) -> bool:
    """Whether some arrow, or the first move, leaves a cell this way for another intersection."""
    if not maze.contains(ahead(cell, way)):
        return False
    if (cell, way) == (maze.entrance, maze.heading):
        return True
    if cell == maze.goal:  # The walk ends there, whatever the signs say.
        return False
    for arrival, turns in zip(HEADINGS, maze.signposts.get(cell, NO_SIGNS), strict=True):
        for move in turns:
            if arrival.after(move) == way:
                return True
    return False


def has_road(maze: Maze, cell: Cell, way: Heading) -> bool:
    """Whether the road on this side of a cell can be walked, in one direction or the other."""
    return leads(maze, cell, way) or leads(maze, ahead(cell, way), way.opposite)
