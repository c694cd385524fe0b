"""The figures of a ride, of a puzzle's answer and of a search: for `draw` and the palette alike."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import wrap
from typing import Any

from solvers.core.geometry import HEADINGS, Cell, all_cells
from solvers.core.progress import no_progress
from solvers.core.puzzle import AnyPuzzle, AnyVisit
from solvers.core.text import shortened
from solvers.kinds import kind_of
from solvers.solution import solve
from solvers.writing import write_file
from tui.drawing.canvas import plain_text
from tui.drawing.page import as_svg
from tui.drawing.painter import Painter
from tui.drawing.scene import Scene
from tui.drawing.svg.colours import IN_COLOUR
from tui.drawing.svg.illustrator import Figure
from tui.drawing.svg.marks import Marks
from tui.session.play.game import Game
from tui.session.search.recorded import RecordedSearch
from tui.session.search.search import Search
from tui.session.session import Session

MAX_DRAWN_AREA = 150 * 150
MOVES_ON_A_LINE, MOST_MOVES_LISTED = 60, 600
LONGEST_LINE = 120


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
    caption.append(painter.time_taken(end))
    return Figure(title, Scene(end.state, end, is_whole=True), counter, caption)


def answer_figure(painter: Painter[Any], title: str, case: int, animated: bool) -> Figure:
    """The shortest route or, where there is none, all that can be reached."""
    puzzle, solution = painter.puzzle, solve(painter.puzzle)
    answer = [shortened(line, LONGEST_LINE) for line in solution.answer(case).removesuffix("\n").split("\n")]
    if solution.route is None:
        return Figure(title, Scene(in_reach=kind_of(puzzle).reach(puzzle, no_progress)), caption=answer)
    return ride_figure(painter, title, puzzle.follow(solution.route), animated)._replace(caption=answer)


def search_figure(search: Search, title: str, covered: bool = False) -> Figure:
    marks = _marks_in(search, all_cells(search.puzzle.rows, search.puzzle.columns))
    caption = [f"{search.name}: {search.result(covered)[0]}"] if search.is_end and not covered else []
    caption += [plain_text(remark).strip() for remark in search.remarks] or [search.size()]
    return Figure(title, search.scene(), [search.counters()], caption, search=[marks])


def spreading_figure(search: RecordedSearch, title: str) -> Figure:
    """An animation of the search, a layer at a time, up to where it stands."""
    figure, counter, frames = search_figure(search, title), [], []
    showing: Marks = {}
    cells_before: set[Cell] = set()
    for depth in range(search.depth):
        search.seek(depth)
        cells = {visit.state.cell for visit in search.moment.frontier}
        marks = _marks_in(search, sorted(cells | cells_before))
        counter.append(search.counters())
        frames.append({place: mark for place, mark in marks.items() if mark != showing.get(place)})
        showing, cells_before = marks, cells
    return figure._replace(counter=[*counter, *figure.counter], search=[*frames, *figure.search])


def _marks_in(search: Search, cells: Iterable[Cell]) -> Marks:
    """A figure has one board, with a mark on each square. A maze has one on each road."""
    mark_at, parts = search.marks(), [None] if search.painter.layers else HEADINGS
    return {(cell, part): mark for cell in cells for part in parts if (mark := mark_at((cell, part)))}


def save_board(session: Session, game: Game, path: Path) -> None:
    """Saves what the explorer shows: the search, the replay or the ride. Raises OSError."""
    title, replay = game.case.title, game.replay
    cursor = session.search.cursor if session.search else None
    if cursor:
        title += f" · {cursor.shown.name}" * (cursor.shown is not cursor.truth)
        figure = search_figure(cursor.shown, title, game.covered)
    elif replay and replay.in_reach:
        figure = Figure(title, Scene(in_reach=replay.in_reach))
    else:
        figure = ride_figure(game.painter, title, game.shown, animated=False)
    write_file(path, as_svg(game.puzzle, figure, IN_COLOUR))
    session.tell(f"Saved the picture as {path}.")
