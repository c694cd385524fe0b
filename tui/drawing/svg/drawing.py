"""Draws a puzzle with its rulers, and lays a scene over it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

from solvers.core.geometry import Heading
from solvers.core.puzzle import AnyVisit
from tui.drawing.scene import Scene
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.curves import Curve, curves_of
from tui.drawing.svg.figure import Figure
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.marks import Marks
from tui.drawing.svg.shapes import Point, Stamps, arrowhead, circle, group, label, path, square, text, toward


class Drawing:
    def __init__(self, illustrator: Illustrator[Any], figure: Figure, clock: Clock) -> None:
        self.illustrator = illustrator
        self.puzzle, self.layout, self.colours = illustrator.puzzle, illustrator.layout, illustrator.colours
        self.scene = figure.scene
        self.clock = clock
        self.is_search = bool(figure.search)
        self.marks = Marks(figure.search, illustrator)
        self.route = None
        if self.scene.route and self.scene.route.depth:
            self.route = Route(illustrator, self.scene, Clock(0) if self.is_search else clock)

        self._ruler_font_size = min(24, self.layout.junction * 0.3)
        ruler = complex(0.6 + 0.64 * len(str(self.puzzle.rows)), 1.6) * self._ruler_font_size
        overhang = (1 + 1j) * illustrator.overhang
        self._origin = ruler + overhang
        cells = complex(self.puzzle.columns, self.puzzle.rows) * self.layout.pitch
        self.size = self._origin + cells + overhang

    def draw(self, parent: Element) -> None:
        illustrator, route, clock = self.illustrator, self.route, self.clock
        stamps, sheet = Stamps(parent), group(parent, self._origin)
        in_reach = [*filter(self.scene.in_reach, illustrator.cells)] if self.scene.in_reach else []
        tints = dict.fromkeys(in_reach, self.colours["reach"])
        tints[self.puzzle.start.cell] = self.colours["start-plate"]
        tints[self.puzzle.goal] = self.colours["target-plate"]

        self._draw_rulers(sheet)
        illustrator.draw_ground(sheet, tints)
        for cell in in_reach:
            corner = self.layout.centre_of(cell) + (1 + 1j) * self.layout.corner
            circle(sheet, corner, 4, fill=self.colours["ink"])
        if route:  # a search shows its route only at the end
            route.draw_line(clock.show(group(sheet), clock.last if self.is_search else 0))
        illustrator.draw_signs(sheet, stamps)
        self.marks.draw(sheet, stamps, clock)
        self._draw_landmarks(sheet)
        if route and not self.is_search:
            route.draw_beads(sheet)
            if clock.last:
                route.draw_rider(sheet)

    def key(self) -> Iterator[KeyLine]:
        if self.is_search:
            yield from self.marks.key()
            return
        yield from self.illustrator.rules(self._draw_start)
        if self.route:
            yield self.illustrator.route_key()
        if self.scene.in_reach:
            yield KeyLine(self._draw_in_reach, "All that can be reached from the start.")

    def _draw_rulers(self, parent: Element) -> None:
        rulers, size = group(parent, fill=self.colours["muted"]), self._ruler_font_size
        edge = -self.illustrator.overhang
        for row in range(1, self.puzzle.rows + 1):
            y = self.layout.centre_of((row, 1)).imag
            text(rulers, complex(edge - size * 0.6, y), str(row), size, text_anchor="end")
        for column in range(1, self.puzzle.columns + 1):
            x = self.layout.centre_of((1, column)).real
            text(rulers, complex(x, edge - size * 0.9), str(column), size, text_anchor="middle")

    def _draw_landmarks(self, parent: Element) -> None:
        curves, size = self.route.curves if self.route else (), self.layout.junction
        goal_corner, start_corner = self.illustrator.landmark_corners(curves, self.is_search)
        for cell, draw, corner in (
            (self.puzzle.goal, self.illustrator.draw_goal, goal_corner),
            (self.puzzle.start.cell, self._draw_start, start_corner),
        ):
            place = self.layout.centre_of(cell) + corner * self.layout.corner
            draw(group(parent, place, size / 88 if corner else size / 68))

    def _draw_start(self, parent: Element) -> None:
        way, colour = toward(self.puzzle.start.heading), self.colours["start"]
        arrowhead(parent, way * 26, way, 10, fill=colour)
        circle(parent, 0j, 15, fill=colour)
        label(parent, 0j, "S", 20, self.colours["paper"])

    def _draw_in_reach(self, parent: Element) -> None:
        square(parent, 0j, 26, fill=self.colours["reach"])
        circle(parent, 7 + 7j, 2.5, fill=self.colours["ink"])


class Route:
    def __init__(self, illustrator: Illustrator[Any], scene: Scene, clock: Clock) -> None:
        assert scene.route
        self.illustrator = illustrator
        self.colours = illustrator.colours
        self.clock = clock
        self.end = scene.route
        self.curves = curves_of(scene.trail, illustrator.layout)
        departures = [curve.stay.step - 1 for curve in self.curves[1:]] + [self.end.depth]
        self._timed = list(zip(self.curves, departures, strict=True))
        """Each curve, with the step at which its turns on the spot are over."""

    def draw_line(self, parent: Element) -> None:
        lines, directions = group(parent, fill="none"), group(parent)
        for curve, departure in self._timed:
            step = curve.stay.step
            shares = (step - 0.5, 0), (step, curve.rest), (departure, curve.rest), (departure + 0.5, 1)
            piece = group(lines)
            self.clock.change(piece, "stroke-dasharray", [(at, f"{share} 2") for at, share in shares])
            for colour, width in self.illustrator.strokes(curve):
                path(piece, *curve.outline, stroke=colour, stroke_width=width, pathLength=1)
            self.illustrator.draw_direction(self.clock.show(group(directions), departure + 0.5), curve)

    def draw_beads(self, parent: Element) -> None:
        """Draws each pass's bead, and the rider's heading if the ride has not reached the goal."""
        if not self.illustrator.puzzle.is_goal(self.end.state):
            way, colour = toward(self.end.state.heading), self.colours["rider"]
            pointer = arrowhead(parent, self.curves[-1].exit + way * 23, way, 18, fill=colour)
            self.clock.show(pointer, self.end.depth)
        for stay, place in self.illustrator.bead_places(self.curves):
            self.illustrator.draw_bead(self.clock.show(group(parent, place), stay.step), stay)

    def draw_rider(self, parent: Element) -> None:
        """Draws the moving rider. It vanishes after the ride, so that the last frame hides nothing."""
        ride, clock = self.end.path(), self.clock
        stops = [stop for curve, departure in self._timed for stop in self._stops(curve, departure)]
        rider = clock.transform(clock.show(group(parent), 0, clock.rested), "translate", stops)
        nose, north = clock.transform(group(rider), "rotate", _bearings(ride)), toward(Heading.NORTH)
        arrowhead(nose, north * 36, north, 22, fill=self.colours["rider"], stroke=self.colours["paper"])
        self.illustrator.draw_rider(rider, ride, clock)

    def _stops(self, curve: Curve, departure: int) -> list[tuple[float, Point]]:
        layout, step, rest = self.illustrator.layout, curve.stay.step, curve.at(curve.rest)
        bending = layout.junction / layout.pitch / 2
        arriving = [(step - bending, curve.bend[0])] * (curve.stay.came is not None)
        leaving = [(departure + bending, curve.bend[-1])] * (curve.stay.left is not None)
        return [*arriving, (step, rest), (departure, rest), *leaving]


def _bearings(ride: Sequence[AnyVisit]) -> list[tuple[float, int]]:
    """The rider's headings, in degrees that add up, so that it never turns the long way round."""
    bearing = 90 * ride[0].state.heading
    frames: list[tuple[float, int]] = [(0, bearing)]
    for before, after in pairwise(ride):
        if quarters := (after.state.heading - before.state.heading + 1) % 4 - 1:
            frames += (before.depth, bearing), (before.depth + 0.5, bearing + 90 * quarters)
            bearing += 90 * quarters
    return frames
