"""What every screen needs."""

from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen, Screen
from textual.widget import Widget

from tui.explorer.widgets.panel import set_titles


def skip_if_stale(screen: Screen[Any], event: events.Resize) -> None:
    """Ignores a resize to a size that the window no longer has.

    When a screen takes a size, it sends itself another `Resize` with that size. If two different sizes
    were in its queue, it would switch between them for ever.
    """
    if event.size != screen.app.size:
        event.prevent_default()


class Dialog(ModalScreen[None], inherit_bindings=False):
    """Widgets in a frame. Once it has closed, it ignores the keys that were typed ahead."""

    BINDINGS = [Binding("escape", "close"), Binding("ctrl+l", "app.repaint")]
    FRAME: type[Widget] = Vertical

    def __init__(self, title: str, key_hints: str, *widgets: Widget) -> None:
        super().__init__()
        self._frame = self.FRAME(*widgets, classes="dialog")
        set_titles(self._frame, title, key_hints)

    def compose(self) -> ComposeResult:
        yield self._frame

    def on_resize(self, event: events.Resize) -> None:
        skip_if_stale(self, event)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual asks this before each action. A dialog that has closed allows none."""
        return self.is_active

    async def on_input_submitted(self) -> None:
        await self.run_action("submit")

    def action_close(self) -> None:
        self.dismiss()
