"""Animation without a script, as SMIL.

Every element's own attributes are those of the last frame, so that is what a viewer without SMIL shows.
"""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from tui.drawing.vector.svg import element, written

SECONDS_A_STEP = 0.45
MOST_SECONDS = 60
"""The longest animation. A long ride plays faster, to fit."""
SECONDS_BEFORE, SECONDS_AFTER = 1, 4

Keyframes = Sequence[tuple[float, object]]
"""An attribute's values, each with the step at which it is reached."""


class Clock:
    """An animation's time. It plays from step 0 to the last, rests, and begins again."""

    def __init__(self, last: int) -> None:
        self.last = last
        self._pace = min(SECONDS_A_STEP, MOST_SECONDS / max(1, last))
        self._seconds = SECONDS_BEFORE + last * self._pace + SECONDS_AFTER

    def showing(self, svg: str, first: float, until: float | None = None) -> str:
        """SVG that is hidden before one step, and from another on."""
        ending = [] if until is None else [(until, False)]
        return self.blinking(svg, [(0, first <= 0), (first, True), *ending])

    def blinking(self, svg: str, is_shown: Sequence[tuple[float, bool]]) -> str:
        """SVG that shows only at some steps."""
        changes = [next(same) for _, same in groupby(is_shown, itemgetter(1))]
        frames = [(step, "inline" if shown else "none") for step, shown in changes]
        if len(frames) == 1 or not self.last:
            return svg if changes[-1][1] else ""
        return element("g", self.change("display", frames, calcMode="discrete"), svg, display=frames[-1][1])

    def change(self, attribute: str, frames: Keyframes, tag: str = "animate", **more: str) -> str:
        """An element that changes an attribute of its parent."""
        shares = (f"{(SECONDS_BEFORE + step * self._pace) / self._seconds:.6f}" for step, _ in frames)
        values = frames[0][1], *(value for _, value in frames), frames[-1][1]
        return element(
            tag,
            attributeName=attribute,
            **more,
            values=";".join(map(written, values)),
            keyTimes=";".join(["0", *shares, "1"]),
            dur=f"{self._seconds:.3f}s",
            repeatCount="indefinite",
        )

    def moving(self, svg: str, how: str, frames: Keyframes) -> str:
        """SVG under a changing transform. `how` is `translate` or `rotate`."""
        change = self.change("transform", frames, "animateTransform", type=how)
        return element("g", change, svg, transform=f"{how}({written(frames[-1][1])})")
