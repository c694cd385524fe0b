"""`monocycle draw`: a puzzle, its route or its search, as text or as SVG."""

import os
from argparse import ArgumentError, Namespace
from typing import Any

from solvers.analysis.recording import Recording
from solvers.core.system import shows_unicode
from solvers.core.text import counted, quoted, shortened
from solvers.files import named_by, read_argument
from solvers.kinds import kind_of
from solvers.writing import write_file
from tui.cli import explore
from tui.cli.arguments import Parser, positive, zero_or_more
from tui.cli.exits import BAD_INPUT, DONE, UsageError, complain, writing_files
from tui.drawing.canvas import TO_ASCII
from tui.drawing.kinds import painter_for
from tui.drawing.page import as_svg
from tui.drawing.painter import Painter
from tui.drawing.renderer import as_text
from tui.drawing.svg.colours import IN_COLOUR, MONO
from tui.drawing.svg.illustrator import Figure
from tui.session.play.ride import Ride
from tui.session.search.recorded import RecordedSearch
from tui.session.text import figures


def add_arguments(parser: Parser) -> None:
    add, add_one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("file", metavar="FILE", help="judge input, or - for standard input")
    add("--case", type=positive, metavar="N", help="draw this case (default: the first)")
    add_one_of("--route", action="store_true", help="add the shortest route and the judge's answer")
    add_one_of("--moves", metavar="FLR...", help="add this ride")
    add_one_of("--depth", type=zero_or_more, metavar="N", help="show the search at this depth")
    add("--animate", action="store_true", help="make the SVG play the ride, or the search up to --depth")
    add("--mono", action="store_true", help="make the SVG for a black-and-white printer")
    add("--ascii", action="store_true", help="draw the text in ASCII only")
    add("-o", dest="output", metavar="PICTURE.svg", help="write SVG, not text; - is standard output")


def is_a_path(words: list[str]) -> bool:
    """Whether `draw`, the first of these words, is a file or folder for the explorer to open."""
    if not os.path.lexists(words[0]):
        return False
    parser = Parser(add_help=False, allow_abbrev=False, exit_on_error=False)
    explore.add_arguments(parser)
    try:
        _, not_for_the_explorer = parser.parse_known_args(words)
    except ArgumentError:
        return False
    return not not_for_the_explorer


def run(arguments: Namespace) -> int:
    output = arguments.output
    if arguments.animate and output is None:
        raise UsageError("--animate needs -o PICTURE.svg")
    if output not in (None, "-") and not output.lower().endswith(".svg"):
        raise UsageError(f"-o writes SVG, so it expects a name that ends in .svg; found {quoted(output)}")

    file, case = read_argument(arguments.file), arguments.case or 1
    complain(*file.warnings)
    holds = f"{named_by(arguments.file)[1]} has {counted(len(file.puzzles), 'case')}"
    if case > len(file.puzzles):
        raise file.error or UsageError(f"there is no case {case}: {holds}")
    painter = painter_for(file.puzzles[case - 1])
    if refusal := figures.refusal(painter.puzzle):
        raise UsageError(refusal)

    figure = _figure(painter, case, arguments)
    if output is None:
        _print_text(painter, figure, arguments.ascii or not shows_unicode())
    else:
        svg = as_svg(painter.puzzle, figure, MONO if arguments.mono else IN_COLOUR)
        if output == "-":
            print(svg, end="")
        else:
            with writing_files():
                write_file(output, svg, inputs=[named_by(arguments.file)[0]])
    if len(file.puzzles) > 1 and not arguments.case:
        complain(f"monocycle: {holds}. This is the first, and --case N draws another.")
    if file.error:
        complain(str(file.error))
    return BAD_INPUT if file.error else DONE


def _figure(painter: Painter[Any], case: int, arguments: Namespace) -> Figure:
    puzzle = painter.puzzle
    title = shortened(puzzle.name or f"Case {case}", 60)
    if arguments.depth is not None:
        recording = Recording(puzzle, kind_of(puzzle).models[0])
        if arguments.depth > recording.last_depth:
            complain(f"monocycle: warning: the search ends at depth {recording.last_depth}, so that is drawn")
        search = RecordedSearch(painter, recording, recording)
        search.seek(arguments.depth)
        return (figures.spreading_figure if arguments.animate else figures.search_figure)(search, title)
    if arguments.route or (arguments.animate and arguments.moves is None):
        return figures.answer_figure(painter, title, case, arguments.animate)
    ride = Ride(puzzle)
    explore.make_moves(ride, arguments.moves or "")
    return figures.ride_figure(painter, title, ride.now, arguments.animate)


def _print_text(painter: Painter[Any], figure: Figure, in_ascii: bool) -> None:
    glyphs = TO_ASCII if in_ascii else {}
    numbers = (mark.number for frame in figure.search for mark in frame.values())
    print(as_text(painter.puzzle, figure.scene, digits=max(map(len, numbers), default=0)).translate(glyphs))
    if figure.search:
        print("", "\n".join([*figure.caption, figure.counter[-1]]).translate(glyphs), sep="\n")
    elif figure.caption:
        print("", *figure.caption, sep="\n")
