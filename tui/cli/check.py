"""`monocycle check`: a verdict for each case of someone's output."""

import shlex
from argparse import Namespace
from collections import Counter
from functools import partial

from solvers.checking.diagnosis import diagnose
from solvers.checking.verdicts import Judgement, Verdict, judge_output, read_output, worst
from solvers.core.text import counted, quoted, shortened, visible
from solvers.files import read_argument
from tui.cli.arguments import Parser
from tui.cli.exits import DONE, WRONG, UsageError, complain
from tui.cli.progress_bar import progress_bar
from tui.cli.report import as_path, print_answers, print_diagnosis

FAILURES_SHOWN = 3


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("input", metavar="INPUT", help="the judge input that the program was given")
    add("output", metavar="OUTPUT", help="what it printed; - is standard input")
    add("expected", nargs="?", metavar="EXPECTED", help="ignored; `oj test --judge-command` passes it")


def run(arguments: Namespace) -> int:
    if arguments.input == arguments.output == "-":
        raise UsageError("INPUT and OUTPUT cannot both be standard input")
    file = read_argument(arguments.input)
    complain(*file.warnings)
    if file.error:
        raise file.error
    output = read_output(arguments.output)
    if not file.puzzles:
        return _check_silence(output)

    with progress_bar() as report:
        judgements = judge_output(file.puzzles, output, partial(report, "judging"))
    failures = [judgement for judgement in judgements if judgement.verdict != Verdict.AC]
    shown = sorted(failures, key=lambda failure: -failure.verdict)[:FAILURES_SHOWN]
    for failure in shown:
        _print_failure(failure)
    if len(failures) > len(shown):
        print(f"({len(failures) - len(shown):,} more not shown)\n")
    tally = sorted(Counter(judgement.verdict for judgement in judgements).items())
    totals = ", ".join(f"{count:,} {verdict.name}" for verdict, count in tally)
    print(f"{worst(judgements).name}: {counted(len(judgements), 'case')}, {totals}", flush=True)
    if not failures:
        return DONE

    with progress_bar() as report:
        diagnosis = diagnose(judgements, partial(report, "looking for the mistake"))
    print_diagnosis(diagnosis)
    if "-" not in (arguments.input, arguments.output):
        words = ["monocycle", as_path(arguments.input), "--compare", as_path(arguments.output)]
        print(f"\nSee it on the board: {visible(shlex.join(words))}")
    return WRONG


def _check_silence(output: str) -> int:
    """An input with no cases has an empty answer."""
    if not output:
        print("AC: 0 cases")
        return DONE
    print(f"{'WA' if output.strip() else 'PE'}: 0 cases, so expected no output; found {quoted(output)}")
    return WRONG


def _print_failure(failure: Judgement) -> None:
    name = f" ({shortened(failure.puzzle.name)})" if failure.puzzle.name else ""
    print(f"Case {failure.case}{name}: {failure.verdict.name}: {failure.reason}")
    print_answers(failure.verdict, failure.expected, failure.actual)
    print()
