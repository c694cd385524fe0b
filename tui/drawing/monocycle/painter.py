"""Decides what each square of a board shows, and tells a ride in words."""

from functools import lru_cache
from typing import cast

from solvers.core.geometry import HEADINGS, MOVE_WORDS, OFFSETS, Cell, Move, ahead, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.canvas import ARROWS, POINTERS, Canvas, Ink, Picture, line
from tui.drawing.monocycle.square import (
    LANDMARK_INKS,
    Square,
    draw_ground,
    draw_searched,
    draw_square,
    outlined,
)
from tui.drawing.monocycle.tracks import lanes_of
from tui.drawing.monocycle.wheel import wheel_gauge
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Scene

OVERVIEW = Zoom(1, 1, (0, 0), is_overview=True, rows=2)
SMALLEST = Zoom(2, 1, (0, 0))
ROOMY = Zoom(3, 1, (1, 0)), Zoom(5, 2, (2, 0)), Zoom(7, 3, (3, 1)), Zoom(11, 5, (5, 2))

MOVES_BETWEEN_TALLIES = 256


class BoardPainter(Painter[Board]):
    zooms = OVERVIEW, SMALLEST, *ROOMY
    search_zooms = ROOMY[0], Zoom(4, 1, (2, 0)), *ROOMY[1:]
    layers = tuple(colour.word for colour in COLOURS)
    obstacle = "a wall"
    aim = "Reach T with green on the ground"
    goal_symbol = "T"
    gauge_title = "Wheel"

    def __init__(self, puzzle: Board) -> None:
        super().__init__(puzzle)
        self.free_cells -= puzzle.plan.count("#")
        self._letters = puzzle.plan.split("\n")
        self._rolls: dict[AnyVisit, int] = {}
        """The rolls made up to a few visits, so that a key costs the same however long the ride."""

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Picture:
        if zoom.rows > 1:
            return self._two_pixels(cell, scene)
        letter, rider = self._letters[cell[0] - 1][cell[1] - 1], scene.rider
        if scene.mark:
            lanes = lanes_of(scene.trail[cell]) if cell in scene.trail else ()
            has_neighbour = letter != "." and cell[1] > 1 and self._letters[cell[0] - 1][cell[1] - 2] != "#"
            return draw_searched(letter, scene.mark((cell, zoom.layer)), lanes, zoom, has_neighbour)
        paper = "reach" if scene.in_reach and scene.in_reach(cell) else "floor"
        is_in_line = rider and (rider.cell[0] == cell[0] or rider.cell[1] == cell[1])
        if letter != "#" and (is_in_line or cell in scene.trail):
            picture = draw_square(self._square(cell, letter, paper, scene), zoom, colourless)
        else:
            picture = draw_ground(letter, paper, zoom)
        return outlined(picture, zoom) if cell == scene.cursor else picture

    def gauge(self, state: BoardState, large: bool, plain: bool, hole: str = "") -> Picture:
        return wheel_gauge(state.heading, state.colour, large, plain, hole)

    @staticmethod
    def example() -> Picture:
        sectors = (
            (f" {colour.letter} {colour.word} ", f"{colour.word} rider")
            for colour in (*COLOURS, Colour.GREEN)
        )
        return (tuple(run for sector in sectors for run in ((" → ", ""), sector))[1:],)

    def part_of(self, state: BoardState) -> int:
        return state.colour

    def colour_letter(self, state: BoardState) -> str:
        return state.colour.letter

    def states_in(self, cell: Cell) -> dict[str, list[State]]:
        return {
            f"{ARROWS[way]} {way.letter}": [BoardState(cell, way, colour) for colour in COLOURS]
            for way in HEADINGS
        }

    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(after, BoardState)
        if move == "F":
            return (
                f"Rolled {after.heading.word} to {cell_text(after.cell)}, and {after.colour.word} came down."
            )
        return f"Turned {MOVE_WORDS[move]} to face {after.heading.word}, and {after.colour.word} stayed down."

    def time_taken(self, visit: AnyVisit) -> str:
        rolls = self._count_rolls(visit)
        return f"{visit.depth} sec = {counted(rolls, 'roll')} + {counted(visit.depth - rolls, 'turn')}"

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

    def _square(self, cell: Cell, letter: str, paper: Ink, scene: Scene) -> Square:
        lanes, rider = lanes_of(scene.trail.get(cell, ())), cast("BoardState | None", scene.rider)
        is_won = bool(lanes) and self.is_won(scene)
        paper = "target" if is_won and letter == "T" else paper
        here = hint = None
        if rider and rider.cell == cell:
            here = rider.heading, rider.colour
        if (
            rider
            and scene.hint
            and cell == (ahead(rider.cell, rider.heading) if scene.hint == "F" else rider.cell)
        ):
            hint = rider.heading.after(scene.hint)
        colour = colour_ahead(self.puzzle, rider, cell) if rider else None
        return Square(letter.strip("."), paper, lanes, is_won, here, colour, hint)

    def _two_pixels(self, upper: Cell, scene: Scene) -> Picture:
        """A square and the one below it. The rider takes both, to show its heading."""
        lower, rider = (upper[0] + 1, upper[1]), scene.rider
        if rider and rider.cell in (upper, lower):
            way = rider.heading.after(scene.hint or "F")
            return (line(ARROWS[way], "hint") if scene.hint else line(POINTERS[way], "walker"),)
        if scene.cursor in (upper, lower):
            return (line("▀" if scene.cursor == upper else "▄", "floor outline"),)
        return _pixels(self._pixel(upper, scene), self._pixel(lower, scene))

    def _pixel(self, cell: Cell, scene: Scene) -> Ink | None:
        letter = self._letters[cell[0] - 1][cell[1] - 1] if cell[0] <= self.puzzle.rows else "."
        if letter != ".":
            return LANDMARK_INKS.get(letter, "wall-pixel")
        if cell not in scene.trail:
            return None
        if any(lane.colour == Colour.GREEN for lane in lanes_of(scene.trail[cell])):
            return "green"
        return "target" if self.is_won(scene) else "trail-pixel"


def colour_ahead(board: Board, rider: BoardState, cell: Cell) -> Colour | None:
    """The colour that would come down on a square, if the rider can roll straight to it."""
    (row, column), (down, right) = rider.cell, OFFSETS[rider.heading]
    squares = (cell[0] - row) * down + (cell[1] - column) * right
    if squares <= 0 or cell != (row + squares * down, column + squares * right) or board.is_goal(rider):
        return None
    first, last = sorted((board.index_of(rider.cell), board.index_of(cell)))
    if "#" in board.plan[first : last + 1 : (last - first) // squares]:
        return None
    return COLOURS[(rider.colour + squares) % len(COLOURS)]


@lru_cache(maxsize=256)
def _pixels(upper: Ink | None, lower: Ink | None) -> Picture:
    canvas = Canvas(1, 1, "floor")
    canvas.put_pixels(lambda x, y: lower if y else upper)
    return canvas.picture()
