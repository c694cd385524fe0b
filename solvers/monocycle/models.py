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


WHOLE, SQUARE, NO_COLOUR = ("square", "heading", "colour"), ("square",), ("square", "heading")
MODELS: list[Model[Board]] = [
    Model("full state", Board.problem, WHOLE, WHOLE, "on T, green down", "F, L, R"),
    Model("colour ignored", colour_ignored, NO_COLOUR, NO_COLOUR, "on T", "F, L, R"),
    Model("squares only", squares_only, SQUARE, SQUARE, "on T", "N, E, S, W"),
    Model("forgetful", forgetful, WHOLE, SQUARE, "on T, green down", "F, L, R"),
]
