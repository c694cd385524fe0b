"""Draws a maze as a street map, with each sign painted in the lane that it governs."""

from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import tau
from xml.etree.ElementTree import Element

from solvers.abbott.rules import Maze
from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.puzzle import AnyVisit
from tui.drawing.abbott import streets
from tui.drawing.abbott.streets import Approach
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.curves import Curve, Layout
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.shapes import (
    RIGHT,
    Point,
    Stamps,
    add,
    arrowhead,
    circle,
    group,
    label,
    path,
    square,
    toward,
)
from tui.drawing.trail import Pass

PITCH, STREET = 136, 80
SIGN_LENGTH, HEAD = 46, 11.5


class MazeIllustrator(Illustrator[Maze]):
    layout = Layout(PITCH, junction=STREET, road=STREET, keeps_right=True, bead=12, landmark_corner=44)
    overhang = 20

    @cached_property
    def _approaches(self) -> dict[Cell, tuple[Approach, ...]]:
        return {cell: streets.approaches(self.puzzle, cell) for cell in self.cells()}

    def draw_ground(self, parent: Element, tints: dict[Cell, str]) -> None:
        maze, colours, centre_of = self.puzzle, self.colours, self.layout.centre_of
        width, height = (side * PITCH + 2 * self.overhang for side in (maze.columns, maze.rows))
        corner = -self.overhang
        add(parent, "rect", x=corner, y=corner, width=width, height=height, rx=16, fill=colours["block"])

        roads: list[object] = []
        centre_lines: list[object] = []
        for cell in self.cells():
            for way in Heading.EAST, Heading.SOUTH:
                if streets.has_road(maze, cell, way):
                    here, there, step = centre_of(cell), centre_of(ahead(cell, way)), toward(way) * STREET / 2
                    roads += "M", here, "L", there
                    centre_lines += "M", here + step, "L", there - step
        junctions = [
            cell for cell, sides in self._approaches.items() if cell in tints or streets.is_in_use(sides)
        ]
        # All the kerbs first, so that the streets cover them where they meet.
        for colour, breadth, rounding in (colours["kerb"], STREET + 4, 12), (colours["paper"], STREET, 10):
            layer = group(parent, fill=colour)
            path(layer, *roads, stroke=colour, stroke_width=breadth)
            for cell in junctions:
                square(layer, centre_of(cell), breadth, rx=rounding)
        path(parent, *centre_lines, stroke=colours["kerb"], stroke_width=1.5, stroke_dasharray="8 8")
        for cell, tint in tints.items():
            square(parent, centre_of(cell), STREET, rx=10, fill=tint)

    def strokes(self, curve: Curve) -> Sequence[tuple[str, float]]:
        width = curve.width * 0.45
        return (self.colours["track"], width * 1.15), (self.colours["walk"], width)

    def draw_signs(self, parent: Element, stamps: Stamps) -> None:
        for cell, sides in self._approaches.items():
            for approach in sides:
                if approach.exits or approach.is_dead_end:
                    end_of_lane = toward(approach.arrival) * (RIGHT * STREET / 4 - STREET / 2)
                    stamps.put(parent, self.layout.centre_of(cell) + end_of_lane, self._draw_sign, approach)

    def _draw_sign(self, parent: Element, approach: Approach) -> None:
        """The origin is where the lane meets the intersection."""
        forward = toward(approach.arrival)
        if approach.is_dead_end:
            self._draw_cross(group(parent, forward * -14))
        binds = approach.is_led_to and not approach.is_finish
        tail, fork = forward * -SIGN_LENGTH, forward * -36
        for way in sorted(approach.exits, key=lambda way: way not in approach.off_the_edge):
            colour = self.colours["ink" if binds and way not in approach.off_the_edge else "faint"]
            direction, bend = toward(way), forward * -22
            tip = 0j if way == approach.arrival else bend + direction * 19
            outline = "M", tail, "L", fork, "Q", bend, tip - direction * (HEAD - 1)
            path(parent, *outline, fill="none", stroke=colour, stroke_width=4)
            arrowhead(parent, tip, direction, HEAD, fill=colour)

    def _draw_cross(self, parent: Element) -> None:
        outline = "M", -7 - 7j, "L", 7 + 7j, "M", 7 - 7j, "L", -7 + 7j
        path(parent, *outline, stroke=self.colours["dead-end"], stroke_width=4, stroke_linecap="round")

    def arrow_tip(self, curve: Curve, direction: Point) -> Point:
        return curve.bend[-1] + direction * 7

    def draw_bead(self, parent: Element, stay: Pass) -> None:
        self._draw_step(parent, stay.step)

    def _draw_step(self, parent: Element, step: int) -> None:
        circle(parent, 0j, self.layout.bead + 1, fill=self.colours["track"])
        label(parent, 0j, str(step), min(16, 34 / len(str(step))), self.colours["paper"])

    def draw_goal(self, parent: Element) -> None:
        points = [rect(8.5 if point % 2 else 20, tau * (point / 10 - 1 / 4)) for point in range(10)]
        path(parent, "M", *points, "Z", fill=self.colours["target"])

    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit], clock: Clock) -> None:
        circle(parent, 0j, 18, fill=self.colours["rider"], stroke=self.colours["paper"], stroke_width=2)

    def rules(self, draw_start: Callable[[Element], None]) -> Iterator[KeyLine]:
        def draw_fork(parent: Element) -> None:
            fork = Approach(Heading.NORTH, (Heading.NORTH, Heading.EAST), (), is_led_to=True, is_finish=False)
            self._draw_sign(group(parent, -4 - 16j, 0.7), fork)

        yield KeyLine(
            lambda parent: draw_start(group(parent, scale=0.7)),
            f"Start at S, and go {self.puzzle.heading.word}, the way it points, to the next intersection.",
        )
        yield KeyLine(
            draw_fork,
            "Keep to the right. The arrows in your lane show the ways that you may leave the intersection "
            "just ahead: here, straight on or right. There are no U-turns. Pale arrows are of no use.",
        )
        yield KeyLine(self._draw_cross, "A dead end: from this lane you may not go on.")
        yield KeyLine(
            lambda parent: self.draw_goal(group(parent, scale=0.7)),
            "Reach the star in the fewest steps. You may pass an intersection more than once.",
        )

    def route_key(self) -> KeyLine:
        def draw_sample(parent: Element) -> None:
            path(parent, "M", -17, 0, "H", 17, stroke=self.colours["walk"], stroke_width=13)
            self._draw_step(group(parent, scale=0.75), 3)

        return KeyLine(draw_sample, "The route, with the number of steps so far.")
