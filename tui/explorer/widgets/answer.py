"""The answer panel. In a replay of a maze, it lights the intersection that the walker is on."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from rich.cells import cell_len, chop_cells
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from solvers.core.text import shortened
from tui.drawing.canvas import Ink, Line, line
from tui.explorer.widgets.panel import inked, set_titles
from tui.session.play.game import Game
from tui.session.text.answer import Passage, answer_text

LONGEST_LINE = 1000
CELL = re.compile(r"\([0-9]+,[0-9]+\)")
HALVES = re.compile(rf"( (?: {CELL.pattern}){{5}})((?: {CELL.pattern}){{1,5}})")
"""One of the judge's lines of up to ten cells: the first five, and the rest."""

Step = tuple[str | None, int]
"""A route, and a number of moves along it."""


class AnswerLine(NamedTuple):
    """One line of the panel."""

    margin: str
    """A break that is the panel's has `…`, or a space if it halves one of the judge's lines."""
    text: str
    ink: Ink
    cells: dict[Step, tuple[int, int]]
    """Where in the text each step's cell begins and ends."""


class AnswerPanel(ScrollView, can_focus=True):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._passages: list[Passage] = []
        self._rows: list[AnswerLine] = []
        self._is_halved = False
        self._lit: Step | None = None

    def show(self, game: Game | None) -> None:
        self._game = game
        passages = answer_text(game) if game else []
        if passages != self._passages:
            self._passages = passages
            self.scroll_to(0, 0, animate=False)
            self._wrap()
        lit = (game.replay.route, game.shown.depth) if game and game.replay else None
        if lit != self._lit:
            self._lit = lit
            self._keep_lit_in_view()
            self.refresh()
        self._label()

    def on_resize(self) -> None:
        self._wrap()
        self._label()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._label()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        return inked(self, self._line(self._rows[y]) if y < len(self._rows) else ())

    def _line(self, row: AnswerLine) -> Line:
        margin, text, ink = line(row.margin, "faint"), row.text, row.ink
        if self._lit not in row.cells:
            return margin + line(text, ink)
        start, end = row.cells[self._lit]
        return *margin, (text[:start], ink), (text[start:end], "mode"), (text[end:], ink)

    def _keep_lit_in_view(self) -> None:
        if self._lit and (y := next((y for y, row in enumerate(self._rows) if self._lit in row.cells), None)):
            self.scroll_to_region(Region(0, y - 1, 1, 3), animate=False, force=True, immediate=True)

    def _label(self) -> None:
        judgement = self._game and self._game.case.judgement
        has_more = self.scroll_offset.y + self.size.height < len(self._rows)
        title = f"Answer · {judgement.verdict.name}" if judgement else "Answer"
        if self._is_halved:
            title += " · 10 to a line"
        is_spoiler = self._game and self._game.kind.answer_is_route and not self._game.covered
        set_titles(self, title, "more ↓" if has_more else "press a to cover" if is_spoiler else "")

    def _wrap(self) -> None:
        self._rows = [row for passage in self._passages for row in _rows(passage, max(8, self.size.width))]
        self._is_halved = any(row.margin == " " for row in self._rows)
        self.virtual_size = Size(0, len(self._rows))
        self.call_after_refresh(self._keep_lit_in_view)
        self.refresh()


def _rows(passage: Passage, width: int) -> Iterator[AnswerLine]:
    first = re.compile(f".{{0,{width}}}(?=[ ·]|$)|.{{{width}}}")
    further = re.compile(f".{{2,{width - 1}}}(?=[ ·]|$)|.{{1,{width - 1}}}")
    steps = count()
    for number, text in enumerate(passage.text.removesuffix("\n").split("\n")):
        text = shortened(text, LONGEST_LINE)
        head = first.findall(text)[0]
        is_narrow = cell_len(text) == len(text)
        pieces = [head, *further.findall(text, len(head))] if is_narrow else chop_cells(text, width - 1)
        margin, halves = "…", HALVES.fullmatch(text)
        if halves and len(text) > width >= max(len(halves[1]), len(halves[2]) + 1):
            margin, pieces = " ", [*halves.groups()]
        lists_cells = number and passage.route is not None  # the first line is a name
        for place, piece in enumerate(pieces):
            found = CELL.finditer(piece) if lists_cells else ()
            cells = {(passage.route, next(steps)): cell.span() for cell in found}
            yield AnswerLine(margin if place else "", piece, passage.ink, cells)
