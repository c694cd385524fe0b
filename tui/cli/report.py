"""The parts that the reports of `check` and `stress` share."""

from textwrap import fill

from solvers.checking.diagnosis import Diagnosis
from solvers.checking.verdicts import Verdict
from solvers.core.text import excerpt
from tui.cli.arguments import SUMMARIES

VERDICT_WORDS = {
    Verdict.AC: "accepted",
    Verdict.PE: "presentation error",
    Verdict.WA: "wrong answer",
    Verdict.RE: "runtime error",
    Verdict.TLE: "time limit exceeded",
}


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
