"""Keeps the numbering under which a trace stays right longest, and decides whether to blame a line."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from solvers.checking.traces import wording
from solvers.checking.traces.audit import Audit, Fault, Flaw, Role, Times, Truth, find_times
from solvers.checking.traces.numbering import Numbering, TraceLine, numberings, state_lines
from solvers.checking.traces.splitting import CaseTrace, split_trace
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

FEWEST_LINES = 3
"""Fewer lines than this cannot be told from a header or a timer."""
LINES_COMPARED = 40
CONVINCING = 12
"""This many right states in a row settle a numbering."""


class TraceOutcome(Enum):
    WRONG = auto()
    WRONG_ON_SAMPLE = auto()
    """This case shows no wrong line, but the sample case does."""
    NO_WRONG_LINE = auto()
    UNREADABLE = auto()
    ABSENT = auto()


class TraceReport(NamedTuple):
    outcome: TraceOutcome
    sentences: Sequence[str]
    line: int | None = None
    """The first wrong line. It is one past the end if the search stops early."""
    numbering: str = ""
    """A sentence that says how the lines were read."""
    audit: Audit | None = None
    times: Times | None = None
    numberings: Sequence[Numbering] = ()
    """All the numberings that fit equally well."""


def read_case(puzzle: AnyPuzzle, case: CaseTrace, on_progress: OnProgress = no_progress) -> TraceReport:
    """The report on one case. Both `stress` and `--trace` get it here, so they agree."""
    if case.is_unsplit and not case.lines and case.first_line > 1:
        return TraceReport(TraceOutcome.UNREADABLE, [wording.UNSPLIT])
    sample = kind_of(puzzle).checks.tracing.sample
    known = _read(sample, split_trace([sample], case.sample)[0], None, on_progress) if case.sample else None
    if known and known.outcome is TraceOutcome.UNREADABLE:
        return known
    report = _read(puzzle, case, known if known and known.audit else None, on_progress)
    if known and known.line and not report.line:
        sentences = [wording.ONLY_ON_SAMPLE, *known.sentences]
        return TraceReport(TraceOutcome.WRONG_ON_SAMPLE, sentences, None, known.numbering, report.audit)
    return report._replace(sentences=[*report.sentences, wording.UNSPLIT]) if case.is_unsplit else report


def _read(
    puzzle: AnyPuzzle, case: CaseTrace, known: TraceReport | None, on_progress: OnProgress
) -> TraceReport:
    """The report on one case, by the numbering of the sample case if that is `known`."""
    truth = Truth(puzzle)
    limit = 10 * len(truth.depths) + 5000  # no right search prints more, but an endless loop does
    lines = list(state_lines(case.lines[:limit], case.first_line))
    if known and (not lines or any(line.form in known.numberings[0].forms for line in lines)):
        candidates: Iterable[Numbering] = [each.with_colours_of(lines) for each in known.numberings]
    elif len(lines) - len({line.form for line in lines}) >= FEWEST_LINES - 1:
        known, candidates = None, numberings(puzzle, truth.tracing, lines[:500])
    else:
        return TraceReport(TraceOutcome.ABSENT, [wording.NO_STATES])
    best = _best_audits(truth, candidates, lines, case.is_unsplit, on_progress)
    if not best or not (known or _is_believable(best[0])):
        return TraceReport(TraceOutcome.UNREADABLE, wording.unreadable(truth.tracing))
    audit = best[0]
    _go_on(audit, lines, case.is_unsplit, lambda _: True)
    times = find_times(audit, known.times if known else None)
    said = kind_of(puzzle).checks.parse_answer(puzzle, 1, case.answer)
    denies_route = said.readable and said.claimed is None and bool(said.fault)
    words = wording.Wording(audit, times, denies_route)
    wrong_time = times.first_wrong if times else None
    if not (known or wrong_time) and audit.fault and audit.fault.missing and not audit.is_breadth_first():
        return TraceReport(TraceOutcome.UNREADABLE, words.not_breadth_first(audit.fault))
    prints_goals = not case.is_unsplit and bool(not known or known.line or (known.audit and known.audit.goal))
    finished = case.finished and len(case.lines) <= limit
    audit.fault = audit.fault or _fault_at_the_end(audit, finished, denies_route and prints_goals)
    if wrong_time and (not audit.fault or wrong_time.number <= audit.fault.step.number):
        audit.fault = Fault(Flaw.WRONG_TIME, wrong_time)
    outcome, sentences, line = TraceOutcome.NO_WRONG_LINE, words.no_wrong_line(finished), None
    if fault := audit.fault:
        line = case.first_line + len(case.lines) if fault.flaw is Flaw.STOPS_EARLY else fault.step.number
        outcome, sentences = TraceOutcome.WRONG, words.of_fault(fault, line)
    return TraceReport(outcome, sentences, line, words.numbering(), audit, times, [a.numbering for a in best])


def _best_audits(
    truth: Truth,
    candidates: Iterable[Numbering],
    lines: list[TraceLine],
    is_unsplit: bool,
    on_progress: OnProgress,
) -> list[Audit]:
    """The audits that tie for the best on the first lines."""
    audits = []
    for numbering in candidates:
        on_progress(0)
        audit = Audit(truth, numbering)
        _go_on(audit, lines, is_unsplit, lambda audit: not audit.fault and len(audit.steps) < LINES_COMPARED)
        if not audit.fault and audit.right_states >= CONVINCING:
            return [audit]
        is_rare = numbering.is_leaving or numbering.origin[0] != numbering.origin[1]
        if not (is_rare and audit.fault and audit.right_states < CONVINCING):
            audits.append(audit)
    best = -float(LINES_COMPARED), False

    def may_win(audit: Audit) -> bool:
        return _merit(audit) >= best and len(audit.steps) < LINES_COMPARED

    for audit in sorted(audits, key=_merit, reverse=True):
        _go_on(audit, lines, is_unsplit, may_win)
        best = max(best, _merit(audit))
    return [audit for audit in audits if _merit(audit) == best]


def _merit(audit: Audit) -> tuple[float, bool]:
    """An odd numbering may outlast the student's own by a few lines, but it makes nonsense of the rest."""
    oddness = audit.numbering.oddness() if audit.fault and audit.fault.flaw is not Flaw.STALE else 0
    return audit.right_states - audit.unexplained - oddness, not audit.fault


def _go_on(audit: Audit, lines: list[TraceLine], is_unsplit: bool, goes_on: Callable[[Audit], bool]) -> None:
    """Gives an audit its next lines. With no boundaries, it stops where the next case may begin."""
    chosen = (line for line in lines if line.form in audit.numbering.forms)
    for line in islice(chosen, len(audit.steps), None):
        if not goes_on(audit) or (is_unsplit and audit.steps and audit.may_end()):
            break
        audit.take(line)


def _is_believable(audit: Audit) -> bool:
    """Whether a fault is the program's, and not a misreading or a sign of another sort of search."""
    if not audit.fault:
        return True
    steps, unexplained = audit.steps, audit.unexplained
    if audit.fault.flaw is Flaw.STALE or not audit.right_states:
        return len(steps) >= FEWEST_LINES and not unexplained
    # A right search may turn and roll in one move, or leave the heading out of its print.
    ever_turns = any(step.role is Role.NEW and step.way and step.way.move != "F" for step in steps[:6])
    share = 1 / 2 if audit.right_states > 4 else 1 / 4
    return unexplained <= share * len(steps) and (ever_turns or not unexplained)


def _fault_at_the_end(audit: Audit, finished: bool, misses_goal: bool) -> Fault | None:
    """A search that stops too soon, or that never stops because it expands states again."""
    if audit.goal:
        return None
    if not finished:
        return Fault(Flaw.EXPANDED_TWICE, audit.overused) if audit.overused else None
    last = [*audit.reached.values(), *audit.steps][-1]
    if not audit.may_end():
        return Fault(Flaw.STOPS_EARLY, last, audit.first_missing())
    return Fault(Flaw.STOPS_EARLY, last, audit.next_due()) if misses_goal else None
