"""A puzzle that is being changed on the board: its cursor, its history, and how its route follows."""

import time
from dataclasses import replace
from typing import Any

from solvers.core.geometry import Cell, Heading, ahead
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle
from solvers.generating import MAX_GRADED_AREA, count_routes, grade_of
from solvers.kinds import kind_of
from solvers.monocycle.rules import Board
from tui.drawing.scene import Scene
from tui.session.jobs import QUICK_AREA
from tui.session.library.documents import Case
from tui.session.play.game import Game
from tui.session.play.history import History

MEASURER = "measurer"
SECONDS_BEFORE_COUNTING = 0.1
"""A held key cancels the count within this time, so the two never compete."""


class Editor(History[AnyPuzzle]):
    def __init__(self, case: Case) -> None:
        super().__init__(case.puzzle_to_edit())
        self.case = case
        self.edits = kind_of(case.puzzle).edits
        self.cursor: Any = self.edits.first_cursor(self.now)
        self.refusal = ""
        self.shortest = Scene()
        """The shortest route, or what can be reached. It is empty until that is known."""
        self.length_before: int | None = None
        """The shortest route's length before the last change."""
        self.routes, self.grade = 0, ""
        self._drag = 1, True
        """The length of the history when a drag began, and whether it began on a free square."""

    def scene(self, covered: bool) -> Scene:
        scene = Scene() if covered else self.shortest
        if isinstance(self.now, Board):
            return replace(scene, cursor=self.cursor.cell, is_editing=True)
        return replace(scene, rider=self.cursor, chosen_road=self.cursor, is_editing=True)

    def place_cursor(self, cell: Cell, heading: Heading) -> None:
        if self.now.contains(cell):
            self.cursor = self.cursor._replace(cell=cell, heading=heading)

    def move_cursor(self, heading: Heading) -> None:
        self.place_cursor(ahead(self.cursor.cell, heading), heading)

    def turn_cursor(self) -> None:
        self.place_cursor(self.cursor.cell, self.cursor.heading.after("R"))

    def change(self, name: str) -> None:
        """Makes one of the kind's changes at the cursor. Raises EditError."""
        self.jump(self.edits.changes[name](self.now, self.cursor))

    def point_at(self, cell: Cell, heading: Heading, is_drag: bool) -> None:
        """The mouse chooses a road in a maze. On a board it paints, and a whole drag is one step."""
        self.place_cursor(cell, heading)
        if not isinstance(board := self.now, Board):
            return
        if not is_drag:
            self._drag = len(self.past), board.is_free(cell)
        steps, builds = self._drag
        if board.is_free(cell) == builds:
            self.change("wall")
            del self.past[steps:-1]

    def measure(self, game: Game) -> None:
        """Finds the route, at once on a small puzzle. The number of routes and the grade follow in a job."""
        puzzle, jobs = game.puzzle, game.jobs

        def show(shortest: Scene) -> None:
            self.shortest = shortest
            if shortest.route and puzzle.area <= MAX_GRADED_AREA:
                jobs.start(MEASURER, "", count, show_count)

        def count(on_progress: OnProgress) -> tuple[int, str]:
            time.sleep(SECONDS_BEFORE_COUNTING)
            return count_routes(puzzle, on_progress), grade_of(puzzle)

        def show_count(counted: tuple[int, str]) -> None:
            self.routes, self.grade = counted

        self.length_before = self.shortest.route.depth if self.shortest.route else None
        self.shortest, self.routes, self.grade = Scene(), 0, ""
        jobs.start(MEASURER, "", game.shortest_scene, show, quick=puzzle.area <= QUICK_AREA)
