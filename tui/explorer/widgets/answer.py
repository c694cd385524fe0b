"""The judge's answer, and beside it a compared program's."""

import re

from rich.cells import cell_len, chop_cells
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from solvers.core.text import shortened
from tui.drawing.canvas import Ink, Line
from tui.explorer.widgets.panel import inked, set_titles
from tui.session.answer_text import answer_text
from tui.session.game import Game

LONGEST_LINE = 1000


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
        parts = answer_text(game) if game else []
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
