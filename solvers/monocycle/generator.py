"""Generates boards: carve a tangle of corridors, then change it until the solver says it fits the grade."""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from solvers.core.progress import OnProgress, no_progress
from solvers.monocycle.fast.backward import BackwardSearch
from solvers.monocycle.fast.routes import shortest_time
from solvers.monocycle.rules import Board

RESTARTS = 12
MAX_SIDE_TO_CHANGE = 50
"""The largest board that is changed at random. Beyond it a change seldom matters, and costs long searches."""
MOST_CHANGES = 1500
"""The changes that are tried on one sketch before it is given up."""
MOST_SQUARES_SEARCHED = 1_000_000
"""Each change costs a search of the board, so this allows a larger board fewer changes."""
MOST_CHANCE_OF_A_WALL = 0.8
"""The chance that a change builds or removes a wall, on a small board. Otherwise it moves S or T."""
SQUARES_WHERE_WALLS_MATTER = 1000
"""One wall matters less on a larger board. There the chance is this number over the size of the plan."""
STARTS_TO_TRY = 100
SQUARES_BETWEEN_REPORTS = 5000

# A plan that is being changed is a bytearray, whose items are numbers.
WALL = ord("#")
FREE = ord(".")
START = ord("S")
TARGET = ord("T")
NEWLINE = ord("\n")


class Grade(NamedTuple):
    least_seconds: float
    """The least time that the ride may take if any colour could finish."""
    most_seconds: float
    green_adds: int
    """The least time that finishing on green must add."""
    walls_opened: int
    """How many holes a first sketch gets. They make loops, which make green easier to find."""


def grade_for(rows: int, columns: int, difficulty: str) -> Grade:
    longer, shorter = max(rows, columns), min(rows, columns)
    area = rows * columns
    # A usual ride goes along the board and then across it. A single line has no way across.
    usual = longer if shorter == 1 else 2 * longer
    easy = Grade(least_seconds=usual / 2, most_seconds=usual, green_adds=0, walls_opened=area // 4)
    medium = Grade(least_seconds=usual, most_seconds=3 * longer, green_adds=4, walls_opened=area // 8)
    hard = Grade(least_seconds=4 * longer, most_seconds=inf, green_adds=10, walls_opened=shorter // 2)
    return {"easy": easy, "medium": medium, "hard": hard, "expert": hard}[difficulty]


def earns(puzzle: Board, difficulty: str) -> bool:
    return shortfall(puzzle, grade_for(puzzle.rows, puzzle.columns, difficulty)) == 0


def shortfall(board: Board, grade: Grade) -> float:
    """How many seconds a board is from fitting a grade: 0 if it fits."""
    any_colour = shortest_time(board, any_colour=True)
    if any_colour is None:
        return inf
    green = shortest_time(board)
    if green is None:
        return inf
    return _seconds_off(any_colour, green, grade)


def _seconds_off(any_colour: int, green: int, grade: Grade) -> float:
    outside_range = max(0, grade.least_seconds - any_colour, any_colour - grade.most_seconds)
    return outside_range + max(0, grade.green_adds - (green - any_colour))


def generate(
    rows: int, columns: int, difficulty: str, name: str, rng: Random, on_progress: OnProgress
) -> Board | None:
    # Along a strip three squares wide, no corridor winds enough to take four seconds a column.
    if rows * columns < 2 or (difficulty == "hard" and min(rows, columns) < 4):
        return None
    grade = grade_for(rows, columns, difficulty)
    if max(rows, columns) <= MAX_SIDE_TO_CHANGE:
        for restart in range(RESTARTS):
            plan = _sketch(rows, columns, grade, rng, no_progress)
            report = partial(on_progress, restart / RESTARTS)
            if board := _change_until_it_fits(plan, grade, rng, report):
                return board
    for _ in range(RESTARTS):
        plan = _sketch(rows, columns, grade, rng, on_progress)
        if board := _move_start_until_it_fits(Board(plan.decode()), grade, rng, on_progress):
            return board
        # With fewer loops the route is longer, and green is harder to find.
        grade = grade._replace(walls_opened=grade.walls_opened // 8)
    return None


def _change_until_it_fits(
    plan: bytearray, grade: Grade, rng: Random, report: Callable[[], None]
) -> Board | None:
    area = len(plan) - plan.count(NEWLINE)
    changes = min(MOST_CHANGES, MOST_SQUARES_SEARCHED // area)
    gap = inf
    for _ in range(changes):
        report()
        changed = change_one_square(plan, rng)
        board = Board(changed.decode())
        if (new_gap := shortfall(board, grade)) <= gap:
            plan, gap = changed, new_gap
        if gap == 0:
            return board
    return None


def _move_start_until_it_fits(
    board: Board, grade: Grade, rng: Random, on_progress: OnProgress
) -> Board | None:
    """Try squares along the route as the start. Two searches from the target measure them all."""
    any_colour_search = BackwardSearch(board, any_colour=True)
    green_search = BackwardSearch(board)
    route = any_colour_search.route(board.start, on_progress) or ""
    far_enough = [
        visit.state.cell
        for visit in board.follow(route).path()[:-1]
        if grade.least_seconds <= len(route) - visit.depth <= grade.most_seconds
    ]
    # The route begins far from the target, so the first half of these squares are the farther ones.
    farther_half = far_enough[: len(far_enough) // 2 + 1]
    for cell in rng.sample(farther_half, min(len(farther_half), STARTS_TO_TRY)):
        start = board.start._replace(cell=cell)
        any_colour = len(any_colour_search.route(start, on_progress) or "")
        green = len(green_search.route(start, on_progress) or "")
        if _seconds_off(any_colour, green, grade) == 0:
            plan = bytearray(board.plan.replace("S", "."), "ascii")
            plan[board.index_of(cell)] = START
            return Board(plan.decode())
    return None


def _sketch(rows: int, columns: int, grade: Grade, rng: Random, on_progress: OnProgress) -> bytearray:
    plan = _carve(rows, columns, rng, on_progress)
    first, last = plan.index(FREE), plan.rindex(FREE)
    walls = [index for index, square in enumerate(plan) if square == WALL]
    for index in rng.sample(walls, min(len(walls), grade.walls_opened)):
        plan[index] = FREE
    plan[first], plan[last] = rng.sample([START, TARGET], 2)
    return plan


def _carve(rows: int, columns: int, rng: Random, on_progress: OnProgress) -> bytearray:
    """Dig corridors that never meet, depth first."""
    width = columns + 1
    solid_row = b"#" * columns + b"\n"
    # An index just below the board lands in this margin. So does one just above it, which is negative.
    margin = b"\n" * (2 * width)
    plan = bytearray(solid_row * rows + margin)
    # Each entry is a square to dig, and the step that leads into it. The first is the top left, going down.
    pending = [(0, width)]
    dug = 0
    while pending:
        index, step = pending.pop()
        side = 1 if abs(step) == width else width
        if plan[index] != WALL:
            continue
        # The diagonals ahead count too: corridors that touch at a corner are hard to read.
        ahead = index + step
        beside = plan[index + side], plan[index - side], plan[ahead + side], plan[ahead - side]
        if plan[ahead] != FREE and FREE not in beside:
            plan[index] = FREE
            pending += [(index + onward, onward) for onward in rng.sample([step, side, -side], 3)]
            dug += 1
            if dug % SQUARES_BETWEEN_REPORTS == 0:
                on_progress(dug / len(plan))
    return plan.rstrip(b"\n")


def change_one_square(plan: bytearray, rng: Random) -> bytearray:
    """A copy with one wall built or removed, or with the start or the target moved."""
    changed = plan.copy()
    index = rng.randrange(len(plan))
    wall_chance = min(MOST_CHANCE_OF_A_WALL, SQUARES_WHERE_WALLS_MATTER / len(plan))
    if plan[index] in (WALL, FREE) and rng.random() < wall_chance:
        changed[index] = FREE if plan[index] == WALL else WALL
    elif plan[index] not in (WALL, NEWLINE):
        marker = plan.index(rng.choice([START, TARGET]))
        changed[index], changed[marker] = plan[marker], plan[index]
    return changed
