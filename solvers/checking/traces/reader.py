"""Keeps the numbering under which a trace stays right longest, and decides whether to blame a line."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from solvers.checking.traces import wording
from solvers.checking.traces.audit import Audit, states_on_shortest_routes
from solvers.checking.traces.numbering import Numbering, numberings
from solvers.checking.traces.splitting import CUT_SHORT_NOTE, CaseTrace, TraceLine, split_trace, trace_lines
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

MOST_LINES_FOR_A_CELL = 200
"""A square has 20 states, and this allows ten lines for each. Only an endless loop prints more."""
MOST_CHARACTERS_READ = 2**20
"""How much of standard error is read. It is far more than the whole trace of the judge's largest board."""

# A rare numbering is believed only if this many states are right under it. Fewer may fit it by luck, which
# would clear a wrong search.
FEWEST_STATES_COLUMN_FIRST = 4
FEWEST_STATES_ON_LEAVING = 2

ROLLS_WITH_A_TURN = ["FL", "FR", "FLL"]
"""A roll forward, and then a turn left, right or round. Some right programs make the two in one go."""


class TraceOutcome(Enum):
    WRONG = auto()
    NO_WRONG_LINE = auto()
    UNREADABLE = auto()
    ABSENT = auto()


class TraceReport(NamedTuple):
    outcome: TraceOutcome
    sentences: Sequence[str]
    numbering: str = ""
    """A sentence that says how the lines were read."""
    audit: Audit | None = None

    @property
    def line(self) -> int | None:
        """The number of the line that is blamed."""
        if not self.audit or not self.audit.fault:
            return None
        blamed = self.audit.fault.step
        return blamed.line.number


class FailureTrace(NamedTuple):
    text: str
    """The trace lines alone, to save for `--trace`."""
    case: int
    """The case that the report is about, counted from 1."""
    report: TraceReport


def read_failure_trace(
    cases: Sequence[AnyPuzzle], errors: str, wrong_case: int | None
) -> FailureTrace | None:
    """The trace in a failing run's standard error.

    `wrong_case` counts from 1. It is None if the run broke off, since no answer was judged then.
    """
    broke_off = wrong_case is None
    is_cut_short = broke_off or len(errors) > MOST_CHARACTERS_READ
    if is_cut_short:
        beginning = errors[:MOST_CHARACTERS_READ]
        errors, _, _unfinished_line = beginning.rpartition("\n")
    text = "".join(f"{line.text}\n" for line in trace_lines(cases[0], errors))
    if not text:
        return None
    if is_cut_short:
        text += CUT_SHORT_NOTE
    traces = split_trace(cases, text)
    cases_begun = sum(bool(trace.lines) for trace in traces)
    case = wrong_case or max(1, cases_begun)  # a run breaks off in the last case that it began
    return FailureTrace(text, case, read_case(cases[case - 1], traces[case - 1]))


def read_case(puzzle: AnyPuzzle, trace: CaseTrace, on_progress: OnProgress = no_progress) -> TraceReport:
    """The report on one case. Both `stress` and `--trace` get it here, so they agree."""
    tracing = kind_of(puzzle).checks.tracing
    lines = trace.lines[: MOST_LINES_FOR_A_CELL * puzzle.area]
    if not lines:
        return TraceReport(TraceOutcome.ABSENT, [wording.NO_LINES, tracing.print_lines["C++"]])
    finished = trace.finished and len(lines) == len(trace.lines)
    audit = _best_audit(puzzle, lines, finished, on_progress)
    doubt = wording.doubt_about_the_start(puzzle, tracing, lines[0])
    if not _can_be_checked(audit, lines):
        return TraceReport(TraceOutcome.UNREADABLE, [*doubt, *wording.cannot_be_checked(audit)])

    for line in lines[len(audit.steps) :]:  # the explorer shows the lines after the result too
        on_progress(len(audit.steps) / len(lines))
        audit.take(line)
    sentences = wording.findings(audit, finished)
    if doubt:
        sentences = [*doubt, wording.IF_THE_START_IS_MEANT, *sentences]
    outcome = TraceOutcome.WRONG if audit.fault else TraceOutcome.NO_WRONG_LINE
    return TraceReport(outcome, sentences, wording.read_as(audit), audit)


def _can_be_checked(audit: Audit, lines: Sequence[TraceLine]) -> bool:
    """Whether the lines seem to be a search from the start, which makes one move at a time."""
    if len(audit.reached) < _fewest_states_to_believe(audit.numbering):
        return False
    if _has_two_starts(lines):
        return False
    if audit.tracing.turns_as_it_goes:
        return True
    # On a board, a turn and a roll are two moves. A program that joins them may be right, but we cannot tell.
    return not _turns_and_rolls(lines) and not _may_roll_and_turn(audit)


def _fewest_states_to_believe(numbering: Numbering) -> int:
    if numbering.is_column_first:
        return FEWEST_STATES_COLUMN_FIRST
    if numbering.is_leaving:
        return FEWEST_STATES_ON_LEAVING
    return 1  # the start is enough


def _has_two_starts(lines: Sequence[TraceLine]) -> bool:
    """Whether the second line has the same time as the first, so that it cannot follow from it."""
    if len(lines) < 2:
        return False
    first, second = lines[:2]
    return first.time is not None and second.time == first.time


def _turns_and_rolls(lines: Sequence[TraceLine]) -> bool:
    """Whether a board's trace makes its first turn together with a roll.

    A turn alone keeps the square and the colour, so an earlier line would have the same ones.
    """
    earlier_places = set()
    for line in lines:
        place = line.row, line.column, line.colour
        if line.heading != lines[0].heading:
            return place not in earlier_places
        earlier_places.add(place)
    return False


def _may_roll_and_turn(audit: Audit) -> bool:
    """Whether the line that seems to show a fault is right, if a roll and the turn after it are one move."""
    if not audit.fault or audit.fault.lost:
        return False
    suspect = audit.fault.follower or audit.fault.step
    for step in audit.reached.values():
        for way in audit.ways_from(step, ROLLS_WITH_A_TURN):
            if way.allowed and way.state == suspect.state and way.is_on_time(suspect.line):
                return True
    return False


def _best_audit(
    puzzle: AnyPuzzle, lines: Sequence[TraceLine], finished: bool, on_progress: OnProgress
) -> Audit:
    """The audit of the numbering that fits best. It goes as far as the first fault, or the goal."""
    routes = states_on_shortest_routes(puzzle)
    audits = [Audit(puzzle, each, routes) for each in numberings(kind_of(puzzle).checks.tracing, lines)]
    for done, audit in enumerate(audits):
        on_progress(done / len(audits))
        for line in lines:
            audit.take(line)
            if audit.is_settled:
                break
        audit.end(finished)
    return max(audits, key=_fit)


class _Fit(NamedTuple):
    """How well a numbering fits a trace. Each field only breaks the ties of those above it."""

    begins_at_the_start: bool
    has_no_fault: bool
    right_lines: int
    """A rare numbering is counted as if it had fewer."""
    lines_that_a_move_leads_to: int


def _fit(audit: Audit) -> _Fit:
    return _Fit(
        begins_at_the_start=bool(audit.reached),
        has_no_fault=not audit.fault,
        right_lines=len(audit.reached) - audit.numbering.rarity(),
        lines_that_a_move_leads_to=sum(bool(step.way) for step in audit.steps),
    )
