"""The tuned search for small boards, where the kernel is not compiled: a whole layer in four big integers.

Each heading has one integer, with a bit for each square. Shifting it rolls every rider with that
heading one square, and a mask removes those who hit a wall. Two ideas keep a layer to 17 operations:

- Nothing is marked as seen. Wave t holds the states that can finish in *exactly* t seconds, and the
  first wave that holds the start gives the shortest time.
- An integer holds five copies of the board, called planes, which count turns rather than colours.
  Squares rolled = seconds - turns, so the colour follows, and rolling never changes plane. Riders
  alternate between the two axes, so a plane can count *pairs* of turns, and then only one of the
  two changes of axis has to move bits between planes.
"""

from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice

from solvers.core.geometry import distance
from solvers.monocycle.rules import Board

_FREE_AS_ONE = bytes.maketrans(b".ST#\n", b"11100")


def free_squares(board: Board) -> int:
    """A bit for each free square, at its index in the plan."""
    return int(board.plan.encode().translate(_FREE_AS_ONE)[::-1], 2)


def time_of_start(board: Board, waves: Iterable[int]) -> int | None:
    """The number of the first of these waves that holds the start."""
    soonest = distance(board.start.cell, board.goal)  # earlier waves need no looking at
    square, plane = board.index_of(board.start.cell), _plane_size(board)
    # Plane p holds 2p turns, modulo 5, and there 3 is a half.
    bits = [1 << turns * 3 % 5 * plane + square for turns in range(soonest, soonest + 5)]
    for seconds, wave, bit in zip(count(soonest), islice(waves, soonest, None), cycle(bits)):
        if wave & bit:
            return seconds
    return None


def waves(board: Board, any_colour: bool) -> Iterator[int]:
    """The northbound part of waves 0, 1, 2…, until they hold nothing that earlier ones did not."""
    width, plane = board.columns + 1, _plane_size(board)
    wrap = 4 * plane
    free = _in_every_plane(free_squares(board), plane)
    target = 1 << board.index_of(board.goal)
    if any_colour:
        north = east = south = west = _in_every_plane(target, plane)
    else:
        north = south = target
        east = west = target << 2 * plane  # sideways, plane p holds 2p + 1 turns, and 5 is as good as none

    earlier = None
    # Ten idle turns bring a rider back to the same bit, so every tenth wave can only grow.
    while earlier != (north, east, south, west):
        earlier = north, east, south, west
        for _ in range(10):
            yield north
            upright, sideways = north | south, east | west
            sideways = sideways << plane | sideways >> wrap
            # Time runs backwards here: a rider heading north was one row further south before.
            north = (north << width | sideways) & free
            south = (south >> width | sideways) & free
            east = (east >> 1 | upright) & free
            west = (west << 1 | upright) & free


def _plane_size(board: Board) -> int:
    """The newline after each row, and a spare row after each plane, are walls that keep shifts apart."""
    return (board.columns + 1) * (board.rows + 1)


def _in_every_plane(bits: int, plane: int) -> int:
    pair = bits | bits << plane
    return pair | pair << 2 * plane | bits << 4 * plane
