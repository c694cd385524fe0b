"""The parts that the reports of `check` and `stress` share."""

from textwrap import fill

from solvers.checking.diagnosis import Diagnosis
from solvers.checking.verdicts import Verdict
from solvers.core.system import join_command
from solvers.core.text import excerpt, visible
from tui.cli.arguments import SUMMARIES

FREOPEN_QUESTION = (
    "Is there a freopen, or another line that opens a file? "
    "The program must read standard input, and print to standard output."
)


def command_line(file: str, *flags_and_files: str) -> str:
    """The command that opens a file in the explorer."""
    return visible(join_command(["monocycle", as_path(file), *flags_and_files]))


def as_path(name: str) -> str:
    """A file's name in a form that the command line cannot take for a command or a flag."""
    return f"./{name}" if name in SUMMARIES or name.startswith("-") else name


def block(title: str, lines: list[str]) -> str:
    return "\n".join([title, *(f"    {line}".rstrip() for line in lines)])


def paragraph(text: str, indent: str = "") -> str:
    return fill(text, 78, initial_indent=indent, subsequent_indent=indent)


def answers(verdict: Verdict, expected: str, actual: str, in_ascii: bool, limit: int = 30) -> str:
    """The expected and the actual output. For a PE, their spaces and line ends are made visible."""
    space = None
    if verdict == Verdict.PE:
        space = "_" if in_ascii else "·"
    actual_lines = excerpt(actual, space, limit)
    if space and not actual.endswith("\n"):
        actual_lines[-1] = actual_lines[-1].removesuffix("$")
    parts = [block("Expected:", excerpt(expected, space, limit)), block("Actual:", actual_lines)]
    if space:
        parts.append(f"({space} is a space, and $ ends a line)")
    return "\n".join(parts)


def likely_mistake(diagnosis: Diagnosis) -> str:
    cause = diagnosis.cause
    details = paragraph(f"{cause.advice} {diagnosis.evidence}", indent="    ")
    return f"Likely mistake: {cause.summary}.\n{details}"
