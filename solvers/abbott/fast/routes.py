"""The tuned search of a maze: the plain one, with numbers for states and a table for the turning and walking.

A state is `(row * WIDTH + column) * 4 + heading`. The search runs forwards, since the signs say where a
walker may go and not where one came from.
"""

from collections.abc import Callable
from itertools import count, islice, pairwise, permutations

from solvers.abbott.rules import NO_SIGNS, Maze, MazeState
from solvers.core.geometry import HEADINGS, MOVES, OFFSETS, QUARTER_TURNS, Cell, Heading, Move
from solvers.core.progress import OnProgress, no_progress
from solvers.core.search import layers

STATES_BETWEEN_REPORTS = 2000
POSSIBLE_TURNS = ["".join(turns) for size in range(4) for turns in permutations(MOVES, size)]
"""All that a sign can allow, in any order."""
WIDTH = 1001
"""A width above any maze's. It is odd, because a dictionary is slow with keys that end in the same bits."""


def _offset(heading: Heading, move: Move) -> int:
    new = heading.after(move)
    down, right = OFFSETS[new]
    return (down * WIDTH + right) * 4 + new - heading


def _exits(heading: Heading) -> dict[str, list[int]]:
    """For the turns on any sign, what each adds to a state, in the order that breaks ties."""
    offsets = {move: _offset(heading, move) for move in MOVES}
    return {turns: [offsets[move] for move in sorted(turns)] for turns in POSSIBLE_TURNS}


_EXITS = [_exits(heading) for heading in HEADINGS]
_MOVE_BY_TURN = {quarters % 4: move for move, quarters in QUARTER_TURNS.items()}


class MazeSearch:
    """A search that keeps its routes, since the rest of one is the route from any state along it."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.known: dict[int, tuple[str, int]] = {}
        """For a state, a route through it and how many of that route's moves come before it."""

    def route(self, start: MazeState, on_progress: OnProgress, limit: int | None = None) -> str | None:
        if not start.entering and (known := self.known.get(_number(start))):
            route, made = known
            return route[made:][:limit]
        path = _shortest_path(self.maze, start, on_progress)
        if path is None:
            return None
        route = "".join([_MOVE_BY_TURN[(after - before) % 4] for before, after in pairwise(path)])
        self.known.update(
            {state: (route, made) for made, state in enumerate(path) if made or not start.entering}
        )
        return route[:limit]


def shortest_walk(maze: Maze) -> list[Cell] | None:
    """The intersections along the shortest route, the entrance included."""
    path = _shortest_path(maze, maze.start, no_progress)
    return None if path is None else [divmod(state >> 2, WIDTH) for state in path]


def _shortest_path(maze: Maze, start: MazeState, on_progress: OnProgress) -> list[int] | None:
    first = _number(start)
    if maze.is_goal(start):
        return [first]
    signpost_at, goal = maze.signposts.get, _place(maze.goal)
    queue = [first + offset for offset in _EXITS[start.heading][maze.turns(start)]]
    for state in queue:
        if state >> 2 == goal:
            return [first, state]
    came_from: dict[int, int | None] = dict.fromkeys(queue)
    unvisited = iter(queue)
    for visited in count(STATES_BETWEEN_REPORTS, STATES_BETWEEN_REPORTS):
        # A state beyond the edge needs no test: it has no sign and is not the goal, so it leads nowhere.
        for state in islice(unvisited, STATES_BETWEEN_REPORTS):
            heading = state & 3
            for offset in _EXITS[heading][signpost_at(divmod(state >> 2, WIDTH), NO_SIGNS)[heading]]:
                if (reached := state + offset) not in came_from:
                    came_from[reached] = state
                    if reached >> 2 == goal:
                        return [first, *_path_to(reached, came_from)]
                    queue.append(reached)
        if visited >= len(queue):
            break
        on_progress(visited / (4 * maze.area))
    return None


def _path_to(last: int, came_from: dict[int, int | None]) -> list[int]:
    path = [last]
    while (before := came_from[path[-1]]) is not None:
        path.append(before)
    return path[::-1]


def _place(cell: Cell) -> int:
    return cell[0] * WIDTH + cell[1]


def _number(state: MazeState) -> int:
    return _place(state.cell) * 4 + state.heading


def reach(maze: Maze, on_progress: OnProgress) -> Callable[[Cell], bool]:
    """Which intersections can be walked to."""
    cells: set[Cell] = set()
    for layer in layers(maze.problem()):
        cells.update(visit.state.cell for visit in layer)
        on_progress(len(cells) / maze.area)
    return cells.__contains__
