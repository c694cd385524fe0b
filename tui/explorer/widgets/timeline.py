"""Shows a playback, keeps its time, and lets the mouse move it."""

from textual import events
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from tui.drawing.canvas import Line, line
from tui.explorer.widgets.panel import inked
from tui.session.play.playback import Playback
from tui.session.session import Session

MOST_FRAMES_A_SECOND = 20
LABEL_WIDTH = 8
KNOB_WIDTH = 1
DIGITS_FOR_A_HIDDEN_LENGTH = 3
"""The room for the position while the length is hidden. Otherwise it gets as many digits as the length."""


class Timeline(Widget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.playback = Playback(last=0)
        """The session's playback or, while there is none, one with no steps."""
        self.speed = 1
        self.hides_length = False
        self._timer: Timer | None = None

    def show(self) -> None:
        playback, speed = self.session.playback, self.session.settings.speed
        is_unchanged = playback is self.playback and speed == self.speed
        keeps_its_timer = is_unchanged and self.playback.playing
        if self._timer and not keeps_its_timer:
            self._timer.stop()
            self._timer = None
        self.playback = playback or Playback(last=0)
        self.speed = speed
        if self.playback.playing and not self._timer:
            steps_a_frame = max(1, speed // MOST_FRAMES_A_SECOND)  # The speed is in steps a second.
            seconds_a_frame = steps_a_frame / speed
            self._timer = self.set_interval(seconds_a_frame, lambda: self._advance(steps_a_frame))
        if self.display:
            self.refresh()

    def _advance(self, steps: int) -> None:
        if self.playback.playing:
            self.playback.advance(steps)
            self.session.changed()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.x < LABEL_WIDTH:
            self.playback.toggle()
        else:
            self.on_mouse_move(event)

    def on_mouse_move(self, event: events.MouseEvent) -> None:
        if event.button:
            share = (event.x - LABEL_WIDTH) / self._track_length()
            self.playback.seek(round(share * self.playback.last))
            self.session.changed()

    def render_line(self, y: int) -> Strip:
        state = self._state()
        label = line(state, "mode" if self.has_focus else "muted")
        gap = line(" " * (LABEL_WIDTH - len(state)))
        return inked(self, label + gap + self._bar() + line(self._figures(), "muted"))

    def _state(self) -> str:
        if self.playback.playing:
            return "playing"
        return "ended" if self.playback.position == self.playback.last else "paused"

    def _bar(self) -> Line:
        track = self._track_length()
        if self.hides_length:  # Any place of the knob would be taken for a hint at the length.
            return line("┄" * (track + KNOB_WIDTH), "faint")
        position, last = self.playback.position, self.playback.last
        share = position / last if last else 1  # A playback with no steps is at its end.
        done = round(track * share)
        return line("━" * done + "●", "trail") + line("─" * (track - done), "faint")

    def _figures(self) -> str:
        last = "?" if self.hides_length else str(self.playback.last)
        digits = DIGITS_FOR_A_HIDDEN_LENGTH if self.hides_length else len(last)
        return f" {self.playback.position:>{digits}}/{last} {self.speed:>3}/s "

    def _track_length(self) -> int:
        return max(1, self.size.width - LABEL_WIDTH - len(self._figures()) - KNOB_WIDTH)
