"""The command palette: go to a case, switch the look, or do what a key would.

Textual has a palette of its own, but it searches in the background. So it loses an Enter that is typed ahead,
and crashes on a second one.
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


class Matches(OptionList, can_focus=False):
    """The palette's list. The focus stays in the text field, so that typing always works."""

    def on_click(self, event: events.Click) -> None:
        # A click can be on a row that was drawn before the list became shorter. Textual would crash on it.
        clicked_row = event.style.meta.get("option", 0)  # Textual keeps a row's number in its style.
        if clicked_row >= self.option_count:
            event.prevent_default()


class Palette(Dialog):
    BINDINGS = [Binding("ctrl+p", "close"), Binding("up", "move(-1)"), Binding("down", "move(1)")]

    def __init__(self, session: Session, commands: Sequence[Command]) -> None:
        self.session = session
        self.commands = commands
        self.matches: list[Command] = []
        self.field = TextField(placeholder="a command, a file, or a case's number or name")
        self.options = Matches(compact=True)
        self._searched: str | None = None
        """The text whose matches are listed."""
        super().__init__("Palette", "↑↓ choose · Enter · Esc", self.field, self.options)

    def on_mount(self) -> None:
        self.set_focus(self.field)
        self._search()

    def on_input_changed(self) -> None:
        self._search()

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("submit")

    async def on_click(self, event: events.Click) -> None:
        is_outside_the_frame = event.widget is self
        if is_outside_the_frame:
            await self.run_action("close")

    def action_move(self, rows: int) -> None:
        self._search()
        if rows > 0:
            self.options.action_cursor_down()
        else:
            self.options.action_cursor_up()

    def action_submit(self) -> None:
        self._search()
        self.dismiss()
        if self.options.highlighted is not None:
            self.matches[self.options.highlighted].run()

    def _search(self) -> None:
        """Lists the matches, if the text has changed.

        The keys call this too, because a key can arrive before the message that tells of the change.
        """
        if self.field.value == self._searched:
            return
        self._searched = self.field.value
        found = matching(self._searched, self.commands, self.session)
        self.matches = list(islice(found, MOST_MATCHES))
        if self.matches:
            self.options.set_options(_row(command) for command in self.matches)
            self.options.highlighted = 0
        else:
            self.options.set_options([Option("Nothing matches.", disabled=True)])
            self.options.highlighted = None


def _row(command: Command) -> Content:
    key = f"{command.key:>{KEY_WIDTH}}  "
    return Content.assemble((key, "dim"), command.title)
