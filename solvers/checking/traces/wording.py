"""What we tell the student about a trace, in their numbers and in words."""

from itertools import pairwise
from typing import Any, NamedTuple

from solvers.checking.traces.audit import Audit, Fault, Flaw, Role, Step, Way
from solvers.checking.traces.doubts import keeps_its_heading
from solvers.checking.traces.numbering import shown
from solvers.checking.traces.times import TimeColumn
from solvers.core.geometry import distance
from solvers.core.text import counted, shortened
from solvers.core.tracing import Tracing
from solvers.kinds import KINDS, kind_of

NO_STATES = "No line of the trace looks like a state."
JOINS_MOVES = [
    "The trace could not be read: it is not a search of one move at a time.",
    "It never turns on the spot at the start, and a quarter turn is a move that takes a second.",
]
RUNS_BACKWARDS = "The trace could not be read: it seems to search backwards, from the goal."
DOUBTFUL_CUT = "The trace could not be read: it is not clear which lines belong to this case. Run it alone."
ONLY_ON_SAMPLE = "This case shows no wrong line, but the search goes wrong on a larger sample case:"
OLD_HEADING = "The heading never changes. After a turn, is the new heading queued, or the old one?"
OLDEST_FIRST = "A breadth-first search always takes the oldest state in its queue."
IF_MISREAD = "If that is not how you count, the fault is in your start or in your table of moves."
IMPORTS = {"C": "#include <stdio.h>", "C++": "#include <cstdio>", "Python": "import sys"}


class PrintAdvice(NamedTuple):
    where: str
    """Whole sentences, to stand above the code."""
    code: str


def print_advice(kind: str, language: str) -> PrintAdvice:
    """The line that makes a trace, in C, C++, Java or Python."""
    tracing = KINDS[kind].checks.tracing
    where = (
        "Add this line just after your search takes a state from the queue, with your own names for that "
        f"state's {tracing.printed_values}."
    )
    needs = f" It needs {IMPORTS[language]}." if language in IMPORTS else ""
    return PrintAdvice(where + needs, tracing.print_lines[language])


def unreadable(tracing: Tracing[Any]) -> list[str]:
    """It names no state, since it may be about the sample case, which the student does not see."""
    return [
        "The trace could not be read: no numbering makes it a search of one move at a time from the start.",
        f"Each line should give one state's {tracing.printed_values}. If it does, the search itself may be "
        "too far from the rules to follow: check its first few lines by hand.",
    ]


class Wording:
    def __init__(self, audit: Audit, times: TimeColumn | None) -> None:
        self.audit = audit
        self.times = times
        self.truth = audit.truth
        self.puzzle = audit.truth.puzzle
        self.tracing = audit.truth.tracing

    def numbering(self) -> str:
        numbering = self.audit.numbering
        row, column = numbering.origin
        names = [f"{shown(name)} {heading.word}" for name, heading in numbering.headings.items()]
        are_plain = all(name in (way.word, way.word[0]) for name, way in numbering.headings.items())
        parts = [
            "a move to a line" if numbering.source else "a state to a line",
            "column before row" if numbering.column_first else "row before column",
            f"both from {row}" if row == column else f"rows from {row} and columns from {column}",
            "headings by name" if are_plain else f"headings {', '.join(names)}",
        ]
        if self.tracing.colours:
            parts.append(f"colours {', '.join(map(shown, numbering.colours))}, starting with green")
        if self.times:
            parts.append(f"the time from {self.times.at_start}")
        return f"The trace was read as {'; '.join(parts)}."

    def of_right_search(self, finished: bool) -> list[str]:
        goal, last = self.audit.goal, self.audit.last
        if goal:
            moves = counted(self.truth.depths[goal.state], "move")
            news = [f"The search is right: it reaches the goal on {_place(goal)}, after {moves}."]
            if self.times and self.times.at_start > 0 and not kind_of(self.puzzle).answer_is_route:
                time = self.truth.depths[goal.state] + self.times.at_start
                news.append(f"But its time there is {time}, as it counts from 1. Is that 1 taken off again?")
        elif not finished:
            news = [f"The search is right as far as the trace goes, which is to line {last.number}."]
        elif self.truth.best is None:
            news = ["The search is right: it finds all that can be reached, and the goal is not among it."]
        else:
            news = ["The search is right as far as it is printed, which is not as far as the goal."]
            if state := self.audit.goal_in_reach():
                news.append(f"{self._leads_to(state)} That is the goal.")
            elif state := self.audit.first_missing():
                news.append(f"{self._leads_to(state)} That is not printed either.")
        if finished and not goal and (false_goal := self._false_goal()):
            news += [f"Was {false_goal} taken for the goal?", *self._about_green()]
        if goal or finished:
            news.append("If the answer is wrong, the fault is after the search, or in the test for the goal.")
        forbidden = [step for step in self.audit.steps if step.role is Role.FORBIDDEN]
        at_goal = [step for step in forbidden if step.state.cell == self.puzzle.goal]
        if (
            forbidden
            and (step := (at_goal or forbidden)[-1]).way
            and (at_goal or step is last or not finished)
        ):
            news.append(
                f"But check that the program drops line {step.number}: {self._forbidden(step, step.way)}"
            )
        elif not finished and last.state and not self.puzzle.contains(last.state.cell):
            news.append(f"Its last line is {self.tracing.describe(last.state)}, which is over the edge.")
        return news

    def not_breadth_first(self, fault: Fault) -> list[str]:
        return ["The trace could not be read: it is not in breadth-first order.", *self._out_of_order(fault)]

    def of_fault(self, fault: Fault, line: int) -> list[str]:
        tell = {
            Flaw.NOT_A_STATE: self._not_a_state,
            Flaw.STRAY: self._stray,
            Flaw.FORBIDDEN: self._kept_forbidden,
            Flaw.WRONG_TIME: self._wrong_time,
            Flaw.EXPANDED_TWICE: self._expanded_twice,
            Flaw.MISSING: self._missing,
            Flaw.OUT_OF_ORDER: self._too_deep,
            Flaw.STOPS_EARLY: self._stops_early,
        }
        news = tell[fault.flaw](fault)
        if elsewhere := self._goes_elsewhere(fault):
            return [*elsewhere, f"So the search is wrong by line {line} of the trace."]
        return [f"line {line}: {news[0]}", *news[1:]]

    def _goes_elsewhere(self, fault: Fault) -> list[str]:
        """If one forbidden move is printed in place of the missing one, that line tells most."""
        way = self.audit.way_to(fault.missing)
        if not way or fault.missing in self.audit.reached or fault.missing.cell == way.step.state.cell:
            return []
        moves = [step for step in self.audit.steps if step.way and step.way.step is way.step]
        forbidden = [step for step in moves if step.role is Role.FORBIDDEN]
        if len(forbidden) != 1 or not (step := forbidden[0]).way:
            return []
        return [
            f"Line {step.number} goes the wrong way: {self._forbidden(step, step.way)}",
            f"{self._leads_to(fault.missing)} That is never printed.",
        ]

    def _stands_for_the_start(self, step: Step) -> bool:
        return step is self.audit.steps[0] and not step.source and step.state.cell == self.puzzle.start.cell

    def _not_the_start(self, step: Step) -> list[str]:
        return [f"{self._is(step)}, which is not the start.", self._ask_about_the_start()]

    def _ask_about_the_start(self) -> str:
        start, *inside = map(self._named, self.truth.opening)
        if inside:
            return (
                f"The search may start from {start}, or one step on, from {inside[0]}. "
                "Look at its start, and at the table of moves that makes that step."
            )
        swapped = " Or are its row and column swapped?" * self.audit.numbering.column_first
        return f"Does the search start from {start}, as it should?{swapped}"

    def _not_a_state(self, fault: Fault) -> list[str]:
        numbering, line = self.audit.numbering, fault.step.line
        assert line
        layout = numbering.source if numbering.source and fault.step.state else numbering.layout
        heading = layout.heading.of(line)
        if heading in numbering.headings and layout.colour:
            return [f"{_text(fault.step)} has a sixth colour, {shown(layout.colour.of(line))}."]
        return [f"{_text(fault.step)} has the heading {shown(heading)}, which is none of the four."]

    def _stray(self, fault: Fault) -> list[str]:
        step = fault.step
        if step.source and step.source not in map(self.truth.as_printed, self.audit.reached):
            return [f"{_text(step)} moves from {self._named(step.source)}, which the search has not reached."]
        news = [f"{self._is(step)}, and no move leads there."]
        questions = [OLD_HEADING] if keeps_its_heading(self.audit, least_onward=0) else []
        if step is self.audit.steps[0] and not step.source:
            return news + (questions or [self._ask_about_the_start()])
        ways = [
            (state, way)
            for state, ways in self.audit.ways.items()
            for way in ways
            if way.step.number < step.number and step.source in (None, self.truth.as_printed(way.step.state))
        ]
        if ways:
            state, way = min(ways, key=lambda pair: self._unlikeness(step, *pair))
            news.append(f"It seems to come from {self._quote(way.step)}.")
            news.append(f"From there, {self.tracing.moving[way.move]} leads to {self._named(state)}.")
        return news + questions

    def _unlikeness(self, step: Step, state: Any, way: Way) -> tuple[int, ...]:
        """How far a move is from being the one that a stray line was meant to be."""
        printed, colour_of = step.state, self.tracing.colour_of
        done = self.audit.reached.get(state)
        differences = (
            (printed.cell != state.cell)
            + (printed.heading != state.heading)
            + (colour_of(printed) != colour_of(state))
            + (distance(printed.cell, way.step.state.cell) > 1)
            + bool(done and done.number < step.number)
        )
        return differences, not way.allowed, -way.step.number

    def _kept_forbidden(self, fault: Fault) -> list[str]:
        way = fault.step.way
        assert way and fault.evidence
        return [
            self._forbidden(fault.step, way),
            f"It got there by {self.tracing.moving[way.move]} from {self._quote(way.step)}.",
            f"It was not dropped: line {fault.evidence.number} follows from it.",
        ]

    def _forbidden(self, step: Step, way: Way) -> str:
        return f"{self._is(step)}, {self.tracing.objection(self.puzzle, way.step.state, way.move)}."

    def _wrong_time(self, fault: Fault) -> list[str]:
        step, way = fault.step, self.audit.way_to(fault.step.state)
        assert self.times and way
        due = self.truth.depths[step.state] + self.times.at_start
        if self._stands_for_the_start(step) and self.times.of(step) == self.times.at_start:
            return [
                *self._not_the_start(step),
                f"If the program does not print its start, the time should be {due}.",
            ]
        return [
            f"{self._is(step)}, at time {self.times.of(step)}, but the time should be {due}.",
            f"It is one move, {self.tracing.moving[way.move]}, after {self._quote(way.step)}.",
        ]

    def _expanded_twice(self, fault: Fault) -> list[str]:
        step = fault.step
        first = step.way.step if step.source and step.way else self.audit.reached.get(step.state, step)
        return [
            f"{_text(step)} expands {self.tracing.describe(first.state)} a second time.",
            f"The search already had that state from {_place(first)}, and should have marked it as seen.",
        ]

    def _missing(self, fault: Fault) -> list[str]:
        step, missing = fault.step, self._missing_state(fault)
        if self._stands_for_the_start(step):
            return self._not_the_start(step)
        news = [f"{missing} is missing before {_text(step)}.", *self._about_missing(fault)]
        steps = [step for step in self.audit.reached.values() if step.line]
        is_a_chain = all(step.way and step.way.step is before for before, step in pairwise(steps))
        if is_a_chain and len(steps) > 2:
            news += ["Was it left in the queue? Each line follows from the one before, as if from a stack."]
        return news

    def _stops_early(self, fault: Fault) -> list[str]:
        if false_goal := self._false_goal():
            return [f"the search stops early, as if {false_goal} were the goal.", *self._about_green()]
        missing, way = self._missing_state(fault), self.audit.way_to(fault.missing)
        if not self.audit.steps and way and len(self.audit.waiting()) > 1:
            return [
                f"the search stops early: it prints no move at all from {self._quote(way.step)}.",
                "Every move is refused, so look at a test that they share, such as that of the bounds.",
            ]
        return [f"the search stops early, and never prints {missing}.", *self._about_missing(fault)]

    def _missing_state(self, fault: Fault) -> str:
        return "the goal at " * self.puzzle.is_goal(fault.missing) + self._named(fault.missing)

    def _false_goal(self) -> str:
        """For a search that ends as soon as it comes to the goal's cell."""
        *earlier, last = (step.state for step in self.audit.reached.values())
        ahead = [state for _, state, allowed in self.truth.attempts(last) if allowed]
        if self.audit.steps and any(state.cell == self.puzzle.goal for state in earlier):
            return ""
        for state in (*earlier[:1], last, *ahead * bool(self.audit.steps)):
            if state.cell == self.puzzle.goal and not self.puzzle.is_goal(state):
                return self._named(state)
        return ""

    def _about_green(self) -> list[str]:
        green = self.audit.numbering.colours[0]
        if not isinstance(green, int):
            return []
        return [f"The start has the colour {green}, so the test for the goal must ask for {green} too."]

    def _about_missing(self, fault: Fault) -> list[str]:
        missing, way = fault.missing, self.audit.way_to(fault.missing)
        assert way
        news = [f"It should follow from {self._quote(way.step)}, by {self.tracing.moving[way.move]}."]
        if later := self.audit.reached.get(missing):
            return [*news, f"It does not come until line {later.number}."]
        colours = len(self.audit.numbering.colours)
        if 2 < colours == self.tracing.colour_of(missing):
            news.insert(0, f"Only {colours} of the wheel's {len(self.tracing.colours)} colours ever appear.")
        earlier = [step for step in self.audit.reached.values() if step.number <= fault.step.number]
        twins = [step for step in earlier if step.state.cell == missing.cell and step.state != missing]
        if twins and missing.cell != way.step.state.cell:
            twin = max(twins, key=lambda step: step.state.heading == missing.heading)
            news.append(f"Was it taken for {self._quote(twin)}, which is in the same place?")
        return news

    def _too_deep(self, fault: Fault) -> list[str]:
        assert self.times and fault.evidence
        time = self.times.of(fault.evidence)
        due = self.truth.depths[fault.evidence.state] + self.times.at_start
        return [
            f"{_text(fault.step)} comes too soon.",
            *self._out_of_order(fault),
            f"So line {fault.evidence.number} has the time {time}, which should be {due}.",
        ]

    def _out_of_order(self, fault: Fault) -> list[str]:
        far, near = (self.truth.depths[state] for state in (fault.step.state, fault.missing))
        return [
            f"Line {fault.step.number} is {counted(far, 'move')} from the start, but it comes before "
            f"{self._named(fault.missing)}, which is only {near}.",
            OLDEST_FIRST,
        ]

    def _leads_to(self, state: Any) -> str:
        way = self.audit.way_to(state)
        assert way
        return f"From {self._quote(way.step)}, {self.tracing.moving[way.move]} leads to {self._named(state)}."

    def _is(self, step: Step) -> str:
        return f"{_text(step)} {'leads to' if step.source else 'is'} {self.tracing.describe(step.state)}"

    def _named(self, state: Any) -> str:
        numbers = self.audit.numbering.write(state)
        return self.tracing.describe(state) + (f' (your "{numbers}")' if numbers else "")

    def _quote(self, step: Step) -> str:
        return f"line {step.number} {_text(step)}" if step.line else self.tracing.describe(step.state)


def _place(step: Step) -> str:
    return f"line {step.number}" if step.line else "its first step"


def _text(step: Step) -> str:
    text = " ".join(step.line.text.split()) if step.line else ""
    return f'"{shortened(text, 80)}"'
