"""The search of a board with part of the state left out."""

from collections.abc import Iterator
from dataclasses import replace

from solvers.core.model import Model
from solvers.core.search import Problem
from solvers.monocycle.rules import Board, BoardState


def colour_ignored(board: Board) -> Problem[BoardState]:
    return replace(
        board.problem(),
        is_goal=lambda state: state.cell == board.goal,
        key=lambda state: (state.cell, state.heading),
    )


def squares_only(board: Board) -> Problem[BoardState]:
    return replace(
        colour_ignored(board),
        moves=lambda state: combined_moves(board, state, ("F", "LF", "RF", "LLF")),
        key=lambda state: state.cell,
    )


def forgetful(board: Board) -> Problem[BoardState]:
    return replace(board.problem(), key=lambda state: state.cell)


def combined_moves(
    board: Board, start: BoardState, routes: tuple[str, ...]
) -> Iterator[tuple[str, BoardState]]:
    """Each of these short routes that is open, as if it were one move."""
    for route in routes:
        state: BoardState | None = start
        for move in route:
            state = state and board.step(state, move)
        if state:
            yield route, state


MODELS: list[Model[Board]] = [
    Model("full state", "A state is a square, a heading and a colour.", 20, Board.problem),
    Model("colour ignored", "The colour is left out, so any colour may finish.", 4, colour_ignored),
    Model("squares only", "Heading and colour are left out: turns are free.", 1, squares_only),
    Model("forgetful", 'The real rules, but "seen" is kept by square.', 1, forgetful),
]
