"""A student's own search, stepped through a line at a time."""

from typing import Any

from solvers.checking.traces import CaseTrace, TraceOutcome, read_case
from solvers.checking.traces.audit import Flaw, Role, Step
from solvers.core.geometry import Cell
from solvers.core.progress import OnProgress
from solvers.core.puzzle import State
from solvers.core.text import counted, shortened
from tui.drawing.canvas import Ink, Line, line
from tui.drawing.painter import Painter
from tui.drawing.scene import Mark, Scene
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
    legend = (
        (("*  ", "frontier"), (" the current line", "")),
        (("!  ", "alarm"), (" should not be there", "")),
        (("?  ", "again"), (" a state is missing", "")),
        (("  7", "seen-2"), (" states printed here", "")),
        ((" ↑→", "seen-2"), (" headings seen here", "")),
    )
    figure_legend = tuple((Mark(*sample), words.strip()) for sample, (words, _) in legend)
    table_caption = "line that prints it"
    steps_by_line = True

    def __init__(self, painter: Painter[Any], case: CaseTrace, on_progress: OnProgress) -> None:
        super().__init__(painter)
        self.report = read_case(self.puzzle, case, on_progress)
        self.audit = self.report.audit
        self.steps = self.audit.steps if self.audit else []
        self.fault = self.audit.fault if self.audit and self.report.outcome is TraceOutcome.WRONG else None
        stops_early = bool(self.fault and self.fault.flaw is Flaw.STOPS_EARLY)
        self.last = len(self.steps) + stops_early
        self.positions = {step: position for position, step in enumerate(self.steps, 1)}
        self.fault_position = self.last if stops_early else self.fault and self.positions[self.fault.step]
        self._wrong: dict[Cell, list[Step]] = {}
        for step in self.steps if self.fault else ():
            if step.state and self._is_wrong(step):
                self._wrong.setdefault(self.cell_of(step.state), []).append(step)

    @property
    def step(self) -> Step | None:
        return self.steps[self.position - 1] if 0 < self.position <= len(self.steps) else None

    def seek(self, position: int) -> None:
        self.position, self.remarks = max(0, min(position, self.last)), []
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
        if (position := self._position_of(state)) is None:
            self.pointed_at, self.remarks = None, narration.of_route(self.puzzle, state, None)
        else:
            self.seek(position)

    # What the panels show

    def result(self, covered: bool) -> tuple[str, Ink]:
        return RESULTS.get(self.report.outcome, (f"line {self.report.line}", "error"))

    def progress(self, covered: bool) -> tuple[int, int]:
        return self.position, self.last

    def distances_in(self, cell: Cell) -> dict[State, int]:
        reached = filter(self._is_reached, self._states_in(cell))
        return {state: self.audit.truth.depths[state] for state in reached} if self.audit else {}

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
        if self.fault and self.position == self.fault_position:
            return [line(first, "error") + line("".join(f" {sentence}" for sentence in rest))]
        numbering = [line(self.report.numbering, "muted")] if self.report.numbering else []
        if self.fault:
            return [
                line(f"The search goes wrong at line {self.report.line}: d goes there.", "warning"),
                *numbering,
            ]
        verdict = line(first, self.result(covered)[1]) + line("".join(f" {sentence}" for sentence in rest))
        return [verdict, *numbering]

    def table_entry(self, state: State) -> tuple[str, str, Ink]:
        """A symbol, the number of the line that printed the state, and an ink."""
        if any(step.state == state for step in self._wrong_so_far(state.cell)):
            return "", "!", "alarm"
        if self._is_missing(state):
            return "", "?", "again"
        if not self.audit or not self._is_reached(state):
            return "", "·", "faint"
        step = self.audit.reached[state]
        return ("*", str(step.number), "frontier") if step is self.step else ("", str(step.number or "-"), "")

    def scene(self, chosen: Cell | None) -> Scene:
        current = self.step and self.step.state and self.cell_of(self.step.state)

        def mark(cell: Cell) -> Mark | None:
            if self._wrong_so_far(cell):
                symbol, ink = "!", "alarm"
            elif any(map(self._is_missing, self._states_in(cell))):
                symbol, ink = "?", "again"
            elif cell == current:
                symbol, ink = "*", "frontier"
            else:
                symbol, ink = " ", ""
            return self.mark(cell, symbol, ink, cell == chosen)

        return Scene(mark=mark)

    def _states_in(self, cell: Cell) -> list[State]:
        return [state for row in self.painter.states_in(cell).values() for state in row.values()]

    def _position_of(self, state: State) -> int | None:
        """Where the state is first printed, if it is."""
        step = self.audit.reached.get(state) if self.audit else None
        return self.positions.get(step, 0) if step else None

    def _is_reached(self, state: State) -> bool:
        position = self._position_of(state)
        return position is not None and position <= self.position

    def _is_wrong(self, step: Step) -> bool:
        """Lines that follow from a wrong one are not marked too: they would bury it."""
        assert self.fault
        is_blamed = step is self.fault.step and not self.fault.missing
        return is_blamed or (
            step.role is Role.STRAY and not step.way and step.number > self.fault.step.number
        )

    def _wrong_so_far(self, cell: Cell) -> list[Step]:
        return [step for step in self._wrong.get(cell, ())[:100] if self.positions[step] <= self.position]

    def _is_missing(self, state: State) -> bool:
        """From the first wrong line on: a state that is overdue, and one move from a printed one."""
        if not self.audit or not self.fault or not self.fault.missing or self._is_reached(state):
            return False
        if self.position < (self.fault_position or 0) or not (way := self.audit.way_to(state)):
            return False
        depths = self.audit.truth.depths
        now = depths.get(self.step.state, 0) if self.step else 0
        return self._is_reached(way.step.state) and depths[state] <= max(now - 1, depths[self.fault.missing])
