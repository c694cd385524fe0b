"""The tuned search for large boards: a state is an index into one of four `bytearray`s.

A layer of `bitwave` costs the whole board however few states it holds, which is quadratic on a long
corridor. Here a layer costs only its own states. Each heading has an array of five planes, one for each
colour, so undoing a roll is one addition, and undoing a turn is the same index in another array. Walls are
marked as seen from the outset. The wave starts at the target, and a state's mark records its layer, so
the route can be read off afterwards at a byte for each state.
"""

from solvers.core.geometry import HEADINGS, OFFSETS
from solvers.core.progress import OnProgress
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour

WALL = 255
STATES_BETWEEN_REPORTS = 5000

_WALLS_AS_SEEN = bytes.maketrans(b".ST#\n", bytes([0, 0, 0, WALL, WALL]))


class FlatWaves:
    def __init__(self, board: Board, any_colour: bool = False) -> None:
        self.board = board
        self.finishing_colours = COLOURS if any_colour else (Colour.GREEN,)
        # A spare row of walls parts each plane from the next.
        plane = board.plan.encode().translate(_WALLS_AS_SEEN) + bytes([WALL]) * (board.columns + 2)
        self.plane = len(plane)
        self.state_count = plane.count(0) * len(COLOURS) * len(HEADINGS)
        self.marks = [bytearray(plane * len(COLOURS)) for _ in HEADINGS]

    def time_from(self, state: BoardState, on_progress: OnProgress) -> int | None:
        """Spread from the target until the wave reaches a state."""
        total = len(self.marks[0])
        # Undoing a roll goes back one colour and one square.
        lanes = [
            (heading, self.marks[heading], -self.plane - down * (self.board.columns + 1) - right)
            for heading, (down, right) in enumerate(OFFSETS)
        ]
        goal = self.board.index_of(self.board.goal)
        layer = [[colour * self.plane + goal for colour in self.finishing_colours] for _ in HEADINGS]
        for marks, indices in zip(self.marks, layer, strict=True):
            for index in indices:
                marks[index] = _mark(0)

        wanted_marks, wanted = self.marks[state.heading], self._index(state)
        seconds = reached = next_report = 0
        while not wanted_marks[wanted]:
            north, east, south, west = layer
            turned = east + west, north + south
            size = len(turned[0]) + len(turned[1])
            if not size:
                return None
            reached += size
            if reached > next_report:
                on_progress(reached / self.state_count)
                next_report = reached + STATES_BETWEEN_REPORTS
            seconds += 1
            mark = _mark(seconds)
            for heading, marks, unroll in lanes:
                found = []
                for index in layer[heading]:
                    index = (index + unroll) % total
                    if not marks[index]:
                        marks[index] = mark
                        found.append(index)
                for index in turned[heading % 2]:
                    if not marks[index]:
                        marks[index] = mark
                        found.append(index)
                layer[heading] = found
        return seconds

    def holds(self, seconds: int, state: BoardState) -> bool:
        """Whether a neighbour of a state that is `seconds + 1` from the target is one second nearer."""
        return self.marks[state.heading][self._index(state)] == _mark(seconds)

    def _index(self, state: BoardState) -> int:
        return state.colour * self.plane + self.board.index_of(state.cell)


def _mark(seconds: int) -> int:
    # Any move can be undone in well under 250 seconds, so neighbours never confuse their marks.
    return seconds % 250 + 1
