"""Draws the sign that binds the walker, large."""

from solvers.abbott.rules import Maze, MazeState
from solvers.geometry import MOVE_WORDS, OFFSETS, Heading
from tui.painters.canvas import ARROWS, POINTERS, Canvas, Ink, Picture


def signpost_gauge(maze: Maze, state: MazeState, large: bool) -> Picture:
    arm = 4 if large else 3
    width = 4 * arm + 1 if large else 11
    canvas = Canvas(width + 15, 2 * arm + 1)
    centre = width // 2

    def draw_arm(way: Heading, lines: str, tip: str, ink: Ink) -> None:
        down, right = OFFSETS[way]
        length = arm if down else centre
        for distance in range(1, length + 1):
            glyph = tip if distance == length else lines[bool(down)]
            canvas.put(centre + right * distance, arm + down * distance, glyph, ink)

    exits = [] if maze.is_goal(state) else list(maze.moves(state))
    if not state.entering:
        draw_arm(state.heading.opposite, "─│", ARROWS[state.heading], "trail")
    for _, reached in exits:
        draw_arm(reached.heading, "━┃", POINTERS[reached.heading], "way-on")
    canvas.put(centre - 1, arm, f" {POINTERS[state.heading]} ", "walker rider")

    x, y = width + 2, arm - 3
    canvas.put(x, y, "starting" if state.entering else "arriving", "muted")
    canvas.put(x, y + 1, f"{state.heading.word}bound", "strong")
    if maze.is_goal(state):
        canvas.put(x, y + 3, " ★ goal ", "target")
        return canvas.picture()
    sign = f"sign {state.heading.letter}{maze.turns(state)}" if maze.turns(state) else "no sign"
    canvas.put(x, y + 3, "first move" if state.entering else sign, "muted")
    for row, (move, reached) in enumerate(exits, y + 4):
        canvas.put(x, row, f" {ARROWS[reached.heading]} ", "binding")
        canvas.put(x + 4, row, MOVE_WORDS[move])
    if not exits:
        canvas.put(x, y + 4, " dead end ", "alarm")
    return canvas.picture()
