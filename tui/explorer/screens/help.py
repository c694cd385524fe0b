"""The rules for someone who has never seen the problem, and the keys from the real bindings."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.screen import ModalScreen

from tui.drawing.abbott.painter import MazePainter
from tui.drawing.canvas import Line, line
from tui.drawing.monocycle.painter import BoardPainter
from tui.explorer import keys
from tui.explorer.widgets.panel import Prose, set_titles

KEY_WIDTH = 12


def heading(text: str) -> Line:
    return line(text, "good")


def paragraphs(*texts: str) -> Iterator[Line]:
    for text in texts:
        yield from (line(text), ())


def monocycle_rules() -> Iterator[Line]:
    yield heading("The Monocycle (UVa 10047)")
    yield from paragraphs(
        "Ride from S to T in as few seconds as you can, and end with the green part of the wheel on the "
        "ground. You start facing north (up), green down.",
        "Every move takes one second. Either roll one square ahead, or turn a quarter on the spot. Each "
        "roll brings the wheel's next colour down; a turn leaves the colour alone:",
    )
    yield from BoardPainter.example()
    yield ()
    yield from paragraphs(
        "So you must roll 5, 10, 15… squares in all, which may mean a detour. You may ride across S and T, "
        "but not through a wall or off the board.",
        "You are the pointer: ▶R faces east with red down. An arrow key turns you toward that direction, "
        "or rolls if you already face it.",
    )


def maze_rules() -> Iterator[Line]:
    yield heading("Abbott's Revenge (UVa 816), a maze by Robert Abbott")
    yield from paragraphs(
        "Walk from S to the goal ★ in as few steps as you can. Each box is an intersection, with a sign on "
        "each of its four sides. Only the sign on the side where you came in counts, and its arrows point "
        "the ways that you may leave."
    )
    yield from MazePainter.example()
    yield from paragraphs(
        "The sign that binds you now is lit, and so are the roads it allows: press that arrow key. A side "
        "with no arrows is a dead end ✗; u takes a step back. There are no U-turns, but you may pass an "
        "intersection again, and from another side it shows another sign.",
        "The first step is always straight out of S, the way you face. A road is drawn if "
        "any sign points along it, so it may be one-way.",
    )


def search_guide() -> Iterator[Line]:
    yield heading("The search view")
    yield from paragraphs(
        "A breadth-first search finds everything that is one move from the start, then two moves, and so "
        "on. Here its nodes are states, not squares. A state is all that decides what you can do next: your "
        "square, your heading and, on a monocycle, the colour on the ground.",
        "So the wave crosses a square again each time that it arrives in a new state. The number in a "
        "square counts its states so far, and small arrows show their headings. The frontier is the "
        "queue: * on a new square, + on one that was seen before. The table "
        "lists the states of the chosen square >, with the time each was reached.",
        "Each model leaves part of the state out, so you can see what goes wrong.",
    )


RULES = {"monocycle": monocycle_rules, "abbott": maze_rules}


def key_list() -> Iterator[Line]:
    for title, bindings in keys.SECTIONS.items():
        yield heading(title)
        for binding in bindings:
            if binding.tooltip:
                yield (f"{binding.key_display:>{KEY_WIDTH}}  ", "strong"), (binding.tooltip, "")
        yield ()
    yield heading("Marks in the browser")
    yield line("★ the shortest route   ✓ solved   h solved with help")


class HelpScreen(ModalScreen[None]):
    BINDINGS = [Binding("escape,question_mark,f1,q,enter", "dismiss")]

    def __init__(self, kind: str | None, of_search: bool) -> None:
        super().__init__()
        rules = [RULES[kind]] if kind else RULES.values()
        self.topics = [*[search_guide] * of_search, *rules, key_list]

    def compose(self) -> ComposeResult:
        text = Prose()
        text.show(*(each for topic in self.topics for each in topic()))
        page = VerticalScroll(text, classes="dialog")
        set_titles(page, "Help", "↓ for the keys · Esc closes")
        yield page
