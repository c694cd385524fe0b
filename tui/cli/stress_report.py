"""What `stress` says about a program: in words, as a row of a table, or as JSON."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from solvers.checking.experiments import seems_to_use_a_file
from solvers.checking.failure_trace import FailureTrace
from solvers.checking.locating import Location
from solvers.checking.program import Source
from solvers.checking.splitting import split_output
from solvers.checking.stress import Outcome, StressResult
from solvers.checking.traces import TraceOutcome, print_advice, sample_case
from solvers.checking.trial import Symptom, Trial
from solvers.checking.verdicts import Verdict
from solvers.core.puzzle import AnyPuzzle
from solvers.core.text import counted, excerpt, shortened, visible
from solvers.kinds import judge_answers, judge_input, kind_of
from tui.cli.report import FREOPEN_QUESTION, answers, as_path, block, command_line, explanation, paragraph
from tui.drawing.canvas import TO_ASCII
from tui.drawing.renderer import as_text

CASES_DRAWN = 2
LARGEST_DRAWN = 30
TALL_DRAWING = 24
"""A drawing of more lines than this is left out if it is mostly empty."""
INPUT_LINES_SHOWN = 100
COMPILER_LINES_SHOWN = 15
ERROR_LINES_SHOWN = 12

VERDICT_WORDS = {
    Verdict.PE: "presentation error",
    Verdict.WA: "wrong answer",
    Verdict.RE: "runtime error",
    Verdict.TLE: "time limit exceeded",
    Verdict.MLE: "memory limit exceeded",
}

_REPORT_BEGINS = re.compile(
    r"^.*?(?:: runtime error: |ERROR: \w+Sanitizer|Exception in thread )", re.MULTILINE
)
"""Of these reports the start matters. Of anything else, such as Python's traceback, the end does."""


class Style(NamedTuple):
    seed: int | None
    """None for the user's own cases."""
    in_ascii: bool


class VerdictTable:
    """A row for each program. The rows are printed as they come, so the widths are fixed beforehand."""

    def __init__(self, programs: list[str]) -> None:
        self.width = max(len(visible(name)) for name in ["program", *programs])
        self.verdicts: Counter[str] = Counter()

    def heading(self) -> str:
        return self._line("program", "verdict", "cases", "line", "cause")

    def row(self, outcome: Outcome) -> str:
        result = outcome.result
        verdict = "error" if outcome.verdict is None else outcome.verdict.name
        self.verdicts[verdict] += 1
        notes = [result.diagnosis.cause.name] if result.diagnosis else []
        notes += ["(an unusual case)"] if result.unusual else []
        if outcome.other_kind:
            notes = [f"(seems to solve {outcome.other_kind}, not {outcome.kind})"]
        cases = f"{result.cases_run:,}"
        return self._line(visible(outcome.program), verdict, cases, str(outcome.line or ""), " ".join(notes))

    def ending(self, seed: int | None, folder: str | None) -> str:
        totals = ", ".join(f"{count:,} {verdict}" for verdict, count in self.verdicts.most_common())
        repeat = "" if seed is None else f" Repeat it with --seed {seed}."
        if folder:
            reports = f"The reports and failing inputs are in {visible(folder)}."
        else:
            reports = "For a full report, name one program alone, or add -o FOLDER."
        return f"\n{counted(self.verdicts.total(), 'program')}: {totals}.{repeat}\n{reports}"

    def _line(self, program: str, verdict: str, cases: str, line: str, cause: str) -> str:
        return f"{program:{self.width}}  {verdict:7}  {cases:>5}  {line:>4}  {cause}".rstrip()


def as_json(outcome: Outcome) -> str:
    result = outcome.result
    return json.dumps(
        {
            "program": outcome.program,
            "kind": outcome.kind,
            "verdict": None if outcome.verdict is None else outcome.verdict.name,
            "cases": result.cases_run,
            "input": judge_input(result.failure.cases) if result.failure else None,
            "cause": result.diagnosis.cause.name if result.diagnosis else None,
            "line": outcome.line,
            "unusual": bool(result.unusual),
            "trace_line": result.trace.report.line if result.trace else None,
        }
    )


def full_report(outcome: Outcome, style: Style, saved: Path | None) -> str:
    if outcome.problem:
        return f"It could not be tried: {visible(outcome.problem)}"
    if outcome.source and outcome.compile_errors is not None:
        errors = outcome.source.with_own_name(outcome.compile_errors).expandtabs(4)
        first_errors = block("The compiler's first errors:", excerpt(errors, limit=COMPILER_LINES_SHOWN))
        return f"CE (compile error): it does not compile\n\n{first_errors}"
    if not (failure := outcome.result.failure):
        origin = "of your own" if style.seed is None else f"(seed {style.seed})"
        return (
            f"AC: passed {counted(outcome.result.cases_run, 'case')} {origin}. That is evidence, not proof."
        )
    parts = [
        f"{failure.verdict.name} ({VERDICT_WORDS[failure.verdict]}): {failure.reason}",
        "\n".join(_what_happened(outcome, failure, style.in_ascii)),
        *_findings(outcome, failure),
        _next_steps(outcome.result, failure, style.seed, saved),
    ]
    return "\n\n".join(parts)


def _what_happened(outcome: Outcome, failure: Trial, in_ascii: bool) -> Iterator[str]:
    cases, source, trace = failure.cases, outcome.source, outcome.result.trace
    is_few = len(cases) <= CASES_DRAWN
    yield block("Input:", excerpt(judge_input(cases), limit=INPUT_LINES_SHOWN if is_few else 30))
    if is_few and not kind_of(cases[0]).checks.input_is_a_picture:
        for number, case in enumerate(cases, 1):
            if _is_worth_drawing(case):
                drawing = as_text(case).translate(TO_ASCII if in_ascii else {})
                yield block(f"Case {number}, drawn:", drawing.split("\n"))
    expected = "".join([judgement.expected for judgement in failure.judgements] or judge_answers(cases))
    actual, set_aside = _answers_only(failure)
    yield answers(failure.verdict, expected, actual, in_ascii)
    if set_aside:
        yield f"({counted(set_aside, 'line')} of debug output not shown. The judge would not accept any.)"
    is_explained = trace and trace.is_on_standard_error and trace.report.line and failure.judgements
    if (errors := failure.run.errors).strip() and failure.verdict != Verdict.PE and not is_explained:
        yield block("Standard error:", _useful_part(source.with_own_name(errors) if source else errors))


def _is_worth_drawing(case: AnyPuzzle) -> bool:
    """A maze is drawn unless it is very large, or tall and mostly empty."""
    if max(case.rows, case.columns) > LARGEST_DRAWN:
        return False
    is_mostly_empty = 2 * kind_of(case).checks.size(case) < case.rows * case.columns
    return not is_mostly_empty or len(as_text(case).splitlines()) <= TALL_DRAWING


def _answers_only(failure: Trial) -> tuple[str, int]:
    """A wrong answer without the debug prints that would bury it, and the number of those."""
    if failure.symptom != Symptom.WRONG_ANSWER or not all(
        case.parsed.readable for case in failure.judgements
    ):
        return failure.run.output, 0
    answer_lines, other_lines = split_output(failure.cases, failure.run.output)
    return answer_lines, len(other_lines.splitlines())


def _useful_part(errors: str) -> list[str]:
    if report := _REPORT_BEGINS.search(errors):
        first_part = errors[report.start() :].partition("\n\n")[0]
        return excerpt(first_part.expandtabs(4), limit=ERROR_LINES_SHOWN)
    lines = errors.strip("\n").split("\n")
    if len(lines) > ERROR_LINES_SHOWN + 1:
        head, tail = ERROR_LINES_SHOWN // 3, ERROR_LINES_SHOWN * 2 // 3
        lines[head:-tail] = ["..."]
    return excerpt("\n".join(lines).expandtabs(4))


def _findings(outcome: Outcome, failure: Trial) -> Iterator[str]:
    result = outcome.result
    if outcome.other_kind:
        yield paragraph(
            f"This program seems to solve {outcome.other_kind}, but it was given cases for {outcome.kind}. "
            f"Leave out KIND and --input, or give it cases for {outcome.other_kind}."
        )
        return
    if result.unusual:
        passed = "Every ordinary case passed. " if result.ordinary_passed else ""
        yield paragraph(
            f"{passed}This input is valid but unusual: {', and '.join(result.unusual)}. "
            "The judge's data may not hold such a case."
        )
    if result.diagnosis:
        yield explanation(result.diagnosis)
    elif not outcome.source and not failure.answers_are_right and seems_to_use_a_file(failure):
        yield paragraph(FREOPEN_QUESTION)
    elif len(failure.cases) > 1 and not result.ran_out:
        yield "Fewer cases do not fail this way. Look at what happens between one case and the next."
    elif failure.verdict == Verdict.TLE and not result.location:
        yield "If the program is only slow, raise the limit with -t."
    if outcome.source and result.location:
        yield _quote_lines(outcome.source, result.location)
    is_explained = result.diagnosis or (result.trace and result.trace.report.line)
    if not is_explained and (wording := _about_the_wording(failure)):
        yield wording
    elif result.trace:
        yield _tell_trace(result.trace, len(failure.cases))
        if result.trace.report.outcome is TraceOutcome.WRONG_ON_SAMPLE:
            sample = judge_input([sample_case(failure.cases[0].kind)])
            yield block("The sample case:", excerpt(sample, limit=INPUT_LINES_SHOWN))
    elif not (result.diagnosis or failure.answers_are_right or (result.location and not failure.judgements)):
        where, code = print_advice(failure.cases[0].kind, _language_name(outcome))
        offer = "monocycle can find the first wrong step of your search, if it prints its states."
        request = paragraph(f"{offer} {where} Then run this again.")
        yield f"{request}\n    {code}"


def _about_the_wording(failure: Trial) -> str | None:
    """A remark on the wording, for a failure that says nothing against the search."""
    wrong = [case for case in failure.judgements if case.is_answer_wrong]
    if not wrong or any(case.parsed.fault or not case.actual.strip() for case in wrong):
        return None
    if all(case.parsed.readable for case in wrong):
        return "The answer itself is right. Only the wording differs, and it must be exact."
    return "No answer can be read there. Compare the wording, letter by letter."


def _tell_trace(trace: FailureTrace, cases: int) -> str:
    sentences = filter(None, [*trace.report.sentences, trace.report.numbering])
    title = f"Your trace of case {trace.case}" if cases > 1 else "Your trace"
    return "\n".join(
        [
            f"{title} (the lines are those that it printed):",
            *(paragraph(sentence, "    ") for sentence in sentences),
        ]
    )


def _language_name(outcome: Outcome) -> str:
    """The program's language, which for a command can only be guessed."""
    if outcome.source:
        return outcome.source.language.name
    command = outcome.program.lower()
    return "Python" if "py" in command else "Java" if "java" in command else "C++"


def trace_beside(saved: Path) -> Path:
    return saved.with_name(f"{saved.name}.trace") if saved.suffix == ".trace" else saved.with_suffix(".trace")


def _quote_lines(source: Source, location: Location) -> str:
    def quote(number: int) -> str:
        text = source.lines[number - 1].strip().expandtabs(1)
        return f"{visible(source.name)}:{number}: {shortened(text, 120)}"

    line, *callers = location.lines
    quotes = [quote(line), *(f"called from {quote(caller)}" for caller in callers)]
    return block(f"{shortened(location.what_happened, 200)}:", quotes)


def _next_steps(result: StressResult, failure: Trial, seed: int | None, saved: Path | None) -> str:
    effort = f"Ran {counted(result.cases_run, 'case')}"
    if result.shrinking_runs:
        checks = kind_of(failure.cases[0]).checks
        size = counted(sum(map(checks.size, failure.cases)), checks.size_unit)
        runs = counted(result.shrinking_runs, "run") + ", and stopped at its limit" * result.ran_out
        effort += f", then shrank to {counted(len(failure.cases), 'case')} with {size} in {runs}"
    if saved:
        repeat = "" if seed is None else f" Repeat it with --seed {seed}."
        flags = ["--trace", as_path(str(trace_beside(saved)))] if result.trace else []
        flags += ["--case", str(result.trace.case)] if result.trace and result.trace.case > 1 else []
        return f"{effort}.{repeat}\nSaved. Open it with: {command_line(str(saved), *flags)}"
    saving = "-o failing.in" if seed is None else f"--seed {seed} -o failing.in"
    opening = "monocycle failing.in" + " --trace failing.trace" * bool(result.trace)
    return f"{effort}.\nSave it with {saving}, and open it with: {opening}"
