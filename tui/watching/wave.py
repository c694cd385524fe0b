"""The marks that show a search on its board."""

from solvers.geometry import Cell
from tui.painters.canvas import ARROWS, Line
from tui.painters.scene import Mark, Scene, trail_behind
from tui.watching.lookout import Lookout

LEGEND: tuple[Line, ...] = (
    (("  7", "seen-2"), (" states reached here", "")),
    (("* 1", "frontier"), (" frontier, first time", "")),
    (("+ 7", "again"), (" frontier, back again", "")),
    (("•", "route"), ("route ", ""), (">", "cursor"), ("chosen ", ""), ("!", "alarm"), ("illegal", "")),
    ((" ↑→", "seen-2"), (" headings seen here", "")),
    (("The frontier is the queue", "muted"),),
)


def wave_scene(lookout: Lookout) -> Scene:
    moment, trail = lookout.moment, trail_behind(lookout.route_end)
    queue = set(moment.frontier)
    frontier = {visit.state.cell for visit in queue}
    landmarks = {lookout.puzzle.start.cell: "S", lookout.puzzle.goal: lookout.painter.goal_symbol}
    chosen, illegal = lookout.cell, lookout.breach and lookout.breach.at.state.cell

    def mark(cell: Cell) -> Mark | None:
        visits = moment.visits_to(cell)
        if cell == illegal:
            symbol, ink = "!", "alarm"
        elif cell == chosen:
            symbol, ink = ">", "cursor"
        elif cell in trail:
            symbol, ink = landmarks.get(cell, "•"), "route"
        elif cell in frontier:
            symbol, ink = ("*", "frontier") if visits[0] in queue else ("+", "again")
            symbol = landmarks.get(cell, symbol)
        elif visits:
            shade = min(4, 1 + 4 * (len(visits) - 1) // lookout.truth.model.states_in_a_square)
            symbol, ink = landmarks.get(cell, " "), f"seen-{shade}"
        elif cell == lookout.puzzle.goal:  # in its usual colour it would pass for the frontier
            symbol, ink = " ", "floor target-edge"
        else:
            return None
        if not visits:
            return Mark(f"{symbol}{landmarks.get(cell, symbol):>2}", ink)
        headings = "".join(ARROWS[way] for way in sorted({visit.state.heading for visit in visits}))
        return Mark(f"{symbol}{len(visits):>2}", ink, headings)

    return Scene(lookout.rider, trail, mark=mark)
