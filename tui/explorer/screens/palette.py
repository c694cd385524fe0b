"""The command palette: go to a case, switch the look, or do what a key would.

Textual's own searches in the background. That loses an Enter typed ahead, and it crashes on a second one.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from solvers.core.text import visible
from tui.drawing.canvas import Line, line
from tui.explorer.widgets.panel import Panel, set_titles
from tui.session.documents import Document

ROWS = 12
MOST_MATCHES = 100
KEY_WIDTH = 7


class Command(NamedTuple):
    title: str
    run: Callable[[], object]
    key: str = ""


class Palette(ModalScreen[Command], inherit_bindings=False):
    def __init__(
        self,
        commands: Sequence[Command],
        documents: Sequence[Document],
        open_case: Callable[[Document, int], None],
    ) -> None:
        """A number means a case of the first document."""
        super().__init__()
        self.commands = commands
        self.documents = list(dict.fromkeys(documents))
        self.open_case = open_case
        self.typed = ""
        self.matches = list(commands)
        self.cursor = 0
        self.list = Panel(classes="dialog")

    def compose(self) -> ComposeResult:
        set_titles(self.list, "Palette", "↑↓ choose · Enter · Esc")
        self._draw()
        yield self.list

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key in ("enter", "escape", "ctrl+p"):
            self._close(self.cursor if event.key == "enter" else -1)
        elif event.key in ("up", "down"):
            self.cursor = (self.cursor + (1 if event.key == "down" else -1)) % max(1, len(self.matches))
            self._draw()
        elif event.key == "backspace":
            self._search(self.typed[:-1])
        elif event.is_printable:
            self._search(f"{self.typed}{event.character}")

    def on_paste(self, event: events.Paste) -> None:
        self._search(self.typed + visible(event.text.strip()[:200]))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self.list)
        if offset is None or offset.y >= 2:
            self._close(self._first_row + offset.y - 2 if offset else -1)

    def _close(self, chosen: int) -> None:
        if self.app.screen is self:
            self.dismiss(self.matches[chosen] if 0 <= chosen < len(self.matches) else None)

    def _search(self, typed: str) -> None:
        self.typed, self.cursor = typed, 0
        self.matches = list(islice(self._matches(typed.strip().casefold()), MOST_MATCHES))
        self._draw()

    def _matches(self, query: str) -> Iterator[Command]:
        """The best first: a case's number, its whole name, a command, and then part of a name."""
        number = re.fullmatch(r"(?:go ?to)?\s*(?:case)?\s*#?([0-9]{1,9})", query)
        if number and 1 <= int(number[1]) <= len(self.documents[0].puzzles):
            yield self._go_to(self.documents[0], int(number[1]) - 1)
        named = [
            (name.casefold() == query, document, index)
            for document in (self.documents if query else ())
            for index, name in enumerate(document.names())
            if query in name.casefold()
        ]
        yield from (self._go_to(document, index) for is_whole, document, index in named if is_whole)
        yield from (
            each for each in self.commands if all(word in each.title.casefold() for word in query.split())
        )
        yield from (self._go_to(document, index) for is_whole, document, index in named if not is_whole)

    def _go_to(self, document: Document, index: int) -> Command:
        title = f"Go to {document.title_of(index)} ({index + 1} in {visible(document.title)})"
        return Command(title, partial(self.open_case, document, index))

    @property
    def _first_row(self) -> int:
        return max(0, self.cursor + 1 - ROWS)

    def _draw(self) -> None:
        prompt = "" if self.typed else " a command, or a case's number or name"
        lines: list[Line] = [((f"> {self.typed}", "strong"), (" ", "mode"), (prompt, "muted")), ()]
        for row, command in list(enumerate(self.matches))[self._first_row :][:ROWS]:
            ink = "mode" if row == self.cursor else ""
            lines.append(((f"{command.key:>{KEY_WIDTH}} ", "muted"), (f" {command.title} ", ink)))
        self.list.show(*lines, *[] if self.matches else [line("Nothing matches.", "muted")])
