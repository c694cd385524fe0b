"""A position that plays, pauses and can be clicked. The replay and the search view share it."""

from collections.abc import Callable

from textual import events
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from tui.explorer.widgets.panel import inked

SPEEDS = 1, 2, 4, 6, 10, 20, 60, 200
"""In steps a second."""
USUAL_SPEED = 6
MOST_FRAMES_A_SECOND = 20
LABEL_WIDTH = 8


class Timeline(Widget):
    def __init__(self, moved: Callable[[], None]) -> None:
        super().__init__()
        self.position = self.last = 0
        self.speed = USUAL_SPEED
        self._moved = moved
        self._timer: Timer | None = None

    @property
    def playing(self) -> bool:
        return self._timer is not None

    def load(self, last: int, position: int = 0) -> None:
        self.last, self.position = last, min(position, last)
        self.pause()

    def play(self) -> None:
        self.pause()
        if self.position < self.last:
            self._timer = self.set_interval(1 / min(self.speed, MOST_FRAMES_A_SECOND), self._advance)

    def pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self.refresh()

    def toggle(self) -> None:
        if self.playing:
            self.pause()
            return
        if self.position == self.last:
            self.seek(0)
        self.play()

    def seek(self, position: int) -> None:
        self.position = max(0, min(position, self.last))
        self.pause()
        self._moved()

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]
        if self.playing:
            self.play()
        self.refresh()

    def _advance(self) -> None:
        if self.playing:
            self.position = min(self.last, self.position + max(1, self.speed // MOST_FRAMES_A_SECOND))
            if self.position == self.last:
                self.pause()
            self.refresh()
            self._moved()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x < LABEL_WIDTH:
            self.toggle()
        else:
            self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if event.button:
            self.seek(round((event.x - LABEL_WIDTH) / self._track_length() * self.last))

    def render_line(self, y: int) -> Strip:
        track = self._track_length()
        done = round(track * self.position / self.last) if self.last else track
        state = "playing" if self.playing else "ended" if self.position == self.last else "paused"
        label = state.ljust(LABEL_WIDTH - 1), "mode" if self.has_focus else "muted"
        bar = ("━" * done + "●", "trail"), ("─" * (track - done), "faint")
        return inked(self, (label, (" ", ""), *bar, (self._figures(), "muted")))

    def _figures(self) -> str:
        return f" {self.position:>{len(str(self.last))}}/{self.last} {self.speed:>3}/s "

    def _track_length(self) -> int:
        return max(1, self.size.width - LABEL_WIDTH - len(self._figures()) - 1)
