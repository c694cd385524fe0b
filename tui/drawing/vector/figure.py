"""Writes a drawing's stamps as SVG, still or animated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from solvers.core.puzzle import AnyVisit
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.vector.clock import Clock
from tui.drawing.vector.illustrator import Illustrator
from tui.drawing.vector.marks import Marks
from tui.drawing.vector.shapes import Shape, Stamp
from tui.drawing.vector.svg import element, group

POSES_A_STEP = 4

# A line grows as one dash that is followed by a long gap.
# These give the length of the dash and then of the gap, where the line's own length is 1.
NO_DASH = "0 2"
WHOLE_DASH = "1 2"


class Figure(NamedTuple):
    """All that goes into a saved or printed picture."""

    title: str
    scene: Scene
    """The last frame."""
    counter: Sequence[str] = ("",)
    """How far the ride or the search has got: one text for each frame. With more than one, it is animated."""
    caption: Sequence[str] = ()
    """The lines below the drawing."""
    earlier_marks: Sequence[Marks] = ()
    """For each frame of a search but the last, the marks that change."""

    @property
    def clock(self) -> Clock:
        return Clock(last_step=len(self.counter) - 1)


class FigureWriter:
    """Writes one figure's drawing. Each shape is defined once, and used wherever it is stamped."""

    def __init__(self, drawing: Illustrator[Any], figure: Figure) -> None:
        self.drawing, self.figure = drawing, figure
        self.clock = figure.clock
        self._names: dict[Shape, str] = {}

    def svg(self) -> str:
        drawing, scene = self.drawing, self.figure.scene
        if self.figure.earlier_marks:
            body = "".join(self._search())
        elif scene.route and self.clock.last_step > 0:
            scenery = "".join(map(self._arriving, drawing.scenery(scene)))
            rider = "".join(self._riding(scene.route))
            body = scenery + rider
        else:
            body = self._still(drawing.stamps(scene))
        shapes = (element("g", shape.svg, id=name) for shape, name in self._names.items())
        return element("defs", *shapes) + body

    def _use(self, shape: Shape, **attributes: object) -> str:
        """A reference to a shape. A shape gets its name when it is first used."""
        name = self._names.setdefault(shape, f"s{len(self._names)}")
        return element("use", **attributes, **{"xlink:href": f"#{name}"})

    def _placed(self, stamp: Stamp) -> str:
        if stamp.turn:
            return group(self._use(stamp.shape), at=stamp.at, turn=stamp.turn)
        return self._use(stamp.shape, x=stamp.at.real, y=stamp.at.imag)

    def _still(self, stamps: Iterable[Stamp]) -> str:
        return "\n".join(map(self._placed, stamps))

    def _arriving(self, stamp: Stamp) -> str:
        """A stamp that appears at its step. A line grows during the move that leads to that step."""
        svg, step = self._placed(stamp), stamp.step
        if not step or not stamp.shape.is_line:
            return self.clock.showing(svg, step)
        growing = self.clock.change("stroke-dasharray", [(step - 1, NO_DASH), (step, WHOLE_DASH)])
        # The line appears just after its move begins, at `step - 1`. Whatever appears at exactly step 0
        # shows while the animation waits to start, and the first line must not.
        just_begun = step - 0.99
        return self.clock.showing(element("g", growing, svg), first=just_begun)

    def _riding(self, end: AnyVisit) -> Iterator[str]:
        """The rider, moving through a few poses for each step of a ride."""
        start, *visits = end.path()
        times = [0.0]
        riders = [self.drawing.rider(start, share=1)]
        for visit in visits:
            for pose in range(1, POSES_A_STEP + 1):
                share = pose / POSES_A_STEP
                times.append(visit.depth - 1 + share)
                riders.append(self.drawing.rider(visit, share))
        # Each rider is a list of the same parts, so `zip` gathers one part from all the moments.
        for poses_of_one_part in zip(*riders, strict=True):
            yield self._moving_part(times, poses_of_one_part)

    def _moving_part(self, times: list[float], poses: Sequence[Stamp]) -> str:
        """One part of the rider, which has each pose at its time: a shape, an angle and a place."""
        timed = list(zip(times, poses, strict=True))
        svg = ""
        for shape in dict.fromkeys(pose.shape for pose in poses):
            is_shown = [(time, pose.shape == shape) for time, pose in timed]
            svg += self.clock.blinking(self._use(shape), is_shown)
        # SMIL would turn from 350° back to 10° the long way round, so each angle is put near the one before.
        turns = [pose.turn for pose in poses]
        angles = accumulate(turns, _turned_the_short_way)
        svg = self.clock.moving(svg, "rotate", list(zip(times, angles, strict=True)))
        return self.clock.moving(svg, "translate", [(time, pose.at) for time, pose in timed])

    def _search(self) -> Iterator[str]:
        """An animated search. It spreads over the unmarked puzzle, until the last frame replaces it all."""
        drawing, clock, scene = self.drawing, self.clock, self.figure.scene
        unmarked = replace(scene, route=None, mark=lambda place: None)
        earlier = [
            self._still(drawing.stamps(unmarked)),
            *map(self._arriving, drawing.spread(scene)),
            *self._earlier_marks(),
            *self._earlier_landmarks(unmarked),
        ]
        yield clock.showing("".join(earlier), first=0, until=clock.last_step)
        yield clock.showing(self._still(drawing.stamps(scene)), first=clock.last_step)

    def _earlier_landmarks(self, unmarked: Scene) -> Iterator[str]:
        """The start and the goal, over the marks. They may move aside once a mark comes to their place."""
        marked: dict[Place, Mark] = {}
        by_frame = []
        for marks in self.figure.earlier_marks:
            marked.update(marks)
            scene = replace(unmarked, mark=marked.get)
            by_frame.append(list(self.drawing.landmarks(scene)))
        first = 0
        # The landmarks are written only once for each run of frames in which they stay the same.
        for stamps, frames in groupby(by_frame):
            until = first + len(list(frames))
            yield self.clock.showing(self._still(stamps), first, until)
            first = until

    def _earlier_marks(self) -> Iterator[str]:
        """Each mark shows from its own frame until the next mark in its place."""
        stamps_between: dict[tuple[int, int], list[Stamp]] = defaultdict(list)
        next_change: dict[Place, int] = {}
        frames = list(enumerate(self.figure.earlier_marks))
        for frame, marks in reversed(frames):  # Going backwards, we already know each place's next change.
            for place, mark in marks.items():
                until = next_change.get(place, self.clock.last_step)
                stamps_between[frame, until].append(self.drawing.mark(place, mark))
                next_change[place] = frame
        for (frame, until), stamps in sorted(stamps_between.items()):
            yield self.clock.showing(self._still(stamps), frame, until)


def _turned_the_short_way(before: float, angle: float) -> float:
    """An angle, written so that it is near the one before: after 350°, 10° becomes 370°."""
    clockwise = (angle - before) % 360
    if clockwise < 180:
        return before + clockwise
    anticlockwise = 360 - clockwise
    return before - anticlockwise
