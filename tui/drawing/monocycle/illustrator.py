"""Draws a board as vectors."""

import re
from cmath import rect
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from math import tau
from typing import cast
from xml.etree.ElementTree import Element

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyVisit
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.curves import Curve, Layout
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.shapes import Point, add, arrowhead, circle, group, label, path, square, toward
from tui.drawing.trail import Pass

SIDE = 56
WHEEL, BEAD = 20, 10.5
CORNERS = -1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j
SECTOR = tau / len(COLOURS)
PLACES_FOR_A_BEAD = 0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95
"""The places to try, as shares of the way through a square, the best first."""
MOST_PASSES_AVOIDED = 8
"""A bead avoids only a square's latest passes: among more, no place is clear anyway."""


class BoardIllustrator(Illustrator[Board]):
    layout = Layout(pitch=SIDE, junction=50, road=46, keeps_right=False, corner=18)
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
            arrowhead(parent, curve.exit + way * 5, way, min(10, curve.width), fill=self.colours["track"])

    def landmark_corners(self, curves: Sequence[Curve], is_search: bool) -> tuple[Point, Point]:
        def corner_of(cell: Cell) -> Point:
            here = [each for each in curves if each.stay.state.cell == cell]
            centre = self.layout.centre_of(cell)
            taken = [curve.at(tenth / 10) - centre for curve in here for tenth in range(11)]
            if not taken:
                return CORNERS[0] * is_search
            return max(CORNERS, key=lambda corner: min(abs(corner * self.layout.corner - at) for at in taken))

        return corner_of(self.puzzle.goal), corner_of(self.puzzle.start.cell)

    def bead_places(self, curves: Sequence[Curve]) -> Iterator[tuple[Pass, Point]]:
        by_square = defaultdict(list)
        for curve in curves:
            by_square[curve.stay.state.cell].append(curve)
        for together in by_square.values():
            beads: list[Point] = []
            for curve in sorted(together, key=lambda curve: not curve.is_an_end):
                beads.append(_clearest_place(curve, together, beads))
                yield curve.stay, beads[-1]

    def draw_bead(self, parent: Element, stay: Pass) -> None:
        self._draw_colour(parent, cast("BoardState", stay.state).colour)

    def _draw_colour(self, parent: Element, colour: Colour) -> None:
        fill, ink = self.colours[colour.word], self.colours["ink"]
        ring = 2 if colour == Colour.GREEN else 1
        circle(parent, 0j, BEAD, fill=fill, stroke=ink, stroke_width=ring)
        label(parent, 0j, colour.letter, 14, self.colours[f"on-{colour.word}"])

    def draw_goal(self, parent: Element) -> None:
        square(parent, 0j, 30, rx=5, fill=self.colours["target"])
        label(parent, 0j, "T", 20, self.colours["paper"])

    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit], clock: Clock) -> None:
        """Draws the wheel from the side, so the colour at its bottom is the one on the ground."""
        angles = accumulate(360 // len(COLOURS) * (visit.move == "F") for visit in ride)
        self._draw_wheel(clock.transform(group(parent), "rotate", list(enumerate(angles))))

    def _draw_wheel(self, parent: Element) -> None:
        ink = self.colours["ink"]
        for colour in COLOURS:
            middle = tau / 4 - colour * SECTOR
            first, last = rect(WHEEL, middle - SECTOR / 2), rect(WHEEL, middle + SECTOR / 2)
            outline = "M", 0j, "L", first, "A", WHEEL, WHEEL, 0, 0, 1, last, "Z"
            path(parent, *outline, fill=self.colours[colour.word], stroke=ink, stroke_width=0.7)
            label(parent, rect(WHEEL * 0.6, middle), colour.letter, 10, self.colours[f"on-{colour.word}"])
        circle(parent, 0j, WHEEL, fill="none", stroke=ink, stroke_width=2.5)

    def rules(self, draw_start: Callable[[Element], None]) -> Iterator[KeyLine]:
        yield KeyLine(
            lambda parent: draw_start(group(parent, 3j, 0.75)),
            "Start on S, facing north (up), with green on the ground. "
            "In one second, roll one square ahead or turn a quarter on the spot.",
        )
        yield KeyLine(
            lambda parent: self._draw_wheel(group(parent, scale=0.85)),
            "Each roll brings the next colour down: green G, black K, red R, blue B, white W, "
            "and green again. A turn does not.",
        )
        yield KeyLine(
            lambda parent: self.draw_goal(group(parent, scale=0.75)),
            "Reach T with green on the ground, in the least time. Dark squares are walls.",
        )

    def route_key(self) -> KeyLine:
        def draw_sample(parent: Element) -> None:
            path(parent, "M", -17, 0, "H", 12, stroke=self.colours["track"], stroke_width=3)
            arrowhead(parent, 20 + 0j, 1, 9, fill=self.colours["track"])
            self._draw_colour(group(parent, -3 + 0j), Colour.GREEN)

        words = "The route, with the colour on the ground. A bend is a turn, and a U is two."
        return KeyLine(draw_sample, words)


def _clearest_place(curve: Curve, curves: Sequence[Curve], beads: Sequence[Point]) -> Point:
    """The place for a bead: clear of its square's other beads and, if it can be, of its other lines."""
    if curve.is_an_end:
        return curve.at(curve.rest)
    curves, beads = curves[-MOST_PASSES_AVOIDED:], beads[-MOST_PASSES_AVOIDED:]
    lines = [other.at(tenth / 10) for other in curves if other is not curve for tenth in range(11)]

    def crowding(place: Point) -> float:
        on_beads = sum(max(0, 2 * BEAD + 1 - abs(place - bead)) for bead in beads)
        return 4 * on_beads + max([0, *(BEAD + 3 - abs(place - point) for point in lines)])

    return min(map(curve.at, PLACES_FOR_A_BEAD), key=crowding)
