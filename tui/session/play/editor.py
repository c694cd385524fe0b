"""A puzzle that is being changed on the board: its cursor, its history, and how its route follows."""

import time
from collections.abc import Hashable
from dataclasses import replace
from typing import Any, NamedTuple

from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle
from solvers.generating import MAX_GRADED_AREA, count_routes, grade_of
from solvers.kinds import kind_of
from solvers.monocycle.rules import Board
from tui.drawing.scene import Scene
from tui.session.jobs import QUICK_AREA, UNNAMED
from tui.session.library.documents import Case
from tui.session.play.game import Game
from tui.session.play.history import History

MEASURER = "measurer"
"""The slot of the jobs that find the edited puzzle's route, and then count its routes and grade it."""
SECONDS_BEFORE_COUNTING = 0.1
"""Counting routes would slow the keys, so it waits. A held key repeats sooner, and cancels the count."""


class _Counted(NamedTuple):
    """What the job that counts routes finds out."""

    routes: int
    grade: str


class Editor(History[AnyPuzzle]):
    def __init__(self, case: Case) -> None:
        super().__init__(case.puzzle_to_edit())
        self.case = case
        self.edits = kind_of(case.puzzle).edits
        self.cursor: Any = self.edits.first_cursor(self.now)
        """A state of the puzzle's own kind, of which only the cell and the heading matter."""
        self.refusal = ""
        self.shortest = Scene()
        """The shortest route, or what can be reached. It is empty until that is known."""
        self.length_before: int | None = None
        """The shortest route's length before the last change."""
        self.routes = 0
        """The number of shortest routes, or 0 until they have been counted."""
        self.grade = ""
        self.line_colours: dict[Hashable, str] = {}
        """The drawing keeps a maze's colours here, so that a change leaves the other lines as they were."""
        self._boards_before_drag = len(self.past)
        """How many boards the history held when the mouse button went down."""
        self._drag_builds = True
        """Whether the drag began on a free square, and so builds walls."""

    def scene(self, covered: bool) -> Scene:
        scene = Scene() if covered else self.shortest
        if isinstance(self.now, Board):
            return replace(scene, cursor=self.cursor.cell, is_editing=True)
        return replace(scene, chosen_road=self.cursor, is_editing=True, line_colours=self.line_colours)

    def place_cursor(self, cell: Cell, heading: Heading) -> None:
        if self.now.contains(cell):
            self.cursor = self.cursor._replace(cell=cell, heading=heading)

    def move_cursor(self, heading: Heading) -> None:
        self.place_cursor(ahead(self.cursor.cell, heading), heading)

    def turn_cursor(self) -> None:
        self.place_cursor(self.cursor.cell, self.cursor.heading.after("R"))

    def change(self, name: str) -> None:
        """Makes one of the kind's changes at the cursor. Raises EditError."""
        make_change = self.edits.changes[name]
        changed_puzzle = make_change(self.now, self.cursor)
        self.jump(changed_puzzle)

    def point_at(self, cell: Cell, heading: Heading, is_drag: bool) -> None:
        """The mouse chooses a road in a maze. On a board it paints, and a whole drag is one step."""
        self.place_cursor(cell, heading)
        board = self.now
        if not isinstance(board, Board):
            return
        if not is_drag:
            self._boards_before_drag = len(self.past)
            self._drag_builds = board.is_free(cell)
        has_wall = not board.is_free(cell)
        should_have_wall = self._drag_builds
        if has_wall != should_have_wall:
            self.change("wall")
            # Each wall adds a board to the history. Of the drag's boards only the last is kept,
            # so that one undo takes back the whole drag.
            del self.past[self._boards_before_drag : -1]

    def measure(self, game: Game) -> None:
        """Finds the route, at once on a small puzzle.

        If there is one, and the puzzle is not too large to grade, a job then counts the routes and grades it.
        """
        puzzle, jobs = game.puzzle, game.jobs

        def show(shortest: Scene) -> None:
            self.shortest = shortest
            if shortest.route and puzzle.area <= MAX_GRADED_AREA:
                jobs.start(MEASURER, UNNAMED, count, show_count)

        def count(on_progress: OnProgress) -> _Counted:
            time.sleep(SECONDS_BEFORE_COUNTING)
            return _Counted(routes=count_routes(puzzle, on_progress), grade=grade_of(puzzle))

        def show_count(counted: _Counted) -> None:
            self.routes = counted.routes
            self.grade = counted.grade

        self.length_before = self.shortest.route.depth if self.shortest.route else None
        self.shortest = Scene()
        self.routes = 0
        self.grade = ""
        jobs.start(MEASURER, UNNAMED, game.shortest_scene, show, quick=puzzle.area <= QUICK_AREA)
