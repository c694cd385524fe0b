"""Lays out the line that a ride leaves on a board. Rolls between the same two squares lie side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from solvers.core.geometry import Cell
from tui.drawing.vector.illustrator import Leg
from tui.drawing.vector.lanes import Stretch, stretch
from tui.drawing.vector.shapes import PITCH, RIGHT, Point, toward

BEND_RADIUS = 28
"""How far from a square's centre a line begins to bend, and how far beyond it the bend ends."""
EARLY_IN_A_BEND = 2
"""The index of a point near the start of a bend, where lines through one square are still apart."""
LANE_GAP = 36
"""The distance between two lanes that join the same squares."""
ROAD_WIDTH = 84
"""The width that the lanes share, when there are too many for the usual gap."""
MOST_LANES = 6
"""The most lanes in one direction. Further rolls use the same lanes again.

More lanes could not be told apart. Also, each new lane moves all the others aside, to make room.
"""


class Roll(NamedTuple):
    """One roll of a ride, with its line."""

    leg: Leg
    points: Stretch
    """The line, measured from the centre of the square that the roll leaves."""

    @property
    def direction(self) -> Point:
        return toward(self.leg.after.heading)

    @property
    def end(self) -> Point:
        """The line's last point. It lies in the next square, `BEND_RADIUS` short of the centre."""
        return self.points[-1]

    @property
    def border(self) -> Point:
        """The point at which the line leaves its square."""
        length_in_next_square = PITCH / 2 - BEND_RADIUS
        return self.end - self.direction * length_in_next_square

    @property
    def arrival(self) -> Point:
        """The line's end, measured from the centre of the square that the roll enters."""
        return self.end - self.direction * PITCH


def rolls_along(legs: Sequence[Leg]) -> list[Roll]:
    """The rolls of a ride. Each one bends from the end of the last into its own lane."""
    rolls: list[Roll] = []
    for leg, lane_offset in zip(legs, _lanes(legs), strict=True):
        direction = toward(leg.after.heading)
        to_the_right = direction * RIGHT
        aside = to_the_right * lane_offset
        if rolls:
            bend_start, direction_before = rolls[-1].arrival, rolls[-1].direction
        else:  # The first roll starts in its own lane. It comes from no direction, so its bend is straight.
            bend_start, direction_before = aside, 0j
        bend_end = direction * BEND_RADIUS + aside
        end = direction * (PITCH - BEND_RADIUS) + aside
        rolls.append(Roll(leg, stretch(bend_start, direction_before, bend_end, direction, end)))
    return rolls


def bead_places(rolls: Sequence[Roll]) -> Iterator[Point]:
    """For each roll, where the colour that it brings down is shown, from the centre of the square entered."""
    passes = Counter(roll.leg.after.cell for roll in rolls)
    for roll, onward in zip_longest(rolls, rolls[1:]):
        if not onward:  # The last bead ends the line.
            yield roll.arrival
        elif passes[roll.leg.after.cell] > 1:  # In the middle of the square, its beads would hide each other.
            yield onward.points[EARLY_IN_A_BEND]
        else:  # A square's only bead lies halfway round the bend.
            points_in_bend = len(onward.points) - 1  # The last point ends the straight that follows.
            yield onward.points[points_in_bend // 2]


def _lanes(legs: Sequence[Leg]) -> Iterator[float]:
    """For each roll, how far its lane lies to the right of the middle of the road."""
    crossings = Counter((leg.before.cell, leg.after.cell) for leg in legs)
    made_so_far: Counter[tuple[Cell, Cell]] = Counter()
    for leg in legs:
        here, there = leg.before.cell, leg.after.cell
        ours = min(crossings[here, there], MOST_LANES)
        oncoming = min(crossings[there, here], MOST_LANES)
        # The lanes are counted from the middle of the road. The oncoming ones lie to the left of ours.
        lanes_in_all = ours + oncoming
        leftmost_lane = -(lanes_in_all - 1) / 2
        our_first_lane = leftmost_lane + oncoming
        # Each roll takes the next of our lanes. When they run out, it begins again at the first.
        lane = our_first_lane + made_so_far[here, there] % MOST_LANES
        gap_that_fits = ROAD_WIDTH / lanes_in_all
        yield lane * min(LANE_GAP, gap_that_fits)
        made_so_far[here, there] += 1
