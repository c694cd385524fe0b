"""What we tell the student about a trace, in their numbers and in words."""

from operator import ne
from typing import Any

from solvers.checking.traces.audit import Audit, Fault, Flaw, Role, Step, Times, Way
from solvers.checking.traces.numbering import shown
from solvers.core.geometry import distance
from solvers.core.text import counted, shortened
from solvers.core.tracing import Tracing
from solvers.kinds import KINDS

NO_STATES = "Too few lines of the trace look like states."
UNSPLIT = "Only the first case can be read. For the rest, print a line such as `case 2` before each search."
ONLY_ON_SAMPLE = "This case shows no wrong line, but the search goes wrong on a larger sample case:"
IMPORTS = {"C": "#include <stdio.h>", "C++": "#include <cstdio>", "Python": "import sys"}


def print_advice(kind: str, language: str) -> tuple[str, str]:
    """Where to put the line that makes a trace, and that line."""
    tracing = KINDS[kind].checks.tracing
    where = (
        "Add this line just after your search takes a state from the queue, with your own names for that "
        f"state's {tracing.printed_values}."
    )
    needs = f" It needs {IMPORTS[language]}." if language in IMPORTS else ""
    return where + needs, tracing.print_lines[language]


def unreadable(tracing: Tracing[Any]) -> list[str]:
    return [
        "The trace could not be read as a search of one move at a time from the start. "
        f"Each line should give a state's {tracing.printed_values}. If it does, check the start by hand."
    ]


class Wording:
    def __init__(self, audit: Audit, times: Times | None, denies_route: bool) -> None:
        self.audit, self.times, self.denies_route = audit, times, denies_route
        self.truth, self.puzzle, self.tracing = audit.truth, audit.truth.puzzle, audit.truth.tracing

    def numbering(self) -> str:
        numbering = self.audit.numbering
        row, column = numbering.origin
        parts = [
            "column before row" if numbering.columns["c"] < numbering.columns["r"] else "row before column",
            f"both from {row}" if row == column else f"rows from {row} and columns from {column}",
            ", ".join(f"{shown(name)} {way.word}" for name, way in numbering.headings.items()),
            "the heading on leaving" if numbering.is_leaving else "",
            f"green is {shown(numbering.colours[0])}" if numbering.colours[0] not in (None, "green") else "",
        ]
        return f"Read as: {'; '.join(filter(None, parts))}. If not, check your start and your table of moves."

    def no_wrong_line(self, finished: bool) -> list[str]:
        audit, goal = self.audit, self.audit.goal
        lines = counted(sum(not goal or step.number <= goal.number for step in audit.steps), "line")
        news = f"No wrong state{' or time' * bool(self.times)} in {lines}"
        news += f", up to the goal at {counted(self.truth.depths[goal.state], 'move')}." if goal else "."
        unchecked = "the times, " * (not self.times) + "the test for the goal, the parents and the answer"
        return [f"{news} Not checked: {unchecked}.", *filter(None, [self._loose_end(finished)])]

    def _loose_end(self, finished: bool) -> str:
        """The likeliest place to look, in a trace with no wrong line."""
        audit = self.audit
        if suspect := self._suspect():
            return suspect
        if audit.goal and self.times and self.times.at_start > 0 and self.tracing.colours:
            return "The times count from 1. Is that 1 taken off again?"
        if audit.goal or not finished:
            return ""
        due = audit.next_due()
        return self._false_goal() or (
            f"It ends before {self._named(due)}. {self._follows(due)}" if due else ""
        )

    def not_breadth_first(self, fault: Fault) -> list[str]:
        if self._start():
            return unreadable(self.tracing)
        far, near = (self.truth.depths[state] for state in (fault.step.state, fault.missing))
        return [
            "The trace could not be checked: it is not in breadth-first order. "
            f"A state {counted(far, 'move')} from the start comes before one that is only {near}."
        ]

    def of_fault(self, fault: Fault, line: int) -> list[str]:
        first, *rest = self._explain(fault)
        return [f"line {line}: {first}", *filter(None, rest)]

    def _explain(self, fault: Fault) -> list[str]:
        step, way = fault.step, fault.step.way
        if not step.state:
            return [f"{_text(step)} has a fifth heading{' or a sixth colour' * bool(self.tracing.colours)}."]
        it_is = f"{_text(step)} is {self.tracing.describe(step.state)}"
        match fault.flaw:
            case Flaw.FORBIDDEN if way:
                how = f"by {self.tracing.moving[way.move]} from {self._quote(way.step)}"
                return [self._forbidden(step, way), f"It got there {how}, and a later line follows from it."]
            case Flaw.STALE if way:
                return [f"{it_is}, and no move leads there.", self._leads(way), self.tracing.stale_question]
            case Flaw.WRONG_TIME if self.times:
                due = self.truth.depths[step.state] + self.times.at_start
                return [f"{it_is}, but its time should be {due}.", self._follows(step.state), self._start()]
            case Flaw.EXPANDED_TWICE:
                return [
                    f"{it_is}, more often than moves lead there.",
                    "Is each state marked as it is queued?",
                ]
            case Flaw.MISSING:
                return [f"{self._named(fault.missing)} is missing before {_text(step)}.", *self._why(fault)]
            case Flaw.STOPS_EARLY:
                return [f"the search stops early, before {self._named(fault.missing)}.", *self._why(fault)]
        return [f"{it_is}, and no move leads there.", self._start() or self._likeliest_move(step)]

    def _why(self, fault: Fault) -> list[str]:
        """Where a missing state should have come from, and one guess at why it did not."""
        missing, audit = fault.missing, self.audit
        way = audit.way_to(missing)
        earlier = [step for step in audit.reached.values() if step.number <= fault.step.number]
        twins = [step for step in earlier if step.state.cell == missing.cell and step.state != missing]
        guess = self._start() or (
            self._false_goal() or self._suspect() if fault.flaw is Flaw.STOPS_EARLY else ""
        )
        guess = guess or self._short_wheel(missing)
        if not guess and twins and way and missing.cell != way.step.state.cell:
            twin = max(twins, key=lambda step: step.state.heading == missing.heading)
            guess = f"Was it taken for {self._quote(twin)}, which is in the same place?"
        return [self._follows(missing), guess]

    def _start(self) -> str:
        """A question, if the search goes wrong at once and does not open with its start."""
        steps, opening = self.audit.steps, self.truth.opening
        if not steps or steps[0].state in opening or self.audit.right_states > 2:
            return ""
        return f"Does the search start from {' or '.join(map(self._named, opening))}, as it should?"

    def _short_wheel(self, state: Any) -> str:
        """A remark, if the state has the first colour that the trace never shows."""
        colours = len(self.audit.numbering.colours)
        is_short = 2 < colours == self.tracing.colour_of(state)
        return f"Only {colours} of the wheel's {len(self.tracing.colours)} colours ever appear." * is_short

    def _suspect(self) -> str:
        """A forbidden state that may have been kept, though no line follows from it."""
        steps = self.audit.steps
        for step in [
            *(step for step in steps if step.state and step.state.cell == self.puzzle.goal),
            *steps[-1:],
        ]:
            if step.way and step.role is Role.FORBIDDEN:
                return f"Check that the program drops line {step.number}: {self._forbidden(step, step.way)}"
        return ""

    def _false_goal(self) -> str:
        """A question, if the search ends as soon as it comes to the goal's square."""
        if self.denies_route:
            return ""
        *earlier, last = self.audit.reached
        ahead = [state for _, state, allowed in self.truth.attempts(last) if allowed]
        state = next((state for state in (last, *ahead) if state.cell == self.puzzle.goal), None)
        if not state or self.puzzle.is_goal(state) or any(each.cell == state.cell for each in earlier):
            return ""
        return f"Was {self._named(state)} taken for the goal?"

    def _likeliest_move(self, step: Step) -> str:
        """The move that a stray line was probably meant to be: one whose true result is still to come."""
        reached, printed = self.audit.reached, step.state
        ways = {
            state: way
            for state in self.audit.ways
            if (way := self.audit.way_to(state)) and way.step.number < step.number
            if state not in reached or reached[state].number > step.number
        }
        nearest = min(
            ways,
            key=lambda state: distance(state.cell, printed.cell) + sum(map(ne, state[1:], printed[1:])),
            default=None,
        )
        return f"{self._leads(ways[nearest])} {self._short_wheel(nearest)}".strip() if nearest else ""

    def _leads(self, way: Way) -> str:
        state = self.tracing.attempt(way.step.state, way.move)
        return f"From {self._quote(way.step)}, {self.tracing.moving[way.move]} leads to {self._named(state)}."

    def _follows(self, state: Any) -> str:
        way = self.audit.way_to(state)
        return (
            f"It should follow from {self._quote(way.step)}, by {self.tracing.moving[way.move]}."
            if way
            else ""
        )

    def _forbidden(self, step: Step, way: Way) -> str:
        objection = self.tracing.objection(self.puzzle, way.step.state, way.move)
        return f"{_text(step)} is {self.tracing.describe(step.state)}, {objection}."

    def _named(self, state: Any) -> str:
        name = f'{self.tracing.describe(state)} (your "{self.audit.numbering.write(state)}")'
        return f"the goal at {name}" if self.puzzle.is_goal(state) else name

    def _quote(self, step: Step) -> str:
        return f"line {step.number} {_text(step)}" if step.line else self.tracing.describe(step.state)


def _text(step: Step) -> str:
    return f'"{shortened(" ".join(step.line.text.split()) if step.line else "", 60)}"'
