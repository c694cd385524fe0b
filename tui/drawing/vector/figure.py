"""Writes a drawing's stamps as SVG, still or animated."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

from solvers.core.puzzle import AnyVisit
from tui.drawing.scene import Place, Scene
from tui.drawing.vector.clock import Clock
from tui.drawing.vector.illustrator import Illustrator
from tui.drawing.vector.marks import Marks
from tui.drawing.vector.shapes import Shape, Stamp
from tui.drawing.vector.svg import element, group

POSES_A_STEP = 4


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
        return Clock(len(self.counter) - 1)


class FigureWriter:
    """Each shape is defined once, and used wherever it is stamped."""

    def __init__(self, drawing: Illustrator[Any], figure: Figure) -> None:
        self.drawing, self.figure = drawing, figure
        self.clock = figure.clock
        self._names: dict[Shape, str] = {}

    def svg(self) -> str:
        drawing, scene = self.drawing, self.figure.scene
        if self.figure.earlier_marks:
            body = "".join(self._search())
        elif scene.route and self.clock.last:
            body = "".join([*map(self._arriving, drawing.scenery(scene)), *self._riding(scene.route)])
        else:
            body = self._still(drawing.stamps(scene))
        shapes = (element("g", shape.svg, id=name) for shape, name in self._names.items())
        return element("defs", *shapes) + body

    def _use(self, shape: Shape, **attributes: object) -> str:
        name = self._names.setdefault(shape, f"s{len(self._names)}")
        return element("use", **attributes, **{"xlink:href": f"#{name}"})

    def _still(self, stamps: Iterable[Stamp]) -> str:
        return "\n".join(
            group(self._use(shape), at=at, turn=turn) if turn else self._use(shape, x=at.real, y=at.imag)
            for at, shape, _, turn in stamps
        )

    def _arriving(self, stamp: Stamp) -> str:
        svg, step = self._still([stamp]), stamp.step
        if not (step and stamp.shape.is_line):
            return self.clock.showing(svg, step)
        growing = self.clock.change("stroke-dasharray", [(step - 1, "0 2"), (step, "1 2")])
        return self.clock.showing(element("g", growing, svg), step - 0.99)

    def _riding(self, end: AnyVisit) -> Iterator[str]:
        """Each part of the rider, moving through a few poses for each step."""
        start, *visits = end.path()
        shares = [pose / POSES_A_STEP for pose in range(1, POSES_A_STEP + 1)]
        moments = [(start, 1.0), *((visit, share) for visit in visits for share in shares)]
        times = [visit.depth - 1 + share for visit, share in moments]
        for poses in zip(*(self.drawing.rider(*moment) for moment in moments), strict=True):
            timed = list(zip(times, poses, strict=True))
            svg = "".join(
                self.clock.blinking(self._use(shape), [(time, pose.shape == shape) for time, pose in timed])
                for shape in dict.fromkeys(pose.shape for pose in poses)
            )
            # The angles add up, so that nothing turns the long way round.
            angles = (pose.turn for pose in poses)
            turns = accumulate(angles, lambda was, now: was + (now - was + 180) % 360 - 180)
            svg = self.clock.moving(svg, "rotate", list(zip(times, turns, strict=True)))
            yield self.clock.moving(svg, "translate", [(time, pose.at) for time, pose in timed])

    def _search(self) -> Iterator[str]:
        """The search spreads over the bare puzzle, until the last frame replaces it all."""
        drawing, clock, scene = self.drawing, self.clock, self.figure.scene
        bare = replace(scene, route=None, mark=lambda place: None)
        earlier = [
            self._still(drawing.stamps(bare)),
            *map(self._arriving, drawing.spread(scene)),
            *self._passing_marks(),
            self._still(drawing.landmarks(bare)),
        ]
        yield clock.showing("".join(earlier), 0, clock.last)
        yield clock.showing(self._still(drawing.stamps(scene)), clock.last)

    def _passing_marks(self) -> Iterator[str]:
        """Each mark shows from its own frame until the next mark in its place."""
        stamps_between: dict[tuple[int, int], list[Stamp]] = defaultdict(list)
        next_change: dict[Place, int] = {}
        for frame, marks in reversed(list(enumerate(self.figure.earlier_marks))):
            for place, mark in marks.items():
                until = next_change.get(place, self.clock.last)
                stamps_between[frame, until].append(self.drawing.mark(place, mark))
                next_change[place] = frame
        for (frame, until), stamps in sorted(stamps_between.items()):
            yield self.clock.showing(self._still(stamps), frame, until)
