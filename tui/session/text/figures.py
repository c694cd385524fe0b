"""The figure of a ride, an answer or a search, for `monocycle draw` and for the explorer's saved pictures."""

from functools import partial
from pathlib import Path
from textwrap import wrap
from typing import Any

from solvers.core.geometry import Cell
from solvers.core.progress import no_progress
from solvers.core.puzzle import AnyPuzzle, AnyVisit
from solvers.core.text import quoted, shortened
from solvers.kinds import kind_of
from solvers.solution import solve
from solvers.writing import write_file
from tui.drawing.canvas import plain_text
from tui.drawing.illustrators import illustrator_for
from tui.drawing.page import as_file
from tui.drawing.painter import Painter
from tui.drawing.scene import Scene
from tui.drawing.vector.colours import Theme
from tui.drawing.vector.figure import Figure
from tui.drawing.vector.marks import Marks
from tui.session.play.game import Game
from tui.session.search.recorded import RecordedSearch
from tui.session.search.watched import WatchedSearch
from tui.session.session import Session

MAX_DRAWN_AREA = 150 * 150
QUICK_PICTURE_AREA = 100
"""The largest puzzle whose picture is made at once, while the dialog waits."""
# These three limit the caption below a figure.
MOVES_ON_A_LINE = 60
MOST_MOVES_LISTED = 600
LONGEST_LINE = 120


def refusal(puzzle: AnyPuzzle) -> str | None:
    """Why a puzzle cannot be drawn as a figure, or None if it can."""
    if puzzle.area <= MAX_DRAWN_AREA:
        return None
    size = f"it has {puzzle.area:,} squares, and the limit is {MAX_DRAWN_AREA:,}"
    return f"this puzzle is too large to draw: {size}"


def ride_figure(painter: Painter[Any], title: str, end: AnyVisit, animated: bool) -> Figure:
    if not end.depth:
        return Figure(title, Scene())
    puzzle = painter.puzzle
    # An animation has a frame for each step from the start on, and a still picture only the last.
    first_step = 0 if animated else end.depth
    steps_shown = range(first_step, end.depth + 1)
    counter_texts = [kind_of(puzzle).amount(step) for step in steps_shown]
    moves = shortened(end.route(), limit=MOST_MOVES_LISTED)
    caption = wrap(moves, width=MOVES_ON_A_LINE)
    caption.append(painter.time_taken(end))
    scene = Scene(rider=end.state, route=end, is_whole=True)
    return Figure(title, scene, counter=counter_texts, caption=caption)


def answer_figure(painter: Painter[Any], title: str, case_number: int, animated: bool) -> Figure:
    """The shortest route or, where there is none, all that can be reached."""
    puzzle = painter.puzzle
    solution = solve(puzzle)
    lines = solution.answer(case_number).removesuffix("\n").split("\n")
    answer = [shortened(line, LONGEST_LINE) for line in lines]
    if solution.route is None:
        in_reach = kind_of(puzzle).reach(puzzle, no_progress)
        return Figure(title, Scene(in_reach=in_reach), caption=answer)
    end = puzzle.follow(solution.route)
    figure = ride_figure(painter, title, end, animated)
    return figure._replace(caption=answer)


def search_figure(search: WatchedSearch, title: str, scene: Scene) -> Figure:
    result, _ = search.result(covered=False)
    caption = [f"{search.name}: {result}"] if search.is_end else []
    if search.remarks:  # The player has just asked about a state, so the picture is about that.
        caption += [plain_text(remark).strip() for remark in search.remarks]
    else:
        caption.append(search.size())
    return Figure(title, scene, counter=[search.counters()], caption=caption)


def spreading_figure(search: RecordedSearch, last: Figure) -> Figure:
    """An animation of the search, a layer at a time, up to its last figure."""
    drawing = illustrator_for(search.puzzle, is_layered=last.scene.is_layered)
    counter_texts = []
    frames = []
    marks_before: Marks = {}
    cells_before: set[Cell] = set()
    for depth in range(search.depth):
        search.seek(depth)
        cells = {visit.state.cell for visit in search.moment.frontier}
        # The layer before is no longer the frontier, so its marks change too.
        marks = drawing.marks_in(search.scene(), sorted(cells | cells_before))
        counter_texts.append(search.counters())
        # A frame holds only the marks that have changed since the last one.
        frames.append({place: mark for place, mark in marks.items() if mark != marks_before.get(place)})
        marks_before = marks
        cells_before = cells
    return last._replace(counter=[*counter_texts, *last.counter], earlier_marks=frames)


def save_picture(session: Session, game: Game, scene: Scene, path: Path) -> None:
    """Saves the scene that is on the screen, in the screen's theme.

    A large picture is made in a job. For a small one, a file that cannot be written raises OSError.
    """
    figure = _figure_on_the_screen(session, game, scene)
    theme: Theme = "light" if session.settings.light_theme else "dark"
    draw = partial(as_file, path.name, game.puzzle, figure, theme)

    def write(picture: bytes) -> None:
        write_file(path, picture)
        session.tell(f"Saved the picture as {path}.")

    def write_or_warn(picture: bytes) -> None:
        try:
            write(picture)
        except OSError as error:
            session.warn(f"Cannot save {quoted(str(path))}: {error.strerror}")

    if game.puzzle.area <= QUICK_PICTURE_AREA:
        write(draw())
    else:
        # Each file has its own slot, so that a second picture does not cancel the first.
        session.jobs.start(f"picture {path}", "saving the picture", draw, write_or_warn, cancellable=True)


def _figure_on_the_screen(session: Session, game: Game, scene: Scene) -> Figure:
    title = game.case.title
    if view := session.search:
        if view.shown is not view.truth:
            title += f" · {view.shown.name}"
        return search_figure(view.shown, title, scene)
    if scene.route:
        figure = ride_figure(game.painter, title, scene.route, animated=False)
        return figure._replace(scene=scene)
    return Figure(title, scene)
