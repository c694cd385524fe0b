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
from tui.drawing.canvas import ARROWS, HEAVY, HOLLOW_POINTERS, LIGHT, POINTERS, Ink, Line, Picture, line
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene
from tui.drawing.trail import FRESH_STEPS, sides_crossed

OVERVIEW = Zoom(5, 2, (1, 0), gap=(2, 1), is_overview=True)
COMPACT = Zoom(9, 4, (3, 1), gap=(2, 1))
MEDIUM = Zoom(12, 5, (4, 1), gap=(3, 2))
SPACIOUS = Zoom(15, 7, (5, 2), gap=(4, 2))
LONG_ROADS = Zoom(11, 5, (3, 1), gap=(4, 2)), Zoom(16, 5, (4, 1), gap=(7, 2)), Zoom(19, 7, (5, 2), gap=(8, 2))
"""A search writes its distances on the roads."""

UNWALKED, TRIED = Pen("road", glyphs="─│"), Pen("tried", glyphs="┄┆")
FRESH, OLD, WON = Pen("taken", "band"), Pen("taken-old", "band-old"), Pen("taken-won", "band-won")
STEPS_REMEMBERED = 2000
"""How far back a remark looks, so that a key costs the same however long the walk."""

EXAMPLE = [
    "     │",
    "     ×        The road from the top ends in ×: it is a dead end.",
    "──╮  ↑ ←───   The road from the right goes straight on: only ←.",
    "  ↓ ←┨        The road from the left bends down: from there, only ↓.",
    "     ▲        You ▲ are on the bottom road. It forks: leave ← or ↑.",
]


class MazePainter(Painter[Maze]):
    zooms = OVERVIEW, COMPACT, MEDIUM, SPACIOUS
    search_zooms = OVERVIEW, *LONG_ROADS
    obstacle = "not allowed"
    aim = "Reach the goal ★"
    goal_symbol = "★"

    def __init__(self, puzzle: Maze) -> None:
        super().__init__(puzzle)
        self._first_arrival = puzzle.step(puzzle.start, "F")
        self._approaches = lru_cache(4096)(lambda cell: streets.approaches(puzzle, cell))
        self._has_road = lru_cache(16384)(lambda cell, way: streets.has_road(puzzle, cell, way))

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Picture:
        if zoom == OVERVIEW:
            plate: Picture = (self._dot(cell, scene),)
        else:
            plate = draw_plate(self._plate(cell, scene, zoom, colourless), zoom, colourless)
        east = self._road(cell, Heading.EAST, scene, zoom, colourless)
        south = self._road(cell, Heading.SOUTH, scene, zoom, colourless)
        return draw_tile(plate, east, south, zoom)

    @staticmethod
    def example() -> Picture:
        return tuple(map(line, EXAMPLE))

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
        return ("S" if cell == self.puzzle.entrance else "") + ("★" if cell == self.puzzle.goal else "")

    def _pen(self, scene: Scene, step: int) -> Pen:
        assert scene.route
        if scene.mark:  # gold is for the frontier
            return FRESH
        if self.is_won(scene):
            return WON
        return FRESH if scene.route.depth - step < FRESH_STEPS else OLD

    def _plate(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Plate:
        approaches, landmark = self._approaches(cell), self._landmark(cell)
        passes = scene.trail.get(cell, ())[::-1]
        walker = cast("MazeState | None", scene.rider if scene.rider and scene.rider.cell == cell else None)
        # Heavy lines are for the walker's own arrows. Without colour, they are for the trail.
        trail_weight, fork_weight = (HEAVY, LIGHT) if colourless else (LIGHT, HEAVY)
        bands, lit = [], []
        for each in passes:
            if each.left is not None:
                pen = self._pen(scene, each.step)
                bands += [(side, pen) for side in sides_crossed((each,))]
                lit += [] if each.came is None else [Arrow(each.came, each.left, pen.ink, trail_weight)]
        if walker and not walker.entering and not self.puzzle.is_goal(walker):
            lit += self._fork(walker, scene.hint, fork_weight)

        label: Line = ()
        paper = "walker-plate" if walker else "plate" if passes or streets.is_in_use(approaches) else ""
        if walker and (walker.entering or not self.puzzle.contains(ahead(cell, walker.heading.opposite))):
            label = line(landmark + POINTERS[walker.heading], "walker")  # it has no road to stand on
        elif cell == self.puzzle.goal:
            paper = "target" if self.is_won(scene) and not scene.mark else "target-plate"
            label = line(landmark, "target")
        elif landmark:
            paper, label = "start-plate", line("S 0" if scene.mark else "S", "start")
        elif scene.in_reach and scene.in_reach(cell):
            paper, label = "reach", line("•")
        is_numbered = (zoom == SPACIOUS or colourless) and not scene.mark
        steps = tuple(each.step for each in passes if each.step and is_numbered)
        paper = "chosen-plate" if cell == scene.cursor else paper
        return Plate(approaches, paper, tuple(bands), tuple(lit), label, steps)

    def _fork(self, walker: MazeState, hint: Move | None, weight: int) -> list[Arrow]:
        """The arrows of the sign that binds the walker."""
        arrival = walker.heading
        if ways_on := list(self.puzzle.moves(walker)):
            return [Arrow(arrival, to.heading, "way-on", weight, move == hint) for move, to in ways_on]
        exits = self._approaches(walker.cell)[arrival].exits or [None]
        return [Arrow(arrival, way, "alarm", weight) for way in exits]

    def _dot(self, cell: Cell, scene: Scene) -> Line:
        """An intersection in the overview, which has no room for signs."""
        landmark, rider = self._landmark(cell), scene.rider
        if scene.mark and (mark := scene.mark((cell, None))):
            text = (landmark[-1:] + mark.text)[-3:] if len(mark.text) <= 3 else "…" + mark.text[-2:]
            return line(text.rjust(3), mark.ink)
        if rider and rider.cell == cell:
            hint = (ARROWS[rider.heading.after(scene.hint)], "hint") if scene.hint else (" ", "walker")
            return (f"{landmark[-1:]:1}{POINTERS[rider.heading]}", "walker"), hint
        if landmark:
            return line(landmark.center(3), "target" if "★" in landmark else "start")
        if scene.in_reach and scene.in_reach(cell):
            return line(" • ", "reach")
        if passes := scene.trail.get(cell):
            pen = self._pen(scene, passes[0].step)
            return line(" • ", f"{pen.band} {pen.ink}")
        return line(" · ", "plate" if streets.is_in_use(self._approaches(cell)) else "faint")

    def _road(self, cell: Cell, way: Heading, scene: Scene, zoom: Zoom, colourless: bool) -> Road | None:
        """The road to the east or south of a cell, if it can be walked or something stands on it."""
        arrivals = MazeState(ahead(cell, way), way), MazeState(cell, way.opposite)
        pen = UNWALKED
        labels: dict[Heading, tuple[str, Ink]] = {}
        for state in arrivals:
            if state in _tried_arrivals(scene.tried):
                pen, labels[state.heading] = TRIED, (HOLLOW_POINTERS[state.heading], TRIED.ink)
        if self._first_arrival in arrivals:
            is_hinted = scene.hint and scene.rider == self.puzzle.start
            pen = Pen("hint" if is_hinted else "way-out")
            labels[self.puzzle.heading] = POINTERS[self.puzzle.heading], pen.ink
        passes = (each for to in arrivals for each in scene.trail.get(to.cell, ()) if each.state == to)
        for each in sorted(passes, key=lambda each: each.step):
            pen, heading = self._pen(scene, each.step), each.state.heading
            labels.pop(heading, None)  # the latest comes last
            labels[heading] = POINTERS[heading], pen.ink
        for state in arrivals if zoom != OVERVIEW else ():
            pointer = POINTERS[state.heading]
            if scene.mark and (mark := scene.mark(state[:2])) and mark.text:
                text = mark.text + pointer if state.heading == Heading.EAST else pointer + mark.text
                labels[state.heading] = text, mark.ink
            elif state == scene.rider:
                body = "@" if colourless else " "
                chips = f"{body}{pointer} ", body + pointer, f"{body}{pointer} ", pointer + body
                labels.pop(state.heading, None)
                labels[state.heading] = chips[state.heading], "walker"
        return Road(pen, tuple(labels.items())) if labels or self._has_road(cell, way) else None


@lru_cache(maxsize=1)
def _tried_arrivals(tried: frozenset[tuple[State, State]]) -> set[State]:
    return {arrival for _, arrival in tried}
