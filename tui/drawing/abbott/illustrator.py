"""Draws a maze as a street map, with a curved arrow for each turn that a sign allows."""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import tau
from xml.etree.ElementTree import Element

from solvers.abbott.rules import Maze
from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.puzzle import AnyVisit
from tui.drawing.abbott import streets
from tui.drawing.scene import Place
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

PITCH, PLAZA, STREET = 144, 104, 58
"""A plaza is an intersection's square, on which its signs are drawn."""
ROUNDING, HEAD, BEAD = 30, 15, 14
START = -39 + 39j
"""Where S stands on its plaza if it leaves to the east: in a back corner, where no sign runs."""


class MazeIllustrator(Illustrator[Maze]):
    layout = Layout(PITCH, junction=PLAZA, road=STREET, keeps_right=True, corner=47)
    mark_side = 28
    overhang = 20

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
        in_use = (cell for cell in self.cells if streets.is_in_use(streets.approaches(maze, cell)))
        plazas = dict.fromkeys([*in_use, *tints])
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
        """Draws the signs that a road leads to. The others bind nobody."""
        self._draw_way_out(group(parent, self.layout.centre_of(self.puzzle.entrance)))
        for cell in self.cells:
            for approach in streets.approaches(self.puzzle, cell):
                if approach.has_way_in and not approach.is_finish:
                    ways = tuple(way for way in approach.exits if way not in approach.off_the_edge)
                    stamps.put(parent, self.layout.centre_of(cell), self._draw_sign, (approach.arrival, ways))

    def _draw_way_out(self, parent: Element) -> None:
        """Draws a broad arrow from S into its lane. It lies under the signs, so that it hides none."""
        way, colour = toward(self.puzzle.heading), self.colours["start"]
        start, tip = way * START, _lane_end(way, way) + way * 12
        outline = "M", start, "C", start + way * 30, tip - way * 70, tip - way * 26
        path(parent, *outline, fill="none", stroke=colour, stroke_width=12)
        arrowhead(parent, tip, way, 28, fill=colour)

    def _draw_sign(self, parent: Element, sign: tuple[Heading, Sequence[Heading]]) -> None:
        """Draws a dot with an arrow for each way on, or with a cross if there is none."""
        (arrival, ways), ink = sign, self.colours["ink"]
        came = toward(arrival)
        first = _lane_end(came, -came)
        dot = first - came * 14
        circle(parent, dot, 5, fill=ink)
        if not ways:
            path(parent, "M", dot, "L", first + came * 12, stroke=ink, stroke_width=4)
            self._draw_cross(group(parent, first + came * 12))
        for left in map(toward, ways):
            tip = _lane_end(left, left)
            _, *bend = bend_between(first, came, tip - left * (HEAD - 3), left)
            outline = "M", dot, "L", first, "C", *bend, "l", left * 3
            path(parent, *outline, fill="none", stroke=ink, stroke_width=4)
            arrowhead(parent, tip, left, HEAD, fill=ink)

    def _draw_cross(self, parent: Element) -> None:
        outline = "M", -7 - 7j, "L", 7 + 7j, "M", 7 - 7j, "L", -7 + 7j
        path(parent, *outline, stroke=self.colours["dead-end"], stroke_width=4.5, stroke_linecap="round")

    def draw_landmarks(self, parent: Element) -> None:
        maze, centre_of = self.puzzle, self.layout.centre_of
        self._draw_goal(group(parent, centre_of(maze.goal), 1.5))
        self.draw_start(group(parent, centre_of(maze.entrance) + toward(maze.heading) * START, 1.2))

    def draw_beads(self, parent: Element) -> None:
        """Each step's bead stands on the street that it walks along, in a row with others in its lane."""
        by_lane = defaultdict(list)
        for curve in self.curves[1:]:
            by_lane[curve.stay.state].append(curve)
        for state, together in by_lane.items():
            spacing = toward(state.heading) * min(2 * BEAD, 6 * BEAD / len(together))
            for place, curve in enumerate(together):
                bead = group(parent, curve.entry + spacing * (place - (len(together) - 1) / 2))
                self._draw_step(self.clock.show(bead, curve.stay.step), curve.stay.step)

    def _draw_step(self, parent: Element, step: int) -> None:
        circle(parent, 0j, BEAD, fill=self.colours["track"])
        label(parent, 0j, str(step), min(18, 38 / len(str(step))), self.colours["paper"])

    def _draw_goal(self, parent: Element) -> None:
        points = [rect(8.5 if point % 2 else 20, tau * (point / 10 - 1 / 4)) for point in range(10)]
        path(parent, "M", *points, "Z", fill=self.colours["target"])

    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit]) -> None:
        circle(parent, 0j, 18, fill=self.colours["rider"], stroke=self.colours["paper"], stroke_width=2)

    def rules(self) -> Iterator[KeyLine]:
        fork = Heading.NORTH, (Heading.NORTH, Heading.EAST)
        row, column = self.puzzle.entrance
        yield (
            lambda parent: self.draw_start(group(parent, scale=0.8)),
            f"Start at S, in row {row} and column {column}. Follow its arrow {self.puzzle.heading.word}.",
        )
        yield (
            lambda parent: self._draw_sign(group(parent, -8 - 1j, 0.28), fork),
            "From the dot on your street, follow a line to an arrowhead, and go on that way. Choose where "
            "a line forks, but never switch where two cross.",
        )
        yield self._draw_cross, "A dead end, for those who come this way."
        yield (
            lambda parent: self._draw_goal(group(parent, scale=0.7)),
            "Reach the star in the fewest steps. You may pass an intersection more than once.",
        )

    def route_key(self) -> KeyLine:
        def draw_sample(parent: Element) -> None:
            path(parent, "M", -17, 0, "H", 17, stroke=self.colours["walk"], stroke_width=13)
            self._draw_step(group(parent, scale=0.75), 3)

        return draw_sample, "The route, with the number of steps so far."


def _lane_end(direction: Point, side: Point) -> Point:
    """Where the lane that runs in a direction meets one side of a plaza, from the plaza's centre."""
    return side * PLAZA / 2 + direction * RIGHT * STREET / 4
