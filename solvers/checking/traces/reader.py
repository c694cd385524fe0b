"""Tries every numbering, keeps the one under which the trace stays right longest, and says what it shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

from solvers.checking.traces import doubts, wording
from solvers.checking.traces.audit import Audit, Fault, Flaw, Step
from solvers.checking.traces.cuts import CONVINCING
from solvers.checking.traces.lines import TraceLine, lines_of, parse_line, selections
from solvers.checking.traces.numbering import heading_numberings, numberings
from solvers.checking.traces.splitting import CaseTrace, split_trace, without_answers
from solvers.checking.traces.times import TimeColumn, find_times, improves_times
from solvers.checking.traces.truth import Truth
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import KINDS, kind_of

MAX_TRACE_BYTES = 8 * 2**20
"""Four times what a wordy print of every move on a 25×25 board takes."""

ROUNDS = [(0, 400), (8, 30), (doubts.LINES_COMPARED, 1)]
"""Numberings that find a fault are followed for so many lines, and then so many of them are kept."""


class TraceOutcome(Enum):
    WRONG = auto()
    WRONG_ON_SAMPLE = auto()
    """This case shows no wrong line, but the sample case does."""
    RIGHT = auto()
    """No line is wrong, as far as the trace goes."""
    UNREADABLE = auto()
    ABSENT = auto()
    """No line looks like a state."""


@dataclass(frozen=True)
class TraceReport:
    outcome: TraceOutcome
    sentences: Sequence[str]
    """Safe to show."""
    line: int | None = None
    """The first wrong one, among the trace's lines. One past the end if the search stops early."""
    numbering: str = ""
    """A sentence that says how the lines were read, if they could be."""
    audit: Audit | None = None
    """Line by line, for the search view."""


class Ending(NamedTuple):
    finished: bool
    says_no_route: bool


TraceLines = Sequence[TraceLine]
Reading = tuple[Audit, TraceLines]
"""An audit, which may have stopped at a fault, and all the lines that it is of."""


def read_case(puzzle: AnyPuzzle, case: CaseTrace, on_progress: OnProgress = no_progress) -> TraceReport:
    """Both `stress` and `--trace` read a trace through this, so they agree."""
    sample, like = sample_case(puzzle.kind), None
    if case.sample:
        like = read_case(sample, split_trace([sample], case.sample)[0], on_progress)
    report = read_trace(
        puzzle,
        case.text,
        answer=case.answer,
        finished=case.finished,
        like=like,
        first_line=case.first_line,
        on_progress=on_progress,
    )
    if case.may_be_right and report.audit and report.line and doubts.may_be_cut_badly(report.audit):
        report = TraceReport(TraceOutcome.UNREADABLE, [wording.DOUBTFUL_CUT])
    if like and like.line and not report.line:
        sentences = [wording.ONLY_ON_SAMPLE, *like.sentences]
        return TraceReport(TraceOutcome.WRONG_ON_SAMPLE, sentences, None, like.numbering, report.audit)
    return report


def read_trace(
    puzzle: AnyPuzzle,
    text: str,
    *,
    answer: str = "",
    finished: bool = True,
    like: TraceReport | None = None,
    first_line: int = 1,
    on_progress: OnProgress = no_progress,
) -> TraceReport:
    """The trace of one case. `finished` is False if the program crashed or was stopped, or the text was cut.

    The program's answer may be mixed into the text, or given apart. Only whether it says "no route" is used.
    `like` is the report on the same program's trace of `sample_case`. It settles the numbering, which a line
    or two cannot, and it shows that a program which prints nothing here does have a print.
    """
    truth = Truth(puzzle)
    answers, trace = without_answers([puzzle], text)
    texts = lines_of(trace)
    if not finished and texts and not texts[-1].endswith("\n"):
        texts.pop()
    limit = truth.most_lines
    lines = [parse_line(number, text) for number, text in enumerate(texts[:limit], first_line)]
    said = kind_of(puzzle).checks.parse_answer(puzzle, 1, answer or answers)
    ending = Ending(finished and len(texts) <= limit, says_no_route=said.readable and said.claimed is None)
    if like and like.outcome is TraceOutcome.UNREADABLE and not like.audit:
        return like
    known, guesses = like.audit if like else None, selections(lines)
    if not guesses and not (known and finished):
        return TraceReport(TraceOutcome.ABSENT, [wording.NO_STATES])

    attempts = [_readings(truth, guesses, as_moves, ending, on_progress) for as_moves in (True, False)]
    if known:
        attempts.insert(0, _readings_like(known, truth, guesses, ending))
    for readings in map(list, attempts):
        if readings and not ((audit := _best(readings, ending)).fault and doubts.is_misread(audit, known)):
            return _report(audit, ending.finished, end=first_line + len(texts))
    return TraceReport(TraceOutcome.UNREADABLE, wording.unreadable(truth.tracing))


def sample_case(kind: str) -> AnyPuzzle:
    """A case whose trace shows how a program numbers its states."""
    sample: AnyPuzzle = KINDS[kind].checks.tracing.sample
    return sample


def _readings(
    truth: Truth, guesses: Sequence[TraceLines], as_moves: bool, ending: Ending, on_progress: OnProgress
) -> Iterator[Reading]:
    for done, lines in enumerate(guesses):
        for numbering in numberings(truth.puzzle, truth.tracing, lines, as_moves):
            on_progress(done / len(guesses))
            audit = _until_a_fault(Audit(truth, numbering), lines, ending)
            yield audit, lines
            if not audit.fault and audit.right_lines >= CONVINCING:
                return


def _readings_like(
    known: Audit, truth: Truth, guesses: Sequence[TraceLines], ending: Ending
) -> Iterator[Reading]:
    """With the numbering of another case, if that case was long enough to settle it."""
    numbers = {len(step.line.numbers) for step in known.steps[:1] if step.line}
    for lines in guesses or [[]]:
        if lines and len(lines[0].numbers) in numbers and doubts.keeps_its_heading(known):
            yield from _readings_with_one_heading(known, truth, lines, ending)
        elif not lines or (len(lines[0].numbers) in numbers and len(known.steps) > len(lines)):
            yield _until_a_fault(Audit(truth, known.numbering), lines, ending), lines


def _readings_with_one_heading(
    known: Audit, truth: Truth, lines: TraceLines, ending: Ending
) -> Iterator[Reading]:
    """A search that never leaves its first heading shows only that one's name in each case."""
    first = known.steps[0].line
    assert first
    column = known.numbering.layout.heading
    shown = {
        column.of(first): known.truth.puzzle.start.heading,
        column.of(lines[0]): truth.puzzle.start.heading,
    }
    for headings in heading_numberings(list(shown), mirrors=False):
        if shown.items() <= headings.items():
            numbering = replace(known.numbering, headings=headings)
            yield _until_a_fault(Audit(truth, numbering), lines, ending), lines
            return


def _until_a_fault(audit: Audit, lines: TraceLines, ending: Ending) -> Audit:
    for line in lines:
        audit.take(line)
        if audit.fault:
            break
    if ending.finished:
        audit.finish(ending.says_no_route)
    return audit


def _best(readings: Sequence[Reading], ending: Ending) -> Audit:
    """One that finds no fault is believed, unless it reads far fewer lines or the answer belies it."""
    most = max(audit.right_lines for audit, _ in readings)
    cleared = [
        audit
        for audit, _ in readings
        if not audit.fault
        and (most <= 2 or 2 * audit.right_lines > most)
        and not (audit.goal and ending.says_no_route)
    ]
    if cleared:
        return max(cleared, key=lambda audit: (audit.right_lines, -doubts.unexplained(audit)))
    for count, kept in ROUNDS:
        for audit, lines in readings:
            _go_on(audit, lines[:count])
        readings = sorted(readings, key=lambda reading: -_likelihood(reading[0]))[:kept]
    audit, lines = readings[0]
    _go_on(audit, lines)
    return audit


def _likelihood(audit: Audit) -> float:
    """An odd numbering may outlast the student's own by a line or two, but it makes nonsense of the rest.

    One bug can leave many lines unexplained, so each further one counts for less.
    """
    return audit.right_lines - audit.numbering.oddness() - 3 * sqrt(doubts.unexplained(audit))


def _go_on(audit: Audit, lines: TraceLines) -> None:
    for line in lines[len(audit.steps) :]:
        audit.take(line)


def _report(audit: Audit, finished: bool, end: int) -> TraceReport:
    times, fault = find_times(audit), audit.fault
    wrong_time, words = _wrong_time(audit, times), wording.Wording(audit, times)
    if fault and doubts.runs_backwards(audit):
        return TraceReport(TraceOutcome.UNREADABLE, [wording.RUNS_BACKWARDS])
    if fault and fault.flaw is Flaw.STRAY and doubts.joins_moves(audit):
        return TraceReport(TraceOutcome.UNREADABLE, wording.JOINS_MOVES)
    if fault and fault.flaw is Flaw.MISSING and not doubts.is_breadth_first(audit, times):
        if not wrong_time:
            return TraceReport(
                TraceOutcome.UNREADABLE, words.not_breadth_first(fault), None, words.numbering(), audit
            )
        fault = fault._replace(flaw=Flaw.OUT_OF_ORDER, evidence=wrong_time)
    if wrong_time and (not fault or wrong_time.number <= fault.step.number):
        fault = Fault(Flaw.WRONG_TIME, wrong_time)

    audit.fault = fault
    if not fault:
        return TraceReport(
            TraceOutcome.RIGHT, words.of_right_search(finished), None, words.numbering(), audit
        )
    line = end if fault.flaw is Flaw.STOPS_EARLY else fault.step.number
    numbering = words.numbering() + f" {wording.IF_MISREAD}" * (audit.right_lines < CONVINCING)
    return TraceReport(TraceOutcome.WRONG, words.of_fault(fault, line), line, numbering, audit)


def _wrong_time(audit: Audit, times: TimeColumn | None) -> Step | None:
    if not times or not times.first_wrong or improves_times(audit, times):
        return None
    return None if audit.goal and audit.goal.number < times.first_wrong.number else times.first_wrong
