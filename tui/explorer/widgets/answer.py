"""The answer panel. In a replay of a maze, it lights the intersection that the walker is on."""

import re
from collections.abc import Iterator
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
NARROWEST = 8
"""The width to wrap at while the panel has not been laid out."""
INDENT = 2
"""The lines of a maze's route begin with this many spaces. A line is never broken there."""


class Step(NamedTuple):
    """A place along a route. The route is part of it, because the panel may list more than one."""

    route: str | None
    moves: int


class AnswerRow(NamedTuple):
    """One row of the panel. A long line of the answer is broken into several."""

    margin: str
    """`…` where the panel has broken one of the judge's lines, and otherwise empty."""
    text: str
    ink: Ink
    cells: dict[Step, tuple[int, int]]
    """Where in the text each step's cell begins and ends."""


class AnswerPanel(ScrollView, can_focus=True):
    def __init__(self) -> None:
        super().__init__()
        self._game: Game | None = None
        self._passages: list[Passage] = []
        self._rows: list[AnswerRow] = []
        self._lit: Step | None = None
        """The step of a replay whose cell is highlighted."""

    def show(self, game: Game | None) -> None:
        self._game = game
        passages = answer_text(game) if game else []
        if passages != self._passages:
            self._passages = passages
            self.scroll_to(0, 0, animate=False)
            self._wrap()
        lit: Step | None = None
        if game and game.replay:
            lit = Step(game.replay.route, moves=game.shown.depth)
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
        if y >= len(self._rows):
            return inked(self, ())
        return inked(self, self._with_inks(self._rows[y]))

    def _with_inks(self, row: AnswerRow) -> Line:
        margin = line(row.margin, "faint")
        if self._lit not in row.cells:
            return margin + line(row.text, row.ink)
        start, end = row.cells[self._lit]
        before, lit, after = row.text[:start], row.text[start:end], row.text[end:]
        return margin + line(before, row.ink) + line(lit, "mode") + line(after, row.ink)

    def _keep_lit_in_view(self) -> None:
        if not self._lit:
            return
        for y, row in enumerate(self._rows):
            if self._lit in row.cells:
                with_neighbours = Region(x=0, y=y - 1, width=1, height=3)
                self.scroll_to_region(with_neighbours, animate=False, force=True, immediate=True)
                return

    def _label(self) -> None:
        game = self._game
        title, subtitle = "Answer", ""
        if game and game.case.judgement:
            title += f" · {game.case.judgement.verdict.name}"
        if self.scroll_offset.y + self.size.height < len(self._rows):
            subtitle = "more ↓"
        elif game and game.kind.answer_is_route and not game.covered:
            subtitle = "press a to cover"
        set_titles(self, title, subtitle)

    def _wrap(self) -> None:
        """Breaks the text into rows, and makes the panel no higher than they need."""
        width = max(NARROWEST, self.size.width)
        self._rows = []
        for passage in self._passages:
            self._rows.extend(_broken_into_rows(passage, width))
        self.virtual_size = Size(0, len(self._rows))
        if self.size.width:
            self.styles.max_height = max(1, len(self._rows)) + self.gutter.height
        self.call_after_refresh(self._keep_lit_in_view)
        self.refresh()


def _broken_into_rows(passage: Passage, width: int) -> Iterator[AnswerRow]:
    moves = 0  # The route's first cell is reached in no moves, and each later one in one more.
    for number, text in enumerate(passage.text.removesuffix("\n").split("\n")):
        lists_cells = passage.route is not None and number > 0  # The first line is the maze's name.
        margin = ""
        for piece in _pieces(shortened(text, LONGEST_LINE), width):
            cells: dict[Step, tuple[int, int]] = {}
            if lists_cells:
                for cell in CELL.finditer(piece):
                    cells[Step(passage.route, moves)] = cell.span()
                    moves += 1
            yield AnswerRow(margin, piece, passage.ink, cells)
            margin = "…"


def _pieces(text: str, width: int) -> list[str]:
    """A line, broken to fit a width. The pieces after the first leave a column for their margin."""
    has_wide_characters = cell_len(text) != len(text)
    if has_wide_characters:
        return chop_cells(text, width - 1)  # This takes only one width, so the first piece is narrower too.
    pieces = []
    room = width
    while len(text) > room:
        end = _place_to_break(text, room)
        pieces.append(text[:end])
        text = text[end:]
        room = width - 1
    return [*pieces, text]


def _place_to_break(text: str, room: int) -> int:
    """Where a piece ends: at the last space that lets it fit or, if there is none, where its room does."""
    for place in range(room, INDENT - 1, -1):
        if text[place] in " ·":  # Where the answer shows its spaces, each of them is a dot.
            return place
    return room
