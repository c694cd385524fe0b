"""Changing a maze. The cursor is a state: a road, and the sign at its end."""

from dataclasses import replace
from functools import partial
from typing import Any

from solvers.abbott.rules import NO_SIGNS, Maze, MazeState, walk
from solvers.core.editing import EditError, Edits
from solvers.core.geometry import MOVES, Heading, Move


def blank(rows: int, columns: int) -> Maze:
    heading = Heading.NORTH if rows > 1 else Heading.EAST
    return Maze("MyMaze", entrance=(rows, 1), heading=heading, goal=(1, columns), signposts={})


def first_cursor(maze: Maze) -> MazeState:
    """The first road of every route. If that leads out of the maze, the cursor starts on the entrance."""
    return maze.step(maze.start, "F") or maze.start._replace(entering=False)


def switch_turn(maze: Maze, cursor: MazeState, move: Move) -> Maze:
    turns = set(maze.turns(cursor))
    if move in turns:
        turns.remove(move)
    else:
        _stay_inside(maze, cursor, move)
        turns.add(move)
    signpost = list(maze.signposts.get(cursor.cell, NO_SIGNS))
    signpost[cursor.heading] = "".join(sorted(turns))
    signposts = {**maze.signposts, cursor.cell: tuple(signpost)}
    if not any(signpost):
        del signposts[cursor.cell]
    return _changed(maze, signposts=signposts)


def put_entrance(maze: Maze, cursor: MazeState) -> Maze:
    _stay_inside(maze, cursor, "F")
    return _changed(maze, entrance=cursor.cell, heading=cursor.heading)


def put_goal(maze: Maze, cursor: MazeState) -> Maze:
    return _changed(maze, goal=cursor.cell)


def _stay_inside(maze: Maze, cursor: MazeState, move: Move) -> None:
    reached = walk(cursor, move)
    if not maze.contains(reached.cell):
        raise EditError(f"going {reached.heading.word} from here would lead off the maze")


def _changed(maze: Maze, **changes: Any) -> Maze:
    """A changed copy of a maze. It keeps its size, even if its last rows are now empty."""
    copy = replace(maze, **changes)
    copy.rows, copy.columns = maze.rows, maze.columns
    return copy


_TURN_SWITCHES = {move: partial(switch_turn, move=move) for move in MOVES}
EDITS = Edits[Maze](
    blank=blank,
    first_cursor=first_cursor,
    changes={"S": put_entrance, "T": put_goal, **_TURN_SWITCHES},
)
