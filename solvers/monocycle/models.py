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
        state = start
        for move in route:
            reached = board.step(state, move)
            if reached is None:
                break
            state = reached
        else:  # No move of the route was blocked.
            yield route, state


WHOLE = ("square", "heading", "colour")
NO_COLOUR = ("square", "heading")
SQUARE = ("square",)
MODELS: list[Model[Board]] = [
    Model("full state", Board.problem, keeps=WHOLE, seen_by=WHOLE, goal="on T, green down", moves="F, L, R"),
    Model("colour ignored", colour_ignored, keeps=NO_COLOUR, seen_by=NO_COLOUR, goal="on T", moves="F, L, R"),
    Model("squares only", squares_only, keeps=SQUARE, seen_by=SQUARE, goal="on T", moves="N, E, S, W"),
    Model("forgetful", forgetful, keeps=WHOLE, seen_by=SQUARE, goal="on T, green down", moves="F, L, R"),
]
