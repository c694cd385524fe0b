"""Boards that catch real programs. All are strict judge input."""

from collections.abc import Iterator
from itertools import permutations, product
from random import Random

from solvers.core.checks import TINY
from solvers.monocycle.rules import JUDGE_SIDE, Board

Grid = list[list[str]]


def tiny(rng: Random) -> Board:
    return _placed(_scatter(*rng.choice(_tiny_shapes()), 0.1, rng), rng)


def single_line(rng: Random) -> Board:
    """Green is rarely down on first arrival, so the ride must cross the target or double back."""
    shape = rng.sample([1, rng.choice([rng.randint(2, JUDGE_SIDE), JUDGE_SIDE])], 2)
    return _placed(_scatter(shape[0], shape[1], rng.choice([0, 0, 0.1]), rng), rng)


def small(rng: Random) -> Board:
    return _placed(_scatter(rng.randint(2, 7), rng.randint(2, 7), rng.uniform(0, 0.35), rng), rng)


def straight_ahead(rng: Random) -> Board:
    """Even a search that cannot turn solves it, which tells that mistake from finding nothing at all."""
    grid = _scatter(6, rng.randint(1, 3), 0.3, rng)
    for row, square in zip(grid, "T....S", strict=True):
        row[0] = square
    return Board.from_rows(grid)


def walled_off(rng: Random) -> Board:
    grid = _scatter(rng.randint(3, 7), rng.randint(1, 7), 0.1, rng)
    grid[rng.randrange(1, len(grid) - 1)] = ["#"] * len(grid[0])
    grid[0][0], grid[-1][-1] = rng.sample("ST", 2)
    return Board.from_rows(grid)


def large(rng: Random) -> Board:
    shape = rng.sample([JUDGE_SIDE, rng.randint(8, JUDGE_SIDE)], 2)
    return _placed(_scatter(shape[0], shape[1], rng.uniform(0.1, 0.4), rng), rng)


def corner_to_corner(rng: Random) -> Board:
    grid = _scatter(JUDGE_SIDE, JUDGE_SIDE, rng.choice([0, 0.15]), rng)
    side = rng.choice([0, -1])
    grid[0][side], grid[-1][~side] = rng.sample("ST", 2)
    return Board.from_rows(grid)


def snake(rng: Random) -> Board:
    """One corridor through the whole board, for times above 255."""
    grid = [["#" if row % 2 else "."] * JUDGE_SIDE for row in range(JUDGE_SIDE)]
    for turn, row in enumerate(grid[1::2]):
        row[0 if turn % 2 else -1] = "."
    grid[0][rng.randrange(5)], grid[-1][~rng.randrange(5)] = rng.sample("ST", 2)
    return Board.from_rows(rng.choice([grid, list(zip(*grid, strict=True))]))


def staircase(rng: Random) -> Board:
    """A snake along the diagonals, with a turn after every square, for times above 700."""
    sides = range(JUDGE_SIDE)
    grid = [["#" if (row + column) % 3 == 2 else "." for column in sides] for row in sides]
    for turn, diagonal in enumerate(range(2, 2 * JUDGE_SIDE - 1, 3)):
        row = min(diagonal, sides[-1]) if turn % 2 else max(0, diagonal - sides[-1])
        grid[row][diagonal - row] = "."
    grid[0][0], grid[-1][-1] = rng.sample("ST", 2)
    return Board.from_rows(rng.choice([grid, grid[::-1]]))


QUICK_CASES = [tiny, tiny, single_line, small, small, small, walled_off, tiny, small, straight_ahead]
SLOW_CASES = [large, large, corner_to_corner, snake, staircase]
EXTREME_CASES = [
    lambda rng: _placed([["."], ["."]], rng),
    lambda rng: _placed([[".", "."]], rng),
    corner_to_corner,
]


def chain_of_rings() -> Board:
    """Each ring can be passed on either side in the same time, so each doubles the shortest rides."""
    return _chained(["#..." * 6 + "#", "..#." * 6 + ".", "#..." * 6 + "#"])


def chain_of_half_rings() -> Board:
    return _chained(["#..." * 6 + "#", "..#." * 6 + ".", "#" * JUDGE_SIDE])


def _chained(band: list[str]) -> Board:
    """Four of these bands, joined end to end."""
    grid = [list(row) for row in [*band, "#" * JUDGE_SIDE] * 4]
    for turn, wall in enumerate(range(3, len(grid) - 1, 4)):
        for row in grid[wall - 1 : wall + 2]:
            row[0 if turn % 2 else -1] = "."
    grid[1][0], grid[-3][0] = "S", "T"
    return Board.from_rows(grid)


def every_tiny_board(rng: Random) -> Iterator[Board]:
    for rows, columns in _tiny_shapes():
        for start, target in permutations(range(rows * columns), 2):
            choices = ["S" if at == start else "T" if at == target else ".#" for at in range(rows * columns)]
            for squares in product(*choices):
                yield Board.from_rows(squares[row * columns : (row + 1) * columns] for row in range(rows))


def _tiny_shapes() -> list[tuple[int, int]]:
    return [
        (rows, area // rows) for area in range(2, TINY + 1) for rows in range(1, area + 1) if area % rows == 0
    ]


def _scatter(rows: int, columns: int, walls: float, rng: Random) -> Grid:
    return [rng.choices("#.", [walls, 1 - walls], k=columns) for _ in range(rows)]


def _placed(grid: Grid, rng: Random) -> Board:
    width = len(grid[0])
    for letter, index in zip("ST", rng.sample(range(len(grid) * width), 2), strict=True):
        grid[index // width][index % width] = letter
    return Board.from_rows(grid)
