"""The ways to make a board one step simpler."""

from collections.abc import Iterator

from solvers.core.checks import without_chunks
from solvers.core.geometry import HEADINGS, ahead, distance
from solvers.monocycle.rules import Board


def smaller(board: Board) -> Iterator[Board]:
    rows = board.plan.split("\n")
    columns = list(map("".join, zip(*rows, strict=True)))
    yield from map(Board.from_rows, _fewer_lines(rows))
    yield from (Board.from_rows(zip(*kept, strict=True)) for kept in _fewer_lines(columns))

    bare = board.plan.replace("#", ".")
    for kept in without_chunks([index for index, square in enumerate(board.plan) if square == "#"]):
        yield _with_squares(bare, dict.fromkeys(kept, "#"))

    for letter, cell, other in ("S", board.start.cell, board.goal), ("T", board.goal, board.start.cell):
        for nearer in (ahead(cell, heading) for heading in HEADINGS):
            if 0 < distance(nearer, other) < distance(cell, other):
                yield _with_squares(board.plan, {board.index_of(cell): ".", board.index_of(nearer): letter})


def _fewer_lines(lines: list[str]) -> Iterator[list[str]]:
    return (kept for kept in without_chunks(lines) if {"S", "T"} <= set("".join(kept)))


def _with_squares(plan: str, squares: dict[int, str]) -> Board:
    return Board("".join(squares.get(index, square) for index, square in enumerate(plan)))
