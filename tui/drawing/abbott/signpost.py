"""The side panel: the walker's intersection from close up, and its sign in words."""

from solvers.abbott.rules import Maze, MazeState
from solvers.core.geometry import MOVE_WORDS
from tui.drawing.canvas import ARROWS, GAUGE_WIDTH, Canvas, Line, Picture, line


def signpost_gauge(maze: Maze, state: MazeState, close_up: Picture, large: bool) -> Picture:
    """The words stand beside a small picture, and below a large one."""
    height = len(close_up)
    canvas = Canvas(GAUGE_WIDTH, height + 4 * large)
    canvas.paste(3 * large, 0, close_up)

    exits = [] if maze.is_goal(state) else list(maze.moves(state))
    sign = f"sign {state.heading.letter}{maze.turns(state)}" if maze.turns(state) else "no sign"
    arrival: list[Line] = [
        line("starting" if state.entering else "arriving", "muted"),
        line(f"{state.heading.word}bound", "strong"),
        line("first move" if state.entering else "" if maze.is_goal(state) else sign, "muted"),
    ]
    ways: list[Line] = [
        ((f" {ARROWS[to.heading]} ", "binding"), (f" {MOVE_WORDS[move]}", "")) for move, to in exits
    ]
    ways = ways or [((" ★ goal ", "target") if maze.is_goal(state) else (" dead end ", "alarm"),)]
    canvas.paste(*(1, height + 1) if large else (14, 0), tuple(arrival))
    canvas.paste(14, height + 1 if large else 4, tuple(ways))
    return canvas.picture()
