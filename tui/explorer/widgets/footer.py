"""The row of keys at the bottom. Unlike Textual's own, it leaves out the spare keys that do not fit."""

from collections.abc import Sequence

from textual import events

from tui.drawing.canvas import line
from tui.explorer.keys import Key
from tui.explorer.widgets.panel import Panel


class Footer(Panel):
    offered: Sequence[Key] = ()

    def offer(self, keys: Sequence[Key]) -> None:
        self.offered = offered = list(keys)
        for spare in sorted((key for key in keys if key.spare), key=lambda key: -key.spare):
            if sum(map(_width, offered)) > self.app.size.width:
                offered.remove(spare)
        self.show(sum((line(f" {key.label}", "warning") + line(f" {key.word} ") for key in offered), ()))

    def on_click(self, event: events.Click) -> None:
        left = 0
        for key in self.offered:
            if left <= event.x < left + _width(key):
                self.app.simulate_key(key.keys.split(",")[0])
            left += _width(key)


def _width(key: Key) -> int:
    return len(f" {key.label} {key.word} ")
