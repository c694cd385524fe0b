"""Every key, with its modes. The bindings, the footer, the help and the palette all come from these lists.

Each list is bound by one widget or screen. A key with no label is an unlisted twin of the one above it.
"""

from typing import NamedTuple

from textual.binding import Binding, BindingType

from tui.session.mode import Mode

DRIVING, SOLVED, REPLAY = Mode.DRIVING, Mode.SOLVED, Mode.REPLAY
BROWSING, EDITING, SEARCH, EMPTY = Mode.BROWSING, Mode.EDITING, Mode.SEARCH, Mode.EMPTY
RIDING, PLAYING, ALWAYS = DRIVING | SOLVED, REPLAY | SEARCH, ~Mode(0)


class Key(NamedTuple):
    keys: str
    action: str
    modes: Mode
    """Where the key works."""
    label: str = ""
    meaning: str = ""
    """The key's line in the help and in the palette."""
    word: str = ""
    """The key's word in the footer."""
    shown: Mode = ALWAYS
    """The modes whose footer has it, of those where it works."""
    spare: int = 0
    """Above 0, it leaves the footer where room is short. The highest leaves first."""


def bindings(*keys: Key) -> list[BindingType]:
    # With priority, the keys that follow these two at once already go to the field that they open.
    return [Binding(key.keys, key.action, priority=key.action in ("filter", "palette")) for key in keys]


def arrows(action: str, modes: Mode, meaning: str, word: str, shown: Mode = ALWAYS) -> list[Key]:
    """The four arrows, which pass their heading to the action. The first is listed for them all."""
    up, *others = (
        Key(name, f"{action}({way})", modes) for way, name in enumerate(["up", "right", "down", "left"])
    )
    return [up._replace(label="←↑↓→", meaning=meaning, word=word, shown=shown), *others]


STEERING = arrows("screen.steer", RIDING, "drive: one press, one move", "drive", DRIVING)
STEPPING = [
    Key("left", "screen.step(-1)", PLAYING, "←→", "step back or forward", "step"),
    Key("right", "screen.step(1)", PLAYING),
]
LOOKING = [
    Key("shift+up,pageup", "look(0, -1)", ALWAYS, "Shift+←↑↓→", "look around a large puzzle"),
    Key("shift+down,pagedown", "look(0, 1)", ALWAYS),
    Key("shift+left", "look(-1, 0)", ALWAYS),
    Key("shift+right", "look(1, 0)", ALWAYS),
]
RIDE = [
    Key("enter", "go_on", SOLVED, "Enter", "go on to the next puzzle", "next", SOLVED),
    Key("enter", "take_over", REPLAY, "Enter", "take over and drive on", "drive", REPLAY),
    Key("u,backspace,ctrl+z", "undo", RIDING, "u", "undo (also Backspace)", "undo", DRIVING),
    Key("0,home", "restart", RIDING, "0", "restart (also Home)", "restart", RIDING),
    Key("i", "hint", DRIVING, "i", "show the best next move", "hint", DRIVING),
    Key("s", "replay", RIDING, "s", "replay the shortest route", "solve", RIDING),
    Key("p", "replay_own", RIDING, "p", "replay your own ride", "your ride", SOLVED),
    Key("v", "watch_search", RIDING | REPLAY, "v", "watch the search spread", "watch BFS", DRIVING),
    Key("ctrl+r", "redo", RIDING, "Ctrl+R", "redo"),
    Key("g", "go_back", RIDING, "g", "go back to just before your mistake"),
    Key("f", "move('F')", RIDING, "f", "move forward"),
    Key("l", "move('L')", RIDING, "l", "turn left"),
    Key("r", "move('R')", RIDING, "r", "turn right"),
    Key("c", "switch_steering", RIDING | REPLAY, "c", "switch between compass and handlebar steering"),
    Key("w", "replay_compared", RIDING | REPLAY, "w", "with --compare, replay your program's route"),
]
CURSOR = arrows("screen.place_cursor", EDITING, "move the cursor", "move")
EDIT = [
    Key("space", "change('wall')", EDITING, "Space", "set or clear a wall", "wall"),
    Key("space", "turn_cursor", EDITING, "Space", "choose the next road here", "next road"),
    Key("f", "change('F')", EDITING, "f l r", "allow or forbid that turn", "turns"),
    Key("l", "change('L')", EDITING),
    Key("r", "change('R')", EDITING),
    Key("s", "change('S')", EDITING, "s t", "put the start, target here", "ends"),
    Key("t", "change('T')", EDITING),
    Key("u,backspace,ctrl+z", "undo_change", EDITING, "u", "undo (Ctrl+R redoes)", "undo"),
    Key("ctrl+r", "redo_change", EDITING),
    Key("escape", "stop_editing", EDITING, "Esc", "stop editing", "done"),
]
PLAYBACK = [
    Key("space", "pause", PLAYING, "Space", "pause or play", "pause", PLAYING),
    Key("home", "jump(0)", PLAYING, "Home", "jump to the start"),
    Key("end", "jump(1)", PLAYING, "End", "jump to the end"),
    Key("minus", "speed(-1)", PLAYING, "-", "play slower"),
    Key("plus,equals_sign", "speed(1)", PLAYING, "+", "play faster", "faster", REPLAY),
    Key("escape", "back", PLAYING, "Esc", "go back to your own ride", "back", PLAYING),
]
CHOOSING = arrows("screen.choose", SEARCH, "choose a square or a state", "choose")
TABLE = [Key("enter", "screen.show_route", SEARCH, "Enter", "show the route to that state", "route")]
SEARCHING = [
    Key("full_stop", "step_one(1)", SEARCH, ".", "step one state forward", "one state"),
    Key("comma", "step_one(-1)", SEARCH, ",", "step one state back"),
    Key("m", "next_model", SEARCH, "m", "try a simpler model", "model"),
    Key("c", "switch_code", SEARCH, "c", "show the code or the table", "code"),
    Key("d", "show_fault", SEARCH, "d", "go to where it goes wrong", "wrong line"),
    Key("v", "back()", SEARCH),
]
BROWSER = [
    Key("up", "move_cursor(-1)", BROWSING, "↑↓", "choose a case or a file", "choose"),
    Key("down", "move_cursor(1)", BROWSING),
    Key("left", "collapse", BROWSING, "←→", "fold or unfold"),
    Key("right", "expand", BROWSING),
    Key("pageup", "page(-1)", BROWSING, "PgUp PgDn", "move by a page"),
    Key("pagedown", "page(1)", BROWSING),
    Key("home", "to_end(-1)", BROWSING, "Home End", "move to the first or the last row"),
    Key("end", "to_end(1)", BROWSING),
    Key("enter,space", "open", BROWSING, "Enter", "open it", "open"),
    Key("o", "switch_order", BROWSING, "o", "order by number or by length", "order"),
    Key("b", "screen.hide_browser", BROWSING, "b", "hide the browser", "hide"),
    Key("escape", "screen.escape", BROWSING, "Esc", "go back to the board", "back"),
]
LIBRARY = [
    Key("b", "browse", ~SEARCH, "b", "browse the puzzles", "browse", ~(BROWSING | EDITING)),
    Key("slash", "filter", ~SEARCH, "/", "filter the cases", "filter", BROWSING),
    Key("escape", "escape", ~SEARCH, "Esc", "clear the filter"),
    Key("n", "new_puzzle", ~SEARCH, "n", "make a new puzzle", "new", ~(REPLAY | EDITING), spare=5),
    Key("e", "edit", RIDING | REPLAY, "e", "edit the puzzle on the board", "edit", RIDING, spare=4),
    Key("ctrl+s", "save", ~SEARCH, "Ctrl+S", "save it as judge input", "save", EDITING, spare=1),
]
EVERYWHERE = [
    Key("right_square_bracket", "step_case(1)", ~EDITING, "]", "open the next puzzle", "next", DRIVING, 2),
    Key("left_square_bracket", "step_case(-1)", ~EDITING, "[", "open the previous puzzle"),
    Key("z", "zoom", ALWAYS, "z", "zoom", "zoom", RIDING | PLAYING, spare=3),
    Key("a", "cover", ALWAYS, "a", "cover or show the answer"),
    Key("y", "copy", ALWAYS, "y", "copy the answer"),
    Key("tab", "app.focus_next", ALWAYS, "Tab", "focus the next panel"),
    Key("shift+tab", "app.focus_previous", ALWAYS),
    Key("ctrl+p", "palette", ALWAYS, "Ctrl+P", "open the palette: cases, files, copying, theme"),
    Key("question_mark,f1", "help", ALWAYS, "?", "show the rules and the keys (also F1)", "help"),
    Key("q", "quit", ALWAYS, "q", "quit", "quit", ~EDITING),
]

SECTIONS = {
    "Driving": [*STEERING, *RIDE],
    "Editing": [*CURSOR, *EDIT],
    "In the search view": [*CHOOSING, *TABLE, *SEARCHING],
    "In the replay and the search view": [*STEPPING, *PLAYBACK],
    "In the browser": BROWSER,
    "Puzzles and panels": [*LIBRARY, *LOOKING, *EVERYWHERE],
}
ALL = [key for section in SECTIONS.values() for key in section]
"""In the footer's order."""
MODES_OF_ACTION = {key.action.partition("(")[0].removeprefix("screen."): key.modes for key in ALL}
