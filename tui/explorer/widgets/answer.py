"""The judge's answer, and beside it a compared program's."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from rich.cells import cell_len, chop_cells
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from solvers.core.text import excerpt, shortened
from tui.drawing.canvas import Ink, Line
from tui.explorer.widgets.panel import inked, set_titles
from tui.session.documents import ink_of
from tui.session.game import Game

LONGEST_LINE = 1000
MOST_LINES_COMPARED = 1000
LINES_OF_A_SHORT_ANSWER = 2


class AnswerPanel(ScrollView, can_focus=True):
    def __init__(self) -> None:
        super().__init__()
        self._parts: list[tuple[str, Ink]] = []
        self._lines: list[Line] = []
        self._title = "Answer"
        self.longest_line = 0

    def show(self, game: Game | None) -> None:
        judgement = game and game.case.judgement
        self._title = f"Answer · {judgement.verdict.name}" if judgement else "Answer"
        parts = list(_parts(game)) if game else []
        if parts != self._parts:
            self._parts = parts
            self.longest_line = max((len(line) for text, _ in parts for line in text.split("\n")), default=0)
            self.scroll_to(0, 0, animate=False)
            self._wrap()
        self._label()

    def on_resize(self) -> None:
        self._wrap()
        self._label()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._label()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        return inked(self, self._lines[y] if y < len(self._lines) else ())

    def _label(self) -> None:
        has_more = self.scroll_offset.y + self.size.height < len(self._lines)
        set_titles(self, self._title, "more ↓" if has_more else "")

    def _wrap(self) -> None:
        """`…` marks a break that is the panel's, not the judge's."""
        width = max(8, self.size.width)
        first = re.compile(f".{{0,{width}}}(?=[ ·]|$)|.{{{width}}}")
        further = re.compile(f".{{2,{width - 1}}}(?=[ ·]|$)|.{{1,{width - 1}}}")
        self._lines = []
        for text, ink in self._parts:
            for line in text.removesuffix("\n").split("\n"):
                line = shortened(line, LONGEST_LINE)
                head = first.findall(line)[0]
                pieces = (
                    [head, *further.findall(line, len(head))]
                    if cell_len(line) == len(line)
                    else chop_cells(line, width - 1)
                )
                self._lines += [
                    (("…" * bool(place), "faint"), (piece, ink)) for place, piece in enumerate(pieces)
                ]
        self.virtual_size = Size(0, len(self._lines))
        self.refresh()


def _parts(game: Game) -> Iterator[tuple[str, Ink]]:
    judgement = game.case.judgement
    if game.covered:
        yield "Covered: a shows it.", "muted"
    elif not judgement:
        yield (game.answer, "") if game.solution else ("Solving…", "muted")
    elif judgement.verdict.name == "PE":
        yield from _compared(judgement.expected, judgement.actual, "·", "error")
    else:
        yield from _compared(game.answer, judgement.actual.lstrip("\n"), None, ink_of(judgement))


def _compared(expected: str, actual: str, space: str | None, ink: Ink) -> Iterator[tuple[str, Ink]]:
    """Long answers start with the first line on which they differ, so that both are in view."""
    ours, theirs = (excerpt(text, space, MOST_LINES_COMPARED) for text in (expected, actual))
    differences = (pair for pair in zip_longest(ours, theirs, fillvalue="(nothing)") if pair[0] != pair[1])
    if len(expected.strip().split("\n")) > LINES_OF_A_SHORT_ANSWER and (first := next(differences, None)):
        yield from [
            ("First difference", "good"),
            (first[0], ""),
            ("Yours has", ink),
            (first[1], ""),
            ("", ""),
        ]
    yield from [("Expected", "good"), ("\n".join(ours), ""), ("Your program", ink), ("\n".join(theirs), "")]
