"""Draws a board as vectors."""

from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from math import tau
from typing import cast
from xml.etree.ElementTree import Element

from solvers.core.geometry import Cell
from solvers.core.puzzle import AnyVisit
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.svg.clock import Clock
from tui.drawing.svg.curves import Curve, Layout
from tui.drawing.svg.illustrator import Illustrator, KeyLine
from tui.drawing.svg.shapes import Point, add, arrowhead, circle, group, label, path, square
from tui.drawing.trail import Pass

SIDE = 56
WHEEL = 20
SECTOR = tau / len(COLOURS)


class BoardIllustrator(Illustrator[Board]):
    layout = Layout(pitch=SIDE, junction=50, road=46, keeps_right=False, bead=9, landmark_corner=20)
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
            x = 0
            for letter, run in groupby(letters):
                length = len(list(run)) * SIDE
                if letter == "#":
                    yield "M", x, row * SIDE, "h", length, "v", SIDE, "h", -length, "z"
                x += length

    def strokes(self, curve: Curve) -> Sequence[tuple[str, float]]:
        width = min(3, curve.width / 3)
        return (self.colours["paper"], width * 2.4), (self.colours["track"], width)

    def arrow_tip(self, curve: Curve, direction: Point) -> Point:
        return curve.exit + direction * 5

    def draw_bead(self, parent: Element, stay: Pass) -> None:
        self._draw_colour(parent, cast("BoardState", stay.state).colour)

    def _draw_colour(self, parent: Element, colour: Colour) -> None:
        fill, ink = self.colours[colour.word], self.colours["ink"]
        ring = 2 if colour == Colour.GREEN else 1
        circle(parent, 0j, self.layout.bead, fill=fill, stroke=ink, stroke_width=ring)
        label(parent, 0j, colour.letter, 11.5, self.colours[f"on-{colour.word}"])

    def draw_goal(self, parent: Element) -> None:
        square(parent, 0j, 30, rx=5, fill=self.colours["target"])
        label(parent, 0j, "T", 20, self.colours["paper"])

    def draw_rider(self, parent: Element, ride: Sequence[AnyVisit], clock: Clock) -> None:
        """The wheel is seen from the side, so the colour at its bottom is the one on the ground."""
        angles = accumulate(360 // len(COLOURS) * (visit.move == "F") for visit in ride)
        self._draw_wheel(clock.transform(group(parent), "rotate", list(enumerate(angles))))

    def _draw_wheel(self, parent: Element) -> None:
        for colour in COLOURS:
            middle = tau / 4 - colour * SECTOR
            first, last = rect(WHEEL, middle - SECTOR / 2), rect(WHEEL, middle + SECTOR / 2)
            outline = "M", 0j, "L", first, "A", WHEEL, WHEEL, 0, 0, 1, last, "Z"
            path(
                parent, *outline, fill=self.colours[colour.word], stroke=self.colours["ink"], stroke_width=0.7
            )
            label(parent, rect(WHEEL * 0.6, middle), colour.letter, 10, self.colours[f"on-{colour.word}"])
        circle(parent, 0j, WHEEL, fill="none", stroke=self.colours["ink"], stroke_width=2.5)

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
            arrowhead(parent, 20, 1, 10, fill=self.colours["track"])
            self._draw_colour(group(parent, -3 + 0j), Colour.GREEN)

        return KeyLine(
            draw_sample, "The route, with the colour on the ground. A bend is a turn, and a U is two."
        )
