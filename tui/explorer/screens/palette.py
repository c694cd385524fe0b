"""The command palette: go to a case, switch the look, or do what a key would.

Textual's own searches in the background. That loses an Enter typed ahead, and it crashes on a second one.
"""

from collections.abc import Sequence
from itertools import islice

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.fields import TextField
from tui.explorer.widgets.panel import set_titles
from tui.session.commands import Command, matching
from tui.session.session import Session

MOST_MATCHES = 100
KEY_WIDTH = 7


class Palette(Dialog, inherit_bindings=False):
    BINDINGS = [
        Binding("escape,ctrl+p", "close"),
        Binding("up", "move(-1)"),
        Binding("down", "move(1)"),
    ]

    def __init__(self, session: Session, commands: Sequence[Command]) -> None:
        super().__init__()
        self.session = session
        self.commands = [*commands]
        self.matches: list[Command] = []
        self.typed = TextField(placeholder="a command, a file, or a case's number or name")
        self.options = OptionList(compact=True)
        self.options.can_focus = False
        self._searched: str | None = None

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            set_titles(dialog, "Palette", "↑↓ choose · Enter · Esc")
            yield self.typed
            yield self.options

    def on_mount(self) -> None:
        self.set_focus(self.typed)
        self._search()

    def on_input_changed(self) -> None:
        self._search()

    def on_input_submitted(self) -> None:
        self._search()
        self._run(self.options.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._run(event.option_index)

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.close()

    def action_move(self, rows: int) -> None:
        self._search()
        (self.options.action_cursor_down if rows > 0 else self.options.action_cursor_up)()

    def _run(self, index: int | None) -> None:
        if self.app.screen is self:
            self.close()
            if index is not None and index < len(self.matches):
                self.matches[index].run()

    def _search(self) -> None:
        """Lists the matches if the text is new. A key may arrive before the message that it has changed."""
        if self.typed.value == self._searched:
            return
        self._searched = self.typed.value
        self.matches = list(islice(matching(self._searched, self.commands, self.session), MOST_MATCHES))
        rows = [Content.assemble((f"{key:>{KEY_WIDTH}}  ", "dim"), title) for title, _, key in self.matches]
        self.options.set_options(rows or [Option("Nothing matches.", disabled=True)])
        self.options.highlighted = 0 if rows else None
