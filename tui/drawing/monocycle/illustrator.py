"""Draws a board as vectors."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from solvers.core.geometry import Cell, ahead
from solvers.core.puzzle import AnyVisit
from solvers.monocycle.rules import Board, BoardState, Colour
from tui.drawing.monocycle import vehicle
from tui.drawing.monocycle.painter import colours_ahead
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.vector.illustrator import Illustrator, KeyLine, Leg, start_badge
from tui.drawing.vector.lanes import Stretch, arrow, line, stretch
from tui.drawing.vector.marks import mark_shape
from tui.drawing.vector.shapes import PITCH, RIGHT, Point, Shape, Stamp, shape, toward
from tui.drawing.vector.svg import arrowhead, circle, group, label, square, stroke

GATE = 28
"""How far from a square's centre a line begins to bend."""
LANE_GAP, ROAD = 36, 84
"""The distance between two lanes from one square to the next, and the width that many must share."""
MOST_LANES = 6
"""In each direction. Any more could not be told apart, and each move would shift them all."""
CORNER = -35 - 35j
PORTRAIT_POSES = 3

WALL = shape(PITCH / 2 + 1, square(PITCH + 0.6, fill="wall"))  # they overlap, or a viewer shows seams
START = shape(48, arrowhead(-47j, -1j, 18, fill="start"), start_badge(28).svg)


class BoardIllustrator(Illustrator[Board]):
    full_scale = 0.6

    def ground(self, layer: int | None) -> Iterator[Stamp]:
        board, floor = self.puzzle, self.plate("ground")
        yield from (self.stamp(cell, floor, layer=layer) for cell in self.cells if board.is_free(cell))
        yield from (self.stamp(cell, WALL, layer=layer) for cell in self.cells if not board.is_free(cell))
        across, down = self.extent.real + 0j, self.extent.imag * 1j
        for start, side in (0, across), (0, down), (down, across), (across, down):
            yield Stamp(self.corners[layer] + start, line((0j, side), "wall", 2 * self.pixel))

    def plate(self, colour: str) -> Shape:
        """A square, less one pixel for the grid."""
        floor = group(square(PITCH - self.pixel, fill=colour), at=(1 + 1j) * self.pixel / 2)
        return shape(PITCH / 2, floor, circle(-CORNER, 6, fill="ink") if colour == "reach" else "")

    def overlay(self, scene: Scene, marks: list[Stamp]) -> Iterator[Stamp]:
        rolls, is_told = list(self._stretches(scene)), self.is_told(scene)
        yield self.stamp(self.puzzle.start.cell, self.plate("start-plate"))
        yield from self.on_each_layer(self.puzzle.goal, self.plate("target-plate"))
        if not self.layers:  # between five boards the route hops
            yield from (self.trail_line(*roll, max(7, 1.6 * self.pixel), is_told) for roll in rolls)
        yield from marks
        ridden = [(leg, points) for leg, points in rolls if leg.share == 1]
        yield from (self._direction(*roll) for roll in ridden)
        if not scene.mark:
            yield from self._colours_left(ridden, has_letters=is_told and self.scale >= 0.4)
        yield from self.landmarks(scene)
        if scene.rider:
            yield from self._lookout(cast("BoardState", scene.rider), scene.hint)

    def landmarks(self, scene: Scene) -> Iterator[Stamp]:
        """S and T. Each shrinks into a corner where a number or the rider needs the middle."""
        small, target = max(17, 5 * self.pixel), _target(max(30, 7 * self.pixel))
        ends = (self.puzzle.start.cell, START, start_badge(small)), (self.puzzle.goal, target, _target(small))
        for cell, large, badge in ends:
            is_busy = scene.mark or cell in scene.trail or (scene.rider and scene.rider.cell == cell)
            yield Stamp(self.centre_of(cell) + CORNER, badge) if is_busy else self.stamp(cell, large)

    def mark(self, place: Place, mark: Mark) -> Stamp:
        return Stamp(self.centre_of(*place), mark_shape(mark, 72 if self.scale > 0.4 else 88, self.scale))

    def rider(self, visit: AnyVisit, share: float) -> list[Stamp]:
        at = self.centre_of(visit.state.cell)
        if visit.parent:
            at += (self.centre_of(visit.parent.state.cell) - at) * (1 - share)
        radius = max(38, 9.5 * self.pixel)
        return vehicle.on_the_board(at, vehicle.Pose.of(visit, share), radius, has_letters=self.scale >= 0.55)

    def portrait(self, visit: AnyVisit, share: float) -> list[Stamp]:
        """It is large, and so costly to send, and therefore moves in a few jumps."""
        return vehicle.portrait(vehicle.Pose.of(visit, int(share * PORTRAIT_POSES) / PORTRAIT_POSES))

    def rules(self) -> Iterator[KeyLine]:
        yield (
            group(START.svg, at=10j, scale=1.1),
            "Start on S, facing north (up), with green on the ground. "
            "In one second, roll one square ahead or turn a quarter on the spot.",
        )
        yield (
            vehicle.wheel(50, has_letters=True).svg,
            "Each roll brings the next colour down: green G, black K, red R, blue B, white W, "
            "and green again. A turn does not.",
        )
        yield _target(32).svg, "Reach T with green on the ground, in the least time. Grey squares are walls."

    def route_key(self, is_told: bool) -> KeyLine:
        sample = stroke((-45, 30), "trail", 9) + arrowhead(55 + 0j, 1, 28, fill="trail")
        words = "with the colour on the ground" if is_told else "with a dot where green came down"
        bead = _bead(Colour.GREEN, 28, has_letter=is_told).svg
        return sample + bead, f"The route, {words}. A bend is a turn, and a U is two."

    def _stretches(self, scene: Scene) -> Iterator[tuple[Leg, Stretch]]:
        """Each roll of the trail. Those that join the same two squares lie side by side."""
        legs = self.legs(scene)
        crossings = Counter((leg.before.cell, leg.after.cell) for leg in legs)
        made = Counter[tuple[Cell, Cell]]()
        came, gate = 0j, None
        for leg in legs:
            crossing, left = (leg.before.cell, leg.after.cell), toward(leg.after.heading)
            ours, oncoming = min(crossings[crossing], MOST_LANES), min(crossings[crossing[::-1]], MOST_LANES)
            lane = (oncoming - ours + 1) / 2 + made[crossing] % MOST_LANES
            aside = left * RIGHT * lane * min(LANE_GAP, ROAD / (ours + oncoming))
            made[crossing] += 1
            first, end = aside if gate is None else gate, left * (PITCH - GATE) + aside
            yield leg, stretch(first, came, left * GATE + aside, left, end)
            came, gate = left, end - left * PITCH

    def _direction(self, leg: Leg, points: Stretch) -> Stamp:
        """An arrowhead where a roll leaves its square, on the board of the colour that was down."""
        way, length = toward(leg.after.heading), max(30 if self.layers else 22, 6 * self.pixel)
        along = way * PITCH / 2 if self.layers else points[-1] - way * (PITCH / 2 - GATE)
        at = self.centre_of(leg.before.cell, leg.before.colour) + along
        return Stamp(at, arrow(way, length, "ink" if self.layers else leg.colour), leg.step)

    def _colours_left(self, rolls: list[tuple[Leg, Stretch]], has_letters: bool) -> Iterator[Stamp]:
        """The colour that each roll brought down or, with no letters, only the greens."""
        radius = 17 if has_letters else max(12, 3 * self.pixel)
        passes = Counter(leg.after.cell for leg, _ in rolls)
        for index, (leg, points) in enumerate(rolls, 1):
            cell, heading, colour = leg.after
            if has_letters or colour == Colour.GREEN:
                place = points[-1] - toward(heading) * PITCH
                if index < len(rolls):  # where passes share a square, it lies before their lanes meet
                    _, onward = rolls[index]
                    place = onward[2 if passes[cell] > 1 else (len(onward) - 1) // 2]
                yield Stamp(self.centre_of(cell) + place, _bead(colour, radius, has_letters), leg.step)

    def _lookout(self, rider: BoardState, hint: str | None) -> Iterator[Stamp]:
        """The colours that would come down straight ahead, and the hint."""
        for cell, colour in colours_ahead(self.puzzle, rider).items():
            yield Stamp(self.centre_of(cell) - CORNER, _bead(colour, max(10, 2.5 * self.pixel), False))
        if hint:
            way = rider.heading.after(hint)
            yield self.stamp(ahead(rider.cell, way), _hint(toward(way), hint, max(1, 0.2 * self.pixel)))


def _target(half: float) -> Shape:
    return shape(half, square(2 * half, rx=half / 3, fill="target"), label(0j, "T", half * 1.5, "paper"))


@lru_cache(maxsize=256)
def _bead(colour: Colour, radius: float, has_letter: bool) -> Shape:
    ring = radius / (5 if colour == Colour.GREEN and has_letter else 9)
    letter = label(0j, colour.letter, radius * 1.3, vehicle.ink_on(colour)) if has_letter else ""
    return shape(radius + ring, circle(0j, radius, fill=colour.word, stroke="ink", stroke_width=ring), letter)


def _hint(way: Point, move: str, size: float) -> Shape:
    """An arrow for the square that the rider should face. For a turn it bends, as the rider stays put."""
    came = {"F": way, "L": way * RIGHT, "R": way / RIGHT}[move]
    shaft = stretch(-way * 30 - (came * 34 if move != "F" else 0), came, 0j, way, way * 8)
    head = arrowhead(way * 40, way, 38, fill="hint")
    return shape(55 * size, group(stroke(shaft, "hint", 15), head, scale=size))
