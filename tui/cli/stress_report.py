"""What `stress` says about one program: the verdict and the mistake, the tiny case, and one next step."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill, wrap
from typing import NamedTuple

from solvers.checking.build import CompileError
from solvers.checking.explaining import Explanation
from solvers.checking.languages import C
from solvers.checking.marking import Mark
from solvers.checking.outcome import Outcome
from solvers.checking.program import Cases, Symptom, Trial, are_tiny
from solvers.checking.source import Source
from solvers.checking.splitting import split_output
from solvers.checking.verdicts import Verdict
from solvers.core.text import LONGEST_LINE, counted, excerpt, shortened, visible
from solvers.kinds import judge_answers, judge_input, kind_of
from solvers.solution import solve
from tui.cli.report import FREOPEN_QUESTION, INDENT, WIDTH, answers, block, likely_mistake, paragraph
from tui.cli.stress_advice import Style, next_step, remarks
from tui.drawing.canvas import TO_ASCII
from tui.drawing.printing import as_text

MOST_LINES = 40
"""A report shows less, as far as it can, to fit in this many lines."""
FEW_CASES = 2
"""An input with no more cases than this is drawn, and more of its lines are shown."""
LARGEST_SIDE_DRAWN = 30
LINES_OF_FEW_CASES = 100
LINES_OF_MANY_CASES = 30
COMPILER_LINES_SHOWN = 15
LONGEST_LAST_ERROR = 400
TAB_WIDTH = 4
"""The columns between tab stops. Tabs are shown as spaces, since `excerpt` would spell them out."""

VERDICT_WORDS = {
    Verdict.AC: "accepted",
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
"""The first line of a report by a sanitizer or by Java. The cause is at the start of such a report."""
_ONLY_IN_CPP = r"#\s*include\s*<(?:\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b"
"""What C never has: a header with no `.h` such as `<queue>`, `<bits/stdc++.h>`, or `using namespace`."""


class _Room(NamedTuple):
    """How much a report shows."""

    has_drawing: bool
    lines: int
    """The lines that each of the answers gets, and that standard error gets."""


_LARGE_ROOMS = [
    _Room(has_drawing=True, lines=12),
    _Room(has_drawing=False, lines=12),
]
_ROOMS = [
    *_LARGE_ROOMS,
    _Room(has_drawing=False, lines=6),
    _Room(has_drawing=False, lines=3),
]
"""A report takes the first of these with which it fits, or else the last."""


def verdict_in_words(verdict: Verdict) -> str:
    return f"{verdict.name} ({VERDICT_WORDS[verdict]})"


def full_report(outcome: Outcome, style: Style, saved: Path | None) -> str:
    mark, found, name = outcome.mark, outcome.explanation, style.name_of(outcome)
    if not mark:
        # Whoever ran the command has seen the reason as an error, so this report can only be a student's.
        # It leaves the reason out, because that may name the teacher's files.
        return f"{visible(name)} could not be judged, so it has no verdict. Please ask your teacher."
    if outcome.source and outcome.compile_error:
        return _compile_error(outcome.source, outcome.compile_error, name)
    headline = "\n".join(_headline(outcome, mark, style))
    if not found:
        return headline

    # A large input makes a long report anyway, so its answers are not cut shorter.
    rooms = _ROOMS if are_tiny(found.trial.cases) else _LARGE_ROOMS
    for room in rooms:
        parts = [
            headline,
            "\n".join(_mistake(outcome.source, found, name)),
            "\n".join(_what_happened(outcome, found, style, room)),
            "\n".join(remarks(found, style)),
            next_step(outcome, found, style, saved),
        ]
        report = "\n\n".join(part for part in parts if part)
        if report.count("\n") < MOST_LINES:
            break
    return report


def _compile_error(source: Source, error: CompileError, name: str) -> str:
    lines = [f"{verdict_in_words(Verdict.CE)}: {error}"]
    if source.language is C and source.lines_with(_ONLY_IN_CPP):
        lines.append("This looks like C++, but a .c file is compiled as C. Name it .cpp.")
    if error.errors:
        errors = source.with_name(name, error.errors).expandtabs(TAB_WIDTH)
        shown = excerpt(_with_last_line_folded(errors), limit=COMPILER_LINES_SHOWN)
        lines += ["", block("The compiler's first errors:", shown)]
    return "\n".join(lines)


# The mark


def _headline(outcome: Outcome, mark: Mark, style: Style) -> Iterator[str]:
    found = outcome.explanation
    has_secret_tests = bool(mark.files) and style.is_for_a_student
    if has_secret_tests:
        yield from _verdict_of_each_file(mark)
    else:
        yield from _verdict_and_reason(mark, found, style)
    if outcome.older_standard:
        yield f"It compiles only with {outcome.older_standard}, so choose that standard at the judge."
    if has_secret_tests and found:
        yield "\nYour teacher's tests are not shown. On an input that monocycle made, it gets"
        yield f"{verdict_in_words(found.trial.verdict)}: {found.trial.reason}"
    elif has_secret_tests and mark.verdict != Verdict.AC:
        yield "\nYour teacher's tests are not shown, and monocycle's own cases found no failure."


def _verdict_of_each_file(mark: Mark) -> Iterator[str]:
    """All that a student learns of the teacher's tests. Even a time or a count could give a case away."""
    yield f"{verdict_in_words(mark.verdict)}: it passed {_files_passed(mark)}."
    names_by_result = defaultdict(list)
    for file in mark.files:
        why = f" ({file.over_a_limit})" if file.over_a_limit else ""
        names_by_result[f"{file.verdict.name}{why}"].append(visible(file.name))
    for result, names in names_by_result.items():
        yield paragraph(f"{result}: {', '.join(names)}", INDENT)


def _verdict_and_reason(mark: Mark, found: Explanation | None, style: Style) -> Iterator[str]:
    cases = counted(mark.cases, "case")
    if found is None:  # Only a failure on secret tests can lack an explanation, so this program passed.
        yield f"AC: passed {cases}{style.seed_note}. That is evidence, not proof."
    else:
        yield f"{verdict_in_words(mark.verdict)}: {mark.over_a_limit or found.trial.reason}"

    # A score is given only for the user's files, and only where it says more than the verdict did.
    has_several_files = len(mark.files) > 1
    failed_its_only_file = len(mark.files) == 1 and found is not None
    if has_several_files or (failed_its_only_file and mark.cases > 1):
        yield f"It passed {_files_passed(mark)}, and had the right answer in {mark.passed:,} of {cases}."
    if found and found.trial.verdict != mark.verdict:  # a smaller input may meet another limit first
        yield f"The input below gets {found.trial.verdict.name}: {found.trial.reason}."


def _files_passed(mark: Mark) -> str:
    return f"{mark.files_passed:,} of {counted(len(mark.files), 'file')}"


# The explanation


def _mistake(source: Source | None, found: Explanation, name: str) -> Iterator[str]:
    failure, location = found.trial, found.location
    ignored_its_input = not failure.run.read_input and not failure.answers_are_right
    if found.diagnosis:
        yield likely_mistake(found.diagnosis)
    elif ignored_its_input and not source:
        # With a source there is no need to ask: a line that opens a file would be the diagnosis.
        yield paragraph(FREOPEN_QUESTION)
    elif len(failure.cases) > 1:
        yield "No case was found to fail alone. Look at what happens between one case and the next."
    if source and location:
        source_line = source.lines[location.line - 1]
        code = shortened(source_line.strip().replace("\t", " "), LONGEST_LINE)
        yield block(f"{location.what_happened}:", [f"{visible(name)}:{location.line}: {code}"])


def _what_happened(outcome: Outcome, found: Explanation, style: Style, room: _Room) -> Iterator[str]:
    failure, cases = found.trial, found.trial.cases
    are_few = len(cases) <= FEW_CASES
    input_lines = excerpt(judge_input(cases), limit=LINES_OF_FEW_CASES if are_few else LINES_OF_MANY_CASES)
    yield block(f"Input{style.seed_note}:", input_lines)
    # Only a maze's answer is a route. A maze needs a drawing, while a board's input is a picture already.
    needs_drawing = kind_of(cases[0]).answer_is_route and not failure.answers_are_right
    if room.has_drawing and are_few and needs_drawing:
        yield from _drawings(cases, style.in_ascii)

    if failure.broke_off:  # Its output was not judged.
        expected = "".join(judge_answers(cases))
    else:
        expected = "".join(judgement.expected for judgement in failure.judgements)
    actual, set_aside = _answers_only(failure)
    yield answers(failure.verdict, expected, actual, style.in_ascii, room.lines)
    yield from _shortest_ride(failure, room.lines)
    if set_aside:
        yield f"({counted(set_aside, 'line')} of debug output not shown. The judge would not accept any.)"

    errors = failure.run.errors
    # Standard error is left out if it holds a trace with a wrong line, since the remarks will quote that.
    # But after a run that broke off it is still shown, because it may tell of the crash as well.
    trace_is_blamed = found.trace is not None and found.trace.report.line is not None
    trace_explains_it = trace_is_blamed and not failure.broke_off
    if errors.strip() and failure.verdict != Verdict.PE and not trace_explains_it:
        if outcome.source:
            errors = outcome.source.with_name(style.name_of(outcome), errors)
        yield block("Standard error:", _useful_part(errors, room.lines))


def _drawings(cases: Cases, in_ascii: bool) -> Iterator[str]:
    for number, case in enumerate(cases, 1):
        if max(case.rows, case.columns) <= LARGEST_SIDE_DRAWN:
            drawing = as_text(case).translate(TO_ASCII if in_ascii else {})
            yield block(f"Case {number}, drawn:", drawing.rstrip().split("\n"))


def _shortest_ride(failure: Trial, limit: int) -> Iterator[str]:
    """The ride for the first wrong case, where the expected answer gives only its time."""
    wrong = [case for case in failure.judgements if case.parsed.fault]
    if not wrong or kind_of(wrong[0].puzzle).answer_is_route:
        return
    if ride := solve(wrong[0].puzzle).route:
        whose = f" of case {wrong[0].case}" if len(failure.cases) > 1 else ""
        title = f"A shortest ride{whose} (F rolls forward, L and R turn):"
        folded = fill(ride, WIDTH - len(INDENT))
        yield block(title, excerpt(folded, limit=limit))


def _answers_only(failure: Trial) -> tuple[str, int]:
    """A wrong answer without the debug prints that would bury it, and the number of those."""
    are_readable = all(case.parsed.readable for case in failure.judgements)
    if failure.symptom != Symptom.WRONG_ANSWER or not are_readable:
        return failure.run.output, 0
    answer_lines, other_lines = split_output(failure.cases, failure.run.output)
    return answer_lines, len(other_lines.splitlines())


def _useful_part(errors: str, limit: int) -> list[str]:
    """About `limit` lines of standard error."""
    if report := _REPORT_BEGINS.search(errors):
        from_the_report_on = errors[report.start() :]
        first_paragraph, _, _ = from_the_report_on.partition("\n\n")
        return excerpt(first_paragraph.expandtabs(TAB_WIDTH), limit=limit)
    lines = errors.strip("\n").split("\n")
    if len(lines) > limit + 1:  # The dots take a line too, so hiding only one would save nothing.
        # The end is nearer to the failure, so it gets two thirds of the room.
        lines_from_start = limit // 3
        lines_from_end = limit * 2 // 3
        lines = [*lines[:lines_from_start], "...", *lines[-lines_from_end:]]
    return excerpt(_with_last_line_folded("\n".join(lines).expandtabs(TAB_WIDTH)))


def _with_last_line_folded(errors: str) -> str:
    """A long line is cut short in a report. But the last often names the error, as in Python's traceback."""
    *lines, last = errors.rstrip("\n").split("\n")
    last = shortened(last, LONGEST_LAST_ERROR)
    lines += wrap(last, LONGEST_LINE, subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(lines)
