"""The ways to make a maze one step simpler. Each removes something, so shrinking comes to an end.

In this file, a *line* is a row or a column.
"""

from collections.abc import Iterator
from dataclasses import replace

from solvers.abbott.checks.cases import fits_the_judge
from solvers.abbott.fast.routes import MazeSearch
from solvers.abbott.judge_format import TERMINATOR
from solvers.abbott.rules import Maze, MazeState, Signpost, group_by_cell, walk
from solvers.core.checks import without_chunks
from solvers.core.geometry import HEADINGS, Cell, ahead, distance
from solvers.core.progress import no_progress

Signs = dict[MazeState, str]
ROW, COLUMN = 0, 1
"""The two axes, as places in a cell."""
SIMPLEST_NAME = "A"


def smaller(maze: Maze) -> Iterator[Maze]:
    simpler = _simpler(maze, dict(maze.signs()))
    return filter(_is_strict, simpler) if _is_strict(maze) else simpler


def _simpler(maze: Maze, signs: Signs) -> Iterator[Maze]:
    yield from _parts_of_the_route(maze, signs)
    for kept in without_chunks(list(signs.items())):
        yield replace(maze, signposts=group_by_cell(dict(kept)))
    yield from _shorter_at_either_end(maze, signs)
    yield from _with_a_turn_less(maze, signs)
    yield from _with_fewer_lines(maze, signs)
    yield from _with_nearer_ends(maze)
    yield from _with_a_shorter_name(maze)


def _parts_of_the_route(maze: Maze, signs: Signs) -> Iterator[Maze]:
    """Mazes with only the signs along the shortest route, or along it with a half, a quarter… cut off."""
    route = MazeSearch(maze).route(maze.start, no_progress)
    if not route:
        return
    states = [visit.state for visit in maze.follow(route).path()]
    cuts = []
    cut = len(states) // 2
    while cut:
        cuts.append(cut)
        cut //= 2
    endings = [states[cut:] for cut in cuts]
    beginnings = [states[:-cut] for cut in cuts]
    for part in [states, *endings, *beginnings]:
        between_the_ends = part[1:-1]  # Neither the entrance nor the goal needs a sign.
        kept = {state: signs[state] for state in between_the_ends}
        if len(part) > 1 and len(kept) < len(signs):
            first, second, last = part[0], part[1], part[-1]
            # A walk goes straight out of its entrance, so it starts with the heading of the second state.
            yield replace(
                maze,
                entrance=first.cell,
                heading=second.heading,
                goal=last.cell,
                signposts=group_by_cell(kept),
            )


def _shorter_at_either_end(maze: Maze, signs: Signs) -> Iterator[Maze]:
    """Mazes with the entrance moved one step on, or the goal one step back, and without the sign there."""
    for state, turns in signs.items():
        for move in turns:
            reached = walk(state, move)
            if state == walk(maze.start, "F"):
                signposts = _without_sign(signs, state)
                yield replace(maze, entrance=state.cell, heading=reached.heading, signposts=signposts)
            if reached.cell == maze.goal:
                yield replace(maze, goal=state.cell, signposts=_without_sign(signs, state))


def _without_sign(signs: Signs, state: MazeState) -> dict[Cell, Signpost]:
    no_turns = ""
    return group_by_cell(signs | {state: no_turns})


def _with_a_turn_less(maze: Maze, signs: Signs) -> Iterator[Maze]:
    for state, turns in signs.items():
        if len(turns) > 1:
            for move in turns:
                yield replace(maze, signposts=group_by_cell(signs | {state: turns.replace(move, "")}))


def _with_fewer_lines(maze: Maze, signs: Signs) -> Iterator[Maze]:
    closed_up = _without_empty_lines(maze)
    if closed_up != maze:
        yield closed_up
    for axis, count in (ROW, maze.rows), (COLUMN, maze.columns):
        for number in range(1, count + 1):
            if number not in (maze.entrance[axis], maze.goal[axis]):
                yield _without_line(maze, signs, axis, number)


def _with_nearer_ends(maze: Maze) -> Iterator[Maze]:
    apart = distance(maze.entrance, maze.goal)
    for heading in HEADINGS:
        goal = ahead(maze.goal, heading)
        if distance(goal, maze.entrance) < apart:
            yield replace(maze, goal=goal)
        entrance = ahead(maze.entrance, heading)
        if distance(entrance, maze.goal) < apart:
            yield replace(maze, entrance=entrance)


def _with_a_shorter_name(maze: Maze) -> Iterator[Maze]:
    if maze.name == SIMPLEST_NAME:
        return
    first_half = maze.name[: len(maze.name) // 2]
    for name in SIMPLEST_NAME, first_half.strip(), maze.name[:-1].strip():
        if name.upper() not in ("", TERMINATOR):
            yield replace(maze, name=name)


def _without_line(maze: Maze, signs: Signs, axis: int, number: int) -> Maze:
    """The maze without one row or one column. Those after it move up to close the gap."""

    def closed_up(cell: Cell) -> Cell:
        row, column = cell
        if cell[axis] <= number:
            return cell
        return (row - 1, column) if axis == ROW else (row, column - 1)

    kept = {}
    for state, turns in signs.items():
        if state.cell[axis] != number:
            kept[state._replace(cell=closed_up(state.cell))] = turns
    return Maze(maze.name, closed_up(maze.entrance), maze.heading, closed_up(maze.goal), group_by_cell(kept))


def _without_empty_lines(maze: Maze) -> Maze:
    """The maze with only the rows and columns that hold something, or that an arrow points into."""
    cells = [maze.entrance, maze.goal, *maze.signposts, *_pointed_at(maze)]
    for axis, count in (ROW, maze.rows), (COLUMN, maze.columns):
        used = {cell[axis] for cell in cells}
        # Taking a line out renumbers those after it, so the last lines go first.
        for number in range(count, 0, -1):
            if number not in used:
                maze = _without_line(maze, dict(maze.signs()), axis, number)
    return maze


def _is_strict(maze: Maze) -> bool:
    """Whether every arrow stays inside the judge's largest maze."""
    return all(map(fits_the_judge, _pointed_at(maze)))


def _pointed_at(maze: Maze) -> list[Cell]:
    """Where each arrow leads, the entrance's too, even if that is outside the maze."""
    arrows = [(maze.start, "F"), *maze.signs()]
    return [walk(state, move).cell for state, turns in arrows for move in turns]
