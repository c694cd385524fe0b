"""How a report of `stress` ends: remarks on the failure, and the one step to take next."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solvers.checking.explaining import Explanation
from solvers.checking.outcome import Outcome
from solvers.checking.program import Symptom, Trial
from solvers.checking.verdicts import Verdict
from solvers.core.system import join_command
from solvers.core.text import visible
from tui.cli.report import INDENT, as_path, command_line, paragraph

TRACE_OFFER = (
    "monocycle can find the first wrong step of your search, if it prints its states on standard error. "
    "Add this line just after it takes a state from the queue, with your own names for that state's "
    "values. The time is its number of moves from the start."
)


class Style(NamedTuple):
    """Who reads a report, and on what."""

    seed: int | None
    """The seed of our cases, or None if the user gave the cases."""
    in_ascii: bool
    is_for_a_student: bool = False
    """Whether a teacher hands the report out. It then has none of the teacher's paths, flags or tests."""

    def name_of(self, outcome: Outcome) -> str:
        return Path(outcome.program).name if self.is_for_a_student else outcome.program

    @property
    def seed_note(self) -> str:
        return "" if self.seed is None or self.is_for_a_student else f" (seed {self.seed})"


def trace_beside(saved: Path) -> Path:
    """Where the trace of a saved input goes."""
    if saved.suffix == ".trace":  # Changing the suffix would give the input's own name.
        return saved.with_name(f"{saved.name}.trace")
    return saved.with_suffix(".trace")


def remarks(found: Explanation, style: Style) -> Iterator[str]:
    failure, trace = found.trial, found.trace
    if found.unusual:
        yield paragraph(
            f"This input is valid but unusual: {', and '.join(found.unusual)}. "
            "The judge's data may not hold such a case."
        )
    is_explained = found.diagnosis or found.location
    if failure.verdict == Verdict.TLE and not is_explained and not style.is_for_a_student:
        yield "If the program is only slow, raise the limit with -t."
    if not trace:
        return
    a_line_is_blamed = trace.report.line is not None
    if a_line_is_blamed or _may_be_the_search(failure):
        yield f"Your trace of case {trace.case}:" if len(failure.cases) > 1 else "Your trace:"
        for sentence in trace.report.sentences:
            yield paragraph(sentence, INDENT)
        if trace.report.numbering:
            yield paragraph(trace.report.numbering, INDENT)


def _may_be_the_search(failure: Trial) -> bool:
    """Whether the run broke off or gave a wrong result. Other faults lie in the reading or the printing."""
    return failure.broke_off or any(case.parsed.fault for case in failure.judgements)


def next_step(outcome: Outcome, found: Explanation, style: Style, saved: Path | None) -> str:
    if _would_a_trace_help(found):
        return _offer_to_read_a_trace(outcome, found.trial, style, saved)
    if saved:
        return f"Open this input with: {_command_to_open(saved, found)}"
    saving = "-o failing.in" if style.seed is None else f"--seed {style.seed} -o failing.in"
    return f"Save it with {saving}, and open it with:\n    {_command_to_open(Path('failing.in'), found)}"


def _command_to_open(saved: Path, found: Explanation) -> str:
    flags = []
    if found.trace:
        flags += ["--trace", as_path(str(trace_beside(saved)))]
        if found.trace.case > 1:
            flags += ["--case", str(found.trace.case)]
    return command_line(str(saved), *flags)


def _would_a_trace_help(found: Explanation) -> bool:
    """Whether the search ran, and nothing that we have found explains its result.

    A crash is no sign that it ran, because a program may crash as it starts or as it reads.
    """
    failure = found.trial
    if found.diagnosis or found.trace or not failure.run.read_input:
        return False
    if failure.symptom == Symptom.RUNAWAY:
        return not found.location
    return any(case.parsed.fault for case in failure.judgements)


def _offer_to_read_a_trace(outcome: Outcome, failure: Trial, style: Style, saved: Path | None) -> str:
    language = outcome.source.language.name if outcome.source else "C++"
    code = failure.checks.tracing.print_lines[language]
    again = "Then run this again."
    if style.is_for_a_student:
        command = join_command(["monocycle", "stress", as_path(style.name_of(outcome))])
        again = f"Then run: {visible(command)}"
    elif saved:
        again += f" The input is saved as {visible(str(saved))}."
    return "\n".join([paragraph(TRACE_OFFER), f"    {code}", again])
