"""What `stress` says about one program: the verdict and the mistake, the tiny case, and one next step."""

import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from solvers.checking.languages import C
from solvers.checking.outcome import Outcome
from solvers.checking.program import Symptom, Trial, are_tiny
from solvers.checking.splitting import split_output
from solvers.checking.verdicts import Verdict
from solvers.core.system import join_command
from solvers.core.text import counted, excerpt, shortened, visible
from solvers.kinds import judge_answers, judge_input, kind_of
from solvers.solution import solve
from tui.cli.report import FREOPEN_QUESTION, answers, as_path, block, command_line, explanation, paragraph
from tui.drawing.canvas import TO_ASCII
from tui.drawing.printing import as_text

MOST_LINES = 40
"""The report on a tiny case fits this many lines."""
CASES_DRAWN = 2
LARGEST_DRAWN = 30
INPUT_LINES_SHOWN = 100
COMPILER_LINES_SHOWN = 15

VERDICT_WORDS = {
    Verdict.PE: "presentation error",
    Verdict.WA: "wrong answer",
    Verdict.RE: "runtime error",
    Verdict.TLE: "time limit exceeded",
    Verdict.MLE: "memory limit exceeded",
    Verdict.CE: "compile error",
}

_REPORT_BEGINS = re.compile(
    r"^.*?(?:: runtime error: |ERROR: \w+Sanitizer|Exception in thread )", re.MULTILINE
)
"""Of these reports the start matters. Of anything else, such as Python's traceback, the end does."""
_ONLY_IN_CPP = r"#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b"


class Style(NamedTuple):
    seed: int | None
    """None for the user's own cases."""
    in_ascii: bool
    is_for_a_student: bool = False
    """The report is handed to the program's author, so it has none of the teacher's paths or flags."""

    def name_of(self, outcome: Outcome) -> str:
        return Path(outcome.program).name if self.is_for_a_student else outcome.program


class _Room(NamedTuple):
    has_drawing: bool
    lines: int
    """For each of the answers, and for standard error."""


_ROOMS = [_Room(True, 12), _Room(False, 12), _Room(False, 6), _Room(False, 3)]
"""A report takes the first of these with which it fits."""


def verdict_in_words(verdict: Verdict) -> str:
    return f"{verdict.name} ({VERDICT_WORDS[verdict]})"


def full_report(outcome: Outcome, style: Style, saved: Path | None) -> str:
    source, name, failure = outcome.source, style.name_of(outcome), outcome.failure
    if outcome.problem:  # only a student gets a report then, and the reason is about the teacher's machine
        return f"{visible(name)} could not be judged, so it has no verdict. Please ask your teacher."
    if source and outcome.compile_errors is not None:
        errors = source.with_name(name, outcome.compile_errors).expandtabs(4)
        first_errors = block("The compiler's first errors:", excerpt(errors, limit=COMPILER_LINES_SHOWN))
        is_misnamed = source.language is C and source.lines_with(_ONLY_IN_CPP)
        hint = "\nThis looks like C++, but a .c file is compiled as C. Name it .cpp." if is_misnamed else ""
        return f"{verdict_in_words(Verdict.CE)}: it does not compile{hint}\n\n{first_errors}"
    if not failure:
        return _headline(outcome, style)

    def report_in(room: _Room) -> str:
        parts = [
            _headline(outcome, style),
            "\n".join(_mistake(outcome, failure, name)),
            "\n".join(_what_happened(outcome, failure, style, room)),
            "\n".join(_remarks(outcome, failure, style)),
            _next_step(outcome, failure, style, saved),
        ]
        return "\n\n".join(filter(None, parts))

    reports = [report_in(room) for room in (_ROOMS if are_tiny(failure.cases) else _ROOMS[:2])]
    return next((report for report in reports if report.count("\n") < MOST_LINES), reports[-1])


def _headline(outcome: Outcome, style: Style) -> str:
    cases, failure = counted(outcome.cases_run, "case"), outcome.failure
    accepted = f"AC: passed {cases}{_seed_note(style)}. That is evidence, not proof."
    lines = [f"{verdict_in_words(failure.verdict)}: {failure.reason}" if failure else accepted]
    if outcome.files and (outcome.files > 1 or (failure and outcome.cases_run > 1)):
        files = f"{outcome.files_passed:,} of {counted(outcome.files, 'file')}"
        lines.append(f"It passed {files}, and had the right answer in {outcome.passed:,} of {cases}.")
    if outcome.build and (standard := outcome.build.older_standard):
        lines.append(f"It compiles only with {standard}, so choose that standard at the judge.")
    return "\n".join(lines)


def _seed_note(style: Style) -> str:
    return "" if style.seed is None or style.is_for_a_student else f" (seed {style.seed})"


def _mistake(outcome: Outcome, failure: Trial, name: str) -> Iterator[str]:
    if outcome.diagnosis:
        yield explanation(outcome.diagnosis)
    elif not (outcome.source or failure.run.read_input or failure.answers_are_right):
        yield paragraph(FREOPEN_QUESTION)
    elif len(failure.cases) > 1:
        yield "No case was found to fail alone. Look at what happens between one case and the next."
    if outcome.source and (location := outcome.location):
        code = shortened(outcome.source.lines[location.line - 1].strip().expandtabs(1), 120)
        yield block(f"{location.what_happened}:", [f"{visible(name)}:{location.line}: {code}"])


def _what_happened(outcome: Outcome, failure: Trial, style: Style, room: _Room) -> Iterator[str]:
    cases, source, trace = failure.cases, outcome.source, outcome.trace
    is_few = len(cases) <= CASES_DRAWN
    shown = excerpt(judge_input(cases), limit=INPUT_LINES_SHOWN if is_few else 30)
    yield block(f"Input{_seed_note(style)}:", shown)
    needs_drawing = kind_of(cases[0]).answer_is_route and not failure.answers_are_right
    if room.has_drawing and is_few and needs_drawing:
        for number, case in enumerate(cases, 1):
            if max(case.rows, case.columns) <= LARGEST_DRAWN:
                drawing = as_text(case).translate(TO_ASCII if style.in_ascii else {})
                yield block(f"Case {number}, drawn:", drawing.rstrip().split("\n"))
    expected = "".join([judgement.expected for judgement in failure.judgements] or judge_answers(cases))
    actual, set_aside = _answers_only(failure)
    yield answers(failure.verdict, expected, actual, style.in_ascii, room.lines)
    wrong = next((case for case in failure.judgements if case.parsed.fault), None)
    if wrong and not kind_of(wrong.puzzle).answer_is_route and (ride := solve(wrong.puzzle).route):
        whose = f" of case {wrong.case}" if len(cases) > 1 else ""
        yield block(
            f"A shortest ride{whose} (F rolls forward, L and R turn):",
            excerpt(fill(ride, 74), limit=room.lines),
        )
    if set_aside:
        yield f"({counted(set_aside, 'line')} of debug output not shown. The judge would not accept any.)"
    is_explained = trace and trace.report.line and failure.judgements
    if (errors := failure.run.errors).strip() and failure.verdict != Verdict.PE and not is_explained:
        errors = source.with_name(style.name_of(outcome), errors) if source else errors
        yield block("Standard error:", _useful_part(errors, room.lines))


def _answers_only(failure: Trial) -> tuple[str, int]:
    """A wrong answer without the debug prints that would bury it, and the number of those."""
    if failure.symptom != Symptom.WRONG_ANSWER or not all(
        case.parsed.readable for case in failure.judgements
    ):
        return failure.run.output, 0
    answer_lines, other_lines = split_output(failure.cases, failure.run.output)
    return answer_lines, len(other_lines.splitlines())


def _useful_part(errors: str, limit: int) -> list[str]:
    if report := _REPORT_BEGINS.search(errors):
        first_part = errors[report.start() :].partition("\n\n")[0]
        return excerpt(first_part.expandtabs(4), limit=limit)
    lines = errors.strip("\n").split("\n")
    if len(lines) > limit + 1:
        head, tail = limit // 3, limit * 2 // 3
        lines[head:-tail] = ["..."]
    return excerpt("\n".join(lines).expandtabs(4))


def _remarks(outcome: Outcome, failure: Trial, style: Style) -> Iterator[str]:
    if outcome.unusual:
        yield paragraph(
            f"This input is valid but unusual: {', and '.join(outcome.unusual)}. "
            "The judge's data may not hold such a case."
        )
    is_explained = outcome.diagnosis or outcome.location
    if failure.verdict == Verdict.TLE and not (is_explained or style.is_for_a_student):
        yield "If the program is only slow, raise the limit with -t."
    if (trace := outcome.trace) and (trace.report.line or _may_be_the_search(failure)):
        yield f"Your trace of case {trace.case}:" if len(failure.cases) > 1 else "Your trace:"
        for sentence in filter(None, [*trace.report.sentences, trace.report.numbering]):
            yield paragraph(sentence, "    ")


def _may_be_the_search(failure: Trial) -> bool:
    """Whether the run broke off or gave a wrong result. Other faults lie in the reading or the printing."""
    return not failure.judgements or any(case.parsed.fault for case in failure.judgements)


def trace_beside(saved: Path) -> Path:
    return saved.with_name(f"{saved.name}.trace") if saved.suffix == ".trace" else saved.with_suffix(".trace")


def _next_step(outcome: Outcome, failure: Trial, style: Style, saved: Path | None) -> str:
    has_a_line = outcome.location and failure.symptom != Symptom.WRONG_ANSWER
    if _may_be_the_search(failure) and not (outcome.diagnosis or has_a_line or outcome.trace):
        return _offer_to_read_a_trace(outcome, failure, style, saved)
    if saved:
        flags = ["--trace", as_path(str(trace_beside(saved)))] if outcome.trace else []
        flags += ["--case", str(outcome.trace.case)] if outcome.trace and outcome.trace.case > 1 else []
        return f"Open this input with: {command_line(str(saved), *flags)}"
    saving = "-o failing.in" if style.seed is None else f"--seed {style.seed} -o failing.in"
    opening = "monocycle failing.in --trace failing.trace" if outcome.trace else "monocycle failing.in"
    return f"Save it with {saving}, and open it with:\n    {opening}"


def _offer_to_read_a_trace(outcome: Outcome, failure: Trial, style: Style, saved: Path | None) -> str:
    offer = (
        "monocycle can find the first wrong step of your search, if it prints its states on standard error. "
        "Add this line just after it takes a state from the queue, with your own names for that state's "
        "values. The time is its number of moves from the start."
    )
    code = failure.checks.tracing.print_lines[outcome.source.language.name if outcome.source else "C++"]
    again = "Then run this again."
    if style.is_for_a_student:
        again = f"Then run: {visible(join_command(['monocycle', 'stress', as_path(style.name_of(outcome))]))}"
    elif saved:
        again += f" The input is saved as {visible(str(saved))}."
    return "\n".join([paragraph(offer), f"    {code}", again])
