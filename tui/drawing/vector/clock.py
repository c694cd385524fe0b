"""Animation without a script, in SMIL, which is SVG's own set of elements for it.

Every element's own attributes are those of the last frame, so that is what a viewer without SMIL shows.
"""

from collections.abc import Sequence

from tui.drawing.vector.svg import element, written

SECONDS_A_STEP = 0.45
MOST_SECONDS = 60
"""The longest animation. A long ride plays faster, to fit."""
SECONDS_BEFORE, SECONDS_AFTER = 1, 4
"""How long an animation rests on its first frame before it plays, and on its last frame afterwards."""

Keyframes = Sequence[tuple[float, object]]
"""An attribute's values, each with the step at which it is reached."""


class Clock:
    """An animation's time. It plays from step 0 to the last, rests, and begins again."""

    def __init__(self, last_step: int) -> None:
        self.last_step = last_step
        self._seconds_a_step = min(SECONDS_A_STEP, MOST_SECONDS / max(1, last_step))
        self._seconds = SECONDS_BEFORE + last_step * self._seconds_a_step + SECONDS_AFTER

    def showing(self, svg: str, first: float, until: float | None = None) -> str:
        """SVG that appears at the step `first`, and disappears at the step `until`."""
        shows_from_the_start = first <= 0
        is_shown = [(0, shows_from_the_start), (first, True)]
        if until is not None:
            is_shown.append((until, False))
        return self.blinking(svg, is_shown)

    def blinking(self, svg: str, is_shown: Sequence[tuple[float, bool]]) -> str:
        """SVG that shows only at some steps. Each pair says whether it shows from that step on."""
        changes: list[tuple[float, str]] = []
        last_display = None
        for step, shown in is_shown:
            display = "inline" if shown else "none"
            if display != last_display:
                changes.append((step, display))
                last_display = display
        is_still = len(changes) == 1 or self.last_step == 0
        if is_still:
            return "" if last_display == "none" else svg
        return element("g", self.change("display", changes, calcMode="discrete"), svg, display=last_display)

    def change(self, attribute: str, frames: Keyframes, tag: str = "animate", **more: str) -> str:
        """An element that changes an attribute of its parent."""
        times = [SECONDS_BEFORE + step * self._seconds_a_step for step, _ in frames]
        shares = [f"{time / self._seconds:.6f}" for time in times]  # SMIL's times run from 0 to 1.
        values = [written(value) for _, value in frames]
        # The first and last values are written twice, so that they hold out to the animation's two ends.
        return element(
            tag,
            attributeName=attribute,
            **more,
            values=";".join([values[0], *values, values[-1]]),
            keyTimes=";".join(["0", *shares, "1"]),
            dur=f"{self._seconds:.3f}s",
            repeatCount="indefinite",
        )

    def moving(self, svg: str, how: str, frames: Keyframes) -> str:
        """SVG under a changing transform. `how` is `translate` or `rotate`."""
        change = self.change("transform", frames, "animateTransform", type=how)
        _, last_value = frames[-1]
        return element("g", change, svg, transform=f"{how}({written(last_value)})")
