"""`monocycle draw`: a puzzle, its route or its search, as text, SVG or PNG."""

import gc
from argparse import Namespace
from dataclasses import replace
from typing import Any

from solvers.analysis.recording import Recording
from solvers.core.puzzle import AnyPuzzle
from solvers.core.system import shows_unicode
from solvers.core.text import counted, quoted, shortened
from solvers.files import named_by, read_argument
from solvers.kinds import kind_of
from solvers.writing import write_file
from tui.cli import explore
from tui.cli.arguments import STANDARD_OUTPUT, Parser, positive, zero_or_more
from tui.cli.exits import BAD_INPUT, DONE, UsageError, complain, writing_files
from tui.drawing.canvas import TO_ASCII
from tui.drawing.kinds import painter_for
from tui.drawing.page import as_file
from tui.drawing.painter import Painter
from tui.drawing.printing import as_text
from tui.drawing.scene import Scene
from tui.drawing.vector.colours import Theme
from tui.drawing.vector.figure import Figure
from tui.session.search.recorded import RecordedSearch
from tui.session.text import figures

LONGEST_TITLE = 60
WHEELS_IN_TEXT = "A number is the first time with green down. Letters are the colours so far."


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="judge input, or - for standard input")
    add("--case", type=positive, metavar="N", help="draw this case (default: the first)")
    add_one_of = parser.add_mutually_exclusive_group().add_argument
    add_one_of("--route", action="store_true", help="add the shortest route and the judge's answer")
    add_one_of("--moves", metavar="FLR...", help="add this ride")
    add_one_of("--depth", type=zero_or_more, metavar="N", help="show the search at this depth")
    add("--animate", action="store_true", help="make the SVG play the ride, or the search up to --depth")
    add("--mono", action="store_true", help="make the picture for a black-and-white printer")
    add("--ascii", action="store_true", help="draw the text in ASCII only")
    add("-o", dest="output", metavar="PICTURE", help="write a .svg or .png file, not text; - prints SVG")


def run(arguments: Namespace) -> int:
    gc.disable()  # A large drawing is a million objects that all stay, so there is no garbage to look for.
    _check_output(arguments.output, arguments.animate)
    path, name = named_by(arguments.file)
    file = read_argument(arguments.file)
    complain(*file.warnings)

    case = arguments.case or 1
    cases_in_file = f"{name} has {counted(len(file.puzzles), 'case')}"
    if case > len(file.puzzles):
        if file.error:  # The case may be in the part that could not be read.
            raise file.error
        raise UsageError(f"there is no case {case}: {cases_in_file}")
    puzzle = file.puzzles[case - 1]
    if refusal := figures.refusal(puzzle):
        raise UsageError(refusal)

    figure = _figure(painter_for(puzzle), case, arguments)
    theme: Theme = "mono" if arguments.mono else "light"
    if arguments.output is None:
        _print_text(puzzle, figure, in_ascii=arguments.ascii or not shows_unicode())
    elif arguments.output == STANDARD_OUTPUT:
        print(as_file(STANDARD_OUTPUT, puzzle, figure, theme).decode(), end="")
    else:
        picture = as_file(arguments.output, puzzle, figure, theme)
        with writing_files():
            write_file(arguments.output, picture, inputs=[path])

    if len(file.puzzles) > 1 and not arguments.case:
        complain(f"monocycle: {cases_in_file}. This is the first, and --case N draws another.")
    if file.error:
        complain(str(file.error))
        return BAD_INPUT
    return DONE


def _check_output(output: str | None, is_animated: bool) -> None:
    """Raises UsageError unless `-o` names a format that can hold the picture."""
    name = (output or "").lower()
    is_svg = name == STANDARD_OUTPUT or name.endswith(".svg")
    if output is not None and not is_svg and not name.endswith(".png"):
        raise UsageError(f"-o expects a name that ends in .svg or .png; found {quoted(output)}")
    if is_animated and not is_svg:
        raise UsageError("--animate needs -o PICTURE.svg")


def _figure(painter: Painter[Any], case: int, arguments: Namespace) -> Figure:
    title = shortened(painter.puzzle.name or f"Case {case}", LONGEST_TITLE)
    if arguments.depth is not None:
        return _search_figure(painter, title, arguments.depth, arguments.animate)
    has_nothing_else_to_animate = arguments.animate and arguments.moves is None
    if arguments.route or has_nothing_else_to_animate:
        return figures.answer_figure(painter, title, case, arguments.animate)
    ride = explore.ride_of(painter.puzzle, arguments.moves or "")
    return figures.ride_figure(painter, title, ride.now, arguments.animate)


def _search_figure(painter: Painter[Any], title: str, depth: int, is_animated: bool) -> Figure:
    """The true search at a depth, on one board or on five, as the search view opens it."""
    true_model, *_simpler_models = kind_of(painter.puzzle).models
    recording = Recording(painter.puzzle, true_model)
    if depth > recording.last_depth:
        complain(f"monocycle: warning: the search ends at depth {recording.last_depth}, so that is drawn")
    search = RecordedSearch(painter, recording, truth=recording)
    search.seek(depth)
    digits = len(str(search.depth))  # No square shows a greater number than the depth.
    scene = replace(search.scene(), is_layered=search.opens_on_five_boards, digits=digits)
    figure = figures.search_figure(search, title, scene)
    return figures.spreading_figure(search, figure) if is_animated else figure


def _print_text(puzzle: AnyPuzzle, figure: Figure, in_ascii: bool) -> None:
    glyphs = TO_ASCII if in_ascii else {}
    print(as_text(puzzle, figure.scene).translate(glyphs))
    is_a_search = figure.scene.mark is not None
    if is_a_search:
        counter_of_last_frame = figure.counter[-1]
        words = [line.translate(glyphs) for line in (*figure.caption, counter_of_last_frame)]
        if _shows_wheels(puzzle, figure.scene):
            words.insert(0, WHEELS_IN_TEXT)
    else:
        words = [*figure.caption]  # It may be the judge's answer, which stays exactly as it is.
    if words:
        print()
        print(*words, sep="\n")


def _shows_wheels(puzzle: AnyPuzzle, scene: Scene) -> bool:
    """Whether a search's squares show their colours."""
    if scene.mark is None or scene.is_layered:
        return False
    # One marked square is enough to tell, and the start is marked at every depth.
    no_particular_colour = None
    start_mark = scene.mark((puzzle.start.cell, no_particular_colour))
    return bool(start_mark and start_mark.wheel)
