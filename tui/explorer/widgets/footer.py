"""The row of keys at the bottom. Unlike Textual's own, it drops the least useful keys if it is too long."""

from collections.abc import Sequence

from textual import events

from tui.drawing.canvas import Line, length_of, line
from tui.explorer.keys import Key
from tui.explorer.widgets.panel import Panel


class Footer(Panel):
    offered: Sequence[Key] = ()

    def offer(self, keys: Sequence[Key]) -> None:
        self.offered = _fitting(keys, self.app.size.width)
        row: Line = ()
        for key in self.offered:
            row += _entry(key)
        self.show(row)

    def on_click(self, event: events.Click) -> None:
        left = 0
        for key in self.offered:
            if left <= event.x < left + _width(key):
                first_name, *_ = key.keys.split(",")
                self.app.simulate_key(first_name)
            left += _width(key)


def _fitting(keys: Sequence[Key], width: int) -> list[Key]:
    """The keys that stay, once enough have been dropped for the rest to fit."""
    kept = list(keys)
    spares = [key for key in keys if key.drop_rank]
    for spare in sorted(spares, key=lambda key: key.drop_rank, reverse=True):
        if sum(_width(key) for key in kept) > width:
            kept.remove(spare)
    return kept


def _entry(key: Key) -> Line:
    return line(f" {key.label}", "key") + line(f" {key.word} ")


def _width(key: Key) -> int:
    return length_of(_entry(key))
