"""Decides what each tile of a maze shows, and tells a walk in words.

A tile is an intersection, with the roads to its east and south.
"""

from functools import lru_cache
from itertools import islice
from typing import cast

from solvers.abbott.rules import Maze, MazeState
from solvers.core.geometry import HEADINGS, MOVE_WORDS, Cell, Heading, Move, ahead, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from tui.drawing.abbott import streets
from tui.drawing.abbott.plate import Arrow, Plate, draw_plate
from tui.drawing.abbott.roads import Pen, Road, draw_tile
from tui.drawing.canvas import ARROWS, POINTERS, Canvas, Line, Picture, line
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Mark, Scene

OVERVIEW = Zoom(5, 2, (1, 0), gap=(2, 1), is_overview=True)
COMPACT = Zoom(9, 4, (3, 1), gap=(2, 1))
MEDIUM = Zoom(12, 5, (4, 1), gap=(3, 2))
SPACIOUS = Zoom(15, 7, (5, 2), gap=(4, 2))
LONG_ROADS = Zoom(11, 5, (3, 1), gap=(4, 2)), Zoom(16, 5, (4, 1), gap=(7, 2)), Zoom(19, 7, (5, 2), gap=(8, 2))
"""A search writes its distances on the roads."""

FRESH_PENS = [Pen(f"band-{age}", "taken") for age in range(4)]
STEPS_A_PEN = 3
"""A loop takes four steps, so where the newest dozen cross, their shades always differ."""
WINNING_PENS = [Pen(f"band-won-{age}", "taken-won") for age in range(3)]
OLD_PEN = Pen("band-old", "taken-old")
STEPS_REMEMBERED = 2000
"""How far back a remark looks, so that a key costs the same however long the walk."""


class MazePainter(Painter[Maze]):
    zooms = OVERVIEW, COMPACT, MEDIUM, SPACIOUS
    search_zooms = OVERVIEW, *LONG_ROADS
    obstacle = "not allowed"
    aim = "Reach the goal ★"
    goal_symbol = "★"

    def __init__(self, puzzle: Maze) -> None:
        super().__init__(puzzle)
        self._approaches = lru_cache(4096)(lambda cell: streets.approaches(puzzle, cell))
        self._has_road = lru_cache(16384)(lambda cell, way: streets.has_road(puzzle, cell, way))

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Picture:
        mark = scene.mark((cell, None)) if scene.mark else None
        if zoom == OVERVIEW:
            plate: Picture = (self._dot(cell, scene, mark),)
        else:
            plate = draw_plate(
                self._plate(cell, scene, mark, zoom == SPACIOUS or colourless), zoom, colourless
            )
        east, south = (self._road(cell, way, scene, zoom) for way in (Heading.EAST, Heading.SOUTH))
        return draw_tile(plate, east, south, zoom, colourless)

    @staticmethod
    def example() -> Picture:
        signposts = {
            (2, 2): ("FL", "R", "", "F"),
            (1, 2): ("", "", "F", ""),
            (2, 1): ("", "F", "", ""),
            (2, 3): ("", "", "", "F"),
        }
        painter = MazePainter(Maze("", (3, 2), Heading.NORTH, (3, 3), signposts))
        canvas, scene = Canvas(70, 5), Scene(MazeState((2, 2), Heading.NORTH))
        for cell, x, y in ((1, 2), 2, -3), ((2, 1), -7, 1), ((2, 2), 2, 1):
            canvas.paste(x, y, painter.tile(cell, scene, COMPACT, colourless=False))
        notes = [
            "You ▲ are on the bottom road. It forks: leave ← or ↑.",
            "The road from the left bends down: from there, only ↓.",
            "The road from the right goes straight on: only ←.",
            "The road from the top ends in ×: it is a dead end.",
        ]
        canvas.put_lines(14, 0, notes)
        return canvas.picture()

    def states_in(self, cell: Cell) -> dict[str, list[State]]:
        rows: dict[str, list[State]] = {
            f"{ARROWS[way]} {way.word}bound": [MazeState(cell, way)] for way in HEADINGS
        }
        return rows | ({"S starting": [self.puzzle.start]} if cell == self.puzzle.entrance else {})

    def part_of(self, state: MazeState) -> int | None:
        return None if state.entering else state.heading

    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(before, MazeState)
        went = f"{after.heading.word} to {cell_text(after.cell)}"
        if before.entering:
            return f"Went straight out of the entrance, {went}."
        turn = "Went straight on," if move == "F" else f"Turned {MOVE_WORDS[move]} and went"
        return f"{turn} {went}, as the sign at {cell_text(before.cell)} allows."

    def time_taken(self, visit: AnyVisit) -> str:
        return counted(visit.depth, "step")

    def remark(self, visit: AnyVisit) -> str | None:
        earlier = islice(visit.backwards(), 1, STEPS_REMEMBERED)
        steps = [each.depth for each in earlier if each.state == visit.state]
        return f"You were here, heading {visit.state.heading.word}, at step {min(steps)}." if steps else None

    def _landmark(self, cell: Cell) -> str:
        return "S" * (cell == self.puzzle.entrance) + "★" * (cell == self.puzzle.goal)

    def _pen(self, scene: Scene, step: int) -> Pen:
        assert scene.route
        if scene.mark:  # gold is for the frontier
            return FRESH_PENS[2]
        steps_ago = scene.route.depth - step
        if self.is_won(scene):
            return WINNING_PENS[steps_ago * len(WINNING_PENS) // (scene.route.depth + 1)]
        age = steps_ago // STEPS_A_PEN
        return FRESH_PENS[age] if age < len(FRESH_PENS) else OLD_PEN

    def _plate(self, cell: Cell, scene: Scene, mark: Mark | None, is_numbered: bool) -> Plate:
        approaches, landmark, passes = self._approaches(cell), self._landmark(cell), scene.trail.get(cell, ())
        walker = cast("MazeState | None", scene.rider if scene.rider and scene.rider.cell == cell else None)
        fork = self._fork(walker, scene.hint) if walker else ()
        latest: dict[tuple[Heading | None, Heading | None], int] = {}
        for each in passes:
            latest.setdefault((each.came, each.left), each.step)
        trail = tuple((*ways, self._pen(scene, step)) for ways, step in latest.items())
        label: Line = ()
        paper = "walker-plate" if walker else "plate" if passes or streets.is_in_use(approaches) else ""
        if walker and (walker.entering or not self.puzzle.contains(ahead(cell, walker.heading.opposite))):
            # It has no road to stand on.
            label = line(landmark + POINTERS[walker.heading], "walker")
        elif cell == self.puzzle.goal:
            paper, label = (
                "target" if self.is_won(scene) and not mark else "target-plate",
                line(landmark, "target"),
            )
        elif landmark:
            paper, label = "start-plate", line(landmark + " 0" * bool(mark), "start")
        elif scene.in_reach and scene.in_reach(cell):
            paper, label = "reach", line("•")
        paper = "chosen-plate" if cell == scene.cursor else paper
        steps = tuple(each.step for each in passes if each.step) if is_numbered and not mark else ()
        return Plate(approaches, paper, trail, fork, label, steps)

    def _fork(self, walker: MazeState, hint: Move | None) -> tuple[Arrow, ...]:
        """The arrows of the sign that binds the walker."""
        if walker.entering or self.puzzle.is_goal(walker):
            return ()
        arrival = walker.heading
        ways_on = {move: arrival.after(move) for move, _ in self.puzzle.moves(walker)}
        if not ways_on:
            ways = self._approaches(walker.cell)[arrival].exits or (None,)
            return tuple(Arrow(arrival, way, "error", "alarm") for way in ways)
        return tuple(
            Arrow(arrival, way, "way-on", "hint" if move == hint else "way-on")
            for move, way in ways_on.items()
        )

    def _dot(self, cell: Cell, scene: Scene, mark: Mark | None) -> Line:
        """An intersection in the overview, which has no room for signs."""
        landmark, rider = self._landmark(cell), scene.rider
        if mark:
            text = (landmark[-1:] + mark.text)[-3:] if len(mark.text) <= 3 else "…" + mark.text[-2:]
            return line(text.rjust(3), mark.ink)
        if rider and rider.cell == cell:
            hint = (
                line(ARROWS[rider.heading.after(scene.hint)], "hint") if scene.hint else line(" ", "walker")
            )
            return line(f"{landmark[-1:]:1}{POINTERS[rider.heading]}", "walker") + hint
        if landmark:
            return line(landmark.center(3), "target" if "★" in landmark else "start")
        if scene.in_reach and scene.in_reach(cell):
            return line(" • ", "reach")
        if passes := scene.trail.get(cell):
            return line(" • ", " ".join(self._pen(scene, passes[0].step)))
        return line(" · ", "plate" if streets.is_in_use(self._approaches(cell)) else "faint")

    def _road(self, cell: Cell, way: Heading, scene: Scene, zoom: Zoom) -> Road | None:
        """The road to the east or south of a cell, if it can be walked or the walker stands on it."""
        maze, ends = self.puzzle, {way: ahead(cell, way), way.opposite: cell}
        walker, facing = cast("MazeState | None", scene.rider), None
        if walker and not walker.entering and ends.get(walker.heading) == walker.cell:
            facing = walker.heading
        walks = []
        if cell in scene.trail:
            steps = zip(streets.last_walked(scene.trail, cell, way), ends, strict=True)
            walks = sorted((step, heading) for step, heading in steps if step is not None)
        pens = tuple((heading, self._pen(scene, step)) for step, heading in walks)
        if not pens and ends.get(maze.heading.opposite) == maze.entrance and self._has_road(cell, way):
            is_hinted = scene.hint and walker and walker.entering
            pens = ((maze.heading, Pen("", "hint" if is_hinted else "way-out")),)
        marks: tuple[tuple[Heading, Mark], ...] = ()
        if scene.mark and zoom != OVERVIEW:
            found = ((heading, scene.mark((end, heading))) for heading, end in ends.items())
            marks = tuple((heading, mark) for heading, mark in found if mark and mark.text)
        is_drawn = pens or marks or facing is not None or self._has_road(cell, way)
        return Road(pens, facing, marks) if is_drawn else None
