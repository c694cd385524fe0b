"""`monocycle check`: a verdict for each case of someone's output.

It can also be the judge for `oj`, the test runner of online-judge-tools, which passes it three files.
"""

from argparse import Namespace
from collections import Counter
from functools import partial

from solvers.checking.diagnosis import diagnose
from solvers.checking.verdicts import Judgement, Verdict, judge_output, read_output
from solvers.core.puzzle import AnyPuzzle
from solvers.core.reading import InputError
from solvers.core.system import shows_unicode
from solvers.core.text import counted, quoted, shortened
from solvers.files import read_argument
from tui.cli.arguments import Parser
from tui.cli.exits import BAD_INPUT, DONE, WRONG, UsageError, complain
from tui.cli.progress_bar import progress_bar
from tui.cli.report import FREOPEN_QUESTION, answers, as_path, command_line, likely_mistake, paragraph

FAILURES_SHOWN = 3
CRASH_QUESTION = "The output is empty. Did the program crash? `monocycle stress SOURCE` shows where."


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("input", metavar="INPUT", help="the judge input that the program was given")
    add("output", metavar="OUTPUT", help="what it printed; - is standard input")
    add(
        "expected",
        nargs="?",
        metavar="EXPECTED",
        help="a right answer, as `oj` passes; a wrong one is an error",
    )


def run(arguments: Namespace) -> int:
    if [arguments.input, arguments.output, arguments.expected].count("-") > 1:
        raise UsageError("only one of the files can be standard input")
    file = read_argument(arguments.input)
    complain(*file.warnings)
    if file.error:
        complain(str(file.error))
        if not file.puzzles and _holds_puzzles(arguments.output):
            complain("OUTPUT holds puzzles. Are the files swapped? The order is INPUT OUTPUT.")
        return BAD_INPUT
    output = read_output(arguments.output)
    if arguments.expected and (fault := _fault_in_expected(arguments.expected, file.puzzles)):
        raise InputError(arguments.expected, None, f"EXPECTED {fault}; the order is INPUT OUTPUT EXPECTED")
    if not file.puzzles:
        return _check_no_cases(output)

    with progress_bar() as report:
        judgements = judge_output(file.puzzles, output, partial(report, "judging"))
    _print_verdicts(judgements)
    if not any(judgement.is_failure for judgement in judgements):
        return DONE

    with progress_bar() as report:
        diagnosis = diagnose(judgements, partial(report, "looking for the mistake"))
    if diagnosis:
        print(f"\n{likely_mistake(diagnosis)}")
    elif not output.strip():
        print("\n" + paragraph(f"{CRASH_QUESTION} {FREOPEN_QUESTION}"))
    if "-" not in (arguments.input, arguments.output):
        # With EXPECTED, the caller is probably `oj`. It deletes OUTPUT as we end, leaving nothing to compare.
        flags = [] if arguments.expected else ["--compare", as_path(arguments.output)]
        print("\nSee it on the board:", command_line(arguments.input, *flags))
    return WRONG


def _holds_puzzles(name: str) -> bool:
    """Standard input is not tried, since reading it could wait for ever."""
    return name != "-" and bool(read_argument(name).puzzles)


def _print_verdicts(judgements: list[Judgement]) -> None:
    """The worst few failures, and then the totals."""
    failures = [judgement for judgement in judgements if judgement.is_failure]
    worst_first = sorted(failures, key=lambda failure: failure.verdict, reverse=True)
    shown = worst_first[:FAILURES_SHOWN]
    for failure in shown:
        _print_failure(failure)
    if len(failures) > len(shown):
        print(f"({len(failures) - len(shown):,} more not shown)\n")
    counts = Counter(judgement.verdict for judgement in judgements)
    totals = ", ".join(f"{counts[verdict]:,} {verdict.name}" for verdict in sorted(counts))
    worst_verdict = max(counts.keys())
    print(f"{worst_verdict.name}: {counted(len(judgements), 'case')}, {totals}", flush=True)


def _fault_in_expected(expected: str, puzzles: list[AnyPuzzle]) -> str | None:
    """What is wrong with EXPECTED, if anything is.

    Some judges give the files in the order INPUT EXPECTED OUTPUT. Without this check, we would then judge
    the right answer, and accept every program.
    """
    try:
        answer = read_output(expected)
    except InputError as error:
        return error.message
    if not puzzles:
        return "is not empty, but there are no cases" if answer.strip() else None
    for judgement in judge_output(puzzles, answer):
        if judgement.verdict == Verdict.WA:
            return f"is not a right answer (case {judgement.case}: {judgement.reason})"
    return None


def _check_no_cases(output: str) -> int:
    """Judges the output for an input with no cases, whose answer is empty."""
    if not output:
        print("AC: 0 cases")
        return DONE
    verdict = Verdict.WA if output.strip() else Verdict.PE
    print(f"{verdict.name}: 0 cases, so expected no output; found {quoted(output)}")
    return WRONG


def _print_failure(failure: Judgement) -> None:
    name = f" ({shortened(failure.puzzle.name)})" if failure.puzzle.name else ""
    print(f"Case {failure.case}{name}: {failure.verdict.name}: {failure.reason}")
    print(answers(failure.verdict, failure.expected, failure.actual, in_ascii=not shows_unicode()))
    print()
