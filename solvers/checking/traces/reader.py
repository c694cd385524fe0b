"""Tries every numbering, keeps the one under which the trace stays right longest, and says what it shows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from solvers.checking.traces import doubts, wording
from solvers.checking.traces.audit import Audit, Fault, Flaw, Step
from solvers.checking.traces.lines import TraceLine, lines_of, parse_line, selections
from solvers.checking.traces.numbering import numberings
from solvers.checking.traces.splitting import CONVINCING, without_answers
from solvers.checking.traces.times import Clock, find_clock, improves_times
from solvers.checking.traces.truth import Truth
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

MAX_TRACE_BYTES = 8 * 2**20
"""Four times what a wordy print of every move on a 25×25 board takes."""

LINES_FOR_A_STATE = 10
"""No right search prints more, so what an endless loop adds need not be read."""

RIVALS = 60
"""So many of the numberings that find a fault are compared on the lines after it."""
LINES_COMPARED = 60
WORTH_OF_FIT = 40
"""In right lines."""


class Outcome(Enum):
    WRONG = auto()
    RIGHT = auto()
    """No line is wrong, as far as the trace goes."""
    UNREADABLE = auto()
    ABSENT = auto()
    """No line looks like a state."""


@dataclass(frozen=True)
class TraceReport:
    outcome: Outcome
    sentences: Sequence[str]
    """Safe to show."""
    line: int | None = None
    """The first wrong one, among the trace's lines. One past the end if the search stops early."""
    numbering: str = ""
    """A sentence that says how the lines were read, if they could be."""
    audit: Audit | None = None
    """Line by line, for the search view."""


Reading = tuple[Audit, Sequence[TraceLine]]
"""An audit, which may have stopped at a fault, and all the lines that it is of."""


def read_trace(
    puzzle: AnyPuzzle,
    text: str,
    *,
    answer: str = "",
    finished: bool = True,
    first_line: int = 1,
    on_progress: OnProgress = no_progress,
) -> TraceReport:
    """The trace of one case. `finished` is False if the program crashed or was stopped, or the text was cut.

    The program's answer may be mixed into the text, or given apart. Only whether it says "no route" is used.
    """
    truth = Truth(puzzle)
    answers, trace = without_answers([puzzle], text)
    texts = lines_of(trace)
    if not finished and texts and not texts[-1].endswith("\n"):
        texts.pop()
    limit = LINES_FOR_A_STATE * len(truth.depths) + 5000
    lines = [parse_line(number, text) for number, text in enumerate(texts[:limit], first_line)]
    if not any(line.may_be_a_state for line in lines):
        return TraceReport(Outcome.ABSENT, [wording.NO_STATES])

    finished = finished and len(texts) <= limit
    said = kind_of(puzzle).load_checks().parse_answer(puzzle, 1, answer or answers)
    for as_moves in True, False:
        readings = []
        for audit, selection in _readings(truth, lines, as_moves, on_progress):
            if finished:
                audit.finish(says_no_route=said.readable and said.claimed is None)
            readings.append((audit, selection))
        if readings and not ((audit := _best(readings)).fault and doubts.is_misread(audit)):
            return _report(audit, finished, end=first_line + len(texts))
    return TraceReport(Outcome.UNREADABLE, wording.unreadable(truth))


def _readings(
    truth: Truth, lines: Sequence[TraceLine], as_moves: bool, on_progress: OnProgress
) -> Iterator[Reading]:
    guesses = selections(lines)
    for done, selection in enumerate(guesses):
        for numbering in numberings(truth.puzzle, truth.tracing, selection, as_moves):
            on_progress(done / len(guesses))
            audit = Audit(truth, numbering)
            for line in selection:
                audit.take(line)
                if audit.fault:
                    break
            yield audit, selection
            if (
                not audit.fault and audit.right_lines >= CONVINCING
            ):  # no accident, and the others would take long
                return


def _best(readings: Sequence[Reading]) -> Audit:
    """One that finds no fault is believed, unless it gets there by reading far fewer lines."""
    most = max(audit.right_lines for audit, _ in readings)
    cleared = [audit for audit, _ in readings if not audit.fault and 2 * audit.right_lines > most]
    if cleared:
        return max(cleared, key=lambda audit: (audit.right_lines, doubts.fit(audit)))
    rivals = sorted(readings, key=lambda reading: reading[0].numbering.oddness() - reading[0].right_lines)
    rivals = [reading for reading in rivals if reading[0].fault][:RIVALS]
    if not rivals:
        return readings[0][0]
    for audit, selection in rivals:
        _go_on(audit, selection[:LINES_COMPARED])
    audit, selection = max(rivals, key=lambda reading: _likelihood(reading[0]))
    _go_on(audit, selection)
    return audit


def _likelihood(audit: Audit) -> float:
    """An odd numbering may outlast the student's own by a line or two, but it makes nonsense of the rest."""
    return audit.right_lines - audit.numbering.oddness() + WORTH_OF_FIT * doubts.fit(audit)


def _go_on(audit: Audit, lines: Sequence[TraceLine]) -> None:
    for line in lines[len(audit.steps) :]:
        audit.take(line)


def _report(audit: Audit, finished: bool, end: int) -> TraceReport:
    clock, fault = find_clock(audit), audit.fault
    wrong_time = _wrong_time(audit, clock)
    if fault and fault.flaw is Flaw.STRAY and doubts.joins_moves(audit):
        return TraceReport(Outcome.UNREADABLE, wording.JOINS_MOVES)
    if fault and fault.flaw is Flaw.MISSING and not doubts.is_breadth_first(audit, clock):
        if not wrong_time:
            return TraceReport(Outcome.UNREADABLE, wording.Wording(audit, clock).not_breadth_first(fault))
        fault = fault._replace(flaw=Flaw.OUT_OF_ORDER, evidence=wrong_time)
    if wrong_time and (not fault or wrong_time.number <= fault.step.number):
        fault = Fault(Flaw.WRONG_TIME, wrong_time)

    audit.fault = fault
    words = wording.Wording(audit, clock)
    if not fault:
        return TraceReport(Outcome.RIGHT, words.of_right_search(finished), None, words.numbering(), audit)
    line = end if fault.flaw is Flaw.STOPS_EARLY else fault.step.number
    return TraceReport(Outcome.WRONG, words.of_fault(fault, line), line, words.numbering(), audit)


def _wrong_time(audit: Audit, clock: Clock | None) -> Step | None:
    if not clock or not clock.first_wrong or improves_times(audit, clock):
        return None
    return None if audit.goal and audit.goal.number < clock.first_wrong.number else clock.first_wrong
