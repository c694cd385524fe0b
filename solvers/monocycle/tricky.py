"""Tricky boards: one shortest route, which goes where you would not look first.

The *obvious roads* are the solver's route if any colour could finish, and all the roads of fewest squares.
The generator scores thousands of boards, so this file knows a square by its index in the plan.
"""

from collections.abc import Container
from functools import partial
from math import inf
from random import Random

from solvers.core.climbing import climb
from solvers.core.progress import OnProgress, no_progress
from solvers.monocycle import generator
from solvers.monocycle.fast.backward import BackwardSearch
from solvers.monocycle.fast.routes import shortest_time
from solvers.monocycle.rules import Board

SIDES = range(7, 16)
USUAL_SIZE = "9x9"

BAR = 6
"""The seconds that a rider must lose, at least, by keeping near the obvious roads."""

GREEN_ADDS = 4
"""The seconds that finishing on green should add to a generated board."""
SQUARES_FOR_EACH_ISLAND = 12
"""A generated board should have an island of walls for so many squares. Each is a choice of two roads."""
MOST_WALLS = 0.35
"""The share of a generated board that may be wall, or walled off. More would make large solid slabs."""
TURNS_FOR_EACH_SIDE = 0.4
"""The turns of a generated route, for each row and column. A route with few turns is easy to guess."""
TRIES = 5000


def earns(puzzle: Board) -> bool:
    """Whether a board, of a size that the grade is for, is tricky."""
    search = BackwardSearch(puzzle)
    route = search.route(puzzle.start, no_progress)
    if route is None or search.ties(puzzle.start):
        return False
    from_start = _distances_from("S", puzzle)
    return _time_near_obvious_roads(puzzle, from_start, _any_colour_route(puzzle)) >= len(route) + BAR


def _any_colour_route(board: Board) -> str:
    return BackwardSearch(board, any_colour=True).route(board.start, no_progress) or ""


def _time_near_obvious_roads(board: Board, from_start: dict[int, int], any_colour_route: str) -> float:
    """The shortest time of a rider who keeps to the obvious roads and the squares beside them."""
    roads = _roads_of_fewest_squares(board, from_start)
    for visit in board.follow(any_colour_route).path():
        roads.add(board.index_of(visit.state.cell))
    beside = {square + step for step in _steps(board) for square in roads}
    seconds = shortest_time(_with_only(board, roads | beside))
    return inf if seconds is None else seconds


def _roads_of_fewest_squares(board: Board, from_start: dict[int, int]) -> set[int]:
    """The squares of every road from S to T that would be shortest if turning took no time."""
    from_target = _distances_from("T", board)
    fewest = from_start[board.index_of(board.goal)]
    return {square for square in from_start if from_start[square] + from_target[square] == fewest}


def _distances_from(letter: str, board: Board) -> dict[int, int]:
    """For each square that can be reached from S or from T, how many squares away it is."""
    free = {index for index, square in enumerate(board.plan) if square in ".ST"}
    steps = _steps(board)
    origin = board.plan.index(letter)
    distances = {origin: 0}
    queue = [origin]
    for square in queue:  # The loop also comes to the squares that it appends.
        for step in steps:
            neighbour = square + step
            if neighbour in free and neighbour not in distances:
                distances[neighbour] = distances[square] + 1
                queue.append(neighbour)
    return distances


def _steps(board: Board) -> tuple[int, int, int, int]:
    """What a step north, east, south or west adds to an index in the plan."""
    width = board.columns + 1
    return -width, 1, width, -1


def _with_only(board: Board, squares: Container[int]) -> Board:
    """A copy of a board with a wall on every free square except these."""
    plan = list(board.plan)
    for index, square in enumerate(plan):
        if square == "." and index not in squares:
            plan[index] = "#"
    return Board("".join(plan))


def attempt(rows: int, columns: int, name: str, rng: Random, on_progress: OnProgress) -> Board | None:
    """Start from a medium board, and change one square at a time until it lacks nothing."""
    medium = generator.generate(rows, columns, "medium", name, rng, no_progress)
    if medium is None:
        return None
    board = climb(medium, partial(_change, rng=rng), _score, TRIES, on_progress, top_score=0)
    if _score(board) < 0:
        return None
    # Squares that are walled off would only be noise in the picture.
    return _with_only(board, _distances_from("S", board))


def _change(board: Board, rng: Random) -> Board:
    plan = bytearray(board.plan, "ascii")
    return Board(generator.change_one_square(plan, rng).decode())


def _score(board: Board) -> float:
    """0 for a board that earns the grade and is worth playing, and less for each thing that it lacks."""
    search = BackwardSearch(board)
    route = search.route(board.start, no_progress)
    if route is None:
        return -inf
    any_colour_route = _any_colour_route(board)
    from_start = _distances_from("S", board)
    seconds_lost = _time_near_obvious_roads(board, from_start, any_colour_route) - len(route)
    green_adds = len(route) - len(any_colour_route)
    turns = len(route) - route.count("F")
    open_squares = set(from_start)
    walls = board.area - len(open_squares)
    islands = _count_islands(board, open_squares)

    wanted_seconds = board.rows + board.columns  # The ride should cross much of the board.
    wanted_islands = board.area // SQUARES_FOR_EACH_ISLAND
    wanted_turns = int(TURNS_FOR_EACH_SIDE * (board.rows + board.columns))
    allowed_walls = int(MOST_WALLS * board.area)
    # Each item is above 0 only if the board falls short in that way.
    lacks = [
        search.ties(board.start),
        2 * (BAR - seconds_lost),  # This is the hardest to gain, so it counts double.
        GREEN_ADDS - green_adds,
        wanted_seconds - len(any_colour_route),
        wanted_islands - islands,
        wanted_turns - turns,
        walls - allowed_walls,
    ]
    return -sum(lack for lack in lacks if lack > 0)


def _count_islands(board: Board, squares: set[int]) -> int:
    """How many separate groups of walls the rider can go all the way round."""
    _, east, south, _ = _steps(board)
    open_east = {square for square in squares if square + east in squares}
    open_south = {square for square in squares if square + south in squares}
    # A network with no loop has one joint fewer than it has squares. Each further joint closes a loop.
    joints = len(open_east) + len(open_south)
    loops = joints - (len(squares) - 1)
    # Four free squares in a block are a loop too, but with no wall inside it.
    blocks = [square for square in open_east & open_south if square + south in open_east]
    return loops - len(blocks)
