"""Textual's own input, one line high."""

from textual import events
from textual.widgets import Input

from solvers.core.text import visible


class TextField(Input):
    def __init__(self, value: str = "", placeholder: str = "") -> None:
        super().__init__(value, placeholder, compact=True)

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        self.replace(visible(event.text.strip().partition("\n")[0].strip()[:1000]), *self.selection)
