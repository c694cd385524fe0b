"""The search of a maze with part of the state left out."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from solvers.abbott.rules import Maze, MazeState, walk
from solvers.core.geometry import Move
from solvers.core.model import Model
from solvers.core.search import Problem


def turning_by(turns: Callable[[MazeState], str], maze: Maze) -> Problem[MazeState]:
    """The search that tries just these turns, in this order."""

    def moves(state: MazeState) -> Iterator[tuple[Move, MazeState]]:
        for move in turns(state):
            if maze.contains((reached := walk(state, move)).cell):
                yield move, reached

    return replace(maze.problem(), moves=moves)


def signs_ignored(maze: Maze) -> Problem[MazeState]:
    return turning_by(lambda state: "F" if state.entering else "FLR", maze)


def forgetful(maze: Maze) -> Problem[MazeState]:
    return replace(maze.problem(), key=lambda state: state if state.entering else state.cell)


WHOLE = "intersection", "heading"
MODELS: list[Model[Maze]] = [
    Model("full state", Maze.problem, WHOLE, WHOLE, "at the goal", "sign(state)"),
    Model("signs ignored", signs_ignored, WHOLE, WHOLE, "at the goal", "F, L, R"),
    Model("forgetful", forgetful, WHOLE, ("intersection",), "at the goal", "sign(state)"),
]
