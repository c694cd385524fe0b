"""Keeps the numbering under which a trace stays right longest, and decides whether to blame a line."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from solvers.checking.traces import wording
from solvers.checking.traces.audit import Audit, states_on_shortest_routes
from solvers.checking.traces.numbering import numberings
from solvers.checking.traces.splitting import CUT_SHORT_NOTE, CaseTrace, TraceLine, split_trace, trace_lines
from solvers.core.progress import OnProgress, no_progress
from solvers.core.puzzle import AnyPuzzle
from solvers.kinds import kind_of

MOST_LINES_FOR_A_CELL = 200
"""Ten times the states of a square. Only an endless loop prints more."""
MOST_CHARACTERS_READ = 2**20
"""Of standard error. That is far more than the whole trace of the judge's largest board."""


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
        return self.audit.fault.step.line.number if self.audit and self.audit.fault else None


class FailureTrace(NamedTuple):
    text: str
    """The trace lines alone, to save for `--trace`."""
    case: int
    """The one that the report is about, counted from 1."""
    report: TraceReport


def read_failure_trace(
    cases: Sequence[AnyPuzzle], errors: str, wrong_case: int | None
) -> FailureTrace | None:
    """The trace of the wrong case, counted from 1. That is None for a run that crashed or was stopped."""
    is_whole = wrong_case is not None and len(errors) <= MOST_CHARACTERS_READ
    if not is_whole:  # the last line may be cut in two
        errors = errors[:MOST_CHARACTERS_READ].rpartition("\n")[0]
    if not (text := "".join(f"{line.text}\n" for line in trace_lines(cases[0], errors))):
        return None
    if not is_whole:
        text += CUT_SHORT_NOTE
    traces = split_trace(cases, text)
    case = wrong_case or sum(bool(trace.lines) for trace in traces) or 1
    return FailureTrace(text, case, read_case(cases[case - 1], traces[case - 1]))


def read_case(puzzle: AnyPuzzle, case: CaseTrace, on_progress: OnProgress = no_progress) -> TraceReport:
    """The report on one case. Both `stress` and `--trace` get it here, so they agree."""
    tracing = kind_of(puzzle).checks.tracing
    lines = case.lines[: MOST_LINES_FOR_A_CELL * puzzle.area]
    if not lines:
        return TraceReport(TraceOutcome.ABSENT, [wording.NO_LINES, tracing.print_lines["C++"]])
    finished = case.finished and len(lines) == len(case.lines)
    audit = _best_audit(puzzle, lines, finished, on_progress)
    # A few lines may fit a rare numbering by luck, which would clear a wrong search.
    enough = 4 if audit.numbering.is_column_first else 2 if audit.numbering.is_leaving else 1
    has_a_start = len(audit.reached) >= enough
    has_two_starts = len(lines) > 1 and lines[0].time is not None and lines[0].time == lines[1].time
    joins_moves = not tracing.turns_as_it_goes and (_turns_and_rolls(lines) or _may_roll_and_turn(audit))
    if not has_a_start or has_two_starts or joins_moves:
        return TraceReport(TraceOutcome.UNREADABLE, wording.cannot_be_checked(audit))
    for line in lines[len(audit.steps) :]:
        on_progress(len(audit.steps) / len(lines))
        audit.take(line)
    outcome = TraceOutcome.WRONG if audit.fault else TraceOutcome.NO_WRONG_LINE
    return TraceReport(outcome, wording.findings(audit, finished), wording.read_as(audit), audit)


def _turns_and_rolls(lines: Sequence[TraceLine]) -> bool:
    """Whether a board's trace first changes its heading together with its square or its colour."""
    turn = next((at for at, line in enumerate(lines) if line.heading != lines[0].heading), 0)
    places = [(line.row, line.column, line.colour) for line in lines[: turn + 1]]
    return turn > 0 and places[-1] not in places[:-1]


def _may_roll_and_turn(audit: Audit) -> bool:
    """Whether the line that seems to show a fault is right, if a roll and the turn after it are one move."""
    if not audit.fault or audit.fault.lost:
        return False
    shown = audit.fault.follower or audit.fault.step
    ways = (way for step in audit.reached.values() for way in audit.ways_from(step, ["FL", "FR", "FLL"]))
    return any(way.allowed and way.state == shown.state and way.is_on_time(shown.line) for way in ways)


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

    def fit(audit: Audit) -> tuple[int, ...]:
        right_lines = len(audit.reached) - audit.numbering.rarity()
        return bool(audit.reached), not audit.fault, right_lines, sum(bool(step.way) for step in audit.steps)

    return max(audits, key=fit)
