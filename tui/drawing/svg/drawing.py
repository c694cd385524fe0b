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
        self.clock = clock
        self.is_search = bool(figure.search)
        self.marks = Marks(figure.search, self.layout, self.colours)
        self.route = None
        if self.scene.route and self.scene.route.depth:
            self.route = Route(illustrator, self.scene, Clock(0) if self.is_search else clock)

        self._digit = self.layout.junction * 0.32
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
        in_reach = [*filter(self.scene.in_reach, illustrator.cells())] if self.scene.in_reach else []
        tints = dict.fromkeys(in_reach, self.colours["reach"])
        tints[self.puzzle.start.cell] = self.colours["start-plate"]
        tints[self.puzzle.goal] = self.colours["target-plate"]

        def route_layer() -> Element:
            """A search shows its route only at the end."""
            return clock.show(group(sheet), clock.last if self.is_search else 0)

        self._draw_rulers(sheet)
        illustrator.draw_ground(sheet, tints)
        for cell in in_reach:
            circle(sheet, self.layout.centre_of(cell), self.layout.bead / 2, fill=self.colours["muted"])
        if route:
            route.draw_line(route_layer())
        illustrator.draw_signs(sheet, stamps)
        if route:
            route.draw_arrows(route_layer())
        self.marks.draw(sheet, stamps, clock)
        self._draw_landmarks(sheet)
        if route and not self.is_search:
            route.draw_beads(sheet)
            if clock.last:
                route.draw_rider(sheet)

    def key(self) -> Iterator[KeyLine]:
        if not self.is_search:
            yield from self.illustrator.rules(self._draw_start)
        if self.route and not self.is_search:
            yield self.illustrator.route_key()
        if self.scene.in_reach:
            yield KeyLine(self._draw_in_reach, "All that can be reached from the start.")
        yield from self.marks.key()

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
        """Each moves to a corner of its cell if something else needs the middle."""
        start, goal, side = self.puzzle.start.cell, self.puzzle.goal, self.layout.junction
        corner = self.layout.landmark_corner
        for cell, draw, aside in (
            (goal, self.illustrator.draw_goal, complex(corner, -corner)),
            (start, self._draw_start, complex(-corner, -corner)),
        ):
            centre = self.layout.centre_of(cell)
            if self.is_search or (self.route and cell in self.scene.trail) or (cell == start == goal):
                draw(group(parent, centre + aside, side / 100))
            else:
                draw(group(parent, centre, side / 54))

    def _draw_start(self, parent: Element) -> None:
        way, colour = toward(self.puzzle.start.heading), self.colours["start"]
        arrowhead(parent, way * 26, way, 10, fill=colour)
        circle(parent, 0j, 15, fill=colour)
        label(parent, 0j, "S", 20, self.colours["paper"])

    def _draw_in_reach(self, parent: Element) -> None:
        square(parent, 0j, 26, fill=self.colours["reach"])
        circle(parent, 0j, 3, fill=self.colours["muted"])
