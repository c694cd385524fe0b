"""The parts that the reports of `check` and `stress` share."""

from textwrap import fill

from solvers.checking.diagnosis import Diagnosis
from solvers.checking.verdicts import Verdict
from solvers.text import counted, shortened
from tui.cli import SUMMARIES

MAX_LINES = 30
MAX_COLUMNS = 120

VERDICT_WORDS = {
    Verdict.AC: "accepted",
    Verdict.PE: "presentation error",
    Verdict.WA: "wrong answer",
    Verdict.RE: "runtime error",
    Verdict.TLE: "time limit exceeded",
}


def excerpt(text: str, space: str | None = None, limit: int = MAX_LINES) -> list[str]:
    """The first lines of a text, safe to show. Given a stand-in for a space, `$` also marks line ends."""
    if not text:
        return ["(nothing)"]
    lines = text.removesuffix("\n").split("\n", limit)
    shown = [shortened(line, MAX_COLUMNS) for line in lines[:limit]]
    if space:
        shown = [line.replace(" ", space) + "$" for line in shown]
    if len(lines) > limit:
        hidden = lines[-1].count("\n") + 1
        shown.append(f"(and {counted(hidden, 'more line')})")
    return shown


def as_path(name: str) -> str:
    """A file's name in a form that the command line cannot take for a command or a flag."""
    return f"./{name}" if name in SUMMARIES or name.startswith("-") else name


def print_block(title: str, lines: list[str]) -> None:
    print(title, *(f"    {line}".rstrip() for line in lines), sep="\n")


def print_answers(verdict: Verdict, expected: str, actual: str, space: str = "·") -> None:
    stand_in = space if verdict == Verdict.PE else None
    print_block("Expected:", excerpt(expected, stand_in))
    print_block("Actual:", excerpt(actual, stand_in))
    if stand_in:
        print(f"({space} is a space, and $ ends a line)")


def print_diagnosis(diagnosis: Diagnosis | None) -> None:
    if diagnosis:
        mistake, answers, wrong = diagnosis
        evidence = (
            f"It predicts all {answers:,} answers, {wrong:,} of them wrong, and no other known mistake does."
        )
        print(f"\nLikely mistake: {mistake.summary}.")
        print(fill(f"{mistake.advice} {evidence}", 78, initial_indent="    ", subsequent_indent="    "))
