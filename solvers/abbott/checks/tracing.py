"""How programs print the states of a maze."""

from solvers.abbott.rules import Maze, MazeState, walk
from solvers.core.geometry import Move, cell_text
from solvers.core.tracing import Tracing


def describe(state: MazeState) -> str:
    words = f"{cell_text(state.cell)} heading {state.heading.word}"
    return f"the entrance {words}" if state.entering else words


def allows(maze: Maze, state: MazeState, move: Move) -> bool:
    """The input gives no size, so a program may follow a sign over the edge, to a dead end."""
    return move in maze.turns(state)


TRACING = Tracing[Maze](
    colours=[],
    state=lambda cell, heading, colour: MazeState(cell, heading),
    attempt=walk,
    allows=allows,
    opening=lambda maze: [maze.start, walk(maze.start, "F")],
    origins=[(1, 1), (0, 0)],
    turns_as_it_goes=True,
    start_name="the entrance",
    describe=describe,
    moving={"F": "going forward", "L": "turning left", "R": "turning right"},
    objection=lambda maze, before, move: f"but {maze.refusal(before, move)}",
    print_lines={
        "C": r'fprintf(stderr, "%d %d %d time=%d\n", row, col, dir, time);',
        "C++": r'fprintf(stderr, "%d %d %d time=%d\n", row, col, dir, time);',
        "Java": 'System.err.println(row + " " + col + " " + dir + " time=" + time);',
        "Python": 'print(row, col, dir, f"time={time}", file=sys.stderr)',
    },
)
