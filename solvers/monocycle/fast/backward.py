"""The search of a board from its target, which can be kept, asked about any state, and carried on.

The loops are in `kernel.py`. This file owns their buffers, and so answers for every index being in range:

- Only free squares are ever marked, and there is a row of walls above and below them. So no move from a
  marked state, forwards or backwards, leaves `marks` or `free`.
- The target and every state that is asked about are checked to be on the board.
"""

import os
from array import array
from functools import cache, cached_property
from importlib import import_module
from itertools import product
from threading import Lock
from typing import TYPE_CHECKING

from solvers.core.geometry import HEADINGS, MOVES, OFFSETS, Cell, cell_text
from solvers.core.progress import OnProgress, no_progress
from solvers.monocycle.fast.build_name import build_name
from solvers.monocycle.rules import COLOURS, Board, BoardState

COMPILED = not os.environ.get("MONOCYCLE_PURE_PYTHON")
if COMPILED:
    try:
        kernel = import_module(f"solvers.monocycle.fast.{build_name()}")
    except ImportError:
        COMPILED = False
if TYPE_CHECKING or not COMPILED:
    from solvers.monocycle.fast import kernel

STATES_BETWEEN_REPORTS = 200_000 if COMPILED else 2000
"""As many states as take a few milliseconds."""

MAX_SQUARES = 2**31 // 32
"""The most squares whose states all fit a C `int`."""

_FREE_AS_ONE = bytes(byte not in b"#\n" for byte in range(256))
_MOVE_LETTERS = bytes.maketrans(bytes(range(3)), "".join(MOVES).encode())
_ZERO = array("i", [0])


class BackwardSearch:
    """A search from the target. Several threads may ask at once, and each carries it on as far as needed."""

    def __init__(self, board: Board, any_colour: bool = False) -> None:
        self.board = board
        self.width = board.columns + 1  # the newline after each row is a wall too
        walls = "#" * self.width
        self.free = f"{walls}{board.plan}#{walls}".encode("ascii").translate(_FREE_AS_ONE)
        if len(self.free) > MAX_SQUARES:
            raise ValueError("the board is too large to search")
        self.marks = bytearray(32 * len(self.free))
        self.moves, self.unroll = _offsets(self.width)

        target = self._square(board.goal) * 32
        finishes = 20 if any_colour else 4  # green is colour 0, so its four states come first
        self.marks[target : target + finishes] = b"\1" * finishes
        self.layer = array("i", range(target, target + finishes))
        self.seconds = 0
        """How far the latest layer is from the target."""
        self.reached = 0
        self.lock = Lock()

    @cached_property
    def state_count(self) -> int:
        return 20 * self.free.count(1)

    def reaches(self, state: BoardState, on_progress: OnProgress) -> bool:
        """Spread until a state is marked, or nothing is left."""
        wanted = self._number(state)
        while True:
            with self.lock:
                if not self.marks[wanted] and self.layer:
                    self._spread(wanted)
                if self.marks[wanted] or not self.layer:
                    return bool(self.marks[wanted])
            on_progress(self.reached / self.state_count)

    def route(self, start: BoardState, on_progress: OnProgress, limit: int | None = None) -> str | None:
        """The first shortest route in the alphabet, or its first `limit` moves."""
        if not self.reaches(start, on_progress):
            return None
        route = bytearray(self.seconds if limit is None else limit)
        length = kernel.descend(self.marks, self.moves, self._number(start), route)
        return route[:length].translate(_MOVE_LETTERS).decode()

    def ties(self, start: BoardState) -> int:
        """How many states on the route from `start` have two best moves. If none has, no other route ties."""
        route = self.route(start, no_progress) or ""
        state = self._number(start)
        ties = 0
        for _ in route:
            nearer = self.marks[state] - 1 or 250  # the marks go round from 1 to 250
            first = state % 32 * 3
            neighbours = [state + offset for offset in self.moves[first : first + 3]]
            best = [neighbour for neighbour in neighbours if self.marks[neighbour] == nearer]
            if len(best) > 1:
                ties += 1
            state = best[0]
        return ties

    def _spread(self, wanted: int) -> None:
        size = len(self.layer)
        queue = _ZERO * (4 * size + min(STATES_BETWEEN_REPORTS, 20 * len(self.free)))
        queue[:size] = self.layer
        head, tail, self.seconds = kernel.spread(
            self.marks, self.free, self.unroll, queue, size, self.seconds, wanted
        )
        self.layer = queue[head:tail]
        self.reached += head

    def _number(self, state: BoardState) -> int:
        return self._square(state.cell) * 32 + COLOURS[state.colour] * 4 + HEADINGS[state.heading]

    def _square(self, cell: Cell) -> int:
        square = self.width + self.board.index_of(cell)
        if not (self.board.contains(cell) and self.free[square]):
            raise ValueError(f"{cell_text(cell)} is not a free square of this board")
        return square


@cache
def _offsets(width: int) -> tuple["array[int]", "array[int]"]:
    """For each colour and heading: what F, L and R add to a state, and what undoing F adds."""
    moves, unroll = _ZERO * (32 * 3), _ZERO * 32
    for colour, heading in product(COLOURS, HEADINGS):
        down, right = OFFSETS[heading]
        state, rolled = colour * 4 + heading, colour.rolled() * 4 + heading
        forward = (down * width + right) * 32 + rolled - state
        turns = [heading.after(move) - heading for move in "LR"]
        moves[3 * state : 3 * state + 3] = array("i", [forward, *turns])
        unroll[rolled] = -forward
    return moves, unroll
