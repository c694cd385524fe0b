"""The search of a board from its target, which can be kept, asked about any state, and carried on.

The loops are in `kernel.py`. This file owns their buffers, and so answers for every index being in range:

- Only free squares are ever marked, and there is a row of walls above and below them. So no move from a
  marked state, forwards or backwards, leaves `marks` or `free`.
- The target and every state that is asked about are checked to be on the board.
"""

import os
from array import array
from contextlib import suppress
from functools import cache, cached_property
from importlib import import_module
from itertools import product
from threading import Lock
from typing import TYPE_CHECKING

from solvers.core.geometry import HEADINGS, MOVES, OFFSETS, Cell, cell_text
from solvers.core.progress import OnProgress, no_progress
from solvers.monocycle.fast.build_name import build_name
from solvers.monocycle.rules import COLOURS, Board, BoardState

COMPILED = False
if not os.environ.get("MONOCYCLE_PURE_PYTHON"):
    with suppress(ImportError):
        kernel = import_module(f"solvers.monocycle.fast.{build_name()}")
        COMPILED = True
# A type checker cannot see into the compiled kernel, so it is always shown the source.
if TYPE_CHECKING or not COMPILED:
    from solvers.monocycle.fast import kernel

STATES_BETWEEN_REPORTS = 200_000 if COMPILED else 2000
"""As many states as take a few milliseconds."""

POSES = len(COLOURS) * len(HEADINGS)
"""The states on one square. A *pose* is a state without its square: a colour and a heading."""
SLOTS = 32
"""The numbers set aside for each square's poses. With a power of two, the kernel can shift and mask."""
LAST_MARK = 250
"""The kernel's marks count the seconds from 1 up to this, and then begin again at 1."""

MAX_SQUARES = 2**31 // SLOTS
"""The most squares whose states all fit a C `int`."""

_POSE_NUMBERS = [[colour * len(HEADINGS) + heading for heading in HEADINGS] for colour in COLOURS]
_FREE_AS_ONE = bytes(byte not in b"#\n" for byte in range(256))
"""A table for `translate` that turns walls and newlines into 0, and free squares into 1."""
_MOVE_LETTERS = bytes.maketrans(b"\0\1\2", "".join(MOVES).encode())
"""A table for `translate` that turns the kernel's numbers for the moves into their letters."""
_FIRST_MARK = bytes([1])
"""The mark of a state that is 0 seconds from the target."""
_ONE_ZERO = array("i", [0])
"""An array to multiply, which is the quickest way to a long array of zeros."""


class BackwardSearch:
    """A search from the target. Several threads may ask at once, and each carries it on as far as needed."""

    def __init__(self, board: Board, any_colour: bool = False) -> None:
        self.board = board
        self.width = board.columns + 1  # the newline after each row is a wall too
        walls = "#" * self.width
        # The last row has no newline, so it is given a wall in its place.
        self.free = f"{walls}{board.plan}#{walls}".encode("ascii").translate(_FREE_AS_ONE)
        """A byte for each square, with a row of walls above and below the board: 1 if it is free."""
        if len(self.free) > MAX_SQUARES:
            raise ValueError("the board is too large to search")
        self.marks = bytearray(SLOTS * len(self.free))
        """A byte for each state, which is 0 until the search reaches it."""
        self.moves, self.unroll = _offsets(self.width)

        target = self._square(board.goal) * SLOTS
        # The first layer is the states that finish the ride. Green is colour 0, so its poses come first.
        layer_size = POSES if any_colour else len(HEADINGS)
        self.marks[target : target + layer_size] = _FIRST_MARK * layer_size
        self.layer = array("i", range(target, target + layer_size))
        self.seconds = 0
        """How far the latest layer is from the target."""
        self.reached = 0
        """How many states the earlier layers held, for reports of progress."""
        self.lock = Lock()

    @cached_property
    def state_count(self) -> int:
        return POSES * self.free.count(1)

    def reaches(self, state: BoardState, on_progress: OnProgress) -> bool:
        """Spread until a state is marked, or nothing is left."""
        wanted = self._number(state)
        while True:
            with self.lock:
                if not self.marks[wanted] and self.layer:
                    self._spread(wanted)
                if self.marks[wanted]:
                    return True
                if not self.layer:  # The search has run dry.
                    return False
            on_progress(self.reached / self.state_count)

    def route(self, start: BoardState, on_progress: OnProgress, limit: int | None = None) -> str | None:
        """The first shortest route in the alphabet, or its first `limit` moves."""
        if not self.reaches(start, on_progress):
            return None
        # No marked state is farther from the target than the latest layer, so any route fits in its seconds.
        route = bytearray(self.seconds if limit is None else limit)
        length = kernel.descend(self.marks, self.moves, self._number(start), route)
        return route[:length].translate(_MOVE_LETTERS).decode()

    def ties(self, start: BoardState) -> int:
        """How many states on the route from `start` have several best moves. With none, no route ties."""
        route = self.route(start, no_progress) or ""
        state = self._number(start)
        ties = 0
        for _ in route:
            mark = self.marks[state]
            nearer = LAST_MARK if mark == 1 else mark - 1
            pose = state % SLOTS
            offsets = self.moves[pose * len(MOVES) : (pose + 1) * len(MOVES)]
            neighbours = [state + offset for offset in offsets]
            best = [neighbour for neighbour in neighbours if self.marks[neighbour] == nearer]
            if len(best) > 1:
                ties += 1
            state = best[0]
        return ties

    def _spread(self, wanted: int) -> None:
        size = len(self.layer)
        # The queue must hold this layer and the next, which may have a state for each move into this one.
        # Any room beyond that decides how far the kernel goes before it returns.
        two_layers = size + len(MOVES) * size
        spare_room = min(STATES_BETWEEN_REPORTS, POSES * len(self.free))
        queue = _ONE_ZERO * (two_layers + spare_room)
        queue[:size] = self.layer
        head, tail, self.seconds = kernel.spread(
            self.marks, self.free, self.unroll, queue, size, self.seconds, wanted
        )
        self.layer = queue[head:tail]
        self.reached += head

    def _number(self, state: BoardState) -> int:
        # The look-ups raise an error for a colour or a heading that is out of range.
        pose = _POSE_NUMBERS[state.colour][state.heading]
        return self._square(state.cell) * SLOTS + pose

    def _square(self, cell: Cell) -> int:
        square = self.width + self.board.index_of(cell)
        if not (self.board.contains(cell) and self.free[square]):
            raise ValueError(f"{cell_text(cell)} is not a free square of this board")
        return square


@cache
def _offsets(width: int) -> tuple["array[int]", "array[int]"]:
    """Two tables by pose. `moves` has what F, L and R add to a state, and `unroll` what undoing F adds."""
    moves = _ONE_ZERO * (SLOTS * len(MOVES))
    unroll = _ONE_ZERO * SLOTS
    for colour, heading in product(COLOURS, HEADINGS):
        pose = _POSE_NUMBERS[colour][heading]
        rolled_pose = _POSE_NUMBERS[colour.rolled()][heading]
        down, right = OFFSETS[heading]
        to_next_square = (down * width + right) * SLOTS
        forward = to_next_square + (rolled_pose - pose)
        turns = [heading.after(move) - heading for move in "LR"]
        moves[pose * len(MOVES) : (pose + 1) * len(MOVES)] = array("i", [forward, *turns])
        unroll[rolled_pose] = -forward
    return moves, unroll
