"""Mazes that catch real programs. All are strict judge input."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from string import ascii_letters, digits

from solvers.abbott.generator import Grade, Sketch
from solvers.abbott.rules import JUDGE_SIDE, Maze, MazeState, group_by_cell, walk
from solvers.core.checks import TINY
from solvers.core.geometry import HEADINGS, MOVES, Cell, Heading, ahead, all_cells

LONGEST_NAME = 20
LOOPS = ["FRRR", "FRRFRR", "FRRRF", "FRRRL", "FRRFRRL", "FRRFRRLF", "FFLLLF", "FFRRRL"]
"""Routes that end at the entrance, pass through it, or cross themselves."""


def tiny(rng: Random) -> Maze:
    return _laid("F" + "".join(rng.choices("FLRLR", k=rng.randint(0, TINY))), rng)


def loop(rng: Random) -> Maze:
    return _laid(rng.choice(LOOPS).translate(rng.choice([{}, str.maketrans("LR", "RL")])), rng)


def three_ways(rng: Random) -> Maze:
    """A short route on which a sign allows every turn that stays in the maze."""
    maze = _laid("F" + "".join(rng.choices(MOVES, k=rng.randint(1, 3))), rng)
    signs = {
        state: "".join(move for move in rng.sample(MOVES, 3) if fits_the_judge(walk(state, move).cell))
        for state, _ in maze.signs()
    }
    return replace(maze, signposts=group_by_cell(signs))


def round_and_round(rng: Random) -> Maze:
    """The signs lead round a block for ever, and the goal is most likely elsewhere."""
    maze = _laid("F" + rng.choice(["", "F"]) + rng.choice("LR") * 4, rng)
    return replace(maze, goal=(rng.randint(1, JUDGE_SIDE), rng.randint(1, JUDGE_SIDE)))


def small(rng: Random) -> Maze:
    return _scattered(rng.randint(1, 4), rng.randint(2, 4), rng.uniform(0.4, 0.8), rng)


def single_line(rng: Random) -> Maze:
    rows, columns = rng.sample([1, rng.randint(2, JUDGE_SIDE)], 2)
    return _scattered(rows, columns, 0.9, rng)


def largest(rng: Random) -> Maze:
    return _scattered(JUDGE_SIDE, JUDGE_SIDE, rng.choice([0.35, 0.5, 0.5, 1]), rng)


def smallest(rng: Random) -> Maze:
    return Maze(_name(rng), (1, 1), Heading.EAST, (1, 2), {})


def corner_to_corner(rng: Random) -> Maze:
    """A route along two sides of the largest maze, among many other signs."""
    signs = dict(_scattered(JUDGE_SIDE, JUDGE_SIDE, 0.4, rng).signs())
    state = MazeState((1, 2), Heading.EAST)
    for move in "F" * (JUDGE_SIDE - 2) + "R" + "F" * (JUDGE_SIDE - 2):
        signs[state] = move
        state = walk(state, move)
    return Maze(_name(rng), (1, 1), Heading.EAST, state.cell, group_by_cell(signs))


def near_a_line_break(rng: Random) -> Maze:
    """The answer has ten intersections to a line."""
    return _of_length(10 * rng.choice([1, 1, 2, 2, 3, rng.randint(4, 12)]) + rng.randint(-2, 0), rng)


def very_long(rng: Random) -> Maze:
    return _of_length(rng.choice([rng.randint(100, 200), 225]), rng)


QUICK_CASES = [tiny, loop, small, three_ways, tiny, loop, small, single_line, round_and_round]
SLOW_CASES = [largest, largest, near_a_line_break, near_a_line_break, near_a_line_break, very_long]
EXTREME_CASES = [smallest, corner_to_corner]


def many_tiny_mazes(rng: Random) -> Iterator[Maze]:
    mazes = (rng.choice([tiny, tiny, loop, small])(rng) for _ in range(4000))
    return (maze for maze in mazes if sign_count(maze) <= TINY)


def sign_count(maze: Maze) -> int:
    return sum(1 for _ in maze.signs())


def fits_the_judge(cell: Cell) -> bool:
    return 1 <= min(cell) <= max(cell) <= JUDGE_SIDE


def _name(rng: Random) -> str:
    return rng.choice(ascii_letters) + "".join(
        rng.choices(ascii_letters + digits, k=rng.choice([3, 5, 7, LONGEST_NAME - 1]))
    )


def _laid(route: str, rng: Random) -> Maze:
    """The signs for one route, and some decoys beside it, at some place where it fits."""
    while True:
        states = [MazeState((rng.randint(1, JUDGE_SIDE), rng.randint(1, JUDGE_SIDE)), rng.choice(HEADINGS))]
        for move in route:
            states.append(walk(states[-1], move))
        if all(fits_the_judge(state.cell) for state in states):
            break
    decoys = [(rng.choice(states), rng.choice(MOVES)) for _ in range(rng.choice([0, 1, 2, 6]))]
    arrows = [*zip(states[1:], route[1:], strict=False), *decoys]
    signs: dict[MazeState, str] = {}
    for state, move in rng.sample(arrows, len(arrows)):
        if move not in signs.get(state, "") and fits_the_judge(walk(state, move).cell):
            signs[state] = signs.get(state, "") + move
    return Maze(_name(rng), states[0].cell, states[0].heading, states[-1].cell, group_by_cell(signs))


def _scattered(rows: int, columns: int, chance: float, rng: Random) -> Maze:
    cells = all_cells(rows, columns)
    inside = set(cells)
    states = [MazeState(cell, heading) for cell in cells for heading in HEADINGS]
    signs = {
        state: "".join(
            move
            for move in rng.sample(MOVES, 3)
            if rng.random() < chance and walk(state, move).cell in inside
        )
        for state in states
    }
    start = rng.choice([state for state in states if ahead(state.cell, state.heading) in inside])
    return Maze(_name(rng), start.cell, start.heading, rng.choice(cells), group_by_cell(signs))


def _of_length(steps: int, rng: Random) -> Maze:
    cells = all_cells(JUDGE_SIDE, JUDGE_SIDE)
    tries = 0
    while not (maze := Sketch(cells, Grade(steps, steps, 0, 0.3), rng).draw(_name(rng))):
        tries += 1
        if steps > 130 and tries % 3 == 0:  # routes this long are rare
            steps -= 10
    return maze
