"""Draws a maze as a street map, with a curved arrow for each turn that a sign allows."""

from cmath import rect
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from math import tau
from xml.etree.ElementTree import Element

from solvers.abbott.rules import Maze
from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.puzzle import AnyVisit
from tui.drawing.abbott import streets
from tui.drawing.abbott.streets import Approach
from tui.drawing.scene import Place
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.curves import Curve, Layout, bend_between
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

PITCH, PLAZA, STREET = 144, 104, 58
"""A plaza is an intersection's square, on which its signs are drawn."""
ROUNDING, HEAD, BEAD = 30, 15, 14
START_BESIDE_STREET = 54 + 68j
"""Where S stands if signs fill its plaza: so far along its street, and so far to one side."""


class MazeIllustrator(Illustrator[Maze]):
    layout = Layout(PITCH, junction=PLAZA, road=STREET, keeps_right=True, corner=47)
    mark_side = 28
    overhang = 20

    @cached_property
    def _approaches(self) -> dict[Cell, tuple[Approach, ...]]:
        return {cell: streets.approaches(self.puzzle, cell) for cell in self.cells}

    def draw_ground(self, parent: Element, tints: dict[Cell, str]) -> None:
        maze, colours, centre_of = self.puzzle, self.colours, self.layout.centre_of
        width, height = (side * PITCH + 2 * self.overhang for side in (maze.columns, maze.rows))
        corner = -self.overhang
        add(parent, "rect", x=corner, y=corner, width=width, height=height, rx=16, fill=colours["block"])

        roads: list[object] = []
        for cell in self.cells:
            for way in Heading.EAST, Heading.SOUTH:
                if streets.has_road(maze, cell, way):
                    roads += "M", centre_of(cell), "L", centre_of(ahead(cell, way))
        plazas = [
            cell for cell, sides in self._approaches.items() if cell in tints or streets.is_in_use(sides)
        ]
        # All the kerbs first, so that the streets cover them where they meet.
        for colour, kerb in (colours["kerb"], 2), (colours["paper"], 0):
            layer = group(parent, fill=colour)
            path(layer, *roads, stroke=colour, stroke_width=STREET + 2 * kerb)
            for cell in plazas:
                square(layer, centre_of(cell), PLAZA + 2 * kerb, rx=ROUNDING + kerb)
        for cell, tint in tints.items():
            square(parent, centre_of(cell), PLAZA, rx=ROUNDING, fill=tint)

    def strokes(self, curve: Curve) -> Sequence[tuple[str, float]]:
        width = curve.width * 0.62
        return (self.colours["walk-edge"], width * 1.15), (self.colours["walk"], width)

    def mark_place(self, place: Place) -> Point:
        """A distance stands in its lane, on the dot from which its sign grows."""
        cell, arrival = place
        came = toward(Heading(arrival or 0))
        return self.layout.centre_of(cell) + _lane_end(came, -came) - came * 14

    def draw_signs(self, parent: Element, stamps: Stamps) -> None:
        """Draws every sign. Those that no road leads to lie beneath the others."""
        for cell, sides in self._approaches.items():
            for approach in sorted(sides, key=lambda approach: approach.has_way_in):
                if (approach.exits or approach.is_dead_end) and cell != self.puzzle.goal:
                    stamps.put(parent, self.layout.centre_of(cell), self._draw_sign, approach)
        self._draw_way_out(parent)

    def _draw_way_out(self, parent: Element) -> None:
        """Draws the arrow from S to the first dot of its street."""
        maze, way, colour = self.puzzle, toward(self.puzzle.heading), self.colours["start"]
        if maze.step(maze.start, "F"):
            centre = self.layout.centre_of(maze.entrance)
            start = centre + self.landmark_corners([], is_search=False)[1] * self.layout.corner
            tip = centre + way * (PITCH - 17) + _lane_end(way, -way)
            base = tip - way * 20
            path(parent, "M", start, "L", base, "l", way * 4, fill="none", stroke=colour, stroke_width=6)
            arrowhead(parent, tip, way, 20, fill=colour)

    def _draw_sign(self, parent: Element, approach: Approach) -> None:
        came = toward(approach.arrival)
        first = _lane_end(came, -came)
        if approach.is_dead_end:
            stub = "M", first - came * 14, "L", first + came * 12
            path(parent, *stub, stroke=self.colours["ink"], stroke_width=4)
            self._draw_cross(group(parent, first + came * 12))
        for way in sorted(approach.exits, key=lambda way: way not in approach.off_the_edge):
            is_usable = approach.has_way_in and way not in approach.off_the_edge
            colour, width, head = ("ink", 4, HEAD) if is_usable else ("faint", 2, HEAD * 0.7)
            left = toward(way)
            tip = _lane_end(left, left)
            _, *bend = bend_between(first, came, tip - left * (HEAD - 3), left)
            outline = "M", first - came * 14 * approach.has_way_in, "L", first, "C", *bend, "l", left * 3
            path(parent, *outline, fill="none", stroke=self.colours[colour], stroke_width=width)
            arrowhead(parent, tip, left, head, fill=self.colours[colour])
        if approach.has_way_in:
            circle(parent, first - came * 14, 5, fill=self.colours["ink"])

    def _draw_cross(self, parent: Element) -> None:
        outline = "M", -7 - 7j, "L", 7 + 7j, "M", 7 - 7j, "L", -7 + 7j
        path(parent, *outline, stroke=self.colours["dead-end"], stroke_width=4.5, stroke_linecap="round")

    def landmark_corners(self, curves: Sequence[Curve], is_search: bool) -> tuple[Point, Point]:
        maze = self.puzzle
        has_signs = any(each.exits and each.has_way_in for each in self._approaches[maze.entrance])
        beside = START_BESIDE_STREET * toward(maze.heading) / self.layout.corner
        is_crowded = has_signs or maze.entrance == maze.goal
        return 0j, beside if is_crowded else 0j

    def bead_places(self, curves: Sequence[Curve]) -> Iterator[tuple[Pass, Point]]:
        """Each step's bead stands on the street that it walks along, in a row with others in its lane."""
        by_lane = defaultdict(list)
        for curve in curves[1:]:
            by_lane[curve.stay.state].append(curve)
        for state, together in by_lane.items():
            spacing = toward(state.heading) * min(2 * BEAD, 6 * BEAD / len(together))
            for place, curve in enumerate(together):
                yield curve.stay, curve.entry + spacing * (place - (len(together) - 1) / 2)

    def draw_bead(self, parent: Element, stay: Pass) -> None:
        self._draw_step(parent, stay.step)

    def _draw_step(self, parent: Element, step: int) -> None:
        circle(parent, 0j, BEAD, fill=self.colours["track"])
        label(parent, 0j, str(step), min(18, 38 / len(str(step))), self.colours["paper"])

    def draw_goal(self, parent: Element) -> None:
        points = [rect(8.5 if point % 2 else 20, tau * (point / 10 - 1 / 4)) for point in range(10)]
        path(parent, "M", *points, "Z", fill=self.colours["target"])

    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit], clock: Clock) -> None:
        circle(parent, 0j, 18, fill=self.colours["rider"], stroke=self.colours["paper"], stroke_width=2)

    def rules(self, draw_start: Callable[[Element], None]) -> Iterator[KeyLine]:
        def draw_fork(parent: Element) -> None:
            fork = Approach(
                Heading.NORTH, (Heading.NORTH, Heading.EAST), (), has_way_in=True, is_finish=False
            )
            self._draw_sign(group(parent, -8 - 1j, 0.28), fork)

        row, column = self.puzzle.entrance
        yield KeyLine(
            lambda parent: draw_start(group(parent, scale=0.7)),
            f"Start at S, in row {row} and column {column}. Follow its arrow {self.puzzle.heading.word}.",
        )
        yield KeyLine(
            draw_fork,
            "From the dot on your street, follow a line to an arrowhead, and go on that way. Choose where "
            "a line forks, but never switch where two cross. Ignore the pale arrows.",
        )
        yield KeyLine(self._draw_cross, "A dead end, for those who come this way.")
        yield KeyLine(
            lambda parent: self.draw_goal(group(parent, scale=0.7)),
            "Reach the star in the fewest steps. You may pass an intersection more than once.",
        )

    def route_key(self) -> KeyLine:
        def draw_sample(parent: Element) -> None:
            path(parent, "M", -17, 0, "H", 17, stroke=self.colours["walk"], stroke_width=13)
            self._draw_step(group(parent, scale=0.75), 3)

        return KeyLine(draw_sample, "The route, with the number of steps so far.")


def _lane_end(direction: Point, side: Point) -> Point:
    """Where the lane that runs in a direction meets one side of a plaza, from the plaza's centre."""
    return side * PLAZA / 2 + direction * RIGHT * STREET / 4
