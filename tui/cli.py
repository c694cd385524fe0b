"""The command line: its arguments, and how the process ends.

A command's module is imported only when it is chosen, so that `solve` starts without Textual or Rich.
"""

import argparse
import io
import os
import re
import sys
from importlib import import_module
from typing import NoReturn

from solvers.kinds import KINDS
from solvers.reading import InputError
from solvers.text import quoted, visible
from tui import __version__
from tui.commands import BAD_INPUT, CLOSED_PIPE, INTERRUPTED, UsageError, complain

SUMMARIES = {
    "solve": "print the judge's answer",
    "generate": "print new puzzles as judge input",
    "check": "judge a program's output, case by case",
    "stress": "find a tiny input on which a program fails",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(visible(message))  # it quotes the arguments, and a file's name can hold anything


def positive(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,17}", text):
        raise argparse.ArgumentTypeError(f"expected a number from 1 up, found {quoted(text)}")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) <= 3600:
        raise argparse.ArgumentTypeError(f"expected more than 0 and at most 3600, found {quoted(text)}")
    return float(text)


def explore_arguments(parser: Parser) -> None:
    parser.description = (
        "Drive and replay The Monocycle (UVa 10047) and Abbott's Revenge (UVa 816).\n"
        "Inside, ? explains the rules and the keys."
    )
    commands = "".join(f"  {name:<10}{summary}\n" for name, summary in SUMMARIES.items())
    parser.epilog = f"commands (monocycle COMMAND --help says more):\n{commands}"
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    add = parser.add_argument
    add("path", nargs="?", metavar="PATH", help="a puzzle file, a folder, or - for standard input")
    add("--case", type=positive, metavar="N", help="open this case (default: the first)")
    add("--moves", default="", metavar="FLR...", help="start with these moves made")
    add("--compare", metavar="OUTPUT", help="judge a program's output for PATH, and open its first failure")
    add("--ascii", action="store_true", help="draw in ASCII only, until you switch back in the palette")


def solve_arguments(parser: Parser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="judge input; none or - is standard input")
    parser.add_argument("--json", action="store_true", help="print one object a line, with the route")


def generate_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS)
    add("--size", metavar="ROWSxCOLUMNS", help="default: 12x12 for a board, 9x9 for a maze")
    add("--difficulty", choices=("easy", "medium", "hard"), default="medium", help="default: medium")
    add("--count", type=positive, default=1, metavar="N", help="how many puzzles (default: 1)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same puzzles")


def check_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("input", metavar="INPUT", help="the judge input that the program was given")
    add("output", metavar="OUTPUT", help="what it printed; - is standard input")
    add("expected", nargs="?", metavar="EXPECTED", help="ignored; `oj test --judge-command` passes it")


def stress_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS)
    add("-c", dest="command", required=True, metavar="COMMAND", help="such as ./a.out or 'python3 bfs.py'")
    add("-t", dest="limit", type=seconds, default=3.0, metavar="SECONDS", help="for each run (default: 3)")
    add("--cases", type=positive, default=1000, metavar="N", help="how many to try (default: 1000)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same cases")
    add("-o", dest="save", metavar="FILE", help="save the failing input here")
    add("--ascii", action="store_true", help="draw in ASCII only")


ARGUMENTS = {
    "explore": explore_arguments,
    "solve": solve_arguments,
    "generate": generate_arguments,
    "check": check_arguments,
    "stress": stress_arguments,
}


def run(words: list[str]) -> int:
    if words and words[0] in SUMMARIES:
        command, *words = words
        parser = Parser(prog=f"monocycle {command}", description=f"{SUMMARIES[command].capitalize()}.")
    else:
        command, parser = "explore", Parser(prog="monocycle")
    # An abbreviation that works today would become a promise that a new flag could break.
    parser.allow_abbrev = False
    ARGUMENTS[command](parser)
    parser.add_argument("--version", action="version", version=f"monocycle {__version__}")
    try:
        arguments = parser.parse_intermixed_args(words)
    except SystemExit as done:  # --help still has to reach the caller's flush
        return int(done.code or 0)
    status: int = import_module(f"tui.commands.{command}").run(arguments)
    return status


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", write_through=False)
    try:
        status = run(sys.argv[1:])
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except UsageError as error:
        complain(f"monocycle: error: {error}")
        return BAD_INPUT
    except OSError as error:
        # Python flushes once more as it exits, which would fail again, noisily.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return CLOSED_PIPE
        complain(f"monocycle: error: {error}")
        return BAD_INPUT
    return status
