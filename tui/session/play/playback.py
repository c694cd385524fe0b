"""A position that plays and pauses. The replay and the search view each have one."""

from collections.abc import Callable


class Playback:
    """A playback keeps no time itself: while it is playing, the timeline calls `advance`."""

    def __init__(
        self, last: int, changed: Callable[[], None], moved: Callable[[], None] = lambda: None
    ) -> None:
        self.last = last
        self.position = 0
        self.playing = last > 0
        self._changed = changed
        self._moved = moved

    def pause(self) -> None:
        self.playing = False
        self._changed()

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self._go_to(0 if self.position == self.last else self.position, playing=True)

    def seek(self, position: int) -> None:
        self._go_to(position, playing=False)

    def advance(self, steps: int) -> None:
        if self.playing:
            self._go_to(self.position + steps, playing=True)

    def _go_to(self, position: int, playing: bool) -> None:
        self.position = max(0, min(position, self.last))
        self.playing = playing and self.position < self.last
        self._moved()
        self._changed()
