"""The tuned search of a maze: the plain one, with numbers for states and a table for the turning and walking.

A *place* is `row * WIDTH + column`, and a state is `place * 4 + heading`. So `state >> 2` is its place, and
`state & 3` its heading. The search runs forwards, since the signs say where a walker may go and not where
one came from.
"""

from collections.abc import Callable
from itertools import pairwise, permutations
from typing import NamedTuple

from solvers.abbott.rules import NO_SIGNS, Maze, MazeState
from solvers.core.geometry import HEADINGS, MOVES, OFFSETS, QUARTER_TURNS, Cell, Heading, Move
from solvers.core.progress import OnProgress
from solvers.core.search import layers

POSSIBLE_TURNS = ["".join(turns) for size in range(4) for turns in permutations(MOVES, size)]
"""All that a sign can allow, in any order."""
WIDTH = 1001
"""A width above any maze's. It is odd, because a dictionary is slow with keys that end in the same bits."""


def _offset(heading: Heading, move: Move) -> int:
    """What a move adds to a state that has this heading."""
    new_heading = heading.after(move)
    down, right = OFFSETS[new_heading]
    to_next_place = down * WIDTH + right
    return to_next_place * 4 + (new_heading - heading)


def _exits(heading: Heading) -> dict[str, list[int]]:
    """For the turns on any sign, what each adds to a state, in the order that breaks ties."""
    offsets = {move: _offset(heading, move) for move in MOVES}
    return {turns: [offsets[move] for move in sorted(turns)] for turns in POSSIBLE_TURNS}


_EXITS = [_exits(heading) for heading in HEADINGS]
_MOVE_BY_TURN = {quarters % 4: move for move, quarters in QUARTER_TURNS.items()}
"""The move that turns the walker by so many quarters clockwise: 0 is F, 1 is R and 3 is L."""


class MazeSearch(NamedTuple):
    maze: Maze

    def route(self, start: MazeState, on_progress: OnProgress, limit: int | None = None) -> str | None:
        on_progress(0)  # once is enough: the largest maze takes a fraction of a second
        path = _shortest_path(self.maze, start)
        if path is None:
            return None
        # A change of place adds a multiple of 4 to a state. So the remainder is the change of heading.
        moves = [_MOVE_BY_TURN[(after - before) % 4] for before, after in pairwise(path)]
        return "".join(moves[:limit])


def shortest_walk(maze: Maze) -> list[Cell] | None:
    """The intersections along the shortest route, the entrance included."""
    path = _shortest_path(maze, maze.start)
    return None if path is None else [divmod(state >> 2, WIDTH) for state in path]


def _shortest_path(maze: Maze, start: MazeState) -> list[int] | None:
    first = _place(start.cell) * 4 + start.heading
    if maze.is_goal(start):
        return [first]
    signpost_at = maze.signposts.get
    goal = _place(maze.goal)
    # The search begins with the states after the first move. The start itself is not marked as seen,
    # because a walker who comes back to the entrance has the same number but is in a new state.
    queue = [first + offset for offset in _EXITS[start.heading][maze.turns(start)]]
    came_from: dict[int, int | None] = dict.fromkeys(queue, None)  # None ends the walk back.
    # A state beyond the edge needs no test: it has no sign and is not the goal, so it leads nowhere.
    for state in queue:  # The loop also comes to the states that it appends.
        place, heading = state >> 2, state & 3
        if place == goal:
            path = [state]
            while (before := came_from[path[-1]]) is not None:
                path.append(before)
            return [first, *reversed(path)]
        signpost = signpost_at(divmod(place, WIDTH), NO_SIGNS)
        turns = signpost[heading]
        for offset in _EXITS[heading][turns]:
            if (reached := state + offset) not in came_from:
                came_from[reached] = state
                queue.append(reached)
    return None


def _place(cell: Cell) -> int:
    row, column = cell
    return row * WIDTH + column


def reach(maze: Maze, on_progress: OnProgress) -> Callable[[Cell], bool]:
    """Which intersections can be walked to."""
    cells: set[Cell] = set()
    for layer in layers(maze.problem()):
        cells.update(visit.state.cell for visit in layer)
        on_progress(len(cells) / maze.area)
    return cells.__contains__
