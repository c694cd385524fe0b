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
            reached = walk(state, move)
            if maze.contains(reached.cell):
                yield move, reached

    return replace(maze.problem(), moves=moves)


def signs_ignored(maze: Maze) -> Problem[MazeState]:
    return turning_by(lambda state: "F" if state.entering else "FLR", maze)


def forgetful(maze: Maze) -> Problem[MazeState]:
    """The search that visits each intersection once. Starting on the entrance is not yet a visit to it."""
    return replace(maze.problem(), key=lambda state: state if state.entering else state.cell)


WHOLE = ("intersection", "heading")
NO_HEADING = ("intersection",)
MODELS: list[Model[Maze]] = [
    Model("full state", Maze.problem, keeps=WHOLE, seen_by=WHOLE, goal="at the goal", moves="sign(state)"),
    Model("signs ignored", signs_ignored, keeps=WHOLE, seen_by=WHOLE, goal="at the goal", moves="F, L, R"),
    Model("forgetful", forgetful, keeps=WHOLE, seen_by=NO_HEADING, goal="at the goal", moves="sign(state)"),
]
