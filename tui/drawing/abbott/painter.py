"""Draws a maze. A tile is an intersection, with the roads to its east and south."""

from functools import cache, lru_cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, cast

from solvers.abbott.rules import Maze, MazeState
from solvers.core.geometry import HEADINGS, MOVE_WORDS, Cell, Heading, Move, ahead, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from tui.drawing.abbott import streets
from tui.drawing.abbott.plate import Lit, Plate, draw_plate
from tui.drawing.canvas import ARROWS, GAUGE_WIDTH, HEAVY, LIGHT, POINTERS, Canvas, Ink, Line, Picture, line
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene
from tui.drawing.trail import fading

if TYPE_CHECKING:
    from tui.drawing.svg.colours import Colours
    from tui.drawing.svg.illustrator import Illustrator

OVERVIEW = Zoom(5, 2, (1, 0), gap=(2, 1), automatic=False)
COMPACT = Zoom(9, 4, (3, 1), gap=(2, 1))
SPACIOUS = Zoom(15, 7, (5, 2), gap=(4, 2))

TRAIL_INKS = "trail", "trail-2", "trail-3"
STEPS_SHOWN = 3
STEPS_REMEMBERED = 2000
"""How far back a remark looks, so that a key costs the same however long the walk."""


class Road(NamedTuple):
    ink: Ink
    weight: int = LIGHT
    walker: Heading | None = None
    """Set if the walker stands on it, facing this way."""
    hint: Heading | None = None


class MazePainter(Painter[Maze]):
    zooms = search_zooms = OVERVIEW, COMPACT, SPACIOUS
    aim = "Reach the goal ★. Take one of the arrows at the end of your road."
    goal_symbol = "★"
    gauge_title = "Sign"

    def __init__(self, puzzle: Maze) -> None:
        super().__init__(puzzle)
        self._approaches = lru_cache(4096)(lambda cell: streets.approaches(puzzle, cell))
        self._has_road = lru_cache(16384)(lambda cell, way: streets.has_road(puzzle, cell, way))

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, plain: bool) -> Picture:
        if self._is_deserted(cell, scene):
            return _empty_tile(zoom)
        east, south = self._road(cell, Heading.EAST, scene), self._road(cell, Heading.SOUTH, scene)
        if zoom == OVERVIEW:
            return _tile((self._dot(cell, scene),), east, south, zoom)
        return _tile(draw_plate(self._plate(cell, scene, zoom), zoom), east, south, zoom)

    def gauge(self, state: MazeState, large: bool, plain: bool) -> Picture:
        close_up = self._close_up(state.cell, Scene(state), SPACIOUS, (4, 2) if large else (1, 1))
        return signpost_gauge(self.puzzle, state, close_up, large)

    @staticmethod
    def example() -> Picture:
        signposts = {
            (2, 2): ("FL", "R", "", "F"),
            (1, 2): ("", "", "F", ""),
            (2, 1): ("", "F", "", ""),
            (2, 3): ("", "", "", "F"),
        }
        painter = MazePainter(Maze("", (3, 2), Heading.NORTH, (3, 3), signposts))
        canvas = Canvas(70, 5)
        canvas.paste(
            0, 0, painter._close_up((2, 2), Scene(MazeState((2, 2), Heading.NORTH)), COMPACT, (2, 1))
        )
        notes = [
            "You ▲ are on the bottom road. It forks: leave ← or ↑.",
            "The road from the left bends down: from there, only ↓.",
            "The road from the right goes straight on: only ←.",
            "The road from the top ends in ×: it is a dead end.",
        ]
        canvas.put_lines(14, 0, notes)
        return canvas.picture()

    def illustrator(self, colours: "Colours") -> "Illustrator[Maze]":
        from tui.drawing.abbott.illustrator import MazeIllustrator

        return MazeIllustrator(self.puzzle, colours)

    def states_in(self, cell: Cell) -> dict[str, dict[str, MazeState]]:
        arrivals = {f"{ARROWS[way]} {way.word}bound": {"": MazeState(cell, way)} for way in HEADINGS}
        return arrivals | ({"S starting": {"": self.puzzle.start}} if cell == self.puzzle.entrance else {})

    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(before, MazeState)
        went = f"{after.heading.word} to {cell_text(after.cell)}"
        if before.entering:
            return f"Went straight out of the entrance, {went}."
        sign = before.heading.letter + self.puzzle.turns(before)
        turn = "Went straight on," if move == "F" else f"Turned {MOVE_WORDS[move]} and went"
        return f"{turn} {went}, as the sign {sign} at {cell_text(before.cell)} allows."

    def time_taken(self, visit: AnyVisit) -> list[str]:
        return [counted(visit.depth, "step")]

    def remark(self, visit: AnyVisit) -> str | None:
        earlier = islice(visit.backwards(), 1, STEPS_REMEMBERED)
        steps = [each.depth for each in earlier if each.state == visit.state]
        return f"You were here, heading {visit.state.heading.word}, at step {min(steps)}." if steps else None

    def _close_up(self, cell: Cell, scene: Scene, zoom: Zoom, margins: tuple[int, int]) -> Picture:
        """One intersection, with the ends of its four roads."""
        x, y = margins
        canvas = Canvas(zoom.width - zoom.gap[0] + 2 * x, zoom.height - zoom.gap[1] + 2 * y)
        canvas.paste(x - zoom.width, y, _tile((), self._road(cell, Heading.WEST, scene), None, zoom))
        canvas.paste(x, y - zoom.height, _tile((), None, self._road(cell, Heading.NORTH, scene), zoom))
        canvas.paste(x, y, self.tile(cell, scene, zoom, plain=True))
        return canvas.picture()

    def _is_deserted(self, cell: Cell, scene: Scene) -> bool:
        """Whether an intersection has nothing to draw. Leaving it out shows a maze's shape."""
        if streets.is_in_use(self._approaches(cell)):
            return False
        return not (self._landmark(cell) or cell in scene.trail or scene.mark(cell))

    def _landmark(self, cell: Cell) -> str:
        return "S" * (cell == self.puzzle.entrance) + "★" * (cell == self.puzzle.goal)

    def _ways_on(self, scene: Scene) -> list[Heading]:
        maze, walker = self.puzzle, cast("MazeState", scene.rider)
        return [] if maze.is_goal(walker) else [reached.heading for _, reached in maze.moves(walker)]

    def _plate(self, cell: Cell, scene: Scene, zoom: Zoom) -> Plate:
        approaches, landmark, lit = self._approaches(cell), self._landmark(cell), self._lit(cell, scene)
        if mark := scene.mark(cell):
            labels = (mark.text.replace(" ", ""), ""), (landmark, ""), (">" * mark.chosen, "cursor")
            heavy = tuple(arrow._replace(ink="", head_ink="") for arrow in lit)
            return Plate(approaches, mark.ink, "", heavy, tuple(label for label in labels if label[0]))
        paper = "target-plate" if "★" in landmark else "start-plate" if landmark else "plate"
        if not landmark and scene.in_reach and scene.in_reach(cell):
            paper = "reach"
        passes = scene.trail.get(cell, ())[:STEPS_SHOWN]
        steps = tuple((str(each.step), _trail_ink(scene, each.step)) for each in passes if each.step)
        filler = f"{cell[0]},{cell[1]}" if zoom == SPACIOUS else "·"
        return Plate(approaches, paper, "road", lit, self._label(cell, scene, zoom), steps, filler)

    def _label(self, cell: Cell, scene: Scene, zoom: Zoom) -> Line:
        maze, landmark = self.puzzle, self._landmark(cell)
        if not landmark:
            return line("•", "reach") if scene.in_reach and scene.in_reach(cell) else ()
        text, ink = landmark, "target" if cell == maze.goal else "start"
        if cell == maze.entrance and scene.rider == maze.start:
            text, ink = landmark + POINTERS[maze.heading], "walker"
        elif cell == maze.entrance:
            text += ARROWS[maze.heading]
        return line(f" {text} " if zoom == SPACIOUS or text == "★" else text, ink)

    def _lit(self, cell: Cell, scene: Scene) -> tuple[Lit, ...]:
        """The arrows that the trail took, and over them the sign that binds the walker."""
        lit = []
        if cell in scene.trail:
            taken = streets.arrows_taken(scene.trail, cell)
            for arrow in sorted(taken, key=taken.__getitem__):
                ink = _trail_ink(scene, taken[arrow])
                lit.append(Lit(*arrow, ink, ink, HEAVY))
        walker = cast("MazeState | None", scene.rider)
        if walker and walker.cell == cell and not walker.entering:
            hinted = scene.hint and walker.heading.after(scene.hint)
            ways_on = self._ways_on(scene)
            for way in ways_on:
                lit.append(Lit(walker.heading, way, "way-on", "hint" if way == hinted else "binding", LIGHT))
            if not ways_on:
                ways = self._approaches(cell)[walker.heading].exits or (None,)
                lit += [Lit(walker.heading, way, "trail", "alarm", LIGHT) for way in ways]
        return tuple(lit)

    def _dot(self, cell: Cell, scene: Scene) -> Line:
        """An intersection in the overview, which has no room for signs."""
        landmark, passes = self._landmark(cell), scene.trail.get(cell)
        if mark := scene.mark(cell):
            return mark.fitted(3, landmark)
        if scene.rider and scene.rider.cell == cell:
            return line(f"{landmark[-1:]:1}{POINTERS[scene.rider.heading]} ", "walker")
        if landmark:
            return line(landmark.center(3), "target" if "★" in landmark else "start")
        if scene.in_reach and scene.in_reach(cell):
            return line(" • ", "reach")
        if passes:
            step = passes[0].step
            return line(f"{step if step < 1000 else '•':^3}", f"plate {_trail_ink(scene, step)}")
        return line(" · ", "plate muted")

    def _road(self, cell: Cell, way: Heading, scene: Scene) -> Road | None:
        road = Road("road") if self._has_road(cell, way) else None
        if (step := streets.last_walked(scene.trail, cell, way)) is not None:
            road = Road(_trail_ink(scene, step), HEAVY)
        walker = cast("MazeState | None", scene.rider)
        if not road or not walker or walker.cell not in (cell, ahead(cell, way)):
            return road
        outward = way if walker.cell == cell else way.opposite
        if outward in self._ways_on(scene):
            is_hinted = scene.hint and walker.heading.after(scene.hint) == outward
            return road._replace(ink="way-on", hint=outward if is_hinted else None)
        if outward == walker.heading.opposite and not walker.entering:
            return road._replace(walker=walker.heading)
        return road


def _trail_ink(scene: Scene, step: int) -> Ink:
    return TRAIL_INKS[fading(scene.route.depth - step if scene.route else 0)]


@cache
def _empty_tile(zoom: Zoom) -> Picture:
    canvas = Canvas(*zoom.size)
    canvas.put(*zoom.label_at, "·", "faint")
    return canvas.picture()


@lru_cache(maxsize=4096)
def _tile(plate: Picture, east: Road | None, south: Road | None, zoom: Zoom) -> Picture:
    canvas = Canvas(*zoom.size)
    canvas.paste(0, 0, plate)
    (x, y), (across, down) = zoom.label_at, zoom.gap
    left, top = zoom.width - across, zoom.height - down
    if east:
        canvas.put(left, y, ("━" if east.weight == HEAVY else "─") * across, east.ink)
    if south:
        canvas.put_lines(x, top, ("┃" if south.weight == HEAVY else "│") * down, south.ink)
    # What stands on a road stands at the end that it faces.
    places = (x - 1, top), (zoom.width - 2, y), (x - 1, zoom.height - 1), (left, y)
    shapes = " {} ", " {}", " {} ", "{} "
    for road in filter(None, (east, south)):
        if road.hint is not None:
            canvas.put(*places[road.hint], shapes[road.hint].format(ARROWS[road.hint]), "hint")
        if road.walker is not None and zoom != OVERVIEW:
            canvas.put(*places[road.walker], shapes[road.walker].format(POINTERS[road.walker]), "walker")
    return canvas.picture()


def signpost_gauge(maze: Maze, state: MazeState, close_up: Picture, large: bool) -> Picture:
    """The words stand beside a small picture, and below a large one."""
    height = len(close_up)
    canvas = Canvas(GAUGE_WIDTH, height + 4 * large)
    canvas.paste(3 * large, 0, close_up)

    exits = [] if maze.is_goal(state) else list(maze.moves(state))
    sign = f"sign {state.heading.letter}{maze.turns(state)}" if maze.turns(state) else "no sign"
    arrival: list[Line] = [
        line("starting" if state.entering else "arriving", "muted"),
        line(f"{state.heading.word}bound", "strong"),
        line("first move" if state.entering else "" if maze.is_goal(state) else sign, "muted"),
    ]
    ways: list[Line] = [
        ((f" {ARROWS[to.heading]} ", "binding"), (f" {MOVE_WORDS[move]}", "")) for move, to in exits
    ]
    ways = ways or [((" ★ goal ", "target") if maze.is_goal(state) else (" dead end ", "alarm"),)]
    canvas.paste(*(1, height + 1) if large else (14, 0), tuple(arrival))
    canvas.paste(14, height + 1 if large else 4, tuple(ways))
    return canvas.picture()
