"""The parts that the reports of `check` and `stress` share."""

from textwrap import fill

from solvers.checking.diagnosis import Diagnosis
from solvers.checking.verdicts import Verdict
from solvers.core.system import join_command
from solvers.core.text import excerpt, visible
from tui.cli.arguments import SUMMARIES

WIDTH = 78
"""The width to which prose is folded, so that it fits a terminal of 80 columns."""
INDENT = "    "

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
    indented = [f"{INDENT}{line}".rstrip() for line in lines]
    return "\n".join([title, *indented])


def paragraph(text: str, indent: str = "") -> str:
    return fill(text, WIDTH, initial_indent=indent, subsequent_indent=indent)


def answers(verdict: Verdict, expected: str, actual: str, in_ascii: bool, limit: int = 30) -> str:
    """The expected and the actual output. For a PE, their spaces and line ends are made visible."""
    space = None
    if verdict == Verdict.PE:
        space = "_" if in_ascii else "·"
    actual_lines = excerpt(actual, space, limit)
    if space and not actual.endswith("\n"):
        # `excerpt` marks the end of every line, but the missing last line end may be the very fault.
        actual_lines[-1] = actual_lines[-1].removesuffix("$")
    parts = [block("Expected:", excerpt(expected, space, limit)), block("Actual:", actual_lines)]
    if space:
        parts.append(f"({space} is a space, and $ ends a line)")
    return "\n".join(parts)


def likely_mistake(diagnosis: Diagnosis) -> str:
    cause = diagnosis.cause
    details = paragraph(f"{cause.advice} {diagnosis.evidence}", INDENT)
    return f"Likely mistake: {cause.summary}.\n{details}"
