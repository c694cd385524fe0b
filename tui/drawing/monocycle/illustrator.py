"""Draws a board as vectors."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from math import sqrt
from typing import cast

from solvers.core.geometry import Cell, ahead
from solvers.core.puzzle import AnyVisit
from solvers.monocycle.rules import Board, BoardState, Colour
from tui.drawing.monocycle import searched, symbols, vehicle
from tui.drawing.monocycle.painter import colours_offered, rolls_taken_back
from tui.drawing.monocycle.symbols import NOT_THE_GOAL, START, TARGET
from tui.drawing.monocycle.track import Roll, bead_places, rolls_along
from tui.drawing.scene import Mark, Place, Scene
from tui.drawing.vector.illustrator import SPARE_PIXELS, Illustrator, KeyLine
from tui.drawing.vector.lanes import arrow, line_along, part_of
from tui.drawing.vector.marks import Marks
from tui.drawing.vector.shapes import PITCH, Point, Shape, Stamp, shape, toward
from tui.drawing.vector.svg import arrowhead, circle, group, square, stroke

# These points are x + yj from a square's centre, with y running down.
TOP_LEFT = -38 - 38j
"""Where the badge of S or T goes, when the middle of its square is taken."""
BOTTOM_RIGHT = 33 + 33j
"""Where a dot or a bead goes, to keep clear of the middle of its square."""

SCALE_FOR_BEAD_LETTERS = 0.4
"""The least scale at which the letters on the trail's beads can be read."""
SCALE_FOR_WHEEL_LETTERS = 0.6
"""The least scale at which the letters on the rider's wheel can be read."""
SCALE_FOR_RIDER_AND_BADGE = 0.4
"""The least scale at which one square holds both the rider and a badge."""
LEAST_HINT_SCALE = 0.2
"""Below this scale, the hint's arrow is enlarged so that it stays the same size on the screen."""
SMALLEST_LETTERED_BEAD = 6
"""The radius, in pixels, of the smallest bead in which a letter can be read."""
PORTRAIT_POSES = 3
"""The number of jumps in which the large monocycle beside the board makes one move."""

TARGET_AMONG_WHEELS = 1.25
"""T's badge is this many times the size of S's in a search on one board, or it would be lost there."""
TARGET_ELSEWHERE = 0.92
"""Anywhere else it is a little smaller than S's, as a square looks larger than a disc of its width."""
ANSWER_SHARE = 0.9
"""The disc with the answer is at most this share of the size of the rider, whose place it takes."""
LETTERED_BEAD_RADIUS = 17
TAKEN_BACK_WIDTH = 16
"""The width of the band that an undone roll leaves."""

WALL_OVERLAP = 0.6
"""Neighbouring walls overlap a little, or a viewer would show seams between them."""
WALL_REACH = PITCH / 2 + 1
"""A wall's box is one unit larger than its square on each side, so that it holds the overlap."""
WALL = shape(WALL_REACH, square(PITCH + WALL_OVERLAP, fill="wall"))


class BoardIllustrator(Illustrator[Board]):
    full_scale = SCALE_FOR_WHEEL_LETTERS  # Those letters are the smallest detail.
    told_colours = ("trail",)  # Several colours would compete with the wheel's five.

    # The board

    def ground(self, layer: int | None) -> Iterator[Stamp]:
        floor = self.plate("floor")
        for cell in self.cells:
            yield self.stamp(cell, floor if self.puzzle.is_free(cell) else WALL, layer=layer)
        top_left = self.corners[layer]
        across = complex(self.extent.real, 0)
        down = complex(0, self.extent.imag)
        yield self._edge(start=top_left, along=across)
        yield self._edge(start=top_left, along=down)
        yield self._edge(start=top_left + down, along=across)
        yield self._edge(start=top_left + across, along=down)

    def _edge(self, start: Point, along: Point) -> Stamp:
        """One side of the board's outline."""
        return Stamp(start, line_along((0j, along), "edge", width=2 * self.pixel))

    def plate(self, colour: str) -> Shape:
        """A square, with one pixel of the grid along its top and its left."""
        grid = square(PITCH, fill="grid")
        # The floor is a pixel smaller than the grid's square, and is shifted into its bottom right corner.
        shift = complex(self.pixel, self.pixel) / 2
        floor = group(square(PITCH - self.pixel, fill=colour), at=shift)
        # A dot marks what can be reached, so that it can be told without colour.
        dot = circle(BOTTOM_RIGHT, radius=6, fill="ink") if colour == "reach" else ""
        return shape(PITCH / 2, grid, floor, dot)

    def overlay(self, scene: Scene, marks: Marks, mark_stamps: list[Stamp]) -> Iterator[Stamp]:
        yield self.stamp(self.puzzle.start.cell, self.plate("start-floor"))
        yield from self.on_each_layer(self.puzzle.goal, self.plate("target-floor"))
        is_search = scene.mark is not None
        if not is_search:
            yield from self._taken_back(scene)
            yield from self._trail(scene)
            yield from mark_stamps  # Outside a search, this list holds at most the cursor.
        elif self._has_wheels(scene):
            yield from mark_stamps
            yield from self._route_over_wheels(scene, marks)
        else:
            yield from self._route_under_distances(scene, mark_stamps)
        yield from self.landmarks(scene)
        if scene.rider:
            yield from self._offered_colours(scene)
            yield from self._hint(scene)

    def landmarks(self, scene: Scene) -> Iterator[Stamp]:
        """S and T. Of five boards, only the green one has the start and the goal."""
        start, goal = self.puzzle.start.cell, self.puzzle.goal
        # A colour's number is also that of its layer. A board on its own has the layer None.
        green_layer = Colour.GREEN if self.layers else None
        yield self._landmark(scene, (start, green_layer), START, symbols.start_badge(self._badge_radius))
        is_search = scene.mark is not None
        is_among_wheels = is_search and not self.layers
        radius = self._badge_radius * (TARGET_AMONG_WHEELS if is_among_wheels else TARGET_ELSEWHERE)
        yield self._landmark(scene, (goal, green_layer), TARGET, symbols.target(radius))
        for layer in self.corners:
            if layer != green_layer:
                yield self._landmark(scene, (goal, layer), NOT_THE_GOAL, symbols.target(radius, "muted"))

    def _landmark(self, scene: Scene, place: Place, large: Shape, badge: Shape) -> Stamp:
        """A landmark shrinks to a badge in a corner when something else needs the middle of its square."""
        cell, _ = place
        centre = self.centre_of(*place)
        is_marked = _mark_at(scene, place) is not None
        has_rider = scene.rider and scene.rider.cell == cell
        is_crossed = cell in scene.trail and not self.layers
        if is_marked or has_rider or is_crossed:
            return Stamp(centre + self._corner_for_badge(cell), badge)
        # A badge has a least size in pixels, so on a tiny square it is the larger of the two.
        badge_is_larger = badge.high.real > large.high.real  # These are the right edges of their boxes.
        return Stamp(centre, badge if badge_is_larger else large)

    def _corner_for_badge(self, cell: Cell) -> Point:
        """Where a badge is clear of the rider, measured from the centre of its square."""
        if not self._is_crowded:
            return TOP_LEFT
        # The badge just touches the rider, on a diagonal. So it lies equally far across and down.
        between_centres = self._rider_reach * vehicle.BODY + self._badge_radius
        offset = between_centres / sqrt(2)
        # It goes up and left, except in the first row or column, where it would cover the rulers' numbers.
        row, column = cell
        across = offset if column == 1 else -offset
        down = offset if row == 1 else -offset
        return complex(across, down)

    @cached_property
    def _badge_radius(self) -> float:
        return self.visible_size(units=15, least_pixels=6)

    @cached_property
    def _is_crowded(self) -> bool:
        """Whether a square is too small to hold both the rider and a badge."""
        return self.scale < SCALE_FOR_RIDER_AND_BADGE

    # The rider

    def stamps(self, scene: Scene) -> list[Stamp]:
        """On a crowded board the rider reaches into other squares, so S and T are drawn again on top."""
        stamps = super().stamps(scene)
        if scene.rider and self._is_crowded:
            stamps += self.landmarks(scene)
        return stamps

    def rider(self, visit: AnyVisit, share: float) -> list[Stamp]:
        at = self.centre_of(visit.state.cell)
        if visit.parent:
            came_from = self.centre_of(visit.parent.state.cell)
            at = came_from + (at - came_from) * share
        has_letters = self.scale >= SCALE_FOR_WHEEL_LETTERS
        return vehicle.on_the_board(at, vehicle.Pose.of(visit, share), self._rider_reach, has_letters)

    @cached_property
    def _rider_reach(self) -> float:
        """How far the rider reaches from its centre.

        It fills its square. On tiny squares it is larger than that, but never overruns the board's margin.
        """
        just_over_the_edge = PITCH / 2 + 2
        wanted = self.visible_size(units=just_over_the_edge, least_pixels=15)
        margin = SPARE_PIXELS * self.pixel
        return min(wanted, PITCH / 2 + margin)

    def portrait(self, visit: AnyVisit, share: float) -> list[Stamp]:
        """The portrait is large, and so costly to send. It therefore moves in a few jumps."""
        jumps = int(share * PORTRAIT_POSES)
        return vehicle.portrait(vehicle.Pose.of(visit, jumps / PORTRAIT_POSES))

    def _offered_colours(self, scene: Scene) -> Iterator[Stamp]:
        """A bead on each square in line with the rider, in the colour that would come down there."""
        rider = cast("BoardState", scene.rider)
        cells_with_symbols = self.puzzle.start.cell, self.puzzle.goal, _hinted_cell(scene)
        for cell, state in colours_offered(self.puzzle, scene).items():
            is_middle_taken = cell in scene.trail or cell in cells_with_symbols
            is_ahead = state.heading == rider.heading
            stands_out = is_ahead and not is_middle_taken
            radius = self.visible_size(units=15 if stands_out else 12, least_pixels=3)
            has_letter = radius * self.scale >= SMALLEST_LETTERED_BEAD
            bead = symbols.bead(state.colour, radius, has_letter)
            if not is_ahead:
                bead = symbols.faded(bead)
            from_centre = BOTTOM_RIGHT if is_middle_taken else 0
            yield Stamp(self.centre_of(cell) + from_centre, bead)

    def _hint(self, scene: Scene) -> Iterator[Stamp]:
        """The hint's arrow, if there is a hint."""
        hinted = _hinted_cell(scene)
        if scene.rider and scene.hint and hinted:
            way = toward(scene.rider.heading.after(scene.hint))
            enlargement = max(1, LEAST_HINT_SCALE / self.scale)
            yield self.stamp(hinted, symbols.hint(way, scene.hint, enlargement))

    # The trail

    def _trail(self, scene: Scene) -> Iterator[Stamp]:
        """The trail's line, arrowheads and beads.

        If the beads have letters, each roll has one. Otherwise only the rolls that brought green down do.
        """
        rolls = rolls_along(self.legs(scene))
        yield from map(self._line, rolls)
        finished = [roll for roll in rolls if roll.leg.is_complete]
        yield from map(self._arrowhead, finished)
        has_letters = self.is_told(scene) and self.scale >= SCALE_FOR_BEAD_LETTERS
        radius = LETTERED_BEAD_RADIUS if has_letters else self.visible_size(units=12, least_pixels=3)
        beads = list(zip(finished, bead_places(finished), strict=True))
        is_last_move_complete = scene.share == 1
        rider_is_at_the_end = scene.route and scene.rider == scene.route.state and is_last_move_complete
        if beads and rider_is_at_the_end:
            beads.pop()  # The last bead would peep out from under the rider, who shows that colour anyway.
        for roll, place in beads:
            arrived = roll.leg.after
            if has_letters or arrived.colour == Colour.GREEN:
                bead = symbols.bead(arrived.colour, radius, has_letters)
                yield Stamp(self.centre_of(arrived.cell) + place, bead, roll.leg.step)

    def _line(self, roll: Roll) -> Stamp:
        """A roll's line, as far as the rider has come."""
        leg = roll.leg
        points = part_of(roll.points, leg.share) if leg.share < 1 else roll.points
        width = self.visible_size(units=7, least_pixels=1.8)
        return self.stamp(leg.before.cell, line_along(points, leg.colour, width), leg.step)

    def _arrowhead(self, roll: Roll) -> Stamp:
        length = self.visible_size(units=22, least_pixels=6)
        head = arrow(roll.direction, length, roll.leg.colour)
        return Stamp(self.centre_of(roll.leg.before.cell) + roll.border, head, roll.leg.step)

    def _taken_back(self, scene: Scene) -> Iterator[Stamp]:
        """A broad, faint band where the rider has rolled, and then undone the roll."""
        for cell, ways in rolls_taken_back(scene.tried).items():
            for way in sorted(ways):
                edge = toward(way) * PITCH / 2
                yield self.stamp(cell, line_along((0j, edge), "taken-back", TAKEN_BACK_WIDTH))

    # A search

    @property
    def shows_distances(self) -> bool:
        return self.scale >= searched.SCALE_FOR_NUMBERS

    def mark(self, place: Place, mark: Mark) -> Stamp:
        return Stamp(self.centre_of(*place), searched.searched_square(mark, self.scale))

    def _has_wheels(self, scene: Scene) -> bool:
        """Whether a search is drawn as wheels."""
        # Either all marks are wheels or none is. The start is asked, as it is the first to have a mark.
        whole_start_square = self.puzzle.start.cell, None
        at_start = _mark_at(scene, whole_start_square)
        return bool(at_start and at_start.wheel and not self.layers)

    def _route_over_wheels(self, scene: Scene, marks: Marks) -> Iterator[Stamp]:
        """The route as in a replay, with the answer on T."""
        if not (end := scene.route):
            return
        for (cell, _), mark in marks.items():
            if mark.ink == "seen":
                yield self.stamp(cell, searched.VEIL)
        is_answer = self.puzzle.is_goal(cast("BoardState", end.state))
        # The answer's disc takes the place of the last bead. `_trail` leaves that bead out if a rider
        # stands on it, so the scene that it is given pretends that one does.
        rider = end.state if is_answer else None
        as_in_a_replay = replace(scene, mark=None, rider=rider)
        yield from self._trail(as_in_a_replay)
        if is_answer:
            wanted = self.visible_size(units=36, least_pixels=11)
            radius = min(wanted, self._rider_reach * ANSWER_SHARE)
            yield self.stamp(end.state.cell, searched.answer(end.depth, radius))

    def _route_under_distances(self, scene: Scene, marks: list[Stamp]) -> Iterator[Stamp]:
        """The marks, joined by the route. On five boards the route hops, so it has only arrowheads."""
        rolls = rolls_along(self.legs(scene))
        for place, mark in self.marks_in(scene, scene.trail).items():
            if mark.ink == "route":  # The route's mark is a small disc, so a plain tile goes under it.
                yield self.mark(place, Mark("", "seen"))
        if not self.layers:
            yield from map(self._line, rolls)
            yield from map(self._arrowhead, rolls)
            yield from marks
            return
        yield from marks
        length = self.visible_size(units=28, least_pixels=6)
        for roll in rolls:
            before = roll.leg.before
            border = self.centre_of(before.cell, layer=before.colour) + roll.direction * PITCH / 2
            yield Stamp(border, arrow(roll.direction, length, "ink"), roll.leg.step)

    # The key of a saved picture

    def key(self, scene: Scene) -> Iterator[KeyLine]:
        if not self._has_wheels(scene):
            yield from super().key(scene)
            return
        yield from searched.key(self.marks_in(scene, self.cells).values())
        if scene.route:
            yield self.route_key(is_told=True)

    def rules(self) -> Iterator[KeyLine]:
        lower = 10j  # S moves down, as its arrowhead would make it look too high beside the words.
        yield (
            group(START.svg, at=lower, scale=1.1),
            "Start on S, facing north (up), with green on the ground. "
            "In one second, roll one square ahead or turn a quarter on the spot.",
        )
        yield (
            vehicle.lettered_wheel(50),
            "Each roll brings the next colour down: green G, black K, red R, blue B, white W, "
            "and green again. A turn does not.",
        )
        yield TARGET.svg, "Reach T with green on the ground, in the least time. Dark squares are walls."

    def route_key(self, is_told: bool) -> KeyLine:
        left_end, right_end = -45 + 0j, 30 + 0j
        shaft = stroke(points=(left_end, right_end), colour="trail", width=9)
        head = arrowhead(tip=55 + 0j, direction=1, length=28, fill="trail")
        words = "with the colour on the ground" if is_told else "with a dot where green came down"
        bead = symbols.bead(Colour.GREEN, radius=28, has_letter=is_told).svg
        return shaft + head + bead, f"The route, {words}. A bend is a turn, and a U is two."


def _hinted_cell(scene: Scene) -> Cell | None:
    """The square that the rider faces or rolls onto by following the hint, if there is one."""
    if not scene.rider or not scene.hint:
        return None
    return ahead(scene.rider.cell, scene.rider.heading.after(scene.hint))


def _mark_at(scene: Scene, place: Place) -> Mark | None:
    """A search's mark at a place. Outside a search, there is none."""
    return scene.mark(place) if scene.mark else None
