"""Draws a maze. Each sign stands on the side that you arrive from, as arrows in screen directions."""

from functools import cache, lru_cache
from typing import NamedTuple, cast

from solvers.abbott.rules import NO_SIGNS, Maze, MazeState, Signpost
from solvers.core.geometry import HEADINGS, Cell, Heading, ahead
from solvers.core.search import Visit
from tui.drawing.abbott.signpost import signpost_gauge
from tui.drawing.canvas import ARROWS, POINTERS, Canvas, Ink, Picture
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene

OVERVIEW = Zoom(5, 2, (1, 0), gap=(2, 1), automatic=False)
COMPACT = Zoom(9, 4, (3, 1), gap=(2, 1))
SPACIOUS = Zoom(15, 7, (5, 2), gap=(4, 2))


class Road(NamedTuple):
    ink: Ink
    way_on: Heading | None = None
    """Set if the rider may take it now."""


class Crossing(NamedTuple):
    """All that decides how one intersection looks, with the roads to its east and south."""

    label: str
    label_ink: Ink
    signpost: Signpost
    binding: Heading | None
    landmark: Ink
    east: Road | None
    south: Road | None


class MazePainter(Painter[Maze]):
    zooms = search_zooms = OVERVIEW, COMPACT, SPACIOUS
    aim = "Reach the goal ★. You may leave only the way the lit sign points."
    goal_symbol = "★"
    gauge_title = "Sign"

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom) -> Picture:
        maze, rider = self.puzzle, cast("MazeState | None", scene.rider)
        if self._is_deserted(cell, scene):
            return _nothing(zoom)
        is_bound = rider and rider.cell == cell and not rider.entering and not maze.is_goal(rider)
        crossing = Crossing(
            *self._label(cell, scene, zoom),
            maze.signposts.get(cell, NO_SIGNS),
            rider.heading if rider and is_bound else None,
            "target-edge" if cell == maze.goal else "start-edge" if cell == maze.entrance else "",
            self._road(cell, Heading.EAST, scene),
            self._road(cell, Heading.SOUTH, scene),
        )
        return _dot(crossing) if zoom == OVERVIEW else _box(crossing, zoom)

    def gauge(self, state: MazeState, large: bool, plain: bool) -> Picture:
        return signpost_gauge(self.puzzle, state, large)

    @staticmethod
    def example() -> Picture:
        maze = Maze("", (9, 9), Heading.NORTH, (9, 8), {(2, 2): ("FL", "R", "", "F")})
        before, rider = MazeState((3, 2), Heading.NORTH), MazeState((2, 2), Heading.NORTH)
        scene = Scene(rider, Visit(rider, "F", Visit(before)))
        canvas = Canvas(70, 6)
        for row, column in (1, 2), (2, 1), (2, 2):
            canvas.paste(9 * column - 16, 4 * row - 7, MazePainter(maze).tile((row, column), scene, COMPACT))
        notes = [
            "You ▲ came in at the bottom, so you may leave ← or ↑.",
            "Had you come in on the left, you could only leave ↓.",
            "Had you come in on the right, only ←.",
            "The top has no arrows: from there it is a dead end.",
            "Corner arrows belong to the left and right sides.",
        ]
        canvas.put_lines(14, 0, notes)
        return canvas.picture()

    def states_in(self, cell: Cell) -> dict[str, dict[str, MazeState]]:
        arrivals = {f"{ARROWS[way]} {way.word}bound": {"": MazeState(cell, way)} for way in HEADINGS}
        return arrivals | ({"S starting": {"": self.puzzle.start}} if cell == self.puzzle.entrance else {})

    def _is_deserted(self, cell: Cell, scene: Scene) -> bool:
        """No sign stands here and no road leads here. Leaving such places out shows a maze's shape."""
        maze = self.puzzle
        if any(maze.signposts.get(cell, NO_SIGNS)) or cell in (maze.entrance, maze.goal) or scene.mark(cell):
            return False
        return not any(self._road(cell, heading, scene) for heading in HEADINGS)

    def _label(self, cell: Cell, scene: Scene, zoom: Zoom) -> tuple[str, Ink]:
        maze = self.puzzle
        star = "★" if cell == maze.goal else ""
        if mark := scene.mark(cell):
            return mark.text, mark.ink
        if scene.rider and scene.rider.cell == cell:
            return f"{star or ' '}{POINTERS[scene.rider.heading]} ", "walker rider"
        if cell == maze.entrance:
            return f"S{ARROWS[maze.heading]}{star or ' '}", "target" if star else "start"
        if star:
            return " ★ ", "target"
        if scene.in_reach and scene.in_reach(cell):
            return " • ", "reach"
        if zoom == SPACIOUS:
            return f"{cell[0]},{cell[1]}", "trail" if cell in scene.trail else "muted"
        return (" • ", "trail") if cell in scene.trail else ("", "")

    def _road(self, cell: Cell, heading: Heading, scene: Scene) -> Road | None:
        """Only a road that some arrow leads along is drawn."""
        ends = {cell: heading, ahead(cell, heading): heading.opposite}
        maze, rider = self.puzzle, cast("MazeState | None", scene.rider)
        if rider and rider.cell in ends and not maze.is_goal(rider):
            way = ends[rider.cell]
            if any(reached.heading == way for _, reached in maze.moves(rider)):
                return Road("way-on", way)
        if scene.trail.get(cell, 0) & 1 << heading:
            return Road("trail")
        used = any(way in _ways_out(maze.signposts.get(end, NO_SIGNS)) for end, way in ends.items())
        if (used or ends.get(maze.entrance) == maze.heading) and maze.contains(ahead(cell, heading)):
            return Road("road")
        return None


@lru_cache(maxsize=4096)
def _ways_out(signpost: Signpost) -> set[Heading]:
    return {arrival.after(move) for arrival in HEADINGS for move in signpost[arrival]}


@cache
def _nothing(zoom: Zoom) -> Picture:
    canvas = Canvas(*zoom.size)
    canvas.put(*zoom.label_at, "·", "faint")
    return canvas.picture()


@lru_cache(maxsize=4096)
def _dot(crossing: Crossing) -> Picture:
    canvas = Canvas(OVERVIEW.width, OVERVIEW.height)
    _draw_roads(canvas, crossing, OVERVIEW)
    canvas.put(0, 0, crossing.label or " · ", f"plate {crossing.label_ink or 'muted'}")
    return canvas.picture()


@lru_cache(maxsize=4096)
def _box(crossing: Crossing, zoom: Zoom) -> Picture:
    x, y = zoom.label_at
    right, bottom = 2 * x, 2 * y
    plate = Canvas(right + 1, bottom + 1, "plate")
    outline = [f"╭{'─' * (right - 1)}╮", *[f"│{' ' * (right - 1)}│"] * (bottom - 1), f"╰{'─' * (right - 1)}╯"]
    plate.put_lines(0, 0, outline, crossing.landmark or "edge")
    plate.put(x - len(crossing.label) // 2, y, crossing.label, crossing.label_ink)

    for arrival in HEADINGS:
        _draw_sign(plate, crossing, arrival, zoom)

    canvas = Canvas(zoom.width, zoom.height)
    canvas.paste(0, 0, plate.picture())
    _draw_roads(canvas, crossing, zoom)
    return canvas.picture()


def _draw_sign(plate: Canvas, crossing: Crossing, arrival: Heading, zoom: Zoom) -> None:
    x, y = zoom.label_at
    allowed = {arrival.after(move) for move in crossing.signpost[arrival]}
    is_level = arrival in (Heading.NORTH, Heading.SOUTH)
    # Each arrow stands at the end of its sign that it points to.
    ways = (Heading.WEST, arrival, Heading.EAST) if is_level else (Heading.NORTH, arrival, Heading.SOUTH)
    arrows = [ARROWS[way] if way in allowed else " " for way in ways] if allowed else [" ", "✗", " "]
    text = (" " if is_level and zoom == SPACIOUS else "").join(arrows)
    ink = "sign" if is_level else "sign-2"
    if binds := arrival == crossing.binding:
        ink = "binding" if allowed else "alarm"
    for along, glyph in enumerate(text, -(len(text) // 2)):
        if binds or glyph in ARROWS:
            across = 2 if arrival in (Heading.NORTH, Heading.WEST) else 0
            plate.put(*(x + along, across * y) if is_level else (across * x, y + along), glyph, ink)


def _draw_roads(canvas: Canvas, crossing: Crossing, zoom: Zoom) -> None:
    x, y = zoom.label_at
    across, down = zoom.gap
    if crossing.east:
        canvas.put(zoom.width - across, y, _stretch(crossing.east, "─━", across), crossing.east.ink)
    if crossing.south:
        canvas.put_lines(x, zoom.height - down, _stretch(crossing.south, "│┃", down), crossing.south.ink)


def _stretch(road: Road, thin_and_thick: str, length: int) -> str:
    line = thin_and_thick[road.ink != "road"] * length
    if road.way_on is None:
        return line
    pointer = POINTERS[road.way_on]
    return pointer + line[1:] if road.way_on in (Heading.NORTH, Heading.WEST) else line[1:] + pointer
