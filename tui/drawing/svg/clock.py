"""Animation without a script, as SMIL.

Every element's own attributes are those of the last frame, so that is what a viewer without SMIL shows.
"""

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from tui.drawing.svg.shapes import add, written

SECONDS_A_STEP = 0.45
MOST_SECONDS = 60
"""The longest animation. A long ride plays faster, to fit."""
SECONDS_BEFORE, SECONDS_AFTER = 1, 4

Keyframes = Sequence[tuple[float, object]]
"""An attribute's values, each with the step at which it is reached."""


class Clock:
    """An animation's time. It plays from step 0 to the last, rests, and begins again, if it has any steps."""

    def __init__(self, last: int) -> None:
        self.last = last
        self._pace = min(SECONDS_A_STEP, MOST_SECONDS / max(1, last))
        self._seconds = SECONDS_BEFORE + last * self._pace + SECONDS_AFTER
        self.rested = last + SECONDS_AFTER / 3 / self._pace
        """The time, in steps, a third of the way into the closing pause."""

    def show(self, element: Element, first: float, until: float | None = None) -> Element:
        """Keeps an element hidden before one step, and from another on."""
        changes = [(first, "inline")] if first > 0 else []
        if until is not None:
            changes.append((until, "none"))
            element.set("display", "none")
        if changes and self.last:
            opening = "none" if first > 0 else "inline"
            self._animate(element, "animate", opening, changes, attributeName="display", calcMode="discrete")
        return element

    def change(self, element: Element, attribute: str, frames: Keyframes) -> None:
        if self.last:
            self._animate(element, "animate", frames[0][1], frames, attributeName=attribute)

    def transform(self, element: Element, how: str, frames: Keyframes) -> Element:
        """Animates a transform. `how` is `translate` or `rotate`."""
        self._animate(element, "animateTransform", frames[0][1], frames, attributeName="transform", type=how)
        return element

    def _animate(self, element: Element, tag: str, opening: object, frames: Keyframes, **more: str) -> None:
        shares = (f"{(SECONDS_BEFORE + step * self._pace) / self._seconds:.6f}" for step, _ in frames)
        values = opening, *(value for _, value in frames), frames[-1][1]
        add(
            element,
            tag,
            **more,
            values=";".join(map(written, values)),
            keyTimes=";".join(["0", *shares, "1"]),
            dur=f"{self._seconds:.3f}s",
            repeatCount="indefinite",
        )
