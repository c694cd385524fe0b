"""`monocycle solve`: the judge's answer and nothing else."""

import gc
import os
from argparse import Namespace
from collections.abc import Iterator, Sequence

from solvers.core.descriptors import STDOUT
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
    # The garbage collector would spend a tenth of the time looking for cycles, and puzzles hold none.
    gc.disable()
    status = DONE
    on_terminal = os.isatty(STDOUT)
    for name in arguments.files or ["-"]:
        file = read_argument(name)
        complain(*file.warnings)
        _, source = named_by(name)
        answers = json_lines(source, file.puzzles) if arguments.json else judge_answers(file.puzzles)
        for answer in answers:
            print(_safe_on_a_terminal(answer) if on_terminal else answer, end="")
        if file.error:
            complain(str(file.error))
            status = BAD_INPUT
    gc.freeze()  # Python collects garbage as it exits, even with the collector off, but skips what is frozen.
    return status


def _safe_on_a_terminal(answer: str) -> str:
    """An answer with stand-ins for any escape codes in it. A maze's name could hold some."""
    return "\n".join(visible(line) for line in answer.split("\n"))


def json_lines(source: str, puzzles: Sequence[AnyPuzzle]) -> Iterator[str]:
    import json  # not at the top: start-up is most of the time that a small file takes

    for case, puzzle in enumerate(puzzles, 1):
        solution = solve(puzzle)
        cells = None if solution.states is None else [state.cell for state in solution.states]
        record = {
            "file": source,
            "kind": puzzle.kind,
            "case": case,
            "name": puzzle.name,
            "length": solution.length,
            "moves": solution.route,
            "cells": cells,
        }
        yield json.dumps(record) + "\n"
