"""Draws the sign that binds the walker, large."""

from solvers.abbott.rules import Maze, MazeState
from solvers.core.geometry import MOVE_WORDS, OFFSETS, Heading
from tui.drawing.canvas import ARROWS, GAUGE_WIDTH, POINTERS, Canvas, Ink, Line, Picture, line


def signpost_gauge(maze: Maze, state: MazeState, large: bool) -> Picture:
    arm = 4 if large else 3
    canvas = Canvas(GAUGE_WIDTH, 2 * arm + (5 if large else 1))
    centre = GAUGE_WIDTH // 2 if large else 5

    def draw_arm(way: Heading, lines: str, tip: str, ink: Ink) -> None:
        down, right = OFFSETS[way]
        length = arm if down else 2 * arm - 1
        for distance in range(1, length + 1):
            glyph = tip if distance == length else lines[bool(down)]
            canvas.put(centre + right * distance, arm + down * distance, glyph, ink)

    exits = [] if maze.is_goal(state) else list(maze.moves(state))
    if not state.entering:
        draw_arm(state.heading.opposite, "─│", ARROWS[state.heading], "trail")
    for _, reached in exits:
        draw_arm(reached.heading, "━┃", POINTERS[reached.heading], "way-on")
    canvas.put(centre - 1, arm, f" {POINTERS[state.heading]} ", "walker rider")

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
    canvas.paste(*(1, 2 * arm + 2) if large else (13, 0), tuple(arrival))
    canvas.paste(13, 2 * arm + 2 if large else 4, tuple(ways))
    return canvas.picture()
