"""The command palette: go to a case, switch the look, or do what a key would.

Textual's own searches in the background. That loses an Enter typed ahead, and it crashes on a second one.
"""

from collections.abc import Sequence
from itertools import islice

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.fields import TextField
from tui.session.commands import Command, matching
from tui.session.session import Session

MOST_MATCHES = 100
KEY_WIDTH = 7


class Palette(Dialog):
    BINDINGS = [Binding("ctrl+p", "close"), Binding("up", "move(-1)"), Binding("down", "move(1)")]

    def __init__(self, session: Session, commands: Sequence[Command]) -> None:
        self.session = session
        self.commands = commands
        self.matches: list[Command] = []
        self.typed = TextField(placeholder="a command, a file, or a case's number or name")
        self.options = OptionList(compact=True)
        self.options.can_focus = False
        self._searched: str | None = None
        super().__init__("Palette", "↑↓ choose · Enter · Esc", self.typed, self.options)

    def on_mount(self) -> None:
        self.set_focus(self.typed)
        self._search()

    def on_input_changed(self) -> None:
        self._search()

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("submit")

    async def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            await self.run_action("close")

    def action_move(self, rows: int) -> None:
        self._search()
        (self.options.action_cursor_down if rows > 0 else self.options.action_cursor_up)()

    def action_submit(self) -> None:
        self._search()
        self.dismiss()
        if self.options.highlighted is not None:
            self.matches[self.options.highlighted].run()

    def _search(self) -> None:
        """Lists the matches if the text is new. A key may arrive before the message that it has changed."""
        if self.typed.value == self._searched:
            return
        self._searched = self.typed.value
        self.matches = list(islice(matching(self._searched, self.commands, self.session), MOST_MATCHES))
        rows = [Content.assemble((f"{key:>{KEY_WIDTH}}  ", "dim"), title) for title, _, key in self.matches]
        self.options.set_options(rows or [Option("Nothing matches.", disabled=True)])
        self.options.highlighted = 0 if rows else None
