"""Reasons not to trust a fault: the trace may be misread, or come from another sort of search."""

from dataclasses import replace
from itertools import pairwise, product
from typing import Any

from solvers.checking.traces.audit import Audit, Flaw, Role, Step
from solvers.checking.traces.lines import NUMBERS
from solvers.checking.traces.numbering import SAMPLE
from solvers.checking.traces.times import TimeColumn
from solvers.core.geometry import HEADINGS

LINES_COMPARED = 40
NEAR_A_CUT = 4
"""So many of a case's last lines may really open the next one."""


def unexplained(audit: Audit) -> int:
    """How many of the first lines no move leads to from any earlier line, be it right or wrong."""
    if keeps_its_heading(audit):
        return 0
    return sum(step.role is Role.STRAY and not step.way for step in audit.steps[:LINES_COMPARED])


def keeps_its_heading(audit: Audit, least_onward: int = 1) -> bool:
    """Whether the lines are those of a search that goes where each turn leads, but queues the old heading.

    A right search with a wrong print looks the same until it goes on from such a line. So `least_onward`
    lines must do that.
    """
    truth, steps = audit.truth, audit.steps[:SAMPLE]
    if not all(step.state and step.state.heading == truth.puzzle.start.heading for step in steps):
        return False
    states = {step.state for step in steps}
    if len(steps) > len(HEADINGS) * len(states):  # so many repeats show that a column is misread
        return False
    if any(
        step.source and step.source not in {*states, *truth.opening, truth.printed_start} for step in steps
    ):
        return False
    in_reach, onward = set(truth.opening), set()
    for state in [*truth.opening, *(step.state for step in steps)]:
        if state not in in_reach:
            return False
        for _, reached, allowed in truth.attempts(state):
            kept = truth.tracing.state(reached.cell, state.heading, truth.tracing.colour_of(reached))
            if allowed and kept not in in_reach:
                in_reach.add(kept)
                if state not in audit.reached:
                    onward.add(kept)
    return sum(step.state in onward for step in steps) >= least_onward


def fit(audit: Audit) -> float:
    """The share of the first lines that follow from an earlier one, or nearly so."""
    steps = audit.steps[:SAMPLE]
    return sum(step.role is not Role.STRAY or _nearly_follows(audit, step) for step in steps) / len(steps)


def _nearly_follows(audit: Audit, step: Step) -> bool:
    """A wrong colour is let pass, unless it could be the time in a trace that has no colours."""
    if step.way or not step.state or not step.line:
        return bool(step.way)
    if not (step.source or audit.numbering.spare_columns(step.line) or _keeps_its_colour(audit)):
        return False
    tracing = audit.truth.tracing
    alike = [tracing.state(step.state.cell, step.state.heading, at) for at in range(len(tracing.colours))]
    return any(state in audit.ways or state in audit.wrong_ways for state in alike)


def _keeps_its_colour(audit: Audit) -> bool:
    """A right search that only leaves the colour out of its print soon seems to repeat a state."""
    states = [step.state for step in audit.steps[:SAMPLE]]
    return len(audit.numbering.colours) == 1 and len(set(states)) == len(states)


def is_misread(audit: Audit, known: Audit | None) -> bool:
    """`known` is of a larger case, whose numbering needs no more proof from a line or two."""
    if known and audit.numbering is known.numbering and len(audit.steps) < 3:
        return False
    if keeps_its_heading(audit, least_onward=0 if known and keeps_its_heading(known) else 1):
        return False
    if audit.fault and audit.fault.flaw in (Flaw.STRAY, Flaw.NOT_A_STATE) and _are_colours_in_doubt(audit):
        return True
    if not audit.right_lines:
        return fit(audit) < 0.8 or (len(audit.steps) < 2 and not audit.numbering.source)
    return fit(audit) < 0.5


def _are_colours_in_doubt(audit: Audit) -> bool:
    """B may stand for both black and blue, and a last number that only ever rises may be the time."""
    numbering, lines = audit.numbering, [step.line for step in audit.steps if step.line]
    column = numbering.layout.colour
    if not column or column.family != NUMBERS:
        return "b" in numbering.colours and len(numbering.colours) < 5
    values: list[Any] = [column.of(line) for line in lines]
    rises = len(set(values)) > 2 and values == sorted(values)
    return rises and audit.right_lines < 6 and not numbering.spare_columns(lines[0])


def joins_moves(audit: Audit) -> bool:
    """Whether it turns and rolls in one step, where the rules have a turn on the spot."""
    start, fault = audit.truth.puzzle.start, audit.fault
    turns = {state for _, state, _ in audit.truth.attempts(start) if state.cell == start.cell}
    if not turns or not fault or len({step.state for step in audit.steps[:5]} & {start, *turns}) > 1:
        return False
    return len(audit.steps) > 1 and not (fault.step.state and fault.step.state.cell == start.cell)


def may_be_cut_badly(audit: Audit) -> bool:
    """For a fault in a case whose states were right when it was cut out. Only its times went unchecked."""
    assert audit.fault
    return audit.fault.flaw is not Flaw.WRONG_TIME or audit.fault.step in audit.steps[-NEAR_A_CUT:]


def runs_backwards(audit: Audit) -> bool:
    """Whether a plain numbering has it begin at the goal, in every heading, and stay on the puzzle."""
    puzzle, lines = audit.truth.puzzle, [step.line for step in audit.steps[:LINES_COMPARED] if step.line]
    for first, column_first in product((0, 1), (False, True)):
        plain = replace(audit.numbering, origin=(first, first), column_first=column_first)
        states = [state for line in lines if (state := plain.read(line, plain.layout))]
        headings = {state.heading for state in states[:4] if state.cell == puzzle.goal}
        if len(headings) == 4 and all(puzzle.contains(state.cell) for state in states):
            return True
    return False


def is_breadth_first(audit: Audit, times: TimeColumn | None) -> bool:
    """Whether the lines come in the order of a queue, whatever they leave out."""
    new = [step for step in audit.steps if step.role is Role.NEW]
    orders = [[audit.truth.depths[step.state] for step in new]]
    if times:
        orders.append([times.of(step) for step in new])
    if any(all(before <= after for before, after in pairwise(order)) for order in orders):
        return True
    head = 0  # of the queue, which only moves on
    for step in audit.steps:
        if step.role is Role.STRAY:
            break
        if step.role is Role.NEW and step.way:
            ways = [step.way] if step.source else audit.ways[step.state]
            parents = [way.step.number for way in ways if head <= way.step.number < step.number]
            if not parents:
                return False
            head = min(parents)
    return True
