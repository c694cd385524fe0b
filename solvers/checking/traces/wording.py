"""What we tell the student about a trace. Each sentence says only what the lines themselves show."""

from collections.abc import Sequence
from itertools import pairwise
from operator import ne
from typing import Any

from solvers.checking.traces.audit import Audit, Fault, Role, Step, Way
from solvers.core.geometry import distance
from solvers.core.text import counted
from solvers.core.tracing import Tracing
from solvers.kinds import KINDS

IMPORTS = {"C": "#include <stdio.h>", "C++": "#include <cstdio>", "Python": "import sys"}
UNSPLIT = "The cases cannot be told apart. Print the time on each trace line, or run one case alone."
TWO_STARTS = (
    "The trace cannot be checked: its first two lines have the same time. "
    "The first should be the start, and each move, a turn too, should add one."
)
JOINS_MOVES = (
    "The trace cannot be checked: one of its turns also changes the square or the colour. "
    "That is right only if a turn and a roll are one move."
)


def print_advice(kind: str, language: str) -> tuple[str, str]:
    """Where to put the line that makes a trace, and that line."""
    tracing = KINDS[kind].checks.tracing
    where = (
        "Add this line just after your search takes a state from the queue, with your own names for that "
        f"state's {tracing.printed_values}."
    )
    needs = f" It needs {IMPORTS[language]}." if language in IMPORTS else ""
    return where + needs, tracing.print_lines[language]


def no_lines(tracing: Tracing[Any]) -> list[str]:
    return [
        "There is no trace line for this case.",
        f"Print each state as it is taken from the queue. In C++: {tracing.print_lines['C++']}",
    ]


def wrong_start(audit: Audit) -> list[str]:
    starts = " or ".join(map(audit.tracing.describe, audit.tracing.opening(audit.puzzle)))
    return [f"The trace cannot be checked: {_quote(audit.steps[0])} should be {starts}, row first."]


def read_as(audit: Audit, ties: Sequence[Audit]) -> str:
    """How the numbers were read. `ties` are the other numberings that fit as well."""
    numbering, names = audit.numbering, audit.tracing.colours
    top, left = numbering.origin
    printed = {step.line.heading for step in audit.steps}
    headings = {name: way for name, way in numbering.headings.items() if name in printed}
    meanings = ", ".join(f"{name} {way.word}" for name, way in headings.items())
    parts = [
        "column before row" if numbering.is_column_first else "row before column",
        f"both from {top}" if top == left else f"rows from {top} and columns from {left}",
        f"headings {meanings}" + (", on leaving" if numbering.is_leaving else ""),
    ]
    if names:
        first_colours = list(numbering.colours.items())[: len(names) + 1]
        parts.append("colours " + ", ".join(f"{name} {names[place]}" for name, place in first_colours))
    is_unsure = any(not headings.items() <= tie.numbering.headings.items() for tie in ties)
    return f"Read as: {'; '.join(parts)}." + (" Other headings would fit as well." if is_unsure else "")


def findings(audit: Audit, finished: bool) -> list[str]:
    if audit.fault:
        return list(filter(None, _explain(audit, audit.fault)))
    if goal := audit.goal:
        news = f"No trace line is wrong, and {_quote(goal)} is the goal, after {counted(goal.depth, 'move')}."
        unchecked = "Not checked: the test for the goal, the parents and the answer."
        return list(filter(None, [news, _extra_colours(audit), _out_of_order(audit), unchecked]))
    news = (
        "No trace line is sure to be wrong." if finished else "No trace line is wrong before it is cut off."
    )
    leads = [news]
    for step in audit.steps:
        if step.role is Role.FORBIDDEN and (step.state.cell == audit.puzzle.goal or step is audit.steps[-1]):
            leads += [f"One must be dropped, though. {_forbidden(audit, step)}"]
            break
    if finished and (lost := audit.lost_move()):
        leads += [f"The search never takes the goal. {_leads(audit, lost)}"]
        leads += ["Look at that move, unless you stop on seeing the goal ahead."]
    return leads


def _explain(audit: Audit, fault: Fault) -> list[str]:
    step, way = fault.step, fault.step.way
    if not step.state:
        return [f"The heading on {_quote(step)} is none of the four."]
    if fault.follower:
        kept = f"It should have been dropped, but {_quote(fault.follower)} follows from it."
        if step.role is Role.FORBIDDEN:
            return [_forbidden(audit, step), kept]
        first = next(each for each in audit.steps if each.state == step.state and each.role is Role.NEW)
        return [f"{_it_is(audit, step)}, which trace line {first.line.number} has already taken.", kept]
    if lost := fault.lost:
        late = audit.reached.get(lost.state)
        fate = f"comes there only by a longer way, at {_quote(late)}" if late else "never takes that state"
        needed = f"That move is on a shortest route, but the search {fate}."
        return [_leads(audit, lost), needed, _out_of_order(audit)]
    if way and way.step.line.time is not None and not way.is_on_time(step.line):
        wrong_time = f"{_it_is(audit, step)}, but its time should be {way.step.line.time + len(way.move)}."
        return [wrong_time, f"It follows from {_quote(way.step)} by {audit.tracing.moving[way.move]}."]
    if step.role is Role.NEW:
        return [f"{_it_is(audit, step)}. The search stops there, but that is not the goal."]
    return [
        f"{_it_is(audit, step)}, and no move from an earlier line leads there.",
        _nearest_move(audit, step),
    ]


def _nearest_move(audit: Audit, stray: Step) -> str:
    """The move, of those still to come, whose result is most like a stray line."""
    before = audit.steps[: audit.steps.index(stray)]
    taken, state = {step.state for step in before}, stray.state
    ways = (way for step in before if step.role is Role.NEW for way in audit.ways_from(step))
    nearest = min(
        (way for way in ways if way.allowed and way.state not in taken),
        key=lambda way: distance(way.state.cell, state.cell) + sum(map(ne, way.state[1:], state[1:])),
        default=None,
    )
    return f"The nearest right move is this. {_leads(audit, nearest)}" if nearest else ""


def _out_of_order(audit: Audit) -> str:
    for far, near in pairwise(step for step in audit.steps if step.role is Role.NEW):
        if far.depth > near.depth:
            return (
                f"The order is not breadth-first: {_quote(far)} is {counted(far.depth, 'move')} from the "
                f"start, and {_quote(near)} only {near.depth}."
            )
    return ""


def _extra_colours(audit: Audit) -> str:
    printed, wheel = len(audit.numbering.colours), len(audit.tracing.colours)
    return f"But the trace has {printed} colours, and the wheel has {wheel}." if printed > wheel > 0 else ""


def _forbidden(audit: Audit, step: Step) -> str:
    assert step.way
    before, move = step.way.step, step.way.move
    objection = audit.tracing.objection(audit.puzzle, before.state, move)
    return (
        f"{_it_is(audit, step)}, {objection}. It comes by {audit.tracing.moving[move]} from {_quote(before)}."
    )


def _leads(audit: Audit, way: Way) -> str:
    moving, describe = audit.tracing.moving[way.move], audit.tracing.describe
    return f"{_it_is(audit, way.step)}, from which {moving} leads to {describe(way.state)}."


def _it_is(audit: Audit, step: Step) -> str:
    return f'Trace line {step.line.number} "{step.line.text}" is {audit.tracing.describe(step.state)}'


def _quote(step: Step) -> str:
    return f'trace line {step.line.number} "{step.line.text}"'
