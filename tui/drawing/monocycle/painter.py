"""Draws a monocycle board."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from solvers.core.geometry import HEADINGS, MOVE_WORDS, Cell, Heading, Move, ahead, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.canvas import ARROWS, POINTERS, Canvas, Ink, Picture, line
from tui.drawing.monocycle.rider import draw_rider, draw_turn_hint
from tui.drawing.monocycle.tracks import Lane, colour_ahead, draw_print, draw_tracks, lanes_of
from tui.drawing.monocycle.wheel import wheel_gauge
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Mark, Scene

if TYPE_CHECKING:
    from tui.drawing.svg.colours import Colours
    from tui.drawing.svg.illustrator import Illustrator

OVERVIEW = Zoom(1, 1, (0, 0), automatic=False, rows=2)
SMALLEST = Zoom(2, 1, (0, 0))
ROOMY = Zoom(3, 1, (1, 0)), Zoom(4, 2, (1, 0)), Zoom(6, 3, (2, 1)), Zoom(10, 5, (4, 2))

LANDMARK_INKS = {"S": "start", "T": "target"}
MOVES_BETWEEN_TALLIES = 256


class Square(NamedTuple):
    """All that decides how a free square looks."""

    landmark: str
    paper: Ink
    lanes: tuple[Lane, ...]
    mark: Mark | None
    rider: tuple[Heading, Colour] | None = None
    ahead: Colour | None = None
    hint: Heading | None = None


class BoardPainter(Painter[Board]):
    zooms = OVERVIEW, SMALLEST, *ROOMY
    search_zooms = SMALLEST._replace(automatic=False), *ROOMY
    aim = "Reach T with green on the ground."
    goal_symbol = "T"
    gauge_title = "Wheel"

    def __init__(self, puzzle: Board) -> None:
        super().__init__(puzzle)
        self._rolls: dict[AnyVisit, int] = {}
        """The rolls made up to a few visits, so that a key costs the same however long the ride."""

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, plain: bool) -> Picture:
        if zoom.rows > 1:
            return self._two_pixels(cell, scene)
        letter, mark = self.puzzle.plan[self.puzzle.index_of(cell)], scene.mark(cell)
        if letter == "#":
            return _wall(zoom, mark)
        paper = "floor" if (cell[0] + cell[1]) % 2 else "floor-2"
        if scene.in_reach and scene.in_reach(cell):
            paper = "reach"
        lanes = lanes_of(scene.trail[cell]) if cell in scene.trail else ()
        rider = cast("BoardState | None", scene.rider)
        if mark or not rider or (rider.cell[0] != cell[0] and rider.cell[1] != cell[1]):
            return _square(zoom, plain, letter, paper, lanes, mark)
        here = (rider.heading, rider.colour) if rider.cell == cell else None
        hint = None
        if scene.hint and cell == (ahead(rider.cell, rider.heading) if scene.hint == "F" else rider.cell):
            hint = rider.heading.after(scene.hint)
        return _square(
            zoom, plain, letter, paper, lanes, None, here, colour_ahead(self.puzzle, rider, cell), hint
        )

    def gauge(self, state: BoardState, large: bool, plain: bool) -> Picture:
        return wheel_gauge(state.heading, state.colour, large, plain)

    @staticmethod
    def example() -> Picture:
        sectors = (
            (f" {colour.letter} {colour.word} ", f"{colour.word} rider")
            for colour in (*COLOURS, Colour.GREEN)
        )
        return (tuple(run for sector in sectors for run in ((" → ", ""), sector))[1:],)

    def illustrator(self, colours: "Colours") -> "Illustrator[Board]":
        from tui.drawing.monocycle.illustrator import BoardIllustrator

        return BoardIllustrator(self.puzzle, colours)

    def colour_letter(self, state: BoardState) -> str:
        return state.colour.letter

    def states_in(self, cell: Cell) -> dict[str, dict[str, BoardState]]:
        return {
            f"{ARROWS[way]} {way.letter}": {
                colour.letter: BoardState(cell, way, colour) for colour in COLOURS
            }
            for way in HEADINGS
        }

    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(after, BoardState)
        if move == "F":
            return (
                f"Rolled {after.heading.word} to {cell_text(after.cell)}, and {after.colour.word} came down."
            )
        return f"Turned {MOVE_WORDS[move]} to face {after.heading.word}, and {after.colour.word} stayed down."

    def time_taken(self, visit: AnyVisit) -> list[str]:
        rolls = self._count_rolls(visit)
        turns = visit.depth - rolls
        return [f"{visit.depth} sec", f"= {counted(rolls, 'roll')}", f"+ {counted(turns, 'turn')}"]

    def _count_rolls(self, last: AnyVisit) -> int:
        uncounted, rolls = [], 0
        for visit in last.backwards():
            if visit in self._rolls:
                rolls = self._rolls[visit]
                break
            uncounted.append(visit)
        for visit in reversed(uncounted):
            rolls += visit.move == "F"
            if visit.depth % MOVES_BETWEEN_TALLIES == 0:
                self._rolls[visit] = rolls
        return rolls

    def _two_pixels(self, upper: Cell, scene: Scene) -> Picture:
        """A square and the one below it. The rider takes both, to show its heading."""
        lower, rider = (upper[0] + 1, upper[1]), scene.rider
        if rider and rider.cell in (upper, lower):
            way = rider.heading.after(scene.hint or "F")
            return (line(ARROWS[way], "hint") if scene.hint else line(POINTERS[way], "walker"),)
        return _pixels(self._pixel(upper, scene), self._pixel(lower, scene))

    def _pixel(self, cell: Cell, scene: Scene) -> Ink | None:
        letter = self.puzzle.plan[self.puzzle.index_of(cell)] if cell[0] <= self.puzzle.rows else "."
        if letter != ".":
            return LANDMARK_INKS.get(letter, "wall-pixel")
        passes = scene.trail.get(cell)
        return f"{lanes_of(passes[:1])[0].colour.word}-print" if passes else None


@lru_cache(maxsize=256)
def _pixels(upper: Ink | None, lower: Ink | None) -> Picture:
    canvas = Canvas(1, 1, "floor")
    canvas.put_pixels(lambda x, y: lower if y else upper)
    return canvas.picture()


@lru_cache(maxsize=64)
def _wall(zoom: Zoom, mark: Mark | None) -> Picture:
    canvas = Canvas(zoom.width, zoom.height, "wall", "▒")  # solid where there is colour
    if mark:
        _draw_mark(canvas, zoom, mark, "")
    return canvas.picture()


@lru_cache(maxsize=4096)
def _square(zoom: Zoom, plain: bool, letter: str, *fields: Any) -> Picture:
    """Takes a `Square`'s fields, since to build one for every tile of every frame is slow."""
    square = Square(letter.strip("."), *fields)
    if square.mark:
        canvas = Canvas(*zoom.size, square.mark.ink)
        if zoom.height > 1:
            draw_tracks(canvas, zoom, square.lanes, in_colour=False, landmark="")
        _draw_mark(canvas, zoom, square.mark, square.landmark)
    elif square.rider:
        canvas = Canvas(*zoom.size, "walker")
        if square.landmark:
            y = 0 if square.rider[0] == Heading.SOUTH else zoom.height - 1  # beside the arrow's tail
            x = zoom.width - 1 if square.rider[0] == Heading.WEST and zoom.height > 1 else 0
            canvas.put(x, y, square.landmark, LANDMARK_INKS[square.landmark])
        draw_rider(canvas, zoom, *square.rider, plain)
        if square.hint is not None:
            draw_turn_hint(canvas, zoom, square.hint)
    else:
        paper = LANDMARK_INKS.get(square.landmark, square.paper)
        if square.landmark and zoom.height > 1:  # so much bright colour would outshine the rider
            paper += "-plate"
        canvas = Canvas(*zoom.size, paper)
        _draw_floor(canvas, zoom, square)
    return canvas.picture()


def _draw_floor(canvas: Canvas, zoom: Zoom, square: Square) -> None:
    (x, y), lanes, landmark = zoom.label_at, square.lanes, square.landmark
    if lanes and zoom.height > 1:
        draw_tracks(canvas, zoom, lanes, in_colour=True, landmark=landmark)
    elif lanes and not landmark:
        draw_print(canvas, zoom, lanes)
    elif lanes and lanes[0].came is not None:
        canvas.put(x + 1, y, lanes[0].colour.letter, f"{lanes[0].colour.word}-print")
    elif not lanes:
        dot, ink = ("•", "") if square.paper == "reach" else ("·", "faint")
        canvas.put(0, y, (" " * x + dot).ljust(zoom.width), ink)  # one run of ink is quicker to show
    if landmark:
        padding = " " * (zoom.height > 2)
        canvas.put(x - len(padding), y, padding + landmark + padding, LANDMARK_INKS[landmark])
    if square.hint is not None:
        canvas.put(x - 1, y, f" {ARROWS[square.hint]} ", "hint")
        canvas.put(x - 1, y, landmark, "hint")
    if square.ahead is not None:
        _draw_colour_ahead(canvas, zoom, square, square.ahead)


def _draw_colour_ahead(canvas: Canvas, zoom: Zoom, square: Square, colour: Colour) -> None:
    """A small letter, so that it cannot pass for the trail's. It moves aside from a centre in use."""
    place, ink = zoom.label_at, f"strong {colour.word}-line"
    if square.lanes or square.landmark or square.hint is not None:
        place = zoom.width - 1 - (zoom.height > 2), zoom.height - 1
    if square.landmark and zoom.height == 1:
        ink = f"{colour.word}-print"
    canvas.put(*place, colour.letter.lower(), ink)


def _draw_mark(canvas: Canvas, zoom: Zoom, mark: Mark, landmark: str) -> None:
    x, y = zoom.label_at
    width = min(zoom.width, 3 + mark.chosen + bool(landmark))
    left = max(0, x - width // 2)
    canvas.paste(left, y, (mark.fitted(width, landmark),))
    if zoom.height > 2:
        canvas.put(x - 1, y + 1, mark.detail.rstrip())
