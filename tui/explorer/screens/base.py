"""What every screen needs."""

from typing import Any

from textual import events
from textual.screen import ModalScreen, Screen


def skip_if_stale(screen: Screen[Any], event: events.Resize) -> None:
    """A screen that takes a size sends itself that size again. Two in its queue would take turns for ever."""
    if event.size != screen.app.size:
        event.prevent_default()


class Dialog(ModalScreen[None]):
    def on_resize(self, event: events.Resize) -> None:
        skip_if_stale(self, event)

    def close(self) -> None:
        if self.app.screen is self:  # a second key may follow the one that closed it
            self.dismiss()

    def action_close(self) -> None:
        self.close()
