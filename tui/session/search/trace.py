"""A student's own search, stepped through a line at a time."""

from bisect import bisect_right
from collections.abc import Iterator
from math import inf
from typing import Any

from solvers.checking.traces.audit import Flaw, Role, Step
from solvers.checking.traces.reader import TraceOutcome, read_case
from solvers.checking.traces.splitting import CaseTrace
from solvers.core.progress import OnProgress
from solvers.core.puzzle import State
from solvers.core.text import counted, shortened
from solvers.kinds import kind_of
from tui.drawing.canvas import Ink, Line, line
from tui.drawing.painter import Painter
from tui.session.search import narration
from tui.session.search.search import Search

FATES = {
    Role.NEW: ("new", "good"),
    Role.REPEAT: ("seen before", "muted"),
    Role.FORBIDDEN: ("not allowed", "warning"),
    Role.STRAY: ("no right move leads here", "error"),
}
RESULTS = {
    TraceOutcome.WRONG_ON_SAMPLE: ("has a bug", "error"),
    TraceOutcome.NO_WRONG_LINE: ("none wrong", "good"),
    TraceOutcome.UNREADABLE: ("unreadable", "warning"),
    TraceOutcome.ABSENT: ("no states", "warning"),
}


class TracedSearch(Search):
    """Position 0 is before the first line. A search that stops early has one more, after the last."""

    name = "your trace"
    table_caption = "line that prints it"
    is_trace = True

    def __init__(self, painter: Painter[Any], case: CaseTrace, on_progress: OnProgress) -> None:
        super().__init__(painter, kind_of(painter.puzzle).models[0])
        self.report = read_case(self.puzzle, case, on_progress)
        self.audit = self.report.audit
        self.steps = self.audit.steps if self.audit else []
        self.fault = self.audit.fault if self.audit and self.report.outcome is TraceOutcome.WRONG else None
        stops_early = bool(self.fault and self.fault.flaw is Flaw.STOPS_EARLY)
        self.last = len(self.steps) + stops_early
        self.positions = {step: position for position, step in enumerate(self.steps, 1)}
        self.fault_position = self.last if stops_early else self.fault and self.positions[self.fault.step]
        firsts = self.audit.reached.items() if self.audit else ()
        self._printed_at = {state: self.positions.get(step, 0) for state, step in firsts}
        """The position at which each right state is first printed."""
        self._in_order = sorted(self._printed_at, key=self._printed_at.__getitem__)
        wrong = filter(self._is_wrong, reversed(self.steps)) if self.fault else ()
        self._wrong_at = {step.state: self.positions[step] for step in wrong if step.state}
        self.seek(0)

    @property
    def step(self) -> Step | None:
        return self.steps[self.position - 1] if 0 < self.position <= len(self.steps) else None

    def seek(self, position: int) -> None:
        self.position, self.remarks = max(0, min(position, self.last)), []
        self.reached = bisect_right(self._in_order, self.position, key=self._printed_at.__getitem__)
        missing = self.fault.missing if self.fault and self.position == self.fault_position else None
        self.pointed_at = missing or (self.step.state if self.step else None)
        new = (step for step in reversed(self.steps[: self.position]) if step.role is Role.NEW)
        self.depth = next((self.audit.truth.depths[step.state] for step in new), 0) if self.audit else 0

    def take_over_from(self, other: Search) -> None:
        """A trace stays on the line where it was left."""
        self.remarks = []

    def step_one(self, states: int) -> None:
        self.seek(self.position + states)

    def show_fault(self) -> None:
        self.seek(self.fault_position or self.last)

    def show_route(self, state: State) -> None:
        """Goes to the line that prints the state."""
        if (position := self._printed_at.get(state)) is None:
            self.pointed_at, self.remarks = None, narration.of_route(self.puzzle, state, None)
        else:
            self.seek(position)

    # What the panels show

    def result(self, covered: bool) -> tuple[str, Ink]:
        return RESULTS.get(self.report.outcome, (f"line {self.report.line}", "error"))

    def arrivals(self) -> list[tuple[State, int]]:
        return [(state, self.audit.truth.depths[state]) for state in self._in_order] if self.audit else []

    def highlights(self) -> Iterator[tuple[State, Ink]]:
        if self.step and self.step.state:
            yield self.step.state, "frontier"
        if self.audit and self.fault and self.fault.missing:
            yield from ((state, "missing") for state in self.audit.truth.depths if self._is_missing(state))
        yield from (
            (state, "alarm") for state, position in self._wrong_at.items() if position <= self.position
        )

    def counters(self) -> str:
        return f"{self.name} · {counted(len(self.steps), 'line')} read"

    def queue_lines(self, width: int) -> list[Line]:
        """A trace does not show its queue, so the current line stands there."""
        step = self.step
        if not step or not step.line or not self.audit:
            return [line(" After the last line" if self.position else " Before the first line", "muted")]
        ink = "error" if self.position == self.fault_position else "strong"
        lines = [line(f" line {step.number}: ", "muted") + line(shortened(step.line.text, 200), ink)]
        if step.state:
            lines.append(line(f" {self.puzzle.describe(step.state)}: ") + line(*FATES[step.role]))
        return lines

    def commentary(self, covered: bool) -> list[Line]:
        first, *rest = self.report.sentences
        verdict = line(first, self.result(covered)[1]) + line("".join(f" {sentence}" for sentence in rest))
        if self.fault and self.position == self.fault_position:
            return [verdict]
        if self.fault:
            verdict = line(
                f"The search goes wrong at line {self.report.line}. Press d to go there.", "warning"
            )
        return [verdict, line(self.report.numbering, "muted")] if self.report.numbering else [verdict]

    def table_entry(self, state: State) -> tuple[str, Ink]:
        """The number of the line that printed the state, and an ink."""
        if self._wrong_at.get(state, inf) <= self.position:
            return "!", "alarm"
        if self._is_missing(state):
            return "?", "missing"
        if not self.audit or not self._is_reached(state):
            return "·", "faint"
        step = self.audit.reached[state]
        return str(step.number or "-"), "frontier" if step is self.step else ""

    def _is_reached(self, state: State) -> bool:
        return self._printed_at.get(state, inf) <= self.position

    def _is_wrong(self, step: Step) -> bool:
        """Lines that follow from a wrong one are not marked too: they would bury it."""
        assert self.fault
        is_blamed = step is self.fault.step and not self.fault.missing
        return is_blamed or (
            step.role is Role.STRAY and not step.way and step.number > self.fault.step.number
        )

    def _is_missing(self, state: State) -> bool:
        """From the first wrong line on: a state that is overdue, and one move from a printed one."""
        if not self.audit or not self.fault or not self.fault.missing or self._is_reached(state):
            return False
        depths = self.audit.truth.depths
        now = depths.get(self.step.state, 0) if self.step else 0
        is_overdue = depths.get(state, inf) <= max(now - 1, depths[self.fault.missing])
        if not is_overdue or self.position < (self.fault_position or 0):
            return False
        way = self.audit.way_to(state)
        return way is not None and self._is_reached(way.step.state)
