"""`monocycle stress`: a tiny input on which someone's program fails."""

import os.path
import shlex
import signal
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from solvers.checking.program import CannotStartError, Program
from solvers.checking.stress import StressResult, stress
from solvers.checking.trial import Trial
from solvers.checking.verdicts import Verdict
from solvers.core.text import counted, excerpt, quoted, visible
from solvers.generating import new_seed
from solvers.kinds import KINDS, judge_answers, judge_input, kind_of
from tui.cli.arguments import Parser, positive
from tui.cli.exits import DONE, WRONG, UsageError
from tui.cli.progress_bar import progress_bar
from tui.cli.report import VERDICT_WORDS, as_path, print_answers, print_block, print_diagnosis
from tui.drawing.canvas import TO_ASCII
from tui.drawing.renderer import as_text

CASES_DRAWN = 2
INPUT_LINES_SHOWN = 200
ERROR_LINES_SHOWN = 10


def seconds(text: str) -> float:
    if not 0 < float(text) <= 3600:
        raise ArgumentTypeError(f"expected more than 0 and at most 3600, found {quoted(text)}")
    return float(text)


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("kind", choices=KINDS)
    add("-c", dest="command", required=True, metavar="COMMAND", help="such as ./a.out or 'python3 bfs.py'")
    add("-t", dest="limit", type=seconds, default=3.0, metavar="SECONDS", help="for each run (default: 3)")
    add("--cases", type=positive, default=1000, metavar="N", help="how many to try (default: 1000)")
    add("--seed", type=int, metavar="N", help="the same seed gives the same cases")
    add("-o", dest="save", metavar="FILE", help="save the failing input here")
    add("--ascii", action="store_true", help="draw in ASCII only")


def run(arguments: Namespace) -> int:
    program = Program(_words(arguments.command), arguments.limit)
    if arguments.save and (Path(arguments.save).is_dir() or not Path(arguments.save).parent.is_dir()):
        raise UsageError(f"-o needs a file in a folder that exists; found {quoted(arguments.save)}")
    seed = new_seed() if arguments.seed is None else arguments.seed
    for ending in signal.SIGTERM, signal.SIGHUP:  # like Ctrl+C, these must not leave the program running
        signal.signal(ending, signal.default_int_handler)
    try:
        with progress_bar() as report:
            result = stress(arguments.kind, program, arguments.cases, seed, report)
    except CannotStartError as error:
        name = program.command[0]
        raise UsageError(f"cannot start '{name}': {error}{_advice_on_starting(name)}") from None

    if not result.failure:
        print(f"AC: passed {counted(result.cases_run, 'case')} (seed {seed}). That is evidence, not proof.")
        return DONE
    _print_failure(result.failure, arguments.ascii)
    if len(result.failure.cases) > 1 and result.failure.verdict == Verdict.TLE:
        print("\nThe limit is for all these cases together. If the program is only slow, raise it with -t.")
    elif len(result.failure.cases) > 1 and not result.ran_out:
        print("\nFewer cases do not fail this way. Appearance at what happens between one case and the next.")
    print_diagnosis(result.diagnosis)
    print(f"\n{_effort(result, result.failure)} Repeat it with --seed {seed}.")
    text = judge_input(result.failure.cases)
    if arguments.save:
        Path(arguments.save).write_text(text, encoding="utf-8")
        print(f"Saved. Open it with: {visible(shlex.join(['monocycle', as_path(arguments.save)]))}")
    elif text.count("\n") <= INPUT_LINES_SHOWN:
        escaped = text.replace("\n", "\\n")
        print(f"Open it with: printf '{escaped}' | monocycle -")
    else:
        print(f"Save it with --seed {seed} -o failing.in, and open it with: monocycle failing.in")
    return WRONG


def _words(command: str) -> list[str]:
    """No shell stands in between: it would report a missing program as one that crashed."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise UsageError(f"cannot read the command {quoted(command)}: {error}") from None
    if not words:
        raise UsageError("the command is empty")
    if operator := next((word for word in words if word in ("|", "&&", "||", ";", "<", ">")), None):
        raise UsageError(f"{operator} needs a shell; write -c \"sh -c '...'\"")
    return list(map(os.path.expanduser, words))


def _advice_on_starting(name: str) -> str:
    if not os.path.isfile(name):  # noqa: PTH113  # Path.is_file can raise
        return ""
    if name.endswith(".py"):
        return f"; try -c 'python3 {name}'"
    return f"; try -c ./{name}" if os.access(name, os.X_OK) and "/" not in name else "; is it compiled?"


def _print_failure(failure: Trial, in_ascii: bool) -> None:
    print(f"{failure.verdict.name} ({VERDICT_WORDS[failure.verdict]}): {failure.reason}\n")
    is_few = len(failure.cases) <= CASES_DRAWN
    print_block("Input:", excerpt(judge_input(failure.cases), limit=INPUT_LINES_SHOWN if is_few else 30))
    if is_few:
        for number, case in enumerate(failure.cases, 1):
            drawing = as_text(case)
            print_block(
                f"Case {number}, drawn:", (drawing.translate(TO_ASCII) if in_ascii else drawing).split("\n")
            )
    expected = [judgement.expected for judgement in failure.judgements] or judge_answers(failure.cases)
    print_answers(failure.verdict, "".join(expected), failure.run.output, "_" if in_ascii else "·")
    if failure.run.errors.strip() and failure.verdict >= Verdict.RE:
        ending = failure.run.errors.rstrip().split("\n")[-ERROR_LINES_SHOWN:]
        print_block("The end of its standard error:", excerpt("\n".join(ending)))


def _effort(result: StressResult, failure: Trial) -> str:
    checks = kind_of(failure.cases[0]).load_checks()
    size = counted(sum(map(checks.size, failure.cases)), checks.size_unit)
    runs = counted(result.shrinking_runs, "run") + (", which is the limit" if result.ran_out else "")
    shrunk = f"shrank to {counted(len(failure.cases), 'case')} with {size} in {runs}"
    return f"Ran {counted(result.cases_run, 'case')}, then {shrunk}."
