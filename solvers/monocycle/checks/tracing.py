"""How programs print the states of a board."""

from solvers.core.geometry import Move, cell_text
from solvers.core.tracing import Tracing
from solvers.monocycle.rules import COLOURS, Board, BoardState, ride


def describe(state: BoardState) -> str:
    return f"{cell_text(state.cell)} facing {state.heading.word} with {state.colour.word} down"


def objection(board: Board, before: BoardState, move: Move) -> str:
    if board.contains(ride(before, move).cell):
        return "which is in a wall"
    return f"which is off this {board.rows}x{board.columns} board"


TRACING = Tracing[Board](
    colours=[colour.word for colour in COLOURS],
    state=lambda cell, heading, colour: BoardState(cell, heading, COLOURS[colour]),
    attempt=ride,
    allows=lambda board, state, move: board.step(state, move) is not None,
    opening=lambda board: [board.start],
    origins=[(0, 0), (1, 1), (1, 0), (0, 1)],
    turns_as_it_goes=False,
    start_name="S",
    describe=describe,
    moving={"F": "rolling forward", "L": "turning left", "R": "turning right", "LL": "turning round"},
    objection=objection,
    print_lines={
        "C": r'fprintf(stderr, "%d %d %d %d time=%d\n", row, col, dir, colour, time);',
        "C++": r'fprintf(stderr, "%d %d %d %d time=%d\n", row, col, dir, colour, time);',
        "Java": 'System.err.println(row + " " + col + " " + dir + " " + colour + " time=" + time);',
        "Python": 'print(row, col, dir, colour, f"time={time}", file=sys.stderr)',
    },
)
