"""Decides what each square of a board shows, and tells a ride in words."""

from collections import defaultdict
from functools import lru_cache
from typing import cast

from solvers.core.geometry import HEADINGS, MOVE_WORDS, Cell, Heading, Move, cell_text
from solvers.core.puzzle import AnyVisit, State
from solvers.core.text import counted
from solvers.monocycle.rules import COLOURS, Board, BoardState, Colour
from tui.drawing.canvas import ARROWS, POINTERS, Ink, Line, Picture, line
from tui.drawing.monocycle.searched_text import draw_searched
from tui.drawing.monocycle.square import LANDMARK_INKS, Square, draw_square
from tui.drawing.monocycle.wheel import wheel_gauge
from tui.drawing.painter import Painter, Zoom
from tui.drawing.scene import Mark, Scene
from tui.drawing.trail import sides_crossed

OVERVIEW = Zoom(width=1, height=1, label_at=(0, 0), is_overview=True, rows=2)
SMALLEST = Zoom(width=2, height=1, label_at=(0, 0))
SMALL = Zoom(width=3, height=1, label_at=(1, 0))
SMALL_FOR_LONG_NUMBERS = Zoom(width=4, height=1, label_at=(2, 0))
MEDIUM = Zoom(width=5, height=2, label_at=(2, 0))
LARGE = Zoom(width=7, height=3, label_at=(3, 1))
LARGEST = Zoom(width=11, height=5, label_at=(5, 2))

ARROWHEAD_COLOUR = Colour.RED
"""The trail has an arrowhead where this came down. Red comes about halfway between two green dots."""


class BoardPainter(Painter[Board]):
    zooms = OVERVIEW, SMALLEST, SMALL, MEDIUM, LARGE, LARGEST
    search_zooms = SMALL, SMALL_FOR_LONG_NUMBERS, MEDIUM, LARGE, LARGEST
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
        """The number of rolls up to each visit shown. It saves counting a long ride again after each move."""

    def tile(self, cell: Cell, scene: Scene, zoom: Zoom, colourless: bool) -> Picture:
        if zoom.rows > 1:  # This is the overview, where one character holds two squares.
            return (self._two_pixels(cell, scene),)
        letter = self._letter_at(cell)
        if scene.mark:
            return self._searched(cell, scene.mark((cell, zoom.layer)), scene, zoom, colourless)
        return draw_square(self._square(cell, letter, scene), zoom, colourless)

    def gauge(self, state: BoardState, large: bool, hole: str) -> Picture:
        return wheel_gauge(state.heading, state.colour, large, hole)

    @staticmethod
    def example() -> Picture:
        colours = *COLOURS, Colour.GREEN
        sequence: Line = ()
        for colour in colours:
            if sequence:
                sequence += line(" → ")
            sequence += line(f" {colour.letter} {colour.word} ", f"{colour.word} rider")
        return (sequence,)

    def part_of(self, state: BoardState) -> int:
        return state.colour

    def states_in(self, cell: Cell) -> dict[str, list[State]]:
        return {
            f"{ARROWS[way]} {way.letter}": [BoardState(cell, way, colour) for colour in COLOURS]
            for way in HEADINGS
        }

    def move_made(self, before: State, move: Move, after: State) -> str:
        assert isinstance(after, BoardState)
        way, colour = after.heading.word, after.colour.word
        if move == "F":
            return f"Rolled {way} to {cell_text(after.cell)}, and {colour} came down."
        return f"Turned {MOVE_WORDS[move]} to face {way}, and {colour} stayed down."

    def time_taken(self, visit: AnyVisit) -> str:
        rolls = self._rolls_up_to(visit)
        turns = visit.depth - rolls
        return f"{visit.depth} sec = {counted(rolls, 'roll')} + {counted(turns, 'turn')}"

    def _rolls_up_to(self, end: AnyVisit) -> int:
        """Counts the rolls of a ride, going back only as far as a visit whose count is known."""
        rolls = 0
        for visit in end.backwards():
            if visit in self._rolls:
                rolls += self._rolls[visit]
                break
            if visit.move == "F":
                rolls += 1
        self._rolls[end] = rolls
        return rolls

    def _letter_at(self, cell: Cell) -> str:
        row, column = cell
        return self._letters[row - 1][column - 1]

    def _searched(self, cell: Cell, mark: Mark | None, scene: Scene, zoom: Zoom, colourless: bool) -> Picture:
        letter = self._letter_at(cell)
        if mark and mark.wheel:
            # The route's squares show a plain trail and no marks. Only T keeps its mark, with the answer.
            if mark.ink == "route" and letter != "T":
                square = self._square(cell, letter, scene)
                square = square._replace(trail_ink="trail")  # It is not lit, as a winning ride's would be.
                return draw_square(square, zoom, colourless)
            # Off the route only the number stays, so that the route stands out.
            if scene.route and mark.ink == "seen":
                mark = Mark(mark.number, "floor muted")
        # Between five boards the route hops, so it has no line there.
        passes = scene.trail.get(cell, ()) if zoom.layer is None else ()
        return draw_searched(letter, mark, sides_crossed(passes), zoom)

    def _square(self, cell: Cell, letter: str, scene: Scene) -> Square:
        rider = cast("BoardState | None", scene.rider)
        passes = scene.trail.get(cell, ())
        taken_back = rolls_taken_back(scene.tried).get(cell, frozenset())
        paper = "reach" if scene.in_reach and scene.in_reach(cell) else "floor"
        # A square in line with the rider may show the colour that would come down on it.
        is_in_line = rider and _are_in_line(rider.cell, cell)
        if not (passes or taken_back or is_in_line or cell == scene.cursor):
            return Square(letter, paper)  # Most squares are as plain as this.
        is_won = self.is_won(scene)
        here = rider if rider and rider.cell == cell else None
        # This finds the latest pass with each colour down: in the dict, a later pass overwrites an earlier.
        oldest_first = reversed(passes)
        latest = {cast("BoardState", each.state).colour: each for each in oldest_first}
        green_pass = latest.get(Colour.GREEN)
        arrowhead_pass = latest.get(ARROWHEAD_COLOUR)
        way_out = arrowhead_pass.way_out if arrowhead_pass else None
        # This is the state in which the rider would arrive, after rolling here in a straight line.
        arrival = colours_offered(self.puzzle, scene).get(cell)
        is_ahead = arrival is not None and rider is not None and arrival.heading == rider.heading
        return Square(
            letter,
            paper="target" if is_won and letter == "T" else paper,
            sides=sides_crossed(passes),
            sides_taken_back=taken_back,
            trail_ink="won" if is_won else "trail",
            has_green=green_pass is not None and green_pass.step > 0,  # The start's green has no dot.
            arrowhead=way_out,
            offered=arrival.colour if arrival else None,
            is_ahead=is_ahead,
            rider=here,
            hint=here.heading.after(scene.hint) if here and scene.hint else None,
            has_cursor=cell == scene.cursor,
        )

    def _two_pixels(self, upper: Cell, scene: Scene) -> Line:
        """A square and the one below it, as half blocks. The rider takes both, to show its heading."""
        row, column = upper
        lower = row + 1, column
        rider = scene.rider
        if rider and rider.cell in (upper, lower):
            if scene.hint:
                return line(ARROWS[rider.heading.after(scene.hint)], "hint")
            return line(POINTERS[rider.heading], "walker")
        if scene.cursor in (upper, lower):
            return line("▀" if scene.cursor == upper else "▄", "floor outline")
        top, bottom = self._pixel(upper, scene), self._pixel(lower, scene)
        if top == bottom:
            return line(" ", f"floor {top}")
        if not top:
            return line("▄", f"floor half-{bottom}")
        # The half block has the upper square's colour, and the paper behind it has the lower one's.
        return line("▀", f"floor {bottom} half-{top}")

    def _pixel(self, cell: Cell, scene: Scene) -> Ink:
        """The colour of a square in the overview. The bare floor has none."""
        letter = self._letter_at(cell) if self.puzzle.contains(cell) else "."
        if letter in LANDMARK_INKS:
            return LANDMARK_INKS[letter]
        if letter != ".":
            return "wall-pixel"
        if cell not in scene.trail:
            return ""
        if any(cast("BoardState", each.state).colour == Colour.GREEN for each in scene.trail[cell]):
            return "green"
        return "target" if self.is_won(scene) else "trail-pixel"


def _are_in_line(cell: Cell, other: Cell) -> bool:
    """Whether two squares share a row or a column."""
    row, column = cell
    other_row, other_column = other
    return row == other_row or column == other_column


def colours_offered(board: Board, scene: Scene) -> dict[Cell, BoardState]:
    """How a player would arrive on each square that lies straight ahead, behind or to a side."""
    # Only a player who is steering is offered colours. A whole trail belongs to a search or a still picture.
    is_driven = not (scene.is_replay or scene.is_whole or scene.is_editing)
    return _straight_rolls(board, scene.rider) if scene.rider and is_driven else {}


@lru_cache(maxsize=1)
def _straight_rolls(board: Board, rider: BoardState) -> dict[Cell, BoardState]:
    if board.is_goal(rider):
        return {}
    arrivals = {}
    for way in HEADINGS:
        state = board.step(rider._replace(heading=way), "F")
        while state:
            arrivals[state.cell] = state
            state = board.step(state, "F")
    return arrivals


@lru_cache(maxsize=2)
def rolls_taken_back(tried: frozenset[tuple[State, State]]) -> dict[Cell, frozenset[Heading]]:
    """For each square, the sides that were crossed by a roll that was then undone."""
    sides: dict[Cell, frozenset[Heading]] = defaultdict(frozenset)
    for before, after in tried:
        sides[before.cell] |= {after.heading}
        sides[after.cell] |= {after.heading.opposite}
    return dict(sides)
