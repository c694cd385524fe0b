"""A student's own search, stepped through a line at a time."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from solvers.checking.traces.audit import Role, Step
from solvers.checking.traces.reader import TraceOutcome, read_case
from solvers.checking.traces.splitting import CaseTrace, split_trace
from solvers.core.progress import OnProgress
from solvers.core.puzzle import State
from solvers.core.text import counted
from solvers.kinds import kind_of
from tui.drawing.canvas import Ink, Line, line
from tui.drawing.painter import Painter
from tui.session.library.survey import Survey
from tui.session.search import narration
from tui.session.search.watched import WatchedSearch

FATES = {
    Role.NEW: ("new", "good"),
    Role.REPEAT: ("seen before", "muted"),
    Role.FORBIDDEN: ("not allowed", "warning"),
    Role.STRAY: ("no right move leads here", "error"),
}
RESULTS = {
    TraceOutcome.NO_WRONG_LINE: ("none wrong", "good"),
    TraceOutcome.UNREADABLE: ("unreadable", "warning"),
    TraceOutcome.ABSENT: ("no states", "warning"),
}


@lru_cache(maxsize=1)
def case_traces(survey: Survey, trace: str) -> list[CaseTrace]:
    """A trace by case. It is split once for each reading of a document, which has a survey of its own."""
    return split_trace(survey.puzzles, trace)


class TracedSearch(WatchedSearch):
    """Position 0 is before the first trace line."""

    name = "your trace"
    table_caption = "line that prints it"
    is_trace = True

    def __init__(self, painter: Painter[Any], case: CaseTrace, on_progress: OnProgress) -> None:
        super().__init__(painter, kind_of(painter.puzzle).models[0])
        self.report = read_case(self.puzzle, case, on_progress)
        audit = self.report.audit
        self.steps, self.fault = (audit.steps, audit.fault) if audit else ([], None)
        self.last = len(self.steps)
        self.fault_position = self.steps.index(self.fault.step) + 1 if self.fault else self.last
        self._first_printed: dict[State, int] = {}
        """The position at which each right state is first printed."""
        for position, step in enumerate(self.steps, 1):
            if step.role is Role.NEW:
                self._first_printed.setdefault(step.state, position)
        self._new_positions = list(self._first_printed.values())
        self.seek(0)

    @property
    def step(self) -> Step | None:
        return self.steps[self.position - 1] if self.position else None

    def seek(self, position: int) -> None:
        self.position, self.remarks = max(0, min(position, self.last)), []
        self.reached = bisect_right(self._new_positions, self.position)
        self.depth = self.steps[self._new_positions[self.reached - 1] - 1].depth if self.reached else 0
        self.pointed_at = self.step.state if self.step else None
        if self.position == self.fault_position:
            self.pointed_at = next(iter(self._faults()), self.pointed_at)

    def show_fault(self) -> None:
        self.seek(self.fault_position)

    def show_route(self, state: State) -> None:
        """Goes to the line that prints the state."""
        if state in self._first_printed:
            self.seek(self._first_printed[state])
        else:
            self.pointed_at, self.remarks = None, narration.of_route(self.puzzle, state, None)

    # What the panels show

    def result(self, covered: bool) -> tuple[str, Ink]:
        return RESULTS.get(self.report.outcome, (f"line {self.report.line}", "error"))

    def arrivals(self) -> list[tuple[State, int]]:
        return [(state, self.steps[position - 1].depth) for state, position in self._first_printed.items()]

    def highlights(self) -> Iterator[tuple[State, Ink]]:
        if self.step and self.step.state:
            yield self.step.state, "frontier"
        yield from self._faults().items()

    def counters(self) -> str:
        return f"{self.name} · {counted(len(self.steps), 'line')} read"

    def queue_lines(self, width: int) -> list[Line]:
        """A trace does not show its queue, so the current line stands there."""
        if not (step := self.step):
            return [line(" Before the first trace line", "muted")]
        ink = "error" if self.fault and step is self.fault.step else "strong"
        lines = [line(f" trace line {step.line.number}: ", "muted") + line(step.line.text, ink)]
        if step.state:
            lines.append(line(f" {self.puzzle.describe(step.state)}: ") + line(*FATES[step.role]))
        return lines

    def commentary(self, covered: bool) -> list[Line]:
        first, *rest = self.report.sentences
        verdict = line(first, self.result(covered)[1]) + line("".join(f" {sentence}" for sentence in rest))
        if self.fault and self.position == self.fault_position:
            return [verdict]
        if self.fault:
            verdict = line(f"It goes wrong at trace line {self.report.line}. Press d to go there.", "warning")
        return [verdict, line(self.report.numbering, "muted")] if self.report.numbering else [verdict]

    def table_entry(self, state: State) -> tuple[str, Ink]:
        """The number of the line that printed the state, and an ink."""
        if ink := self._faults().get(state):
            return "!" if ink == "alarm" else "?", ink
        position = self._first_printed.get(state)
        if not position or position > self.position:
            return "·", "faint"
        return str(self.steps[position - 1].line.number), "frontier" if position == self.position else ""

    def _faults(self) -> dict[State, Ink]:
        """From the wrong line on: the state that is wrong, or the one that is missing."""
        fault = self.fault
        if not fault or not fault.step.state or self.position < self.fault_position:
            return {}
        return {fault.lost.state: "missing"} if fault.lost else {fault.step.state: "alarm"}
