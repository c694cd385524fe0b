"""A position that plays and pauses. Both the replay and the search view are playbacks."""


class Playback:
    """A playback keeps no time itself: while it is playing, the timeline calls `advance`."""

    def __init__(self, last: int) -> None:
        self.last = last
        self.position = 0
        self.playing = last > 0

    def seek(self, position: int) -> None:
        """Goes there, and pauses."""
        self.position = max(0, min(position, self.last))
        self.playing = False

    def step(self, steps: int) -> None:
        self.seek(self.position + steps)

    def advance(self, steps: int) -> None:
        self.step(steps)
        self.playing = self.position < self.last

    def toggle(self) -> None:
        """Plays or pauses. At the end, it plays again from the start."""
        if self.position == self.last:
            self.seek(0)
        has_steps = self.last > 0
        self.playing = has_steps and not self.playing
