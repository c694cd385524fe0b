"""The figures of a ride, of a puzzle's answer and of a search: for `draw` and the palette alike."""

from copy import copy
from pathlib import Path
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from solvers.core.geometry import Cell, all_cells
from solvers.core.progress import no_progress
from solvers.core.puzzle import AnyPuzzle, AnyVisit
from solvers.core.text import shortened, visible
from solvers.kinds import kind_of
from solvers.solution import solve
from solvers.writing import write_file
from tui.drawing.canvas import plain_text
from tui.drawing.painter import Painter
from tui.drawing.scene import Mark, Scene
from tui.drawing.svg.colours import IN_COLOUR
from tui.drawing.svg.figure import MAX_DRAWN_AREA, Changes, Figure
from tui.drawing.svg.page import as_svg
from tui.session.play.game import Game
from tui.session.search import narration
from tui.session.search.cursor import SearchCursor
from tui.session.search.wave import wave_scene
from tui.session.session import Session

if TYPE_CHECKING:
    from tui.session.search.trace import TraceCursor

MOVES_ON_A_LINE, MOST_MOVES_LISTED = 60, 600
LONGEST_LINE = 120

SEARCH_LEGEND = (
    (Mark("  7", "seen-2", "↑→"), "The number of states reached here. The small arrows are their headings."),
    (Mark("* 1", "frontier"), "The frontier, which is the queue, is here for the first time."),
    (Mark("+ 7", "again"), "The frontier is back here with new states."),
    (Mark("• 7", "route"), "On the route."),
    (Mark("! 7", "alarm"), "Here the route breaks the real rules."),
)


def refusal(puzzle: AnyPuzzle) -> str | None:
    if puzzle.area <= MAX_DRAWN_AREA:
        return None
    size = f"it has {puzzle.area:,} squares, and the limit is {MAX_DRAWN_AREA:,}"
    return f"this puzzle is too large to draw: {size}"


def ride_figure(painter: Painter[Any], title: str, end: AnyVisit, animated: bool) -> Figure:
    if not end.depth:
        return Figure(title, Scene())
    puzzle = painter.puzzle
    counter = [kind_of(puzzle).amount(step) for step in range(0 if animated else end.depth, end.depth + 1)]
    caption = wrap(shortened(end.route(), MOST_MOVES_LISTED), MOVES_ON_A_LINE)
    caption.append(" ".join(painter.time_taken(end)))
    return Figure(title, Scene(end.state, end, is_whole=True), counter, caption)


def answer_figure(painter: Painter[Any], title: str, case: int, animated: bool) -> Figure:
    """The shortest route or, where there is none, all that can be reached."""
    puzzle, solution = painter.puzzle, solve(painter.puzzle)
    answer = [shortened(line, LONGEST_LINE) for line in solution.answer(case).removesuffix("\n").split("\n")]
    if solution.route is None:
        return Figure(title, Scene(in_reach=kind_of(puzzle).reach(puzzle, no_progress)), caption=answer)
    return ride_figure(painter, title, puzzle.follow(solution.route), animated)._replace(caption=answer)


def search_figure(cursor: SearchCursor, title: str, animated: bool, covered: bool = False) -> Figure:
    """Animated, it spreads a layer at a time, up to the cursor's moment."""
    recording, moment = cursor.recording, cursor.moment
    counter: list[str] = []
    frames: list[Changes] = []
    earlier, last_frontier = copy(cursor), set[Cell]()
    for depth in range(moment.depth if animated else 0):
        earlier.go_to(recording.at_depth(depth))
        frontier = {visit.state.cell for visit in earlier.moment.frontier}
        mark = wave_scene(earlier, is_figure=True).mark
        counter.append(narration.counters(earlier.moment))
        frames.append({cell: mark(cell) for cell in sorted(frontier | last_frontier)})
        last_frontier = frontier
    scene = wave_scene(cursor, is_figure=True)
    counter.append(narration.counters(moment))
    frames.append({cell: scene.mark(cell) for cell in recording.places_by_cell})
    if recording is not cursor.truth:
        title = f"{title} · {recording.model.name}"
    result = f"{recording.model.name}: {narration.result_of(recording)}"
    caption = [result] if moment.is_end and not covered else []
    caption += [plain_text(remark).strip() for remark in cursor.remarks]
    return Figure(title, scene, counter, caption, search=frames, legend=SEARCH_LEGEND)


def trace_figure(trace: "TraceCursor", title: str) -> Figure:
    scene, puzzle = trace.scene(None), trace.puzzle
    cells = all_cells(puzzle.rows, puzzle.columns)
    legend = [(Mark(*sample), words.strip()) for sample, (words, _) in trace.legend]
    marks = {cell: scene.mark(cell) for cell in cells}
    return Figure(title, scene, [visible(trace.counters())], search=[marks], legend=legend)


def save_board(session: Session, game: Game, path: Path) -> None:
    """Saves what the explorer shows: the search, the replay or the ride. Raises OSError."""
    title, replay = game.case.title, game.replay
    cursor = session.search.cursor if session.search else None
    if cursor and cursor.shown_trace:
        figure = trace_figure(cursor.shown_trace, title)
    elif cursor:
        figure = search_figure(cursor, title, False, game.covered)
    elif replay and replay.in_reach:
        figure = Figure(title, Scene(in_reach=replay.in_reach))
    else:
        figure = ride_figure(game.painter, title, game.shown, animated=False)
    write_file(path, as_svg(game.painter.illustrator(IN_COLOUR), figure))
    session.tell(f"Saved the picture as {path}.")
