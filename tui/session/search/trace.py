"""A student's own search, stepped through a line at a time."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from solvers.checking.traces.audit import Role, Step
from solvers.checking.traces.reader import TraceOutcome, read_case
from solvers.checking.traces.splitting import CaseTrace, split_trace
from solvers.core.progress import OnProgress
from solvers.core.puzzle import State
from solvers.core.text import counted
from solvers.kinds import kind_of
from tui.drawing.canvas import Ink, Line, line
from tui.drawing.painter import Painter
from tui.drawing.scene import SYMBOLS
from tui.session.library.survey import Survey
from tui.session.search import narration
from tui.session.search.watched import WatchedSearch

FATES = {
    Role.NEW: ("new", "good"),
    Role.REPEAT: ("seen before", "muted"),
    Role.FORBIDDEN: ("not allowed", "warning"),
    Role.STRAY: ("no right move leads here", "error"),
}
"""The words and the ink that follow a trace line's state, by the line's role in the search."""
RESULTS = {
    TraceOutcome.NO_WRONG_LINE: ("none wrong", "good"),
    TraceOutcome.UNREADABLE: ("unreadable", "warning"),
    TraceOutcome.ABSENT: ("no states", "warning"),
}
"""A trace's result in the list of models. For any other outcome, the list names the wrong line."""


class MarkedFault(NamedTuple):
    """The state at which a trace goes wrong, with the ink that says how."""

    state: State
    ink: Ink


@lru_cache(maxsize=1)
def case_traces(survey: Survey, trace: str) -> list[CaseTrace]:
    """A trace, split by case. Each reading of a document has a new survey, and so is split afresh."""
    return split_trace(survey.puzzles, trace)


class TracedSearch(WatchedSearch):
    """A student's trace, as the view shows it. Position n is its nth line, and 0 is before the first."""

    name = "your trace"
    table_caption = "line that prints it"
    is_trace = True

    def __init__(self, painter: Painter[Any], case: CaseTrace, on_progress: OnProgress) -> None:
        full_rules, *_ = kind_of(painter.puzzle).models
        super().__init__(painter, full_rules)
        self.report = read_case(self.puzzle, case, on_progress)
        audit = self.report.audit
        self.steps = audit.steps if audit else []
        self.fault = audit.fault if audit else None
        self.last = len(self.steps)
        self.fault_position = self.last
        """The position of the wrong line. If no line is wrong, it is the end."""
        if self.fault:
            self.fault_position = self._position_of(self.fault.step)
        self._first_printed: dict[State, int] = {}
        """The position at which each right state is first printed."""
        for position, step in enumerate(self.steps, 1):
            if step.role is Role.NEW:
                self._first_printed.setdefault(step.state, position)
        self._new_positions = list(self._first_printed.values())
        """The same positions, in rising order."""
        self.seek(0)

    @property
    def step(self) -> Step | None:
        """The step at the current position."""
        return self._step_at(self.position) if self.position else None

    def _step_at(self, position: int) -> Step:
        return self.steps[position - 1]

    def _position_of(self, step: Step) -> int:
        return self.steps.index(step) + 1

    def seek(self, position: int) -> None:
        self.position = max(0, min(position, self.last))
        self.remarks = []
        # `bisect_right` counts the new states that are printed at this position or before it.
        self.reached = bisect_right(self._new_positions, self.position)
        self.depth = 0
        if self.reached:
            newest = self._new_positions[self.reached - 1]
            self.depth = self._step_at(newest).depth
        self.pointed_at = self.step.state if self.step else None
        if self.position == self.fault_position and (marked := self._marked_fault()):
            self.pointed_at = marked.state

    def show_fault(self) -> None:
        self.seek(self.fault_position)

    def show_route(self, state: State) -> None:
        """Goes to the line that prints the state."""
        if state in self._first_printed:
            self.seek(self._first_printed[state])
        else:
            self.pointed_at = None
            self.remarks = narration.of_route(self.puzzle, state, None)

    # What the panels show

    def result(self, covered: bool) -> tuple[str, Ink]:
        if self.report.outcome in RESULTS:
            return RESULTS[self.report.outcome]
        return f"line {self.report.line}", "error"

    def arrivals(self) -> list[tuple[State, int]]:
        return [(state, self._step_at(position).depth) for state, position in self._first_printed.items()]

    def highlights(self) -> Iterator[tuple[State, Ink]]:
        if self.step and self.step.state:
            yield self.step.state, "frontier"
        if marked := self._marked_fault():
            yield marked

    def counters(self) -> str:
        return f"{self.name} · {counted(len(self.steps), 'line')} read"

    def commentary(self, width: int) -> list[Line]:
        return [*self._current_line(), *(self.remarks or self._verdict())]

    def _current_line(self) -> list[Line]:
        """The line at this position as it was printed, and the state that it was read as."""
        if not (step := self.step):
            return [line("Before the first trace line", "muted")]
        ink = "error" if self.fault and step is self.fault.step else "strong"
        lines = [line(f"trace line {step.line.number}: ", "muted") + line(step.line.text, ink)]
        if step.state:
            fate, fate_ink = FATES[step.role]
            lines.append(line(f"{self.puzzle.describe(step.state)}: ") + line(fate, fate_ink))
        return lines

    def _verdict(self) -> list[Line]:
        """What the report says. Away from the wrong line, it only points there."""
        if not self.fault:
            return [self._report_in_full(), *self._numbering()]
        if self.position == self.fault_position:
            return [self._report_in_full()]
        pointer = line(f"It goes wrong at trace line {self.report.line}. Press d to go there.", "warning")
        return [pointer, *self._numbering()]

    def _report_in_full(self) -> Line:
        first, *rest = self.report.sentences
        _, ink = self.result(covered=False)
        return line(first, ink) + line("".join(f" {sentence}" for sentence in rest))

    def _numbering(self) -> list[Line]:
        """The line that says how the trace's numbers were read, if the report has one."""
        return [line(self.report.numbering, "muted")] if self.report.numbering else []

    def table_entry(self, state: State) -> tuple[str, Ink]:
        """The number of the line that printed the state, and an ink."""
        marked = self._marked_fault()
        if marked and marked.state == state:
            return SYMBOLS[marked.ink], marked.ink
        position = self._first_printed.get(state)
        if not position or position > self.position:
            return "·", "faint"
        line_number = self._step_at(position).line.number
        ink = "frontier" if position == self.position else ""
        return str(line_number), ink

    def _marked_fault(self) -> MarkedFault | None:
        """From the wrong line on: the state that is wrong, or the one that is missing."""
        fault = self.fault
        if not fault or not fault.step.state or self.position < self.fault_position:
            return None
        if fault.lost:
            return MarkedFault(fault.lost.state, "missing")
        return MarkedFault(fault.step.state, "alarm")
