"""The tuned search for small boards, where the kernel is not compiled: a whole layer in four big integers.

Each heading has one integer, with a bit for each square. Shifting it rolls every rider with that
heading one square, and a mask removes those who hit a wall. Three ideas keep a layer to 17 operations:

- The wave starts at the target, so it tells the time left from every state. That is what choosing
  the alphabetically first route needs.
- Nothing is marked as seen. Wave t holds the states that can finish in *exactly* t seconds, and the
  first wave that holds the start gives the shortest time.
- An integer holds five copies of the board, called planes, which count turns rather than colours.
  Squares rolled = seconds - turns, so the colour follows, and rolling never changes plane. Riders
  alternate between the two axes, so a plane can count *pairs* of turns, and then only one of the
  two changes of axis has to move bits between planes.
"""

from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice, tee

from solvers.core.geometry import Heading, distance
from solvers.core.progress import OnProgress
from solvers.monocycle.rules import Board, BoardState

Wave = tuple[int, int, int, int]
"""The states of one layer, by heading."""

_FREE_AS_ONE = bytes.maketrans(b".ST#\n", b"11100")


def free_squares(board: Board) -> int:
    """A bit for each free square, at its index in the plan."""
    return int(board.plan.encode().translate(_FREE_AS_ONE)[::-1], 2)


class BitWaves:
    def __init__(self, board: Board, any_colour: bool = False) -> None:
        self.board = board
        self.any_colour = any_colour
        # The newline after each row, and a spare row after each plane, are walls that keep shifts apart.
        self.width = board.columns + 1
        self.plane = self.width * (board.rows + 1)

    def route(self, start: BoardState, on_progress: OnProgress, limit: int | None = None) -> str | None:
        """The alphabetically first route, found by always taking the first move that is a second nearer."""
        searched, kept = tee(self)
        seconds = self.time_from(start, searched)
        if seconds is None:
            return None
        waves = list(islice(kept, seconds))
        route, state = [], start
        for left in islice(reversed(range(seconds)), limit):
            move, state = next(
                way for way in self.board.moves(state) if self.holds(waves[left], left, way[1])
            )
            route.append(move)
        return "".join(route)

    def time_from(self, state: BoardState, waves: Iterable[Wave]) -> int | None:
        """The number of the first of these waves that holds a state."""
        heading = int(state.heading)
        soonest = distance(state.cell, self.board.goal)  # earlier waves need no looking at
        square, spare = self.board.index_of(state.cell), soonest - state.colour.squares_to_green
        bits = [1 << _plane_of(turns, heading) * self.plane + square for turns in range(spare, spare + 5)]
        for seconds, wave, bit in zip(count(soonest), islice(waves, soonest, None), cycle(bits)):
            if wave[heading] & bit:
                return seconds
        return None

    def holds(self, wave: Wave, seconds: int, state: BoardState) -> bool:
        plane = _plane_of(seconds - state.colour.squares_to_green, state.heading)
        return bool(wave[state.heading] >> plane * self.plane + self.board.index_of(state.cell) & 1)

    def __iter__(self) -> Iterator[Wave]:
        """Waves 0, 1, 2…, until they hold nothing that earlier ones did not."""
        board, width, plane = self.board, self.width, self.plane
        wrap = 4 * plane
        free = self._in_every_plane(free_squares(board))
        target = 1 << board.index_of(board.goal)
        if self.any_colour:
            north = east = south = west = self._in_every_plane(target)
        else:
            north = south = target
            east = west = target << _plane_of(0, Heading.EAST) * plane

        earlier = None
        # Ten idle turns bring a rider back to the same bit, so every tenth wave can only grow.
        while earlier != (north, east, south, west):
            earlier = north, east, south, west
            for _ in range(10):
                yield north, east, south, west
                upright, sideways = north | south, east | west
                sideways = sideways << plane | sideways >> wrap
                # Time runs backwards here: a rider heading north was one row further south before.
                north = (north << width | sideways) & free
                south = (south >> width | sideways) & free
                east = (east >> 1 | upright) & free
                west = (west << 1 | upright) & free

    def _in_every_plane(self, bits: int) -> int:
        pair = bits | bits << self.plane
        return pair | pair << 2 * self.plane | bits << 4 * self.plane


def _plane_of(turns: int, heading: int) -> int:
    """The plane for a count of turns. Plane p holds 2p of them, or 2p + 1 for east and west, modulo 5."""
    return (turns - heading % 2) * 3 % 5  # 3 is a half, modulo 5
