"""The moments between two scenes of one ride."""

import time
from dataclasses import replace
from itertools import islice
from math import ceil

from solvers.core.puzzle import AnyVisit
from tui.drawing.scene import Scene

SECONDS_A_MOVE = 0.16
MOST_MOVES = 40
"""Any farther, the rider jumps."""
HEAD_START = 0.02
"""In seconds, so that the first frame after a key already shows some of the move."""


class Glide:
    """The rider's way from one scene to the next, forward or back. If no ride joins them, it is a jump."""

    def __init__(self, before: Scene, scene: Scene, speed: int = 0) -> None:
        """`speed` is that of a replay, in steps a second."""
        self.scene = scene
        self._path = _path_between(before, scene)
        self._is_forward = bool(self._path) and self._path[-1] is scene.route
        moves = max(0, len(self._path) - 1)
        self._seconds = moves / speed if speed else SECONDS_A_MOVE * moves**0.6
        self._began = time.monotonic() - (0 if speed else HEAD_START)

    def on_to(self, scene: Scene, speed: int) -> "Glide":
        """The glide to a new scene. A new move ends this one's, and any other change rides along with it."""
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
        done = elapsed / self._seconds
        position = (done if self._is_forward else 1 - done) * (len(self._path) - 1)
        index = max(1, ceil(position))
        visit = self._path[index]
        return replace(self.scene, rider=visit.state, route=visit, share=position - index + 1, hint=None)


def _path_between(*scenes: Scene) -> list[AnyVisit]:
    """The visits from the earlier scene's to the later one's."""
    ends = [scene.route for scene in scenes if scene.route and scene.rider == scene.route.state]
    if len(ends) < 2:
        return []
    first, last = sorted(ends, key=lambda visit: visit.depth)
    path = list(islice(last.backwards(), min(MOST_MOVES, last.depth - first.depth) + 1))
    return path[::-1] if path[-1] is first else []
