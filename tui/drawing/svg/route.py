"""Draws a route, and in an animation the rider who leaves it behind."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element

from solvers.core.geometry import Heading
from solvers.core.puzzle import AnyVisit
from tui.drawing.scene import Scene
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.curves import Curve, curves_of
from tui.drawing.svg.illustrator import Illustrator
from tui.drawing.svg.shapes import Point, arrowhead, group, path, toward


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
        """A ride that has not reached the goal ends in a pointer, for its heading."""
        if not self.illustrator.puzzle.is_goal(self.end.state):
            way, colour = toward(self.end.state.heading), self.colours["rider"]
            pointer = arrowhead(parent, self.curves[-1].exit + way * 23, way, 18, fill=colour)
            self.clock.show(pointer, self.end.depth)
        for stay, place in self.illustrator.bead_places(self.curves):
            self.illustrator.draw_bead(self.clock.show(group(parent, place), stay.step), stay)

    def draw_rider(self, parent: Element) -> None:
        """It leaves a little after the ride is over, so that the last frame hides nothing."""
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
    """In degrees that add up, so that the rider never turns the long way round."""
    bearing = 90 * ride[0].state.heading
    frames: list[tuple[float, int]] = [(0, bearing)]
    for before, after in pairwise(ride):
        if quarters := (after.state.heading - before.state.heading + 1) % 4 - 1:
            frames += (before.depth, bearing), (before.depth + 0.5, bearing + 90 * quarters)
            bearing += 90 * quarters
    return frames
