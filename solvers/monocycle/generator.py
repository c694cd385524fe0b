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
STARTS_TO_TRY = 100
WALL, FREE, START, TARGET, EDGE = b"#.ST\n"


class Grade(NamedTuple):
    least_seconds: float
    """The least time that the ride may take if any colour could finish."""
    most_seconds: float
    green_adds: int
    """The least time that finishing on green must add."""
    walls_opened: int
    """How many holes a first sketch gets. They make loops, which make green easier to find."""


def grade_for(rows: int, columns: int, difficulty: str) -> Grade:
    longer, area = max(rows, columns), rows * columns
    usual = longer * min(2, rows, columns)
    return {
        "easy": Grade(usual / 2, usual, 0, area // 4),
        "medium": Grade(usual, 3 * longer, 4, area // 8),
        "hard": Grade(4 * longer, inf, 10, min(rows, columns) // 2),
    }["hard" if difficulty == "expert" else difficulty]


def earns(puzzle: Board, difficulty: str) -> bool:
    return shortfall(puzzle, grade_for(puzzle.rows, puzzle.columns, difficulty)) == 0


def shortfall(board: Board, grade: Grade) -> float:
    """How many seconds a board is from fitting a grade: 0 if it fits."""
    any_colour = shortest_time(board, any_colour=True)
    green = None if any_colour is None else shortest_time(board)
    if any_colour is None or green is None:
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
    is_small = max(rows, columns) <= MAX_SIDE_TO_CHANGE
    for restart in range(RESTARTS if is_small else 0):
        plan = _sketch(rows, columns, grade, rng, no_progress)
        if board := _change_until_it_fits(plan, grade, rng, partial(on_progress, restart / RESTARTS)):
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
    gap = inf
    for _ in range(min(1500, 1_000_000 // (len(plan) - plan.count(EDGE)))):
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
    any_colour, green = BackwardSearch(board, any_colour=True), BackwardSearch(board)
    route = any_colour.route(board.start, on_progress) or ""
    far_enough = [
        visit.state.cell
        for visit in board.follow(route).path()[:-1]
        if grade.least_seconds <= len(route) - visit.depth <= grade.most_seconds
    ]
    farthest = far_enough[: len(far_enough) // 2 + 1]
    for cell in rng.sample(farthest, min(len(farthest), STARTS_TO_TRY)):
        start = board.start._replace(cell=cell)
        times = [len(search.route(start, on_progress) or "") for search in (any_colour, green)]
        if _seconds_off(times[0], times[1], grade) == 0:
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
    # An index just above or below the board lands in the edges at the end.
    plan = bytearray((b"#" * columns + b"\n") * rows + b"\n" * 2 * width)
    steps, dug = [(0, width)], 0
    while steps:
        index, step = steps.pop()
        side = 1 if abs(step) == width else width
        if plan[index] != WALL:
            continue
        # The diagonals ahead count too: corridors that touch at a corner are hard to read.
        ahead = index + step
        beside = plan[index + side], plan[index - side], plan[ahead + side], plan[ahead - side]
        if plan[ahead] != FREE and FREE not in beside:
            plan[index] = FREE
            steps += [(index + onward, onward) for onward in rng.sample([step, side, -side], 3)]
            dug += 1
            if dug % 5000 == 0:
                on_progress(dug / len(plan))
    return plan.rstrip(b"\n")


def change_one_square(plan: bytearray, rng: Random) -> bytearray:
    """A copy with one wall built or removed, or with the start or the target moved."""
    changed = plan.copy()
    index = rng.randrange(len(plan))
    # The larger the board, the less one wall matters.
    if plan[index] in (WALL, FREE) and rng.random() < min(0.8, 1000 / len(plan)):
        changed[index] = FREE if plan[index] == WALL else WALL
    elif plan[index] not in (WALL, EDGE):
        marker = plan.index(rng.choice([START, TARGET]))
        changed[index], changed[marker] = plan[marker], plan[index]
    return changed
