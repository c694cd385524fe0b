"""Generates boards: carve a tangle of corridors, then change it until the solver says it fits the grade."""

from math import inf
from random import Random
from typing import NamedTuple

from solvers.core.progress import OnProgress
from solvers.monocycle.fast.routes import shortest_time
from solvers.monocycle.rules import Board

RESTARTS = 12
WALL, FREE, START, TARGET, EDGE = b"#.ST\n"


class Grade(NamedTuple):
    least_seconds: float
    """If any colour could finish."""
    most_seconds: float
    green_adds: int
    """The least that needing green adds to that."""
    walls_opened: int
    """How many holes a first sketch gets. They make loops, which make green easier to find."""


def grade_for(rows: int, columns: int, difficulty: str) -> Grade:
    longer, area = max(rows, columns), rows * columns
    usual = longer * min(2, rows, columns)
    return {
        "easy": Grade(usual / 2, usual, 0, area // 4),
        "medium": Grade(usual, 3 * longer, 4, area // 8),
        "hard": Grade(4 * longer, inf, 10, min(rows, columns) // 2),
    }[difficulty]


def shortfall(board: Board, grade: Grade) -> float:
    """How many seconds a board is from fitting a grade: 0 if it fits."""
    any_colour = shortest_time(board, any_colour=True)
    green = None if any_colour is None else shortest_time(board)
    if any_colour is None or green is None:
        return inf
    outside_range = max(0, grade.least_seconds - any_colour, any_colour - grade.most_seconds)
    return outside_range + max(0, grade.green_adds - (green - any_colour))


def generate(
    rows: int, columns: int, difficulty: str, name: str, rng: Random, on_progress: OnProgress
) -> Board | None:
    # Along a strip three squares wide, no corridor winds enough to take four seconds a column.
    if rows * columns < 2 or (difficulty == "hard" and min(rows, columns) < 4):
        return None
    grade = grade_for(rows, columns, difficulty)
    changes = max(30, min(1500, 1_000_000 // (rows * columns)))
    for restart in range(RESTARTS):
        plan, gap = _sketch(rows, columns, grade, rng), inf
        for change in range(changes):
            on_progress((restart * changes + change) / (RESTARTS * changes))
            changed = _change(plan, rng)
            board = Board(changed.decode())
            if (new_gap := shortfall(board, grade)) <= gap:
                plan, gap = changed, new_gap
            if gap == 0:
                return board
    return None


def _sketch(rows: int, columns: int, grade: Grade, rng: Random) -> bytearray:
    plan = bytearray(b"\n".join([b"#" * columns] * rows))
    carved = _carve(plan, columns + 1, rng)
    walls = [index for index, square in enumerate(plan) if square == WALL]
    for index in rng.sample(walls, min(len(walls), grade.walls_opened)):
        plan[index] = FREE
    plan[min(carved)], plan[max(carved)] = rng.sample([START, TARGET], 2)
    return plan


def _carve(plan: bytearray, width: int, rng: Random) -> list[int]:
    """Dig corridors that never meet, depth first, and return the squares that were dug."""

    def holds(index: int, square: int) -> bool:
        return 0 <= index < len(plan) and plan[index] == square

    carved = []
    steps = [(0, width)]
    while steps:
        index, step = steps.pop()
        side = 1 if abs(step) == width else width
        # The diagonals ahead count too: corridors that touch at a corner are hard to read.
        around = step, side, -side, step + side, step - side
        if holds(index, WALL) and not any(holds(index + offset, FREE) for offset in around):
            plan[index] = FREE
            carved.append(index)
            steps += [(index + onward, onward) for onward in rng.sample([step, side, -side], 3)]
    return carved


def _change(plan: bytearray, rng: Random) -> bytearray:
    """A copy with one wall built or removed, or with the start or the target moved."""
    changed = plan.copy()
    index = rng.randrange(len(plan))
    # On a large board one wall seldom matters.
    if plan[index] in (WALL, FREE) and rng.random() < min(0.8, 1000 / len(plan)):
        changed[index] = FREE if plan[index] == WALL else WALL
    elif plan[index] not in (WALL, EDGE):
        marker = plan.index(rng.choice([START, TARGET]))
        changed[index], changed[marker] = plan[marker], plan[index]
    return changed
