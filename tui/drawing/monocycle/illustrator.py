"""Draws a board as vectors."""

import re
from cmath import rect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import tau
from typing import cast
from xml.etree.ElementTree import Element

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyVisit
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.svg.curves import Curve, Layout
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.shapes import add, arrowhead, circle, group, label, path, square, toward

SIDE = 56
WHEEL, BEAD = 20, 10.5
SECTOR = tau / len(COLOURS)
JUST_INSIDE = 0.16
"""Where passes share a square, each has its bead this far along it, where the lanes are still apart."""


class BoardIllustrator(Illustrator[Board]):
    layout = Layout(pitch=SIDE, junction=50, road=46, keeps_right=False, corner=19)
    mark_side = 38
    overhang = 2

    def draw_ground(self, parent: Element, tints: dict[Cell, str]) -> None:
        board, colours = self.puzzle, self.colours
        width, height = board.columns * SIDE, board.rows * SIDE
        for cell, tint in tints.items():
            square(parent, self.layout.centre_of(cell), SIDE, fill=tint)
        if walls := [part for wall in self._walls() for part in wall]:
            path(parent, *walls, fill=colours["wall"])
        across = [part for y in range(0, height, SIDE) for part in ("M", 0, y, "h", width)]
        down = [part for x in range(0, width, SIDE) for part in ("M", x, 0, "v", height)]
        path(parent, *across, *down, stroke=colours["grid"], fill="none")
        add(parent, "rect", width=width, height=height, fill="none", stroke=colours["ink"], stroke_width=3)

    def _walls(self) -> Iterator[tuple[object, ...]]:
        """The outline of each run of walls in a row."""
        for row, letters in enumerate(self.puzzle.plan.split("\n")):
            for run in re.finditer("#+", letters):
                length = len(run[0]) * SIDE
                yield "M", run.start() * SIDE, row * SIDE, "h", length, "v", SIDE, "h", -length, "z"

    def strokes(self, curve: Curve) -> Sequence[tuple[str, float]]:
        width = min(3, curve.width / 3)
        return (self.colours["paper"], width * 2.4), (self.colours["track"], width)

    def draw_direction(self, parent: Element, curve: Curve) -> None:
        if curve.stay.left is not None:
            way = toward(curve.stay.left)
            arrowhead(parent, curve.exit, way, min(10, curve.width), fill=self.colours["track"])

    def draw_landmarks(self, parent: Element) -> None:
        """A badge shrinks into a corner where a number or the route needs the middle."""
        for cell, draw in (self.puzzle.goal, self._draw_goal), (self.puzzle.start.cell, self.draw_start):
            centre = self.layout.centre_of(cell)
            if self.search or (self.curves and cell in self.scene.trail):
                draw(group(parent, centre - (1 + 1j) * self.layout.corner, 0.55))
            else:
                draw(group(parent, centre, 0.75))

    def draw_start(self, parent: Element) -> None:
        arrowhead(parent, -26j, -1j, 10, fill=self.colours["start"])
        super().draw_start(parent)

    def draw_beads(self, parent: Element) -> None:
        for curve in self.curves:
            state = cast("BoardState", curve.stay.state)
            is_shared = len(self.scene.trail[state.cell]) > 1
            bead = group(parent, curve.at(JUST_INSIDE if is_shared and 0 < curve.rest < 1 else curve.rest))
            self._draw_colour(self.clock.show(bead, curve.stay.step), state.colour)

    def _draw_colour(self, parent: Element, colour: Colour) -> None:
        fill, ink = self.colours[colour.word], self.colours["ink"]
        ring = 2 if colour == Colour.GREEN else 1
        circle(parent, 0j, BEAD, fill=fill, stroke=ink, stroke_width=ring)
        label(parent, 0j, colour.letter, 14, self.colours[f"on-{colour.word}"])

    def _draw_goal(self, parent: Element) -> None:
        square(parent, 0j, 30, rx=5, fill=self.colours["target"])
        label(parent, 0j, "T", 20, self.colours["paper"])

    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit]) -> None:
        """Draws the wheel from the side, so the colour at its bottom is the one on the ground."""
        angles = accumulate(360 // len(COLOURS) * (visit.move == "F") for visit in ride)
        self._draw_wheel(self.clock.transform(group(parent), "rotate", list(enumerate(angles))))

    def _draw_wheel(self, parent: Element) -> None:
        ink = self.colours["ink"]
        for colour in COLOURS:
            middle = tau / 4 - colour * SECTOR
            first, last = rect(WHEEL, middle - SECTOR / 2), rect(WHEEL, middle + SECTOR / 2)
            outline = "M", 0j, "L", first, "A", WHEEL, WHEEL, 0, 0, 1, last, "Z"
            path(parent, *outline, fill=self.colours[colour.word], stroke=ink, stroke_width=0.7)
            label(parent, rect(WHEEL * 0.6, middle), colour.letter, 10, self.colours[f"on-{colour.word}"])
        circle(parent, 0j, WHEEL, fill="none", stroke=ink, stroke_width=2.5)

    def rules(self) -> Iterator[KeyLine]:
        yield (
            lambda parent: self.draw_start(group(parent, 3j, 0.75)),
            "Start on S, facing north (up), with green on the ground. "
            "In one second, roll one square ahead or turn a quarter on the spot.",
        )
        yield (
            lambda parent: self._draw_wheel(group(parent, scale=0.85)),
            "Each roll brings the next colour down: green G, black K, red R, blue B, white W, "
            "and green again. A turn does not.",
        )
        yield (
            lambda parent: self._draw_goal(group(parent, scale=0.75)),
            "Reach T with green on the ground, in the least time. Dark squares are walls.",
        )

    def route_key(self) -> KeyLine:
        def draw_sample(parent: Element) -> None:
            path(parent, "M", -17, 0, "H", 12, stroke=self.colours["track"], stroke_width=3)
            arrowhead(parent, 20 + 0j, 1, 9, fill=self.colours["track"])
            self._draw_colour(group(parent, -3 + 0j), Colour.GREEN)

        return draw_sample, "The route, with the colour on the ground. A bend is a turn, and a U is two."
