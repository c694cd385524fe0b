"""Mazes that are valid, but unlike any that the judge is known to hold."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from importlib.resources import files
from itertools import cycle
from random import Random

from solvers.abbott.checks.cases import loop, small, tiny
from solvers.abbott.judge_format import read_maze
from solvers.abbott.rules import Maze, MazeState, group_by_cell
from solvers.core.checks import Oddity
from solvers.core.reading import Lines
from solvers.core.search import layers

ODD_NAMES = ["ENDL", "6", "End", "0", "WEEKEND", "N", "816", "NFR", "ENDLESS", "2nd"]

_ODD_NAME = re.compile(r"(?i:end)|^[0-9]|^[NESW][FLR]*$")


def has_odd_name(maze: Maze) -> bool:
    return bool(_ODD_NAME.search(maze.name))


def ends_at_the_entrance(maze: Maze) -> bool:
    return maze.entrance == maze.goal


def oddly_named_mazes(rng: Random) -> Iterator[Maze]:
    for name in cycle(ODD_NAMES):
        while ends_at_the_entrance(maze := tiny(rng)):
            pass
        yield replace(maze, name=name)


def round_trips(rng: Random) -> Iterator[Maze]:
    for recipe in cycle([loop, loop, small]):
        if not has_odd_name(maze := recipe(rng)):
            yield replace(maze, goal=maze.entrance)


def many_ties() -> Maze:
    """It was found by changing one sign at a time, and keeping each change that made more ties."""
    name = "many-ties.in"
    return read_maze(Lines((files("solvers.abbott.checks") / name).read_text(encoding="utf-8"), name))


def few_ties() -> Maze:
    """Only the arrow by which the search first reaches each state is kept."""
    maze = many_ties()
    signs: dict[MazeState, str] = defaultdict(str)
    for layer in layers(maze.problem()):
        for visit in layer:
            if visit.parent and not visit.parent.state.entering:
                signs[visit.parent.state] += visit.move
    return replace(maze, signposts=group_by_cell(signs))


ODDITIES = [
    Oddity("the entrance is also the goal", ends_at_the_entrance, round_trips),
    Oddity("the name looks like a number, a sign or the END line", has_odd_name, oddly_named_mazes),
]
