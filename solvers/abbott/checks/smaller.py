"""The ways to make a maze one step simpler. Each removes something, so shrinking comes to an end."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.abbott.checks.cases import fits_the_judge
from solvers.abbott.fast.routes import MazeSearch
from solvers.abbott.judge_format import TERMINATOR
from solvers.abbott.rules import Maze, MazeState, group_by_cell, walk
from solvers.core.checks import without_chunks
from solvers.core.geometry import HEADINGS, Cell, ahead, distance
from solvers.core.progress import no_progress


def smaller(maze: Maze) -> Iterator[Maze]:
    simpler = _simpler(maze, dict(maze.signs()))
    return filter(_is_strict, simpler) if _is_strict(maze) else simpler


def _simpler(maze: Maze, signs: dict[MazeState, str]) -> Iterator[Maze]:
    yield from _parts_of_the_route(maze, signs)
    for kept in without_chunks(list(signs.items())):
        yield replace(maze, signposts=group_by_cell(dict(kept)))
    yield from _shorter_at_either_end(maze, signs)
    for state, turns in signs.items():
        for move in turns if len(turns) > 1 else "":
            yield replace(maze, signposts=group_by_cell(signs | {state: turns.replace(move, "")}))
    if (closed_up := _without_empty_lines(maze)) != maze:
        yield closed_up
    for axis, lines in enumerate((maze.rows, maze.columns)):
        for line in range(1, lines + 1):
            if line not in (maze.entrance[axis], maze.goal[axis]):
                yield _without_line(maze, signs, axis, line)
    for heading in HEADINGS:
        if distance(ahead(maze.goal, heading), maze.entrance) < distance(maze.goal, maze.entrance):
            yield replace(maze, goal=ahead(maze.goal, heading))
        if distance(ahead(maze.entrance, heading), maze.goal) < distance(maze.entrance, maze.goal):
            yield replace(maze, entrance=ahead(maze.entrance, heading))
    for name in "A", maze.name[: len(maze.name) // 2].strip(), maze.name[:-1].strip():
        if maze.name != "A" and name.upper() not in ("", TERMINATOR):
            yield replace(maze, name=name)


def _parts_of_the_route(maze: Maze, signs: dict[MazeState, str]) -> Iterator[Maze]:
    """Mazes with only the signs along the shortest route, or along it with a half, a quarter… cut off."""
    route = MazeSearch(maze).route(maze.start, no_progress)
    states = [visit.state for visit in maze.follow(route).path()] if route else []
    cuts = [len(states) >> shift for shift in range(1, len(states).bit_length())]
    for part in states, *(states[cut:] for cut in cuts), *(states[:-cut] for cut in cuts):
        kept = {state: signs[state] for state in part[1:-1]}
        if len(part) > 1 and len(kept) < len(signs):
            yield Maze(maze.name, part[0].cell, part[1].heading, part[-1].cell, group_by_cell(kept))


def _shorter_at_either_end(maze: Maze, signs: dict[MazeState, str]) -> Iterator[Maze]:
    """Mazes in which the first sign is the entrance, or a sign that points at the goal is the goal."""
    for state, turns in signs.items():
        for reached in (walk(state, move) for move in turns):
            if state == walk(maze.start, "F"):
                signposts = group_by_cell(signs | {state: ""})
                yield replace(maze, entrance=state.cell, heading=reached.heading, signposts=signposts)
            if reached.cell == maze.goal:
                yield replace(maze, goal=state.cell, signposts=group_by_cell(signs | {state: ""}))


def _without_line(maze: Maze, signs: dict[MazeState, str], axis: int, line: int) -> Maze:
    def closed_up(cell: Cell) -> Cell:
        return cell[0] - (axis == 0 and cell[0] > line), cell[1] - (axis == 1 and cell[1] > line)

    kept = {
        at._replace(cell=closed_up(at.cell)): turns for at, turns in signs.items() if at.cell[axis] != line
    }
    return Maze(maze.name, closed_up(maze.entrance), maze.heading, closed_up(maze.goal), group_by_cell(kept))


def _without_empty_lines(maze: Maze) -> Maze:
    """The maze with only the rows and columns that hold something, or that an arrow points into."""
    reached = _pointed_at(maze)
    for axis, lines in enumerate((maze.rows, maze.columns)):
        used = {cell[axis] for cell in (maze.entrance, maze.goal, *maze.signposts, *reached)}
        for line in sorted(set(range(1, lines + 1)) - used, reverse=True):
            maze = _without_line(maze, dict(maze.signs()), axis, line)
    return maze


def _is_strict(maze: Maze) -> bool:
    return all(map(fits_the_judge, _pointed_at(maze)))


def _pointed_at(maze: Maze) -> list[Cell]:
    """Where each arrow leads, the entrance's too, even if that is outside the maze."""
    arrows = [(maze.start, "F"), *maze.signs()]
    return [walk(state, move).cell for state, turns in arrows for move in turns]
