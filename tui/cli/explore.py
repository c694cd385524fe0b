"""`monocycle [PATH]`: opens the explorer."""

import gc
import os
import sys
from argparse import Namespace, RawDescriptionHelpFormatter
from contextlib import nullcontext
from pathlib import Path

from solvers.core import system
from solvers.core.descriptors import STDOUT
from solvers.core.geometry import MOVES
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import UnreadableError, decode, read_bytes
from solvers.core.text import counted, quoted
from solvers.files import STDIN_NAME, named_by
from tui.cli.arguments import SUMMARIES, Parser, is_a_folder, positive
from tui.cli.exits import UsageError, complain
from tui.pixels.answers import Answers
from tui.pixels.asking import asking, may_show_pixels
from tui.session.library.collection import Library
from tui.session.library.documents import Document
from tui.session.play.history import RefusedError
from tui.session.play.ride import Ride
from tui.session.session import Session

OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""How many new objects set off a garbage collection. With Python's usual 700, one frame sets off several."""
SECONDS_A_THREAD_MAY_RUN = 0.0005
"""How long one thread may keep another waiting. With Python's usual 5 ms, a search makes the keys lag."""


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
    if not os.isatty(STDOUT):
        raise UsageError("the explorer needs a terminal; `monocycle solve` prints the answers without one")
    system.reopen_the_terminal()
    answers = Answers()
    wants_pixels = may_show_pixels() and not arguments.text
    asking_the_terminal = asking(answers) if wants_pixels else nullcontext()
    with asking_the_terminal:  # The import is slow, which gives the terminal time to answer.
        from tui.explorer.app import Explorer  # only now, so that a mistyped argument is reported at once

    sys.setswitchinterval(SECONDS_A_THREAD_MAY_RUN)
    app = Explorer(session, answers)
    gc.freeze()  # Later collections skip all that has been loaded so far.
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
        case = document.case(index)
        ride = ride_of(document.puzzles[index], arguments.moves)
        session.keeper.give(case, ride)
    if arguments.ascii:
        session.choose(in_ascii=True)
    return session


def _what_to_open(arguments: Namespace) -> tuple[Library, Document | None, int]:
    """What the browser offers, the document to open, and the index of the case to open in it.

    If the document is None, the explorer chooses what to open.
    """
    name = arguments.path
    is_folder = name is not None and is_a_folder(name)
    library = Library(Path(name) if is_folder else None)
    is_file = name is not None and not is_folder
    asks_for_a_case = arguments.case or arguments.moves
    if arguments.compare is not None and not is_file:
        raise UsageError("--compare needs the input file too: monocycle INPUT --compare OUTPUT")
    if arguments.trace is not None and not is_file:
        raise UsageError("--trace needs the input file too: monocycle INPUT --trace TRACE")
    if [name, arguments.compare, arguments.trace].count("-") > 1:
        raise UsageError("only one of PATH, OUTPUT and TRACE can be standard input")
    if is_folder and asks_for_a_case:
        raise UsageError("--case and --moves need a file, not a folder")

    if is_file:
        document = _read(name, arguments.compare, arguments.trace)
        library.opened.append(document)
    elif asks_for_a_case:
        document = library.bundled[0]
    else:
        no_document, first_case = None, 0
        return library, no_document, first_case

    index = arguments.case - 1 if arguments.case else document.first_failure
    # Unless a case was asked for, even a file with none is opened, and the explorer says what is wrong.
    if asks_for_a_case and index >= len(document.puzzles):
        if document.contents.error:  # The case may be in the part that could not be read.
            raise document.contents.error
        cases = counted(len(document.puzzles), "case")
        raise UsageError(f"there is no case {index + 1}: {document.title} has {cases}")
    return library, document, index


def _read(name: str, output: str | None, trace: str | None) -> Document:
    document = Document(STDIN_NAME if name == "-" else Path(name).name)
    if output is not None or trace is not None:
        # Imported at the top of the file, these would delay the first frame even when they are not needed.
        from solvers.checking.traces.splitting import MAX_TRACE_BYTES
        from solvers.checking.verdicts import read_output

        document.output = None if output is None else read_output(output)
        document.trace = None if trace is None else read_output(trace, MAX_TRACE_BYTES)
    # An ordinary file is read again when it changes. A pipe can be read only once, so its text is kept.
    # `Path.is_file` is not used, because it raises for a name that is too long.
    if name != "-" and os.path.isfile(name):  # noqa: PTH113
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
    without_spaces = "".join(moves.split())
    for number, move in enumerate(without_spaces.upper(), 1):
        if move not in MOVES:
            raise UsageError(f"--moves: expected F, L or R; move {number} is {quoted(move)}")
        try:
            ride.move(move)
        except RefusedError as refusal:
            raise UsageError(f"--moves: move {number} ({move}) is refused: {refusal}") from None
    return ride
