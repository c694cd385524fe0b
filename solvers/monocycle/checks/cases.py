"""Boards that catch real programs. All are strict judge input."""

from math import prod
from random import Random

from solvers.core.checks import TINY
from solvers.monocycle.rules import COLOURS, JUDGE_SIDE, Board

Grid = list[list[str]]

_TINY_SIDES = range(1, TINY + 1)
TINY_SHAPES = [
    (rows, columns) for rows in _TINY_SIDES for columns in _TINY_SIDES if 2 <= rows * columns <= TINY
]
"""The rows and columns of each tiny board that has room for S and T, the smallest first."""
TINY_SHAPES.sort(key=prod)


def tiny(rng: Random) -> Board:
    rows, columns = rng.choice(TINY_SHAPES)
    return _with_ends(_grid(rows, columns, rng, wall_chance=0.1), rng)


def single_line(rng: Random) -> Board:
    """One row or column. Green is rarely down on first arrival, so the ride must double back."""
    length = rng.choice([rng.randint(2, JUDGE_SIDE), JUDGE_SIDE])
    rows, columns = rng.sample([1, length], 2)  # in either order
    grid = _grid(rows, columns, rng, wall_chance=rng.choice([0, 0, 0.1]))
    return _with_ends(grid, rng)


def small(rng: Random) -> Board:
    rows, columns = rng.randint(2, 7), rng.randint(2, 7)
    grid = _grid(rows, columns, rng, wall_chance=rng.uniform(0, 0.35))
    return _with_ends(grid, rng)


def straight_ahead(rng: Random) -> Board:
    """A board that needs no turn. It tells a search that cannot turn from one that finds nothing at all."""
    grid = _grid(6, rng.randint(1, 3), rng, wall_chance=0.3)
    for row, square in zip(grid, "T....S", strict=True):
        row[0] = square
    return Board.from_rows(grid)


def walled_off(rng: Random) -> Board:
    rows, columns = rng.randint(3, 7), rng.randint(1, 7)
    grid = _grid(rows, columns, rng, wall_chance=0.1)
    inner_row = rng.randrange(1, rows - 1)
    grid[inner_row] = ["#"] * columns
    grid[0][0], grid[-1][-1] = rng.sample("ST", 2)
    return Board.from_rows(grid)


def large(rng: Random) -> Board:
    rows, columns = rng.sample([JUDGE_SIDE, rng.randint(8, JUDGE_SIDE)], 2)  # in either order
    grid = _grid(rows, columns, rng, wall_chance=rng.uniform(0.1, 0.4))
    return _with_ends(grid, rng)


def corner_to_corner(rng: Random) -> Board:
    grid = _grid(JUDGE_SIDE, JUDGE_SIDE, rng, wall_chance=rng.choice([0, 0.15]))
    top_corner, bottom_corner = rng.choice([(0, -1), (-1, 0)])
    grid[0][top_corner], grid[-1][bottom_corner] = rng.sample("ST", 2)
    return Board.from_rows(grid)


def snake(rng: Random) -> Board:
    """One corridor through the whole board, for times above 255."""
    grid = [["#" if row % 2 else "."] * JUDGE_SIDE for row in range(JUDGE_SIDE)]
    # Every second row is a wall. Each gets a gap, at its right end and its left end in turn.
    for number, wall in enumerate(grid[1::2]):
        gap = 0 if number % 2 else -1
        wall[gap] = "."
    top_letter, bottom_letter = rng.sample("ST", 2)
    # Each end stands a few squares in from its corner, so that the ride may arrive with any colour down.
    grid[0][rng.randrange(len(COLOURS))] = top_letter
    grid[-1][-1 - rng.randrange(len(COLOURS))] = bottom_letter
    on_its_side = list(zip(*grid, strict=True))
    return Board.from_rows(rng.choice([grid, on_its_side]))


def staircase(rng: Random) -> Board:
    """A snake along the diagonals, with a turn after every square, for times above 700."""
    last = JUDGE_SIDE - 1
    # The squares of a diagonal all have the same row + column. Every third diagonal is a wall.
    diagonals = range(last + last + 1)
    walls = diagonals[2::3]
    sides = range(JUDGE_SIDE)
    grid = [["#" if row + column in walls else "." for column in sides] for row in sides]
    # Each wall gets a gap, at its upper end and its lower end in turn.
    for number, diagonal in enumerate(walls):
        top_row, bottom_row = max(0, diagonal - last), min(diagonal, last)
        row = bottom_row if number % 2 else top_row
        grid[row][diagonal - row] = "."
    grid[0][0], grid[-1][-1] = rng.sample("ST", 2)
    return Board.from_rows(rng.choice([grid, grid[::-1]]))


# The recipes are used in turn, so one that is listed more often makes more of the cases.
QUICK_CASES = [tiny, tiny, single_line, small, small, small, walled_off, tiny, small, straight_ahead]
SLOW_CASES = [large, large, corner_to_corner, snake, staircase]
EXTREME_CASES = [
    lambda rng: _with_ends([["."], ["."]], rng),
    lambda rng: _with_ends([[".", "."]], rng),
    corner_to_corner,
]


def three_times(*plans: str) -> list[Board]:
    """Each board for a homework's three rounds. Rows of wall below make the copies differ."""
    boards = []
    for plan in plans:
        rows = plan.split()
        wall = "#" * len(rows[0])
        boards += [Board.from_rows(rows + [wall] * more) for more in range(3)]
    return boards


TRAPS = {
    # Every ride with the fewest moves is slow, and so is the first one that a depth-first search finds.
    "a depth-first search, or unequal costs in a plain queue": three_times("S.. #.. ..T"),
    # Two riders return to S in the same second. Whichever leaves the queue first spoils one of these.
    "unequal costs in a priority queue that marks on pushing": three_times("T..S...", "...S..T"),
}


def chain_of_rings() -> Board:
    """A chain of rings. Either side of a ring takes the same time, so each doubles the shortest rides."""
    band = [
        "#...#...#...#...#...#...#",
        "..#...#...#...#...#...#..",
        "#...#...#...#...#...#...#",
    ]
    return _chained(band)


def chain_of_half_rings() -> Board:
    """The chain of rings with one side of each ring walled up, so that no rides tie."""
    band = [
        "#...#...#...#...#...#...#",
        "..#...#...#...#...#...#..",
        "#########################",
    ]
    return _chained(band)


def _chained(band: list[str]) -> Board:
    """A board of four copies of a band of three rows, joined end to end."""
    walled_band = [*band, "#" * JUDGE_SIDE]
    height = len(walled_band)
    grid = [list(row) for row in walled_band * 4]
    middle_rows = range(1, len(grid), height)
    # A passage joins the middle row of each band to that of the next, on the right and the left in turn.
    for number, middle in enumerate(middle_rows[:-1]):
        passage = 0 if number % 2 else -1
        for row in grid[middle + 1 : middle + height]:
            row[passage] = "."
    grid[middle_rows[0]][0] = "S"
    grid[middle_rows[-1]][0] = "T"
    return Board.from_rows(grid)


def _grid(rows: int, columns: int, rng: Random, *, wall_chance: float) -> Grid:
    return [rng.choices("#.", [wall_chance, 1 - wall_chance], k=columns) for _ in range(rows)]


def _with_ends(grid: Grid, rng: Random) -> Board:
    """The board with its start and its target on random squares."""
    rows, columns = len(grid), len(grid[0])
    two_squares = rng.sample(range(rows * columns), 2)
    for letter, square in zip("ST", two_squares, strict=True):
        row, column = divmod(square, columns)
        grid[row][column] = letter
    return Board.from_rows(grid)
