"""Draws a maze as a street map. Each lane runs on through the intersection, and forks as its sign allows."""

from cmath import rect
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from math import tau
from typing import cast

from solvers.abbott.rules import Maze, MazeState
from solvers.core.geometry import HEADINGS, Cell, Heading, ahead, all_cells
from solvers.core.puzzle import AnyVisit, State
from tui.drawing.abbott import streets
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.vector.illustrator import Illustrator, KeyLine, Leg, start_badge
from tui.drawing.vector.lanes import Stretch, arrow, bearing, line, part_of, stretch
from tui.drawing.vector.marks import mark_shape
from tui.drawing.vector.shapes import PITCH, RIGHT, Point, Shape, Stamp, shape, toward
from tui.drawing.vector.svg import circle, group, label, path, square, stroke

GATE = -38 + 11j
"""Where an eastbound lane enters an intersection, from its centre. Here it forks, and the walker waits."""
START = 27 + 36j
"""Where S stands if it leaves to the east: in a corner, from which it joins its lane and crosses no other."""
LANE, TRAIL, BOLD = 3.6, 5.5, 7.5
"""The widths of a plain lane, of one that was walked, and of one that stands out."""

STREETS = shape(PITCH / 2 + 1, square(PITCH + 0.6, rx=8, fill="ground"))
BLOCK = shape(22, square(44, rx=14, fill="paper"))
_STAR_CORNERS = [rect(11 if corner % 2 else 26, tau * (corner / 10 - 1 / 4)) for corner in range(10)]
STAR = shape(26, path("M", *_STAR_CORNERS, "Z", fill="target"))


class MazeIllustrator(Illustrator[Maze]):
    full_scale = 1.1
    parts = HEADINGS

    def ground(self, layer: int | None) -> Iterator[Stamp]:
        in_use = [cell for cell, approaches in self._approaches.items() if streets.is_in_use(approaches)]
        yield from (self.stamp(cell, STREETS) for cell in in_use)
        for cell in all_cells(self.puzzle.rows - 1, self.puzzle.columns - 1):
            yield Stamp(self.centre_of(cell) + (1 + 1j) * PITCH / 2, BLOCK)

    def plate(self, colour: str) -> Shape:
        dot = circle(0j, 4, fill="ink") if colour == "reach" else ""
        return shape(38, square(76, rx=30, fill=colour), dot)

    def overlay(self, scene: Scene, marks: list[Stamp]) -> Iterator[Stamp]:
        yield self.stamp(self.puzzle.entrance, self.plate("start-plate"))
        yield self.stamp(self.puzzle.goal, self.plate("target-plate"))
        for state, reached in sorted(scene.tried):
            yield self.stamp(state.cell, line(_stretch(state, reached.heading), "tried", 14))
        legs, is_told = self.legs(scene), self.is_told(scene)
        yield from self._signs(is_told)
        # While there is still a way to find, a broad trail would hide the forks along it.
        width = self._width(BOLD if is_told else TRAIL)
        for leg in legs:
            yield self.trail_line(leg, _stretch(leg.before, leg.after.heading), width, is_told)
        walked = (leg for leg in legs if leg.share == 1)
        yield from (self._arrow_into(leg.after, leg.colour, width, leg.step) for leg in walked)
        walker = cast("MazeState | None", scene.rider)
        if walker and not is_told and not self.puzzle.is_goal(walker):
            yield from self._ways_on(walker, scene.hint)
        yield from marks
        yield from self.landmarks(scene)
        if is_told:
            yield from self._step_numbers(legs)

    def landmarks(self, scene: Scene) -> Iterator[Stamp]:
        yield self.stamp(self.puzzle.goal, STAR)
        yield Stamp(self._place_of(self.puzzle.start), start_badge(max(14, 7 * self.pixel)))

    def mark(self, place: Place, mark: Mark) -> Stamp:
        """A distance stands on the lane by which the search arrived."""
        way = toward(HEADINGS[place[1] or 0])
        return Stamp(self.centre_of(place[0]) + way * (-52 + 17j), mark_shape(mark, 32, self.scale, way))

    def rider(self, visit: AnyVisit, share: float) -> list[Stamp]:
        at, direction = self._place_of(visit.state), toward(visit.state.heading)
        if visit.parent and share < 1:
            before = visit.parent.state
            *_, behind, here = part_of(_stretch(before, visit.state.heading), share)
            at, direction = self.centre_of(before.cell) + here, here - behind
        return [Stamp(at, _walker(max(17, 9 * self.pixel)), turn=round(bearing(direction)))]

    def place_at(self, point: Point) -> tuple[Cell, Heading, int | None] | None:
        """A point on a road belongs to the lane there, and so to the intersection that the lane leads to."""
        if not (found := super().place_at(point)):
            return None
        near = [MazeState(cell, way) for way in HEADINGS for cell in (found[0], ahead(found[0], way))]
        inside = (state for state in near if self.puzzle.contains(state.cell))
        cell, heading, _ = min(inside, key=lambda state: abs(self._place_of(state) - point))
        return cell, heading, None

    def rules(self) -> Iterator[KeyLine]:
        (row, column), way = self.puzzle.entrance, self.puzzle.heading.word
        northbound = MazeState((1, 1), Heading.NORTH)
        fork = [_stretch(northbound, way) for way in (Heading.NORTH, Heading.EAST)]
        yield start_badge(36).svg, f"Start at S, in row {row} and column {column}. Follow its line {way}."
        yield (
            group(*(line(each, "northbound", 8).svg for each in fork), at=-25 + 10j, scale=0.8),
            "From an arrowhead, follow a line on to the next one. Choose where it forks, but never switch "
            "where two lines cross, and never turn back where two join.",
        )
        yield group(_cross("dead-end").svg, scale=2.5), "A dead end, for those who come this way."
        aim = "Reach the star in the fewest steps. You may pass an intersection more than once."
        yield group(STAR.svg, scale=1.6), aim

    def route_key(self, is_told: bool) -> KeyLine:
        sample = stroke((-45, 45), "trail", 16) + (_step_number(3, "trail", 30).svg if is_told else "")
        return sample, "The route, with the number of steps so far." if is_told else "The route."

    @cached_property
    def _approaches(self) -> dict[Cell, tuple[streets.Approach, ...]]:
        return {cell: streets.approaches(self.puzzle, cell) for cell in self.cells}

    @lru_cache(maxsize=4)  # noqa: B019 - it keeps only a few drawings alive
    def _signs(self, is_faint: bool) -> list[Stamp]:
        """Every sign, from its arrowhead on. A tint for each heading tells signs apart where they cross."""
        unused: list[Stamp] = []
        used: list[Stamp] = []
        heads, width = [], self._width(LANE)
        for cell, approaches in self._approaches.items():
            for approach in approaches:
                state = MazeState(cell, approach.arrival)
                colour = "faint" if is_faint or not approach.has_way_in else f"{state.heading.word}bound"
                if not approach.has_way_in:  # it binds nobody
                    unused += self._fork(state, approach.exits, colour, width)
                    continue
                heads.append(self._arrow_into(state, colour, width))
                if approach.is_dead_end:
                    at = self._place_of(state) + toward(state.heading) * 6
                    heads.append(Stamp(at, _cross("faint" if is_faint else "dead-end")))
                elif not approach.is_finish:
                    used += self._fork(state, approach.exits, colour, width)
        way_in = self._fork(self.puzzle.start, [self.puzzle.heading], "start", self._width(TRAIL))
        return [*unused, *used, *way_in, *heads]

    def _fork(self, state: MazeState, ways: Iterable[Heading], colour: str, width: float) -> Iterator[Stamp]:
        """The lanes from a state. One that leads off the maze stops at its edge, in a cross."""
        for way in ways:
            points = _stretch(state, way)
            if self.puzzle.contains(ahead(state.cell, way)):
                yield self.stamp(state.cell, line(points, colour, width))
            else:
                yield self.stamp(state.cell, line(points[:-1], colour, width))
                yield Stamp(self.centre_of(state.cell) + points[-2], _cross(colour))

    def _ways_on(self, walker: MazeState, hint: str | None) -> Iterator[Stamp]:
        """The ways that the walker may take, fading like the light of a lamp."""
        maze, states = self.puzzle, [walker]
        lit: list[tuple[MazeState, MazeState, str, float]] = []
        for colour, width in ("way-on", BOLD), ("way-after", TRAIL), ("way-beyond", TRAIL):
            steps = [(at, reached) for at in states if not maze.is_goal(at) for _, reached in maze.moves(at)]
            lit = [*((at, reached, colour, width) for at, reached in steps), *lit]
            states = [reached for _, reached in steps]
        if not lit:
            yield Stamp(self._place_of(walker) + toward(walker.heading) * 30, _cross("dead-end"))
        if hint and (hinted := maze.step(walker, hint)):
            lit.append((walker, hinted, "hint", BOLD))
        for at, reached, colour, width in lit:
            yield from self._fork(at, [reached.heading], colour, self._width(width))
            yield self._arrow_into(reached, colour, self._width(width))

    def _step_numbers(self, legs: list[Leg]) -> Iterator[Stamp]:
        """A step's number stands on its road. Where numbers would be tiny, every fifth has a larger one."""
        is_roomy = self.scale >= 0.6
        radius, walked = 13 if is_roomy else 9 * self.pixel, Counter[State]()
        for _, state, step, colour, _ in legs:
            if is_roomy or step % 5 == 0:
                along = toward(state.heading) * complex(-60 - 24 * walked[state], 13)
                yield Stamp(self.centre_of(state.cell) + along, _step_number(step, colour, radius), step)
                walked[state] += 1

    def _arrow_into(self, state: State, colour: str, width: float, step: int = 0) -> Stamp:
        way, length = toward(state.heading), 10.5 + 1.5 * width
        at = self.centre_of(state.cell) + way * (GATE - length / 2 + 2)
        return Stamp(at, arrow(way, length, colour), step)

    def _place_of(self, state: State) -> Point:
        is_entering = cast("MazeState", state).entering
        return self.centre_of(state.cell) + toward(state.heading) * (START if is_entering else GATE)

    def _width(self, units: float) -> float:
        """A line's width, which is never so thin that it fades."""
        return max(units, 0.38 * units * self.pixel)


@lru_cache(maxsize=4096)
def _stretch(state: State, way: Heading) -> Stretch:
    """The lane from a state's place, to the next intersection's gate."""
    came, left = toward(state.heading), toward(way)
    end = left * (PITCH + GATE)
    if cast("MazeState", state).entering:
        return stretch(came * START, came * (1 - RIGHT) / 2, end - left * 10, left, end)
    return stretch(came * GATE, came, -left * GATE.conjugate(), left, end)


@cache
def _cross(colour: str) -> Shape:
    return shape(9, stroke((-6 - 6j, 6 + 6j), colour, 4.5), stroke((6 - 6j, -6 + 6j), colour, 4.5))


def _walker(size: float) -> Shape:
    """The walker, facing north."""
    corners = (corner * size for corner in (-1.05j, 0.8 + 0.85j, 0.4j, -0.8 + 0.85j))
    outline = {"stroke": "paper", "stroke_width": size / 6, "stroke_linejoin": "round"}
    return shape(size * 1.3, path("M", *corners, "Z", fill="ink", **outline))


@lru_cache(maxsize=1024)
def _step_number(step: int, colour: str, radius: float) -> Shape:
    size = radius * min(1.35, 3.2 / len(str(step)))
    return shape(radius, circle(0j, radius, fill=colour), label(0j, str(step), size, "paper"))
