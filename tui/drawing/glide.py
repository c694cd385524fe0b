"""The moments between two scenes of one ride."""

import time
from dataclasses import replace
from itertools import islice
from math import ceil

from solvers.core.puzzle import AnyVisit
from tui.drawing.scene import Scene

SECONDS_FOR_ONE_MOVE = 0.16
TIME_EXPONENT = 0.6
"""The time grows with this power of the number of moves. So a long run goes faster, and nobody waits."""
MOST_MOVES = 40
"""The most moves that the rider glides through. If there are more, it jumps."""
HEAD_START = 0.02
"""In seconds, so that the first frame after a key already shows some of the move."""


class Glide:
    """The rider's way from one scene to the next, forward or back. If no ride joins them, it is a jump."""

    def __init__(self, before: Scene, scene: Scene, speed: int = 0) -> None:
        """`speed` is that of a replay, in steps a second. At 0, the glide chooses its own time."""
        self.scene = scene
        self._path = _path_between(before, scene)
        self._is_forward = bool(self._path) and self._path[-1] is scene.route
        moves = max(0, len(self._path) - 1)
        self._began = time.monotonic()
        if speed:
            self._seconds = moves / speed
        else:
            self._seconds = SECONDS_FOR_ONE_MOVE * moves**TIME_EXPONENT
            self._began -= HEAD_START

    def on_to(self, scene: Scene, speed: int) -> "Glide":
        """The glide to a new scene. If the rider has not moved again, this glide goes on in that scene."""
        if (scene.route, scene.rider) != (self.scene.route, self.scene.rider):
            return Glide(self.scene, scene, speed)
        self.scene = scene
        return self

    def is_moving(self) -> bool:
        return time.monotonic() < self._began + self._seconds

    def moment(self) -> Scene:
        """The scene to draw now."""
        elapsed = time.monotonic() - self._began
        if elapsed >= self._seconds:
            return self.scene
        share_of_time = elapsed / self._seconds
        share_of_path = share_of_time if self._is_forward else 1 - share_of_time
        moves_made = share_of_path * (len(self._path) - 1)
        current_move = max(1, ceil(moves_made))  # A rider who has not set off is at the beginning of move 1.
        visit = self._path[current_move]
        share = moves_made - (current_move - 1)
        return replace(self.scene, rider=visit.state, route=visit, share=share, hint=None)


def _path_between(one: Scene, other: Scene) -> list[AnyVisit]:
    """The visits that join the riders of two scenes, in the order of the ride.

    Either scene may be the earlier one. The list is empty if no short ride joins them.
    """
    ends = []
    for scene in one, other:
        if not scene.route or scene.rider != scene.route.state:
            return []  # This rider is not at the end of a trail, so there is no way to follow.
        ends.append(scene.route)
    first, last = sorted(ends, key=lambda visit: visit.depth)
    moves = last.depth - first.depth
    if moves > MOST_MOVES:
        return []
    way_back = list(islice(last.backwards(), moves + 1))
    if way_back[-1] is not first:  # The two visits belong to different rides.
        return []
    return way_back[::-1]
