"""Tuned reading and searching for mazes. Reading is the larger cost: a maze has few states, many words.

Nearly every signpost stands on a line of its own, and a file repeats the same few thousand sets of signs.
So a tidy line is cut in three and looked up, and only the other lines are read word by word, in `judge`.

The search is the plain one with bare tuples for states, and a table in place of the turning and walking.
"""

import re
from functools import cache, lru_cache

from solvers.abbott.rules import NO_SIGNS, Maze, MazeState, Signpost
from solvers.core.geometry import HEADINGS, OFFSETS, Cell, Move
from solvers.core.progress import OnProgress, no_progress
from solvers.core.reading import Lines

STATES_BETWEEN_REPORTS = 2000

_TIDY_SIGNS = re.compile(r"(?:[NESW][FLR]{1,3} ){0,4}\*")


def read_tidy_signposts(lines: Lines, signposts: dict[Cell, Signpost], max_coordinate: int) -> None:
    """Add signposts until a line is not simply `ROW COLUMN SIGN… *`, or might need a warning."""
    coordinates = _coordinates(max_coordinate)
    for line in lines:
        try:
            row, column, signs = line[1].split(" ", 2)
            cell = coordinates[row], coordinates[column]
            signpost = _tidy_signpost(signs)
        except (KeyError, ValueError):
            signpost = None
        if signpost is None or cell in signposts:
            lines.put_back(line)
            return
        signposts[cell] = signpost


@cache
def _coordinates(largest: int) -> dict[str, int]:
    return {str(number): number for number in range(1, largest + 1)}


@lru_cache(maxsize=2**16)
def _tidy_signpost(text: str) -> Signpost | None:
    if not _TIDY_SIGNS.fullmatch(text):
        return None
    signs = text.split()[:-1]
    turns = {sign[0]: sign[1:] for sign in signs if len(set(sign)) == len(sign)}
    return tuple([turns.get(letter, "") for letter in "NESW"]) if len(turns) == len(signs) else None


@cache
def _exits(heading: int, turns: str) -> list[tuple[Move, int, int, int]]:
    """For each turn on a sign, in the order that breaks ties: the move, the new heading and the offset."""
    headings = [(move, HEADINGS[heading].after(move)) for move in sorted(turns)]
    return [(move, int(new), *OFFSETS[new]) for move, new in headings]


def shortest_route(maze: Maze, start: MazeState, on_progress: OnProgress = no_progress) -> str | None:
    if maze.is_goal(start):
        return ""
    signposts, goal = maze.signposts, maze.goal
    # A state beyond the maze's edge needs no test: it has no sign and is not the goal, so it leads nowhere.
    came_from: dict[tuple[Cell, int], tuple[Move, int]] = {}
    queue: list[tuple[Cell, int]] = [(start.cell, start.heading)]
    for place, (cell, heading) in enumerate(queue):
        if place % STATES_BETWEEN_REPORTS == 0:
            on_progress(place / (4 * maze.area))
        turns = signposts.get(cell, NO_SIGNS)[heading] if place else maze.turns(start)
        row, column = cell
        for move, new_heading, down, right in _exits(heading, turns):
            next_cell = row + down, column + right
            if next_cell == goal:
                route = [move]
                while place:
                    move, place = came_from[queue[place]]
                    route.append(move)
                return "".join(reversed(route))
            state = next_cell, new_heading
            if state not in came_from:
                came_from[state] = move, place
                queue.append(state)
    return None
