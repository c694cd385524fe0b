"""The ways to make a board one step simpler."""

from collections.abc import Iterator

from solvers.core.checks import without_chunks
from solvers.core.geometry import HEADINGS, Cell, ahead, distance
from solvers.monocycle.rules import Board


def smaller(board: Board) -> Iterator[Board]:
    rows = board.plan.split("\n")
    yield from map(Board.from_rows, _fewer_lines(rows))
    for columns in _fewer_lines(_transposed(rows)):
        yield Board.from_rows(_transposed(columns))
    yield from _with_fewer_walls(board)
    yield from _with_an_end_moved(board, "S", board.start.cell, towards=board.goal)
    yield from _with_an_end_moved(board, "T", board.goal, towards=board.start.cell)


def _transposed(lines: list[str]) -> list[str]:
    """The columns of these rows, or the rows of these columns."""
    return ["".join(squares) for squares in zip(*lines, strict=True)]


def _fewer_lines(lines: list[str]) -> Iterator[list[str]]:
    for kept in without_chunks(lines):
        squares = "".join(kept)
        if "S" in squares and "T" in squares:
            yield kept


def _with_fewer_walls(board: Board) -> Iterator[Board]:
    bare = board.plan.replace("#", ".")
    walls = [index for index, square in enumerate(board.plan) if square == "#"]
    for kept in without_chunks(walls):
        yield _with_squares(bare, dict.fromkeys(kept, "#"))


def _with_an_end_moved(board: Board, letter: str, cell: Cell, towards: Cell) -> Iterator[Board]:
    for heading in HEADINGS:
        moved = ahead(cell, heading)
        if moved != towards and distance(moved, towards) < distance(cell, towards):
            yield _with_squares(board.plan, {board.index_of(cell): ".", board.index_of(moved): letter})


def _with_squares(plan: str, squares: dict[int, str]) -> Board:
    """The board of this plan, with other squares at these indexes."""
    return Board("".join(squares.get(index, square) for index, square in enumerate(plan)))
