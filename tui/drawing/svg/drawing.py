"""Draws a puzzle with its rulers, and lays a scene over it."""

from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from tui.drawing.svg.clock import Clock
from tui.drawing.svg.figure import Figure
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.marks import Marks
from tui.drawing.svg.route import Route
from tui.drawing.svg.shapes import Stamps, arrowhead, circle, group, label, square, text, toward


class Drawing:
    def __init__(self, illustrator: Illustrator[Any], figure: Figure, clock: Clock) -> None:
        self.illustrator = illustrator
        self.puzzle, self.layout, self.colours = illustrator.puzzle, illustrator.layout, illustrator.colours
        self.scene = figure.scene
        self.legend = figure.legend
        self.clock = clock
        self.is_search = bool(figure.search)
        self.marks = Marks(figure.search, illustrator)
        self.route = None
        if self.scene.route and self.scene.route.depth:
            self.route = Route(illustrator, self.scene, Clock(0) if self.is_search else clock)

        self._digit = min(24, self.layout.junction * 0.3)
        """The size of the rulers' numbers."""
        ruler = complex(0.6 + 0.64 * len(str(self.puzzle.rows)), 1.6) * self._digit
        overhang = (1 + 1j) * illustrator.overhang
        self._origin = ruler + overhang
        self.size = (
            self._origin + complex(self.puzzle.columns, self.puzzle.rows) * self.layout.pitch + overhang
        )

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
        self.marks.draw(sheet, stamps, clock)
        illustrator.draw_signs(sheet, stamps)
        self._draw_landmarks(sheet)
        if route and not self.is_search:
            route.draw_beads(sheet)
            if clock.last:
                route.draw_rider(sheet)

    def key(self) -> Iterator[KeyLine]:
        if self.is_search:
            yield from self.marks.key(self.legend)
            return
        yield from self.illustrator.rules(self._draw_start)
        if self.route:
            yield self.illustrator.route_key()
        if self.scene.in_reach:
            yield KeyLine(self._draw_in_reach, "All that can be reached from the start.")

    def _draw_rulers(self, parent: Element) -> None:
        rulers, size = group(parent, fill=self.colours["muted"]), self._digit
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
