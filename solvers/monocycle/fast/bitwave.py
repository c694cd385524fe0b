"""The tuned search for small boards, where the kernel is not compiled: a whole layer in four big integers.

Each heading has one integer, with a bit for each square. Shifting it rolls every rider with that
heading one square, and a mask removes those who hit a wall. Two ideas keep a layer to 17 operations:

- Nothing is marked as seen. Wave t holds the states that can finish in *exactly* t seconds, and the
  first wave that holds the start gives the shortest time.
- An integer holds five copies of the board, called planes, which count turns rather than colours.
  Squares rolled = seconds - turns, so the colour follows, and rolling never changes plane.

Every turn changes a rider's axis: from vertical to sideways, or back. So the planes count *pairs* of turns,
and the axis tells whether there is one more. Plane p stands for 2p turns if the rider faces north or south,
and for 2p + 1 if east or west, modulo 5. Only a turn from sideways to vertical moves a bit to another plane.
"""

from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice

from solvers.core.geometry import distance
from solvers.monocycle.rules import Board

PLANES = 5
"""There is a plane for each colour, because turns matter only modulo the number of colours."""

_PLANE_OF_TURNS = {2 * plane % PLANES: plane for plane in range(PLANES)}
"""Facing north or south, plane p stands for 2p turns, modulo 5. This table goes from the turns to p."""
_FREE_AS_ONE = bytes.maketrans(b".ST#\n", b"11100")


def free_squares(board: Board) -> int:
    """A bit for each free square, at its index in the plan."""
    digits = board.plan.encode().translate(_FREE_AS_ONE)
    return int(digits[::-1], base=2)  # A numeral has its lowest bit last.


def time_of_start(board: Board, waves: Iterable[int]) -> int | None:
    """The number of the first of these waves that holds the start."""
    soonest = distance(board.start.cell, board.goal)  # earlier waves need no looking at
    square = board.index_of(board.start.cell)
    plane_size = _plane_size(board)
    # From green to green, the squares rolled are a multiple of 5. So the turns equal the seconds, modulo 5,
    # and the plane in which to look for the start repeats every five waves.
    planes = [_PLANE_OF_TURNS[seconds % PLANES] for seconds in range(soonest, soonest + PLANES)]
    start_bits = [1 << (plane * plane_size + square) for plane in planes]
    later_waves = islice(waves, soonest, None)
    for seconds, wave, start_bit in zip(count(soonest), later_waves, cycle(start_bits)):
        if wave & start_bit:
            return seconds
    return None


def waves(board: Board, any_colour: bool) -> Iterator[int]:
    """The northbound part of waves 0, 1, 2…, until they hold nothing that earlier ones did not."""
    width = board.columns + 1
    plane_size = _plane_size(board)
    last_plane_start = (PLANES - 1) * plane_size
    free = _in_every_plane(free_squares(board), plane_size)
    target = 1 << board.index_of(board.goal)
    if any_colour:
        north = east = south = west = _in_every_plane(target, plane_size)
    else:
        north = south = target
        # Facing east or west, plane p stands for 2p + 1 turns. So plane 2 has 5 turns, which count as none.
        east = west = target << (2 * plane_size)

    earlier = None
    # A rider can waste ten seconds by turning left and right five times, which goes once round the planes.
    # So a wave holds all of the wave ten before it. Once the two are equal, nothing new will ever come.
    while earlier != (north, east, south, west):
        earlier = north, east, south, west
        for _ in range(10):
            yield north
            # A rider on either axis can turn to both headings of the other.
            vertical = north | south
            sideways = east | west
            # A turn from sideways completes a pair, so each plane moves up, and the last wraps round.
            turned = (sideways << plane_size) | (sideways >> last_plane_start)
            # Time runs backwards here: a rider heading north was one row further south before.
            north = (north << width | turned) & free
            south = (south >> width | turned) & free
            east = (east >> 1 | vertical) & free
            west = (west << 1 | vertical) & free


def _plane_size(board: Board) -> int:
    """The newline after each row, and a spare row after each plane, are walls that keep shifts apart."""
    return (board.columns + 1) * (board.rows + 1)


def _in_every_plane(bits: int, plane_size: int) -> int:
    planes_0_and_1 = bits | (bits << plane_size)
    planes_2_and_3 = planes_0_and_1 << (2 * plane_size)
    plane_4 = bits << (4 * plane_size)
    return planes_0_and_1 | planes_2_and_3 | plane_4
