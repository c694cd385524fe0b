"""`monocycle draw`: a puzzle, its route or its search, as text, SVG or PNG."""

from argparse import Namespace
from dataclasses import replace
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
from tui.drawing.page import as_file
from tui.drawing.painter import Painter
from tui.drawing.printing import as_text
from tui.drawing.vector.figure import Figure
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
    add("--mono", action="store_true", help="make the picture for a black-and-white printer")
    add("--ascii", action="store_true", help="draw the text in ASCII only")
    add("-o", dest="output", metavar="PICTURE", help="write a .svg or .png file, not text; - prints SVG")


def run(arguments: Namespace) -> int:
    output = arguments.output
    if output not in (None, "-") and not output.lower().endswith((".svg", ".png")):
        raise UsageError(f"-o expects a name that ends in .svg or .png; found {quoted(output)}")
    if arguments.animate and (output is None or output.lower().endswith(".png")):
        raise UsageError("--animate needs -o PICTURE.svg")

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
        picture = as_file(output, painter.puzzle, figure, "mono" if arguments.mono else "light")
        if output == "-":
            print(picture.decode(), end="")
        else:
            with writing_files():
                write_file(output, picture, inputs=[named_by(arguments.file)[0]])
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
        scene = replace(search.scene(), is_layered=search.opens_on_five_boards, digits=len(str(search.depth)))
        figure = figures.search_figure(search, title, scene)
        return figures.spreading_figure(search, figure) if arguments.animate else figure
    if arguments.route or (arguments.animate and arguments.moves is None):
        return figures.answer_figure(painter, title, case, arguments.animate)
    ride = explore.ride_of(puzzle, arguments.moves or "")
    return figures.ride_figure(painter, title, ride.now, arguments.animate)


def _print_text(painter: Painter[Any], figure: Figure, in_ascii: bool) -> None:
    glyphs = TO_ASCII if in_ascii else {}
    print(as_text(painter.puzzle, figure.scene).translate(glyphs))
    if figure.scene.mark:
        print("", "\n".join([*figure.caption, figure.counter[-1]]).translate(glyphs), sep="\n")
    elif figure.caption:
        print("", *figure.caption, sep="\n")
