"""The inputs that are timed. All are seeded."""

from dataclasses import replace
from itertools import product

from solvers.abbott.rules import Maze, MazeState, group_by_cell, walk
from solvers.core.geometry import HEADINGS, MOVES, ahead
from solvers.monocycle.rules import Board


def scattered(side, rng):
    return [rng.choices("#...", k=side) for _ in range(side)]


def corridors(side, rng):
    """A perfect maze, dug depth first."""
    grid = [["#"] * side for _ in range(side)]
    pending = [(0, 0, 0, 0)]
    while pending:
        row, column, door_row, door_column = pending.pop()
        if 0 <= row < side and 0 <= column < side and grid[row][column] == "#":
            grid[row][column] = grid[door_row][door_column] = "."
            for down, right in rng.sample([(0, 1), (1, 0), (0, -1), (-1, 0)], 4):
                pending.append((row + 2 * down, column + 2 * right, row + down, column + right))
    return grid


def snake(side):
    grid = [["#" if row % 2 else "."] * side for row in range(side)]
    for turn, row in enumerate(grid[1::2]):
        row[0 if turn % 2 else -1] = "."
    return grid


def empty(side):
    return [["."] * side for _ in range(side)]


def zigzag(side):
    """One corridor that turns at every square: staircases side by side, joined at alternate ends."""
    grid = [["#"] * side for _ in range(side)]
    for row, column in product(range(side), repeat=2):
        if (row + column) % 3 < 2:
            grid[row][column] = "."
    # Each wall is a diagonal, and a door at one end of it joins two staircases.
    for turn, diagonal in enumerate(range(2, 2 * side - 1, 3)):
        near, far = max(0, diagonal - side + 1), min(diagonal, side - 1)
        row, column = (near, far) if turn % 2 else (far, near)
        grid[row][column] = "."
    return grid


def at_random(grid, rng):
    free = [(row, column) for row, column in product(range(len(grid)), repeat=2) if grid[row][column] == "."]
    for letter, (row, column) in zip("ST", rng.sample(free, 2), strict=True):
        grid[row][column] = letter
    return Board.from_rows(grid)


def corner_to_corner(grid, cleared=0):
    """Clearing the corners keeps the start and the target from being walled in."""
    for row, column in product(range(cleared), repeat=2):
        grid[row][column] = grid[~row][~column] = "."
    grid[0][0], grid[-1][-1] = "S", "T"
    return Board.from_rows(grid)


def even_odds_maze(number, rng):
    cells = list(product(range(1, 10), repeat=2))
    inside = set(cells)
    states = [MazeState(cell, heading) for cell in cells for heading in HEADINGS]
    signs = {
        state: "".join(move for move in MOVES if rng.random() < 0.5 and walk(state, move).cell in inside)
        for state in states
    }
    start = rng.choice([state for state in states if ahead(state.cell, state.heading) in inside])
    return Maze(f"Maze{number}", start.cell, start.heading, rng.choice(cells), group_by_cell(signs))


def with_turns_shuffled(maze, rng):
    signs = {state: "".join(rng.sample(turns, len(turns))) for state, turns in maze.signs()}
    return replace(maze, signposts=group_by_cell(signs))


def large_scattered(rng):
    return [corner_to_corner(scattered(999, rng), cleared=4)]


WORKLOADS = {
    "10,000 boards, 25×25, a quarter walls": lambda rng: [
        at_random(scattered(25, rng), rng) for _ in range(10_000)
    ],
    "2,000 corridor boards, 25×25": lambda rng: [corner_to_corner(corridors(25, rng)) for _ in range(2000)],
    "5,000 mazes, 9×9": lambda rng: [even_odds_maze(number, rng) for number in range(5000)],
    "5,000 mazes, 9×9, each sign's turns shuffled": lambda rng: [
        with_turns_shuffled(even_odds_maze(number, rng), rng) for number in range(5000)
    ],
    "10 boards, 250×250, a quarter walls": lambda rng: [
        corner_to_corner(scattered(250, rng), cleared=4) for _ in range(10)
    ],
    "999×999, a quarter walls": large_scattered,
    "999×999, empty": lambda rng: [corner_to_corner(empty(999))],
    "999×999, one long snake": lambda rng: [corner_to_corner(snake(999))],
    "999×999, corridors": lambda rng: [corner_to_corner(corridors(999, rng))],
    "999×999, one zigzag corridor": lambda rng: [corner_to_corner(zigzag(999))],
}

# Each makes a tenth of the puzzles that it names.
GROWTH = {
    "growth: 50,000 boards": lambda rng: [at_random(scattered(25, rng), rng) for _ in range(5000)],
    "growth: 15,000 mazes": lambda rng: [even_odds_maze(number, rng) for number in range(1500)],
    "growth: 100,000 empty mazes that name (300,300)": lambda rng: (
        [Maze("Far", (300, 300), HEADINGS[0], (1, 1), {})] * 10_000
    ),
}
