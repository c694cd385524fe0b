"""Chooses which of the two tuned searches times a board. Both agree with the plain one.

Compiled, the backward search is the quicker on every board. Uncompiled, the bit waves take the small ones.
"""

from collections.abc import Callable
from itertools import islice

from solvers.core.geometry import Cell
from solvers.core.progress import OnProgress, no_progress
from solvers.monocycle.fast import bitwave
from solvers.monocycle.fast.backward import COMPILED, BackwardSearch
from solvers.monocycle.rules import Board

MAX_BIT_WAVES = 3000
"""About here, at any size of board, the bit waves have cost as much as the whole uncompiled search."""
SECONDS_FOR_EACH_LINE = 3
"""Crossing a board takes about this long for each row or column of its longer side."""
SQUARES_FOR_EACH_SECOND = 5
"""A ride's seconds are seldom more than the area divided by this, since it visits only part of a board."""
JOINTS_OF_CORRIDORS = 1.1
"""With no more joints than this for each free square, a board has few loops, and its ride is long.

A joint is two free squares side by side. Corridors with no loop have one for each square, an open board two.
"""
SQUARES_BETWEEN_REPORTS = 5000


def shortest_time(board: Board, any_colour: bool = False) -> int | None:
    if not COMPILED and _suits_bit_waves(board):
        waves = bitwave.waves(board, any_colour)
        seconds = bitwave.time_of_start(board, islice(waves, MAX_BIT_WAVES))
        if seconds is not None:
            return seconds
        # The waves may have been cut short. Only if they ended by themselves is there surely no route.
        have_ended = next(waves, None) is None
        if have_ended:
            return None
    backward = BackwardSearch(board, any_colour)
    return backward.seconds if backward.reaches(board.start, no_progress) else None


def _suits_bit_waves(board: Board) -> bool:
    """Whether the ride is likely to be short enough for the bit waves to finish."""
    time_to_cross = SECONDS_FOR_EACH_LINE * max(board.rows, board.columns)
    if time_to_cross >= MAX_BIT_WAVES:
        return False
    if board.area <= SQUARES_FOR_EACH_SECOND * MAX_BIT_WAVES:
        return True
    free = bitwave.free_squares(board)
    width = board.columns + 1
    open_east = free & (free >> 1)
    open_south = free & (free >> width)
    joints = open_east.bit_count() + open_south.bit_count()
    return joints > JOINTS_OF_CORRIDORS * free.bit_count()


def reach(board: Board, on_progress: OnProgress) -> Callable[[Cell], bool]:
    """Which squares can be ridden to. A monocycle gets wherever a walker does, so a flood is enough."""
    width = board.columns + 1
    # A step off the bottom lands in this margin. So does a step off the top, whose index is negative.
    margin = "#" * (width + 1)
    squares = bytearray(board.plan + margin, "ascii")
    wet = ord("~")
    pending = [board.index_of(board.start.cell)]
    flooded = 0
    while pending:
        index = pending.pop()
        if squares[index] in b".ST":
            squares[index] = wet
            pending.extend((index - 1, index + 1, index - width, index + width))
            flooded += 1
            if flooded % SQUARES_BETWEEN_REPORTS == 0:
                on_progress(flooded / board.area)
    return lambda cell: squares[board.index_of(cell)] == wet
