"""Changing a board. Only the cursor's square matters."""

from solvers.core.editing import EditError, Edits
from solvers.monocycle.rules import Board, BoardState


def blank(rows: int, columns: int) -> Board:
    squares = [["."] * columns for _ in range(rows)]
    squares[-1][0], squares[0][-1] = "S", "T"
    return Board.from_rows(squares)


def switch_wall(board: Board, cursor: BoardState) -> Board:
    if cursor.cell in (board.start.cell, board.goal):
        raise EditError("a wall cannot stand on S or T")
    switched = "#" if board.is_free(cursor.cell) else "."
    return _put(board.plan, board.index_of(cursor.cell), switched)


def put_start(board: Board, cursor: BoardState) -> Board:
    return _move_letter(board, "S", board.index_of(cursor.cell))


def put_goal(board: Board, cursor: BoardState) -> Board:
    return _move_letter(board, "T", board.index_of(cursor.cell))


def _move_letter(board: Board, letter: str, index: int) -> Board:
    other_letter = "T" if letter == "S" else "S"
    if board.plan[index] == other_letter:
        raise EditError("S and T cannot share a square")
    return _put(board.plan.replace(letter, "."), index, letter)


def _put(plan: str, index: int, square: str) -> Board:
    return Board(plan[:index] + square + plan[index + 1 :])


EDITS = Edits[Board](
    blank=blank,
    first_cursor=lambda board: board.start,
    changes={"wall": switch_wall, "S": put_start, "T": put_goal},
)
