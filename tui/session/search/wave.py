"""The marks that show a search on its board."""

from solvers.core.geometry import Cell
from tui.drawing.canvas import Line
from tui.drawing.scene import Mark, Scene
from tui.drawing.trail import trail_behind
from tui.session.search.cursor import SearchCursor
from tui.session.search.marks import square_mark

LEGEND: tuple[Line, ...] = (
    (("  n", "seen-2"), (" states reached here", "")),
    (("* n", "frontier"), (" frontier, first time", "")),
    (("+ n", "again"), (" frontier, back again", "")),
    (("•", "route"), ("route ", ""), (">", "cursor"), ("chosen ", ""), ("!", "alarm"), ("illegal", "")),
    ((" ↑→", "seen-2"), (" headings seen here", "")),
    (("The frontier is the queue", "muted"),),
)


def wave_scene(cursor: SearchCursor, is_figure: bool = False) -> Scene:
    """A figure, which leaves the explorer, has the whole trail and no chosen square."""
    moment, trail = cursor.moment, trail_behind(cursor.route_end, is_whole=is_figure)
    queue = set(moment.frontier)
    frontier = {visit.state.cell for visit in queue}
    chosen = None if is_figure else cursor.cell
    illegal = cursor.illegal_step and cursor.illegal_step.at.state.cell

    def mark(cell: Cell) -> Mark | None:
        visits = moment.visits_to(cell)
        if cell == illegal:
            symbol, ink = "!", "alarm"
        elif cell in trail:
            symbol, ink = "•", "route"
        elif cell in frontier:
            symbol, ink = ("*", "frontier") if visits[0] in queue else ("+", "again")
        else:
            symbol, ink = " ", ""
        states = [visit.state for visit in visits]
        return square_mark(cursor.puzzle, cell, states, symbol, ink, cell == chosen)

    return Scene(cursor.rider, cursor.route_end, mark=mark, is_whole=is_figure)
