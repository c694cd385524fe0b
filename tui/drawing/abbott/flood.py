"""Draws a search in a maze, as a flood that runs along its lanes."""

from collections.abc import Iterator

from solvers.abbott.rules import MazeState
from tui.drawing.abbott.metro import BOLD, Metro
from tui.drawing.abbott.network import Lane
from tui.drawing.scene import Mark
from tui.drawing.vector.marks import Marks
from tui.drawing.vector.shapes import Stamp

FRONTIER_INKS = "frontier", "again"
GLOW = 15
"""The width of the light round a lane of the frontier."""


class Flood:
    """The lanes that a search has walked at one moment."""

    def __init__(self, metro: Metro, marks: Marks) -> None:
        self.metro = metro
        self.reached: dict[MazeState, Mark] = {}
        for state in metro.network.way_in:
            mark = marks.get((state.cell, state.heading))
            if mark and mark.number:  # A mark has no number if the search has not come there.
                self.reached[state] = mark
        self.walked = [lane for lane in metro.network.lanes if self._was_walked(lane)]

    def lanes(self) -> Iterator[Stamp]:
        """The walked lanes. In an animation, a stamp appears at the depth in its `step`.

        They all have one colour, so that the frontier and the route stand out.
        """
        depths = {state: int(mark.number) for state, mark in self.reached.items()}
        yield from self.metro.map(dict.fromkeys(self.walked, "flood"), steps=depths)
        for state, depth in depths.items():
            dot_or_cross = [*self.metro.dots([state]), *self.metro.dead_ends([state])]
            for stamp in dot_or_cross:
                yield stamp._replace(step=depth)

    def frontier(self) -> Iterator[Stamp]:
        """The lanes that have just been walked, lit."""
        newest = [lane for lane in self.walked if self._is_waiting(lane.end)]
        yield from (self.metro.from_the_gate(lane, "frontier-glow", GLOW) for lane in newest)
        yield from (self.metro.from_the_gate(lane, "frontier-lane", BOLD) for lane in newest)
        yield from self.metro.dots(lane.start for lane in newest)

    def _was_walked(self, lane: Lane) -> bool:
        """Whether the search has reached a lane's end, and has taken its start from the queue."""
        if lane.end not in self.reached:
            return False
        if lane.start.entering:  # S has no mark on a road, but it is always the first to leave the queue.
            return True
        return lane.start in self.reached and not self._is_waiting(lane.start)

    def _is_waiting(self, state: MazeState) -> bool:
        return self.reached[state].ink in FRONTIER_INKS
