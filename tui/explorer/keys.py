"""Every key. The screens bind these lists and the help prints them, so the two cannot drift apart.

A binding's description is its word in the footer, and its tooltip is its line in the help.
"""

from dataclasses import replace

from textual.binding import Binding

from solvers.core.geometry import HEADINGS

ARROW_KEYS = "up", "right", "down", "left"


def key(keys: str, action: str, shown_as: str, meaning: str, in_footer: str = "") -> Binding:
    return Binding(keys, action, in_footer, bool(in_footer), shown_as, tooltip=meaning)


def arrows(action: str, meaning: str, in_footer: str) -> list[Binding]:
    """One line in the footer and the help stands for all four."""
    first, *others = (f"{action}({int(heading)})" for heading in HEADINGS)
    return [
        key("up", first, "←↑↓→", meaning, in_footer),
        *(Binding(*pair, show=False) for pair in zip(ARROW_KEYS[1:], others, strict=True)),
    ]


STEERING = arrows("screen.steer", "drive: one press is one move", "drive")
LOOKING = [
    key("shift+up", "look(0, -1)", "Shift+←↑↓→", "look around a board that is larger than its panel"),
    Binding("shift+down,pagedown", "look(0, 1)", show=False),
    Binding("shift+left", "look(-1, 0)", show=False),
    Binding("shift+right", "look(1, 0)", show=False),
    Binding("pageup", "look(0, -1)", show=False),
]
DRIVING = [
    key("enter", "go_on", "Enter", "once it is solved: go on to the next puzzle", "next"),
    key("f", "move('F')", "f", "move forward"),
    key("l", "move('L')", "l", "turn left"),
    key("r", "move('R')", "r", "turn right"),
    key("c", "switch_steering", "c", "switch between compass and handlebar steering"),
    key("u,backspace,ctrl+z", "undo", "u", "undo (also Backspace and Ctrl+Z)", "undo"),
    key("ctrl+r", "redo", "Ctrl+R", "redo"),
    key("home,0", "restart", "Home", "restart (also 0); undo takes it back"),
    key("i", "hint", "i", "show the best next move", "hint"),
    key("g", "go_back", "g", "go back to just before your mistake"),
    key("s", "replay", "s", "replay the shortest route", "solve"),
    key("p", "replay_own", "p", "replay your own ride", "your ride"),
    key("w", "replay_compared", "w", "with --compare, replay your program's route"),
    key("v", "watch_search", "v", "watch the search", "search"),
]
STEPPING = [
    key("left", "screen.step(-1)", "←→", "step back or forward", "step"),
    Binding("right", "screen.step(1)", show=False),
]
PLAYBACK = [
    key("space", "pause", "Space", "pause or play", "pause"),
    key("home", "jump(0)", "Home", "jump to the start"),
    key("end", "jump(1)", "End", "jump to the end"),
    key("minus", "speed(-1)", "-", "play slower"),
    key("plus,equals_sign", "speed(1)", "+", "play faster"),
    key("escape", "back", "Esc", "go back to your own ride, as you left it", "back"),
]
REPLAY = [key("enter", "take_over", "Enter", "in the replay: take over and drive on", "drive")]
CHOOSING = arrows("screen.choose", "on the board or the table: choose a square or a state", "choose")
TABLE = [key("enter", "screen.show_route", "Enter", "in the table: show the route to that state", "route")]
SEARCH = [
    key("comma", "step_one(-1)", ",", "step one state back"),
    key("full_stop", "step_one(1)", ".", "step one state forward", "one state"),
    key("m", "next_model", "m", "try the next model, which leaves part of the state out", "model"),
    key("d", "show_fault", "d", "go to a trace's wrong line, or what a model threw away"),
    Binding("v", "back", show=False),
]
BROWSING = [
    key("up", "move(-1)", "↑↓", "choose a case or a file; ← and → fold and unfold", "choose"),
    key("enter,space", "choose", "Enter", "open it", "open"),
    key("o", "switch_order", "o", "order the cases by number, or longest first", "order"),
]
LIBRARY = [
    key("b", "toggle_browser", "b", "show or hide the browser", "browse"),
    # With priority, the keys that follow it at once already go to the filter.
    replace(
        key("slash", "filter", "/", "filter the cases: name, number, no route, WA or >100", "filter"),
        priority=True,
    ),
    key("escape", "escape", "Esc", "clear the filter, and give the arrows back to the board", "back"),
    key("e", "edit", "e", "edit the puzzle in $VISUAL or $EDITOR"),
    key("n", "new_puzzle", "n", "generate a new puzzle"),
    key("ctrl+s", "save", "Ctrl+S", "save a generated or pasted puzzle"),
]
EVERYWHERE = [
    key("left_square_bracket", "step_case(-1)", "[", "open the previous puzzle"),
    key("right_square_bracket", "step_case(1)", "]", "open the next puzzle"),
    key("a", "cover", "a", "cover or show the answer"),
    key("y", "copy", "y", "copy the answer"),
    key("z", "zoom", "z", "zoom"),
    key("tab", "app.focus_next", "Tab", "give the arrows to the next panel"),
    Binding("shift+tab", "app.focus_previous", show=False),
    # With priority, the keys that follow it at once already go to the palette.
    replace(
        key("ctrl+p", "palette", "Ctrl+P", "open the palette: cases, files, copying, theme"), priority=True
    ),
    key("question_mark,f1", "help", "?", "show the rules and the keys (also F1)", "help"),
    key("q", "app.quit", "q", "quit", "quit"),
]

SECTIONS = {
    "Driving": [*STEERING, *DRIVING],
    "In the replay and the search view": [*STEPPING, *PLAYBACK, *REPLAY],
    "In the search view": [*CHOOSING, *TABLE, *SEARCH],
    "In the browser": BROWSING,
    "Puzzles and panels": [*LIBRARY, *LOOKING, *EVERYWHERE],
}
