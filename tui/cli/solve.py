"""`monocycle solve`: the judge's answer and nothing else."""

import gc
import os
from argparse import Namespace
from collections.abc import Iterator, Sequence

from solvers.core.puzzle import AnyPuzzle
from solvers.core.text import visible
from solvers.files import named_by, read_argument
from solvers.kinds import judge_answers
from solvers.solution import solve
from tui.cli.arguments import Parser
from tui.cli.exits import BAD_INPUT, DONE, complain


def add_arguments(parser: Parser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE", help="judge input; none or - is standard input")
    parser.add_argument("--json", action="store_true", help="print one object a line, with the route")


def run(arguments: Namespace) -> int:
    gc.disable()  # puzzles hold no cycles, and looking for some takes a tenth of the time
    status = DONE
    on_terminal = os.isatty(1)
    for name in arguments.files or ["-"]:
        file = read_argument(name)
        complain(*file.warnings)
        _, source = named_by(name)
        for text in json_lines(source, file.puzzles) if arguments.json else judge_answers(file.puzzles):
            print("\n".join(map(visible, text.split("\n"))) if on_terminal else text, end="")
        if file.error:
            complain(str(file.error))
            status = BAD_INPUT
    gc.freeze()  # or Python would look for some all the same as it exits
    return status


def json_lines(source: str, puzzles: Sequence[AnyPuzzle]) -> Iterator[str]:
    import json  # not at the top: start-up is most of the time that a small file takes

    for case, puzzle in enumerate(puzzles, 1):
        solution = solve(puzzle)
        record = {
            "file": source,
            "kind": puzzle.kind,
            "case": case,
            "name": puzzle.name,
            "length": solution.length,
            "moves": solution.route,
            "cells": solution.states and [state.cell for state in solution.states],
        }
        yield json.dumps(record) + "\n"
