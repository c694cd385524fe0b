"""Draws a maze as a metro map, and a ride or a search on top of it."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import cast

from solvers.abbott.rules import Maze, MazeState
from solvers.core.geometry import HEADINGS, Cell, Heading, ahead
from solvers.core.puzzle import AnyVisit, State
from tui.drawing.abbott import paths, symbols
from tui.drawing.abbott.colouring import colours_of
from tui.drawing.abbott.flood import Flood
from tui.drawing.abbott.key import LEFT_END, RIGHT_END, rules_key, search_key
from tui.drawing.abbott.metro import BOLD, LANE, THIN, TRAIL, Metro
from tui.drawing.abbott.network import Lane, Network
from tui.drawing.abbott.pavement import pavement
from tui.drawing.abbott.ramp import FROM_THE_BLOCK
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.vector.illustrator import Illustrator, KeyLine, Leg
from tui.drawing.vector.lanes import bearing, part_of
from tui.drawing.vector.marks import Marks, mark_shape
from tui.drawing.vector.shapes import Point, Shape, Stamp, toward
from tui.drawing.vector.svg import stroke

ROOMY_SCALE = 0.6
"""From this scale up, every step of a route has room for its number."""
DISTANCES_SCALE = 0.72
"""From this scale up, every road that a search has reached has room for its distance."""
HALO = 13
"""The width of the band under a lane that was tried, or that a hint points to."""
CURSOR_WIDTH = 4
NUMBER_SETBACK = 17
"""A step's number stands on its road, this far behind the arrowhead."""
NUMBER_SPACING = 22
"""If a road is walked again, its next number stands this much further back."""
NUMBER_RADIUS = 12
# Below `ROOMY_SCALE`, only some steps have a number, and its radius is fixed in pixels.
SPARSE_NUMBER_STEPS = 5
SPARSE_NUMBER_PIXELS = 9

TAG_SIDE, LEAST_TAG_PIXELS = 25, 12
"""The size of a search's tag in the drawing's units, and the fewest pixels that it may shrink to."""
DISC_RADIUS, LEAST_DISC_PIXELS = 14.5, 6.8
"""The radius of S and of the walker in the drawing's units, and the fewest pixels that it may shrink to."""

BADGE_CLEARANCE = 1.7
"""A search's distance is left out if it would be within this many radii of the centre of S."""


class MazeIllustrator(Illustrator[Maze]):
    full_scale = 1.1
    parts = HEADINGS

    def ground(self, layer: int | None) -> Iterator[Stamp]:
        yield from pavement(self.cells, self._paved, self.centre_of)
        if self._metro.ramp == FROM_THE_BLOCK:
            yield Stamp(self._metro.place(self.puzzle.start, paths.BLOCK), symbols.BAY)

    def plate(self, colour: str) -> Shape:
        return symbols.plate(colour)

    def overlay(self, scene: Scene, marks: Marks, mark_stamps: list[Stamp]) -> Iterator[Stamp]:
        yield self.stamp(self.puzzle.goal, self.plate("target-plate"))
        if scene.mark:
            yield from self._search(scene, marks)
        elif self.is_told(scene):
            yield from self._told_route(scene)
        else:
            yield from self._ride(scene)
        yield from mark_stamps
        yield from self.landmarks(scene)
        if road := scene.chosen_road:
            cursor = symbols.cursor(toward(road.heading), self._metro.drawn_width(CURSOR_WIDTH))
            yield Stamp(self._metro.stop_of(_in_maze(road)), cursor)

    def landmarks(self, scene: Scene) -> Iterator[Stamp]:
        yield self.stamp(self.puzzle.goal, symbols.STAR)
        yield Stamp(self._badge_place, symbols.start_badge(self._radius))

    def spread(self, scene: Scene) -> Iterator[Stamp]:
        return Flood(self._metro, self.marks_in(scene, self.cells)).lanes()

    @property
    def shows_distances(self) -> bool:
        return self.scale >= DISTANCES_SCALE

    def mark(self, place: Place, mark: Mark) -> Stamp:
        """A mark that is `seen` or `route` is a quiet distance beside its road. Any other is a tag on it."""
        cell, part = place
        assert part is not None  # In this drawing, every mark belongs to a road.
        state = MazeState(cell, HEADINGS[part])
        if mark.ink not in ("seen", "route"):
            side = self.visible_size(TAG_SIDE, LEAST_TAG_PIXELS)
            tag = mark_shape(mark, side, self.scale, way=toward(state.heading))
            return Stamp(self._metro.stop_of(state), tag)
        beside = self._metro.place(state, paths.BESIDE_THE_STOP)
        is_clear_of_the_badge = abs(beside - self._badge_place) > BADGE_CLEARANCE * self._radius
        if self.shows_distances and is_clear_of_the_badge:
            return Stamp(beside, symbols.distance(mark.number))
        return Stamp(beside, symbols.NOTHING)

    def rider(self, visit: AnyVisit, share: float) -> list[Stamp]:
        state = _in_maze(visit.state)
        at, direction = self._metro.stop_of(state), toward(state.heading)
        if visit.parent and share < 1:
            lane = _lane_between(visit.parent.state, state)
            way_so_far = part_of(self._metro.way_along(lane), share)
            behind, here = way_so_far[-2:]
            at = self.centre_of(lane.start.cell) + here
            direction = here - behind
        return [Stamp(at, symbols.walker(self._radius), turn=round(bearing(direction)))]

    def place_at(self, point: Point) -> tuple[Cell, Heading, int | None] | None:
        """A point on a road belongs to the lane there, and so to the intersection that the lane leads to."""
        found = super().place_at(point)
        if not found:
            return None
        cell, _, _ = found
        arriving = [MazeState(cell, way) for way in HEADINGS]
        leaving = [MazeState(ahead(cell, way), way) for way in HEADINGS]
        inside = [state for state in arriving + leaving if self.puzzle.contains(state.cell)]
        nearest = min(inside, key=lambda state: abs(self._metro.place(state, paths.GATE) - point))
        return nearest.cell, nearest.heading, None

    def key(self, scene: Scene) -> Iterator[KeyLine]:
        if not scene.mark:
            return super().key(scene)
        inks = {mark.ink for mark in self.marks_in(scene, self.cells).values()}
        return search_key(inks, has_route=bool(scene.route))

    def rules(self) -> Iterator[KeyLine]:
        return rules_key(self._network)

    def route_key(self, is_told: bool) -> KeyLine:
        sample = stroke((LEFT_END, RIGHT_END), "trail", width=16)
        if not is_told:
            return sample, "The route."
        number = symbols.step_number(step=3, colour="trail", radius=30)
        return sample + number.svg, "The route, with the number of steps so far."

    # The three pictures: a ride, a finished route and a search

    def _ride(self, scene: Scene) -> Iterator[Stamp]:
        metro = self._metro
        tried = sorted(_lane_between(*step) for step in scene.tried)
        yield from (metro.lane(lane, "tried", HALO) for lane in tried)
        if scene.is_editing:
            yield from self._editors_map(scene)
        else:
            yield from self._plain_map
        yield from self._trail(self.legs(scene), TRAIL)
        is_played = not scene.is_replay and not scene.is_editing
        has_stopped = scene.share == 1
        if scene.rider and is_played and has_stopped:
            yield from self._ways_on(_in_maze(scene.rider), scene.hint)
        yield from self._dots

    def _told_route(self, scene: Scene) -> Iterator[Stamp]:
        legs = self.legs(scene)
        yield from self._faint_map
        yield from self._trail(legs, BOLD)
        # The walker would cover half of the last number.
        yield from self._step_numbers(legs[:-1] if scene.rider else legs)

    def _search(self, scene: Scene, marks: Marks) -> Iterator[Stamp]:
        flood = Flood(self._metro, marks)
        yield from self._faint_map
        yield from flood.lanes()
        yield from flood.frontier()
        if not flood.reached:  # Only the start is in the queue.
            yield Stamp(self._badge_place, symbols.glow(self._radius * 1.5))
        # A student's search may have taken a step that no lane allows.
        legs = [leg for leg in self.legs(scene) if self._is_on_a_lane(leg)]
        yield from self._trail(legs, BOLD)
        yield from self._metro.dots(leg.before for leg in legs)

    # Their parts

    def _is_on_a_lane(self, leg: Leg) -> bool:
        return self._network.has(_lane_between(leg.before, leg.after))

    def _trail(self, legs: list[Leg], width: float) -> Iterator[Stamp]:
        metro = self._metro
        for leg in legs:
            lane = _lane_between(leg.before, leg.after)
            if leg.is_complete:
                yield from metro.bridges(lane, self._network.crossed_by(lane), width, leg.step)
            yield metro.from_the_stop(lane, leg.colour, width, leg.step, leg.share)
        # The arrowheads come last, so that no later line covers one.
        for leg in legs:
            if leg.is_complete:
                yield metro.arrowhead(leg.after, leg.colour, width, leg.step)

    def _ways_on(self, walker: MazeState, hint: str | None) -> Iterator[Stamp]:
        """The next step, for each way that the walker may take. A hinted way lies on top."""
        metro = self._metro
        lanes = self._network.ways_on.get(walker, [])
        for lane in lanes:
            yield from metro.bridges(lane, self._network.crossed_by(lane), BOLD)
        for lane in lanes:
            yield metro.from_the_stop(lane, "way-on", BOLD)
            yield metro.arrowhead(lane.end, "way-on", BOLD)
        for lane in lanes:
            if hint and lane.end == self.puzzle.step(walker, hint):
                yield metro.from_the_stop(lane, "hint-glow", HALO + BOLD)
                yield metro.from_the_stop(lane, "hint", BOLD)
                yield metro.arrowhead(lane.end, "hint", BOLD)

    def _editors_map(self, scene: Scene) -> Iterator[Stamp]:
        """The map with its empty places and its unused signs, and a halo under the chosen road's sign."""
        metro, network = self._metro, self._network
        yield from (self.stamp(cell, symbols.EMPTY_PLACE) for cell in self.cells if cell not in self._paved)
        for lane in *network.lanes, *network.unused:
            if lane.start == scene.chosen_road and self.puzzle.contains(lane.end.cell):
                yield metro.from_the_stop(lane, "cursor-glow", HALO + LANE)
        yield from metro.loose_lanes(network.unused, "unused")
        yield from self._map_in(colours_of(network, scene.line_colours))

    def _step_numbers(self, legs: list[Leg]) -> Iterator[Stamp]:
        """A step's number stands on its road. Where numbers would be tiny, every fifth has a larger one."""
        is_roomy = self.scale >= ROOMY_SCALE
        radius = NUMBER_RADIUS if is_roomy else SPARSE_NUMBER_PIXELS * self.pixel
        times_walked = Counter[State]()
        for leg in legs:
            if is_roomy or leg.step % SPARSE_NUMBER_STEPS == 0:
                setback = NUMBER_SETBACK + NUMBER_SPACING * times_walked[leg.after]
                offset = paths.STOP - setback
                number = symbols.step_number(leg.step, leg.colour, radius)
                yield Stamp(self._metro.place(leg.after, offset), number, leg.step)
                times_walked[leg.after] += 1

    # What no scene changes

    @cached_property
    def _network(self) -> Network:
        return Network(self.puzzle)

    @cached_property
    def _metro(self) -> Metro:
        return Metro(self._network, self.centre_of, self.pixel)

    @cached_property
    def _paved(self) -> set[Cell]:
        maze, network = self.puzzle, self._network
        ends = {lane.end.cell for lane in network.lanes + network.unused if maze.contains(lane.end.cell)}
        signed = {state.cell for state, _ in maze.signs()}
        return {maze.entrance, maze.goal, *ends, *signed}

    @cached_property
    def _plain_map(self) -> list[Stamp]:
        return list(self._map_in(colours_of(self._network)))

    @cached_property
    def _dots(self) -> list[Stamp]:
        return list(self._metro.dots(self._network.ways_on))

    @cached_property
    def _faint_map(self) -> list[Stamp]:
        metro, network = self._metro, self._network
        return [
            *metro.map(dict.fromkeys(network.lanes, "faint"), THIN),
            *metro.dots(network.ways_on, is_faint=True),
            *metro.dead_ends(network.way_in, "faint"),
        ]

    def _map_in(self, colours: dict[Lane, str]) -> Iterator[Stamp]:
        yield from self._metro.loose_lanes(self._network.off_the_maze, "unused")
        yield from self._metro.map(colours)
        yield from self._metro.dead_ends(self._network.way_in)

    @property
    def _badge_place(self) -> Point:
        return self._metro.place(self.puzzle.start, self._metro.ramp.badge)

    @property
    def _radius(self) -> float:
        """The radius of S and of the walker."""
        return self.visible_size(DISC_RADIUS, LEAST_DISC_PIXELS)


def _in_maze(state: State) -> MazeState:
    return cast("MazeState", state)


def _lane_between(before: State, after: State) -> Lane:
    return Lane(_in_maze(before), _in_maze(after))
