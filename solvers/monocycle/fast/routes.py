"""Chooses between the two tuned searches. Both agree with the plain one, move for move."""

from collections.abc import Callable
from itertools import islice, tee

from solvers.core.progress import OnProgress, no_progress
from solvers.monocycle.fast.bitwave import BitWaves
from solvers.monocycle.fast.flatwave import FlatWaves
from solvers.monocycle.rules import Board, BoardState

MAX_BIT_WAVES = 1500
"""About here, at any size of board, the bit waves have cost as much as the whole flat search."""

MAX_AREA_TO_KEEP_WAVES = 2500
"""A route needs every wave kept. On larger boards they would take more memory than they save time."""


def shortest_time(board: Board, any_colour: bool = False) -> int | None:
    # Crossing a board takes up to about three times its side.
    if 3 * max(board.rows, board.columns) < MAX_BIT_WAVES:
        bit_waves = BitWaves(board, any_colour)
        waves = iter(bit_waves)
        seconds = bit_waves.time_from(board.start, islice(waves, MAX_BIT_WAVES))
        if seconds is not None or next(waves, None) is None:
            return seconds
    return FlatWaves(board, any_colour).time_from(board.start, no_progress)


def shortest_route(board: Board, start: BoardState, on_progress: OnProgress = no_progress) -> str | None:
    if board.area > MAX_AREA_TO_KEEP_WAVES:
        flat = FlatWaves(board)
        return _descend(board, start, flat.time_from(start, on_progress), flat.holds, on_progress)
    bit_waves = BitWaves(board)
    searched, kept = tee(bit_waves)
    seconds = bit_waves.time_from(start, searched)
    waves = list(islice(kept, seconds or 0))
    return _descend(
        board, start, seconds, lambda left, state: bit_waves.holds(waves[left], left, state), on_progress
    )


def _descend(
    board: Board,
    state: BoardState,
    seconds: int | None,
    finishes_in: Callable[[int, BoardState], bool],
    on_progress: OnProgress,
) -> str | None:
    """Always taking the first move that gets a second nearer gives the alphabetically first route."""
    if seconds is None:
        return None
    route = []
    for left in reversed(range(seconds)):
        move, state = next(option for option in board.moves(state) if finishes_in(left, option[1]))
        route.append(move)
        if left % 1000 == 999:
            on_progress(1)
    return "".join(route)
