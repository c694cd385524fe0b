"""Generates boards: carve a tangle of corridors, then change it until the solver says it fits the grade."""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import NamedTuple

from solvers.core.climbing import climb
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
"""One wall matters less on a larger board, so the chance is at most this divided by the plan's length."""
STARTS_TO_TRY = 100
HOLES_DIVISOR = 8
"""If no start fits a sketch, the next sketch's holes are divided by this."""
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
    any_colour_time = shortest_time(board, any_colour=True)
    if any_colour_time is None:
        return inf
    green_time = shortest_time(board)
    if green_time is None:
        return inf
    return _seconds_off(any_colour_time, green_time, grade)


def _seconds_off(any_colour_time: int, green_time: int, grade: Grade) -> float:
    too_quick_by = grade.least_seconds - any_colour_time
    too_slow_by = any_colour_time - grade.most_seconds
    green_adds = green_time - any_colour_time
    green_lacks = grade.green_adds - green_adds
    return max(0, too_quick_by, too_slow_by) + max(0, green_lacks)


def generate(
    rows: int, columns: int, difficulty: str, name: str, rng: Random, on_progress: OnProgress
) -> Board | None:
    if rows * columns < 2:  # S and T need a square each.
        return None
    # Along a strip three squares wide, no corridor winds enough to take four seconds a column.
    if difficulty == "hard" and min(rows, columns) <= 3:
        return None
    grade = grade_for(rows, columns, difficulty)
    if max(rows, columns) <= MAX_SIDE_TO_CHANGE:
        for restart in range(RESTARTS):
            plan = _sketch(rows, columns, grade, rng, no_progress)
            report = partial(on_progress, restart / RESTARTS)
            if board := _change_until_it_fits(plan, grade, rng, report):
                return board
    # The board is too large for random changes, or they have failed. So keep the walls, and move only S.
    for _ in range(RESTARTS):
        plan = _sketch(rows, columns, grade, rng, on_progress)
        if board := _move_start_until_it_fits(Board(plan.decode()), grade, rng, on_progress):
            return board
        # With fewer loops the route is longer, and green is harder to find.
        grade = grade._replace(walls_opened=grade.walls_opened // HOLES_DIVISOR)
    return None


def _change_until_it_fits(
    plan: bytearray, grade: Grade, rng: Random, report: Callable[[], None]
) -> Board | None:
    area = len(plan) - plan.count(NEWLINE)
    changes = min(MOST_CHANGES, MOST_SQUARES_SEARCHED // area)
    change = partial(change_one_square, rng=rng)

    def score(plan: bytearray) -> float:
        return -shortfall(Board(plan.decode()), grade)

    # The first change is kept whatever it scores. The board that a seed gives depends on that.
    best = climb(change(plan), change, score, changes - 1, lambda _: report(), top_score=0)
    return Board(best.decode()) if score(best) == 0 else None


def _move_start_until_it_fits(
    board: Board, grade: Grade, rng: Random, on_progress: OnProgress
) -> Board | None:
    """Try squares along the route as the start. Two searches from the target measure them all."""
    any_colour_search = BackwardSearch(board, any_colour=True)
    green_search = BackwardSearch(board)
    route = any_colour_search.route(board.start, on_progress) or ""
    before_the_target = board.follow(route).path()[:-1]
    far_enough = []
    for visit in before_the_target:
        seconds_left = len(route) - visit.depth
        if grade.least_seconds <= seconds_left <= grade.most_seconds:
            far_enough.append(visit.state.cell)
    # The route begins far from the target, so the first half of these squares are the farther ones.
    farther_half = far_enough[: len(far_enough) // 2 + 1]
    for cell in rng.sample(farther_half, min(len(farther_half), STARTS_TO_TRY)):
        start = board.start._replace(cell=cell)
        any_colour_time = len(any_colour_search.route(start, on_progress) or "")
        green_time = len(green_search.route(start, on_progress) or "")
        if _seconds_off(any_colour_time, green_time, grade) == 0:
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
        is_vertical = abs(step) == width
        across = 1 if is_vertical else width  # `across` is at right angles to `step`.
        if plan[index] != WALL:
            continue
        # The diagonals ahead count too: corridors that touch at a corner are hard to read.
        ahead = index + step
        beside = plan[index + across], plan[index - across], plan[ahead + across], plan[ahead - across]
        if plan[ahead] != FREE and FREE not in beside:
            plan[index] = FREE
            pending += [(index + onward, onward) for onward in rng.sample([step, across, -across], 3)]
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
        # The letter changes places with what is on the square, which may be the other letter.
        letter = rng.choice([START, TARGET])
        old_index = plan.index(letter)
        changed[old_index] = plan[index]
        changed[index] = letter
    return changed
