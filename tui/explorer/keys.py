"""Every key, with its modes. The bindings, the footer, the help and the palette all come from these lists.

Each list is bound by one widget or screen. A key with no label is an unlisted twin of the one above it.
"""

from collections.abc import Callable
from functools import partial
from operator import attrgetter, methodcaller
from sys import maxsize
from typing import NamedTuple, TypeVar

from textual.binding import Binding, BindingType

from solvers.core.geometry import HEADINGS, Heading
from tui.session import editing, sources
from tui.session.mode import Mode
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.playback import Playback
from tui.session.play.ride import Ride
from tui.session.search.state import SearchViewState
from tui.session.session import Session

T = TypeVar("T")
Call = Callable[[Session], object]

DRIVING, SOLVED, REPLAY = Mode.DRIVING, Mode.SOLVED, Mode.REPLAY
BROWSING, EDITING, SEARCH = Mode.BROWSING, Mode.EDITING, Mode.SEARCH
RIDING, PLAYING, ALWAYS = DRIVING | SOLVED, REPLAY | SEARCH, ~Mode(0)


class Key(NamedTuple):
    keys: str
    call: Call | str
    """What the key does to the session or, if it is about the view, the name of a Textual action."""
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
    when: Call = bool
    """What must hold too, for the key to work."""


def action(key: Key) -> str:
    return f"screen.press({ALL.index(key)})"


def bindings(*keys: Key) -> list[BindingType]:
    # With priority, the keys that follow these two at once already go to the field that they open.
    return [Binding(key.keys, action(key), priority=key.call in ("filter", "palette")) for key in keys]


def arrows(call: Callable[[Heading], Call | str], modes: Mode, meaning: str, word: str) -> list[Key]:
    """The four arrows, each with the call for its heading. The first is listed for them all."""
    names = "up", "right", "down", "left"
    up, *others = (Key(name, call(way), modes) for name, way in zip(names, HEADINGS, strict=True))
    return [up._replace(label="←↑↓→", meaning=meaning, word=word, shown=~SOLVED), *others]


def on(part: Callable[[Session], T | None], call: Callable[[T], object]) -> Call:
    """A call on a part of the session, if that part is there."""
    return lambda session: (found := part(session)) and call(found)


game = partial(on, attrgetter("game"))
playback = partial(on, attrgetter("playback"))
search = partial(on, attrgetter("search"))
browser = partial(on, attrgetter("browser"))


def ride(call: Callable[[Ride], None]) -> Call:
    return game(lambda game: game.drive(call))


def editor(call: Callable[[Editor], None]) -> Call:
    return lambda session: editing.edit(session, call)


def change(keys: str, name: str, label: str = "", meaning: str = "", word: str = "") -> Key:
    """A key for one of the editor's changes, which works if the puzzle's kind has that change."""
    has_it = on(attrgetter("editor"), lambda editor: name in editor.edits.changes)
    return Key(keys, editor(methodcaller("change", name)), EDITING, label, meaning, word, when=has_it)


def steer(way: Heading) -> Call:
    return lambda session: ride(lambda ride: ride.steer(way, session.settings.handlebar))(session)


undo, redo = ride(lambda ride: ride.history.undo()), ride(lambda ride: ride.history.redo())
go_back, is_compared = game(Game.go_back_to_mistake), game(attrgetter("case.judgement"))
is_draft = attrgetter("document.draft")
next_case, previous_case = methodcaller("step_case", 1), methodcaller("step_case", -1)

STEERING = arrows(steer, RIDING, "drive: one press, one move", "drive")
STEPPING = [
    Key("left", playback(methodcaller("step", -1)), PLAYING, "←→", "step back or forward", "step"),
    Key("right", playback(methodcaller("step", 1)), PLAYING),
]
LOOKING = [
    Key("shift+up,pageup", "focused.look(0, -1)", ALWAYS, "Shift+←↑↓→", "look around a large puzzle"),
    Key("shift+down,pagedown", "focused.look(0, 1)", ALWAYS),
    Key("shift+left", "focused.look(-1, 0)", ALWAYS),
    Key("shift+right", "focused.look(1, 0)", ALWAYS),
]
RIDE = [
    Key("enter", sources.go_on, SOLVED, "Enter", "go on to the next puzzle", "next", when=sources.can_go_on),
    Key("enter", game(Game.take_over), REPLAY, "Enter", "take over and drive on", "drive", REPLAY),
    Key("space", ride(Ride.run), DRIVING, "Space", "run to the next choice", "run", DRIVING),
    Key("u,backspace,ctrl+z", undo, RIDING, "u", "undo (also Backspace)", "undo", DRIVING),
    Key("g", go_back, RIDING, "g", "go back to your mistake", "mistake", RIDING),
    Key("0,home", ride(Ride.restart), RIDING, "0", "restart (also Home)", "restart", RIDING),
    Key("i", Session.hint, DRIVING, "i", "show the best next move", "hint", DRIVING),
    Key("s", game(Game.replay_shortest), RIDING, "s", "replay the shortest route", "solve", RIDING),
    Key("p", game(Game.replay_own), RIDING, "p", "replay your own ride", "replay", SOLVED),
    Key("v", Session.open_search, RIDING | REPLAY, "v", "watch the search spread", "watch BFS", DRIVING),
    Key("ctrl+r", redo, RIDING, "Ctrl+R", "redo"),
    Key("f", ride(methodcaller("move", "F")), RIDING, "f", "move forward"),
    Key("l", ride(methodcaller("move", "L")), RIDING, "l", "turn left"),
    Key("r", ride(methodcaller("move", "R")), RIDING, "r", "turn right"),
    Key("c", Session.switch_steering, RIDING | REPLAY, "c", "switch between compass and handlebar steering"),
    Key("w", game(Game.replay_compared), RIDING | REPLAY, "w", "replay a compared route", when=is_compared),
]
CURSOR = arrows(lambda way: editor(methodcaller("move_cursor", way)), EDITING, "move the cursor", "move")
EDIT = [
    change("space", "wall", "Space", "set or clear a wall", "wall"),
    Key("space", editor(Editor.turn_cursor), EDITING, "Space", "choose the next road here", "next road"),
    change("f", "F", "f l r", "allow or forbid that turn", "turns"),
    change("l", "L"),
    change("r", "R"),
    change("s", "S", "s t", "put the start, target here", "ends"),
    change("t", "T"),
    Key("u,backspace,ctrl+z", editor(Editor.undo), EDITING, "u", "undo (Ctrl+R redoes)", "undo"),
    Key("ctrl+r", editor(Editor.redo), EDITING),
    Key("escape", editing.stop, EDITING, "Esc", "stop editing", "done"),
]
PLAYBACK = [
    Key("space", playback(Playback.toggle), PLAYING, "Space", "pause or play", "pause", PLAYING),
    Key("home", playback(methodcaller("seek", 0)), PLAYING, "Home", "jump to the start"),
    Key("end", playback(lambda playback: playback.seek(playback.last)), PLAYING, "End", "jump to the end"),
    Key("minus", methodcaller("change_speed", -1), PLAYING, "-", "play slower"),
    Key("plus,equals_sign", methodcaller("change_speed", 1), PLAYING, "+", "play faster", "faster", REPLAY),
    Key("escape", Session.go_back, PLAYING, "Esc", "go back to your own ride", "back", PLAYING),
]
CHOOSING = arrows(lambda way: f"choose({way:d})", SEARCH, "choose a square or a state", "choose")
TABLE = [Key("enter", search(SearchViewState.show_route), SEARCH, "Enter", "show the route to it", "route")]
SEARCHING = [
    Key("full_stop", "step_one(1)", SEARCH, ".", "step one state forward", "one state"),
    Key("comma", "step_one(-1)", SEARCH, ",", "step one state back"),
    Key("m", search(SearchViewState.next_model), SEARCH, "m", "try a simpler model", "model"),
    Key("c", "switch_code", SEARCH, "c", "show the code or the table", "code"),
    Key("d", search(SearchViewState.show_fault), SEARCH, "d", "go to where it goes wrong", "wrong line"),
    Key("v", Session.go_back, SEARCH),
]
BROWSER = [
    Key("up", methodcaller("move_in_browser", -1), BROWSING, "↑↓", "choose a case or a file", "choose"),
    Key("down", methodcaller("move_in_browser", 1), BROWSING),
    Key("left", browser(methodcaller("fold", False)), BROWSING, "←→", "fold or unfold"),
    Key("right", browser(methodcaller("fold", True)), BROWSING),
    Key("pageup", "focused.page(-1)", BROWSING, "PgUp PgDn", "move by a page"),
    Key("pagedown", "focused.page(1)", BROWSING),
    Key("home", methodcaller("move_in_browser", -maxsize), BROWSING, "Home End", "move to either end"),
    Key("end", methodcaller("move_in_browser", maxsize), BROWSING),
    Key("enter,space", "focused.open", BROWSING, "Enter", "open it", "open"),
    Key("o", Session.switch_order, BROWSING, "o", "order by number or by length", "order", spare=1),
    Key("b", "hide_browser", BROWSING, "b", "hide the browser", "hide", spare=2),
    Key("escape", "escape", BROWSING, "Esc", "go back to the board", "back"),
]
LIBRARY = [
    Key("b", "browse", ~SEARCH, "b", "browse the puzzles", "browse", ~(BROWSING | EDITING)),
    Key("slash", "filter", ~SEARCH, "/", "filter the cases", "filter", BROWSING),
    Key("escape", "escape", ~SEARCH, "Esc", "clear the filter"),
    Key("n", "new_puzzle", ~SEARCH, "n", "make a new puzzle", "new", ~(REPLAY | EDITING), spare=6),
    Key("e", editing.start, RIDING | REPLAY, "e", "edit the puzzle on the board", "edit", RIDING, spare=5),
    Key("ctrl+s", "save", ~SEARCH, "Ctrl+S", "save it as judge input", "save", EDITING, spare=1),
    Key("delete", "discard", ~SEARCH, "Del", "discard this unsaved puzzle", "discard", BROWSING, 0, is_draft),
]
EVERYWHERE = [
    Key("right_square_bracket", next_case, ~EDITING, "]", "open the next puzzle", "next", DRIVING, spare=3),
    Key("left_square_bracket", previous_case, ~EDITING, "[", "open the previous puzzle"),
    Key("z", "zoom", ALWAYS, "z", "zoom", "zoom", RIDING | PLAYING, spare=4),
    Key("a", game(Game.toggle_cover), ALWAYS, "a", "cover or show the answer"),
    Key("y", "copy", ALWAYS, "y", "copy the answer"),
    Key("tab", "app.focus_next", ALWAYS, "Tab", "focus the next panel"),
    Key("shift+tab", "app.focus_previous", ALWAYS),
    Key("ctrl+p,colon", "palette", ALWAYS, "Ctrl+P", "open the palette: cases, files, theme (also :)"),
    Key("ctrl+l", "app.repaint", ALWAYS, "Ctrl+L", "draw the whole screen again"),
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
