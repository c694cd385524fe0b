"""Every key, with its modes. The bindings, the footer, the help and the palette all come from these lists.

Widgets and screens bind whole lists. A key that other code refers to, such as `UNDO`, also has its own name.
"""

from collections.abc import Callable
from sys import maxsize
from typing import NamedTuple

from textual.binding import Binding, BindingType

from solvers.core.geometry import Heading
from tui.explorer.calls import Call, on_editor, on_game, on_playback, on_ride, on_search
from tui.session import editing, sources
from tui.session.mode import Mode
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.playback import Playback
from tui.session.play.ride import Ride
from tui.session.search.state import SearchViewState
from tui.session.session import Session

DRIVING, SOLVED, REPLAY = Mode.DRIVING, Mode.SOLVED, Mode.REPLAY
BROWSING, EDITING, SEARCH = Mode.BROWSING, Mode.EDITING, Mode.SEARCH
# Modes are flags, so `|` joins them, and `~` means "all but".
RIDING = DRIVING | SOLVED
WATCHING = REPLAY | SEARCH
NEVER = Mode(0)
ALWAYS = ~NEVER


class Key(NamedTuple):
    """A row of the table. Give every field after `modes` by its name."""

    keys: str
    """Textual's names for the keys that do this, with commas between them."""
    call: Call | str
    """What the key does to the session or, if it is about the view, the name of a Textual action."""
    modes: Mode
    """Where the key works."""
    when: Call = lambda session: True
    """What must hold too, for the key to work."""
    label: str = ""
    """How the key is written on the screen.

    A key with no label is not listed. For example, → needs none, because the label of ← is `←→`.
    """
    meaning: str = ""
    """The key's line in the help and in the palette."""
    word: str = ""
    """The key's word in the footer. A key with no word is never there."""
    shown: Mode = ALWAYS
    """Of the modes in which the key works, those whose footer has it."""
    drop_rank: int = 0
    """A footer that is too long drops the keys with the highest rank first. It never drops rank 0."""


def action(key: Key) -> str:
    """The Textual action that presses a key.

    An action is text, so it names the key by its place in `ALL`, the list at the end of this file.
    `BoardScreen.action_press` looks it up there.
    """
    return f"screen.press({ALL.index(key)})"


def bindings(*keys: Key) -> list[BindingType]:
    # Textual acts on a binding with priority at once, before it hands the next key to any widget.
    # FILTER and PALETTE have priority so that the text field which they open gets all that is typed next.
    # CANCEL has priority so that Esc cancels running work, whatever else it means in the mode.
    with_priority = FILTER, PALETTE, CANCEL
    return [Binding(key.keys, action(key), priority=key in with_priority) for key in keys]


def arrows(call_for: Callable[[Heading], Call | str], modes: Mode, *, meaning: str, word: str) -> list[Key]:
    """The four arrows, each with the call for its heading. The first describes them all."""
    shown = ~SOLVED  # The arrows still drive on a solved puzzle, but its footer leaves them out.
    return [
        Key("up", call_for(Heading.NORTH), modes, label="←↑↓→", meaning=meaning, word=word, shown=shown),
        Key("right", call_for(Heading.EAST), modes),
        Key("down", call_for(Heading.SOUTH), modes),
        Key("left", call_for(Heading.WEST), modes),
    ]


def change(keys: str, *, name: str, label: str = "", meaning: str = "", word: str = "") -> Key:
    """A key for one of the editor's changes.

    `name` is the change's name in `Edits.changes`, such as `wall`, or `F` for the turn that goes forward.
    The key works only if the puzzle's kind has that change.
    """

    def is_offered(session: Session) -> bool:
        return session.editor is not None and name in session.editor.edits.changes

    call = on_editor(lambda editor: editor.change(name))
    return Key(keys, call, EDITING, when=is_offered, label=label, meaning=meaning, word=word)


def steer(way: Heading) -> Call:
    def call(session: Session) -> None:
        if session.game:
            session.game.drive(lambda ride: ride.steer(way, session.settings.handlebar))

    return call


def has_been_compared(session: Session) -> bool:
    """Whether the open case has been compared with a program's output."""
    return bool(session.game and session.game.case.judgement)


def move_cursor(way: Heading) -> Call:
    return on_editor(lambda editor: editor.move_cursor(way))


def choose(way: Heading) -> str:
    """The search screen's action for an arrow. An action is text, so the heading goes in as its number."""
    return f"choose({int(way)})"


# Driving

STEERING = arrows(steer, RIDING, meaning="drive: one press, one move", word="drive")
DRIVE = STEERING[0]
UNDO = Key(
    "u,backspace,ctrl+z",
    on_ride(lambda ride: ride.history.undo()),
    RIDING,
    label="u",
    meaning="undo (also Backspace)",
    word="undo",
    shown=DRIVING,
)
GO_TO_MISTAKE = Key(
    "g",
    on_game(Game.go_back_to_mistake),
    RIDING,
    label="g",
    meaning="go back to your mistake",
    word="mistake",
)
RESTART = Key(
    "0,home", on_ride(Ride.restart), RIDING, label="0", meaning="restart (also Home)", word="restart"
)
WATCH_SEARCH = Key(
    "v",
    Session.open_search,
    RIDING | REPLAY,
    label="v",
    meaning="watch the search spread",
    word="watch BFS",
    shown=DRIVING,
)
RIDE = [
    Key(
        "enter",
        sources.go_on,
        SOLVED,
        label="Enter",
        meaning="go on to the next puzzle",
        word="next",
        when=sources.can_go_on,
    ),
    Key(
        "enter",
        on_game(Game.take_over),
        REPLAY,
        label="Enter",
        meaning="take over and drive on",
        word="drive",
    ),
    Key("space", on_ride(Ride.run), DRIVING, label="Space", meaning="run to the next choice", word="run"),
    UNDO,
    GO_TO_MISTAKE,
    RESTART,
    Key("i", Session.hint, DRIVING, label="i", meaning="show the best next move", word="hint"),
    Key(
        "s",
        on_game(Game.replay_shortest),
        RIDING,
        label="s",
        meaning="replay the shortest route",
        word="solve",
    ),
    Key(
        "p",
        on_game(Game.replay_own),
        RIDING,
        label="p",
        meaning="replay your own ride",
        word="replay",
        shown=SOLVED,
    ),
    WATCH_SEARCH,
    Key("ctrl+r", on_ride(lambda ride: ride.history.redo()), RIDING, label="Ctrl+R", meaning="redo"),
    Key("f", on_ride(lambda ride: ride.move("F")), RIDING, label="f", meaning="move forward"),
    Key("l", on_ride(lambda ride: ride.move("L")), RIDING, label="l", meaning="turn left"),
    Key("r", on_ride(lambda ride: ride.move("R")), RIDING, label="r", meaning="turn right"),
    Key(
        "c",
        Session.switch_steering,
        RIDING | REPLAY,
        label="c",
        meaning="switch between compass and handlebar steering",
    ),
    Key(
        "w",
        on_game(Game.replay_compared),
        RIDING | REPLAY,
        label="w",
        meaning="replay a compared route",
        when=has_been_compared,
    ),
]

# Editing

CURSOR = arrows(move_cursor, EDITING, meaning="move the cursor", word="move")
EDIT = [
    change("space", name="wall", label="Space", meaning="set or clear a wall", word="wall"),
    Key(
        "space",
        on_editor(Editor.turn_cursor),
        EDITING,
        label="Space",
        meaning="choose the next road here",
        word="next road",
    ),
    change("f", name="F", label="f l r", meaning="allow or forbid that turn", word="turns"),
    change("l", name="L"),
    change("r", name="R"),
    change("s", name="S", label="s t", meaning="put the start, target here", word="ends"),
    change("t", name="T"),
    Key(
        "u,backspace,ctrl+z",
        on_editor(Editor.undo),
        EDITING,
        label="u",
        meaning="undo (Ctrl+R redoes)",
        word="undo",
    ),
    Key("ctrl+r", on_editor(Editor.redo), EDITING),
    Key("escape", editing.stop, EDITING, label="Esc", meaning="stop editing", word="done"),
]

# The replay and the search view

STEPPING = [
    Key(
        "left",
        on_playback(lambda playback: playback.step(-1)),
        WATCHING,
        label="←→",
        meaning="step back or forward",
        word="step",
    ),
    Key("right", on_playback(lambda playback: playback.step(1)), WATCHING),
]
PAUSE = Key(
    "space", on_playback(Playback.toggle), WATCHING, label="Space", meaning="pause or play", word="pause"
)
PLAYBACK = [
    PAUSE,
    Key(
        "home",
        on_playback(lambda playback: playback.seek(0)),
        WATCHING,
        label="Home",
        meaning="jump to the start",
    ),
    Key(
        "end",
        on_playback(lambda playback: playback.seek(playback.last)),
        WATCHING,
        label="End",
        meaning="jump to the end",
    ),
    Key("minus", lambda session: session.change_speed(-1), WATCHING, label="-", meaning="play slower"),
    Key(
        "plus,equals_sign",
        lambda session: session.change_speed(1),
        WATCHING,
        label="+",
        meaning="play faster",
        word="faster",
        shown=REPLAY,
    ),
    Key("escape", Session.go_back, WATCHING, label="Esc", meaning="go back to your own ride", word="back"),
]

# The search view alone

CHOOSING = arrows(choose, SEARCH, meaning="choose a square or a state", word="choose")
TABLE = [
    Key(
        "enter",
        on_search(SearchViewState.show_route),
        SEARCH,
        label="Enter",
        meaning="show the route to it",
        word="route",
    ),
]
STEP_ONE = Key(
    "full_stop", "step_one(1)", SEARCH, label=".", meaning="step one state forward", word="one state"
)
SWITCH_CODE = Key("c", "switch_code", SEARCH, label="c", meaning="show the code or the table", word="code")
SHOW_FAULT = Key(
    "d",
    on_search(SearchViewState.show_fault),
    SEARCH,
    label="d",
    meaning="go to where it goes wrong",
    word="wrong line",
)
SEARCHING = [
    STEP_ONE,
    Key("comma", "step_one(-1)", SEARCH, label=",", meaning="step one state back"),
    Key(
        "m",
        on_search(SearchViewState.next_model),
        SEARCH,
        label="m",
        meaning="try a simpler model",
        word="model",
    ),
    SWITCH_CODE,
    SHOW_FAULT,
    Key("v", Session.go_back, SEARCH),  # The key that opens the search view also closes it.
]

# The browser

BROWSER = [
    Key(
        "up",
        lambda session: session.move_in_browser(-1),
        BROWSING,
        label="↑↓",
        meaning="choose a case or a file",
        word="choose",
    ),
    Key("down", lambda session: session.move_in_browser(1), BROWSING),
    Key(
        "left",
        lambda session: session.browser.fold(expanded=False),
        BROWSING,
        label="←→",
        meaning="fold or unfold",
    ),
    Key("right", lambda session: session.browser.fold(expanded=True), BROWSING),
    Key("pageup", "focused.page(-1)", BROWSING, label="PgUp PgDn", meaning="move by a page"),
    Key("pagedown", "focused.page(1)", BROWSING),
    Key(
        "home",
        lambda session: session.move_in_browser(-maxsize),
        BROWSING,
        label="Home End",
        meaning="move to either end",
    ),
    Key("end", lambda session: session.move_in_browser(maxsize), BROWSING),
    Key("enter,space", "focused.open", BROWSING, label="Enter", meaning="open it", word="open"),
    Key(
        "o",
        Session.switch_order,
        BROWSING,
        label="o",
        meaning="order by number or by length",
        word="order",
        drop_rank=1,
    ),
    Key("b", "hide_browser", BROWSING, label="b", meaning="hide the browser", word="hide", drop_rank=2),
    Key("escape", "escape", BROWSING, label="Esc", meaning="go back to the board", word="back"),
]

# Puzzles and panels

FILTER = Key("slash", "filter", ~SEARCH, label="/", meaning="filter the cases", word="filter", shown=BROWSING)
CLEAR_FILTER = Key("escape", "escape", ~SEARCH, label="Esc", meaning="clear the filter")
LIBRARY = [
    Key(
        "b",
        "browse",
        ~SEARCH,
        label="b",
        meaning="browse the puzzles",
        word="browse",
        shown=~(BROWSING | EDITING),
    ),
    FILTER,
    CLEAR_FILTER,
    Key(
        "n",
        "new_puzzle",
        ~SEARCH,
        label="n",
        meaning="make a new puzzle",
        word="new",
        shown=~(REPLAY | EDITING),
        drop_rank=6,
    ),
    Key(
        "e",
        editing.start,
        RIDING | REPLAY,
        label="e",
        meaning="edit the puzzle on the board",
        word="edit",
        shown=RIDING,
        drop_rank=5,
    ),
    Key(
        "ctrl+s",
        "save",
        ~SEARCH,
        label="Ctrl+S",
        meaning="save it as judge input",
        word="save",
        shown=EDITING,
        drop_rank=1,
    ),
    Key(
        "delete",
        "discard",
        ~SEARCH,
        label="Del",
        meaning="discard this unsaved puzzle",
        word="discard",
        shown=BROWSING,
        when=lambda session: session.document.draft,
    ),
]
LOOKING = [
    # The two numbers say how far to look to the right, and how far down.
    Key(
        "shift+up,pageup",
        "focused.look(0, -1)",
        ALWAYS,
        label="Shift+←↑↓→",
        meaning="look around a large puzzle",
    ),
    Key("shift+down,pagedown", "focused.look(0, 1)", ALWAYS),
    Key("shift+left", "focused.look(-1, 0)", ALWAYS),
    Key("shift+right", "focused.look(1, 0)", ALWAYS),
]
PALETTE = Key(
    "ctrl+p,colon",
    "palette",
    ALWAYS,
    label="Ctrl+P",
    meaning="open the palette: cases, files, theme (also :)",
)
HELP = Key(
    "question_mark,f1",
    "help",
    ALWAYS,
    label="?",
    meaning="show the rules and the keys (also F1)",
    word="help",
)
QUIT = Key("q", "quit", ALWAYS, label="q", meaning="quit", word="quit", shown=~EDITING)
CANCEL = Key(
    "escape",
    lambda session: session.jobs.cancel_for_the_player(),
    ALWAYS,
    when=lambda session: session.jobs.cancellable_slots(),
    label="Esc",
    meaning="cancel what you are waiting for",
)
EVERYWHERE = [
    CANCEL,
    Key(
        "right_square_bracket",
        lambda session: session.step_case(1),
        ~EDITING,
        label="]",
        meaning="open the next puzzle",
        word="next",
        shown=DRIVING,
        drop_rank=3,
    ),
    Key(
        "left_square_bracket",
        lambda session: session.step_case(-1),
        ~EDITING,
        label="[",
        meaning="open the previous puzzle",
    ),
    Key("z", "zoom", ALWAYS, label="z", meaning="zoom", word="zoom", shown=RIDING | WATCHING, drop_rank=4),
    Key("a", on_game(Game.toggle_cover), ALWAYS, label="a", meaning="cover or show the answer"),
    Key("y", "copy", ALWAYS, label="y", meaning="copy the answer"),
    Key("tab", "app.focus_next", ALWAYS, label="Tab", meaning="focus the next panel"),
    Key("shift+tab", "app.focus_previous", ALWAYS),
    PALETTE,
    Key("ctrl+l", "app.repaint", ALWAYS, label="Ctrl+L", meaning="draw the whole screen again"),
    HELP,
    QUIT,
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
"""Every key, in the order of the footer."""
