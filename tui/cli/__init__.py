"""The command line: choosing a command, and how the process ends.

Each command is a module with `add_arguments(parser)`, and `run(arguments)`, which returns the exit status.
It is imported only when it is chosen, so that `solve` starts without Textual or Rich.
"""

import io
import os
import sys
from argparse import Action, ArgumentParser
from importlib import import_module

from solvers.core.descriptors import STDOUT, flush_stdout
from solvers.core.reading import InputError
from solvers.monocycle.fast.backward import COMPILED
from tui import __version__
from tui.cli.arguments import SUMMARIES, Parser
from tui.cli.exits import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, UsageError, complain


class ShowVersion(Action):
    def __call__(self, parser: ArgumentParser, *unused: object, **unused_too: object) -> None:
        print(f"monocycle {__version__}")
        complain("The search is compiled." if COMPILED else "The search is not compiled: it runs as Python.")
        parser.exit()


def _refuse_a_misspelt_command(typed: str) -> None:
    """Raises UsageError if the first word is close to a command, and is neither a flag nor a file."""
    may_be_a_command = typed.isalpha() and not os.path.lexists(typed)
    if may_be_a_command:
        from difflib import get_close_matches

        if matches := get_close_matches(typed.lower(), SUMMARIES, n=1):
            closest = matches[0]
            raise UsageError(f"there is no command or file '{typed}'; did you mean {closest}?")


def run(words: list[str]) -> int:
    if words and words[0] in SUMMARIES:
        command, *words = words
        summary = SUMMARIES[command]
        as_a_sentence = summary[0].upper() + summary[1:] + "."
        parser = Parser(prog=f"monocycle {command}", description=as_a_sentence)
    else:
        if words:
            _refuse_a_misspelt_command(words[0])
        command, parser = "explore", Parser(prog="monocycle")
    # An abbreviation that works today would become a promise that a new flag could break.
    parser.allow_abbrev = False
    module = import_module(f"tui.cli.{command}")
    module.add_arguments(parser)
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    try:
        arguments = parser.parse_words(words)
    except SystemExit as done:
        # argparse exits after --help. We return instead, so that `main` sees any failure to print it.
        return int(done.code or 0)
    status: int = module.run(arguments)
    return status


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The same bytes on every system: the judge's files have LF.
        sys.stdout.reconfigure(encoding="utf-8", newline="\n", write_through=False)
    try:
        status = run(sys.argv[1:])
        flush_stdout()
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except UsageError as error:
        complain(f"monocycle: error: {error}")
        return BAD_INPUT
    except OSError as error:
        from solvers.core.system import is_a_closed_pipe  # not at the top: it would slow `solve`

        # Python flushes once more as it exits, which would fail again, noisily. So the rest is thrown away.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, STDOUT)
        if is_a_closed_pipe(error):
            return CLOSED_PIPE
        complain(f"monocycle: error: {error}")
        return BAD_INPUT
    return status
