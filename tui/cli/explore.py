"""`monocycle [PATH]`: opens the explorer."""

import gc
import os
import sys
from argparse import Namespace, RawDescriptionHelpFormatter
from contextlib import nullcontext
from pathlib import Path

from solvers.core import system
from solvers.core.geometry import MOVES
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import UnreadableError, decode, read_bytes
from solvers.core.text import counted, quoted
from solvers.files import STDIN, named_by
from tui.cli.arguments import SUMMARIES, Parser, positive
from tui.cli.exits import UsageError, complain
from tui.pixels.answers import Answers
from tui.pixels.asking import asking, may_show_pixels
from tui.session.library.collection import Library
from tui.session.library.documents import Document
from tui.session.play.history import RefusedError
from tui.session.play.ride import Ride
from tui.session.session import Session

OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""With Python's usual 700, drawing one frame sets off several."""
SECONDS_A_THREAD_MAY_RUN = 0.0005
"""While another waits. With Python's usual 5 ms, a search in the background makes the keys lag."""


def add_arguments(parser: Parser) -> None:
    parser.description = (
        "Drive and replay The Monocycle (UVa 10047) and Abbott's Revenge (UVa 816).\n"
        "Inside, ? explains the rules and the keys."
    )
    commands = "".join(f"  {name:<10}{summary}\n" for name, summary in SUMMARIES.items())
    parser.epilog = f"commands (monocycle COMMAND --help says more):\n{commands}"
    parser.formatter_class = RawDescriptionHelpFormatter
    add = parser.add_argument
    add("path", nargs="?", metavar="PATH", help="a puzzle file, a folder, or - for standard input")
    add("--case", type=positive, metavar="N", help="open this case (default: the first)")
    add("--moves", default="", metavar="FLR...", help="start with these moves made; they count as help")
    add("--compare", metavar="OUTPUT", help="judge a program's output for PATH, and open its first failure")
    add("--trace", metavar="TRACE", help="show what a program printed about its search of PATH")
    add("--covered", action="store_true", help="cover the answers, to play a file's mazes without spoilers")
    add("--text", action="store_true", help="draw in text this time, even if the terminal shows images")
    add("--ascii", action="store_true", help="draw in ASCII only, until you switch back in the palette")


def run(arguments: Namespace) -> int:
    gc.disable()  # what is loaded now stays, so looking for garbage in it would only delay the first frame
    session = make_session(arguments)
    if not os.isatty(1):
        raise UsageError("the explorer needs a terminal; `monocycle solve` prints the answers without one")
    system.reopen_the_terminal()
    answers = Answers()
    with asking(answers) if may_show_pixels() and not arguments.text else nullcontext():
        from tui.explorer.app import Explorer  # only now, so that a mistyped argument is reported at once

    sys.setswitchinterval(SECONDS_A_THREAD_MAY_RUN)
    app = Explorer(session, answers)
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    try:
        app.run()
    finally:
        if failure := session.close():
            complain(f"monocycle: warning: {failure}")
        _print_lost_drafts(session)
    return app.return_code or 0


def _print_lost_drafts(session: Session) -> None:
    """Prints each draft that the store could not take, so that it can be copied from the terminal."""
    for document in session.drafts.unwritten():
        complain(f"monocycle: {quoted(document.title)} could not be kept. This is its text:")
        complain(*document.text.expandtabs().splitlines())


def make_session(arguments: Namespace) -> Session:
    library, document, index = _what_to_open(arguments)
    session = Session(library, document, index, arguments.covered)
    if document and arguments.moves:
        session.keeper.give(document.case(index), ride_of(document.puzzles[index], arguments.moves))
    if arguments.ascii:
        session.choose(in_ascii=True)
    return session


def _what_to_open(arguments: Namespace) -> tuple[Library, Document | None, int]:
    """What the browser offers, and the case to open on. No document leaves that choice to the explorer."""
    name = arguments.path
    is_folder = name not in (None, "-") and os.path.isdir(name)  # noqa: PTH112  # Path.is_dir can raise
    library = Library(Path(name) if is_folder else None)
    for option, file in ("compare", "OUTPUT"), ("trace", "TRACE"):
        if getattr(arguments, option) is not None and (name is None or is_folder):
            raise UsageError(f"--{option} needs the input file too: monocycle INPUT --{option} {file}")
    if [name, arguments.compare, arguments.trace].count("-") > 1:
        raise UsageError("only one of PATH, OUTPUT and TRACE can be standard input")
    if is_folder and (arguments.case or arguments.moves):
        raise UsageError("--case and --moves need a file, not a folder")
    if name is not None and not is_folder:
        library.opened.append(document := _read(name, arguments.compare, arguments.trace))
    elif arguments.case or arguments.moves:
        document = library.bundled[0]
    else:
        return library, None, 0

    case = arguments.case or document.first_failure + 1
    if case > len(document.puzzles) and (arguments.case or arguments.moves):
        raise document.contents.error or UsageError(
            f"there is no case {case}: {document.title} has {counted(len(document.puzzles), 'case')}"
        )
    return library, document, case - 1


def _read(name: str, output: str | None, trace: str | None) -> Document:
    document = Document(STDIN if name == "-" else Path(name).name)
    if (output, trace) != (None, None):  # at the top, these would delay every first frame
        from solvers.checking.traces.splitting import MAX_TRACE_BYTES
        from solvers.checking.verdicts import read_output

        document.output = None if output is None else read_output(output)
        document.trace = None if trace is None else read_output(trace, MAX_TRACE_BYTES)
    if name != "-" and os.path.isfile(name):  # noqa: PTH113  # a pipe cannot be read again, so it is not followed
        document.path = Path(name)
    else:
        file, source = named_by(name)
        document.piped_text = decode(read_bytes(file, source), source).text
    contents = document.read()
    if isinstance(contents.error, UnreadableError):
        raise contents.error
    return document.load(contents)


def ride_of(puzzle: AnyPuzzle, moves: str) -> Ride:
    ride = Ride(puzzle)
    for number, move in enumerate("".join(moves.split()).upper(), 1):
        if move not in MOVES:
            raise UsageError(f"--moves: expected F, L or R; move {number} is {quoted(move)}")
        try:
            ride.move(move)
        except RefusedError as refusal:
            raise UsageError(f"--moves: move {number} ({move}) is refused: {refusal}") from None
    return ride
