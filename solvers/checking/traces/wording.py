"""What we tell the student about a trace. Each sentence says only what the lines themselves show."""

from itertools import pairwise

from solvers.checking.traces.audit import Audit, Fault, Role, Step, Way
from solvers.core.text import counted

NO_LINES = (
    "No trace line was found for this case. Only the time tells several cases apart. "
    "Print each state as it is taken from the queue. In C++:"
)


def cannot_be_checked(audit: Audit) -> list[str]:
    starts = " or ".join(map(audit.tracing.describe, audit.tracing.opening(audit.puzzle)))
    return [
        "The trace cannot be checked, though the search may be right.",
        f"It must begin with {starts}, row first, and go on one move at a time, each adding one to the time.",
    ]


def read_as(audit: Audit) -> str:
    """How the numbers were read. A short trace may fit other numberings as well."""
    numbering, names = audit.numbering, audit.tracing.colours
    top, left = numbering.origin
    printed = {step.line.heading for step in audit.steps}
    meanings = ", ".join(f"{name} {way.word}" for name, way in numbering.headings.items() if name in printed)
    parts = [
        "column before row" if numbering.is_column_first else "row before column",
        f"both from {top}" if top == left else f"rows from {top} and columns from {left}",
        f"headings {meanings}" + (", on leaving" if numbering.is_leaving else ""),
    ]
    if names:
        first_colours = list(numbering.colours.items())[: len(names) + 1]
        parts.append("colours " + ", ".join(f"{name} {names[place]}" for name, place in first_colours))
    return f"Read as, by the best fit: {'; '.join(parts)}."


def findings(audit: Audit, finished: bool) -> list[str]:
    if audit.fault:
        return _explain(audit, audit.fault)
    if goal := audit.goal:
        news = f"No trace line is wrong, and {_quote(goal)} is the goal, after {counted(goal.depth, 'move')}."
        unchecked = "Not checked: the test for the goal, the parents and the answer."
        colours, wheel = len(audit.numbering.colours), len(audit.tracing.colours)
        too_many = f"But the trace has {colours} colours, and the wheel has {wheel}."
        return [news, too_many if colours > wheel > 0 else unchecked]
    if not finished:
        return ["No trace line is wrong before it is cut off."]
    leads = ["No trace line is sure to be wrong."]
    if lost := audit.lost_move():
        leads += [f"The search never takes the goal. {_leads(audit, lost)}"]
        leads += ["Look at that move, unless you stop on seeing the goal ahead."]
    return leads


def _explain(audit: Audit, fault: Fault) -> list[str]:
    step, way = fault.step, fault.step.way
    if not step.state:
        return [f"The heading on {_quote(step)} is none of the four."]
    if fault.follower:
        kept = f"It should have been dropped, but {_quote(fault.follower)} follows from it."
        if way and step.role is Role.FORBIDDEN:
            objection = audit.tracing.objection(audit.puzzle, way.step.state, way.move)
            return [f"{_it_is(audit, step)}, {objection}.", _follows(audit, way), kept]
        first = next(each for each in audit.steps if each.state == step.state and each.role is Role.NEW)
        return [f"{_it_is(audit, step)}, which trace line {first.line.number} has already taken.", kept]
    if lost := fault.lost:
        late = audit.reached.get(lost.state)
        fate = f"comes there only by a longer way, at {_quote(late)}" if late else "never takes that state"
        needed = f"That move is on a shortest route, but the search {fate}."
        return [_leads(audit, lost), needed, *_out_of_order(audit)]
    if way and way.step.line.time is not None and not way.is_on_time(step.line):
        wrong_time = f"{_it_is(audit, step)}, but its time should be {way.step.line.time + len(way.move)}."
        return [wrong_time, _follows(audit, way)]
    if step.role is Role.NEW:
        return [f"{_it_is(audit, step)}. The search stops there, but that is not the goal."]
    return [f"{_it_is(audit, step)}, and no move from an earlier line leads there."]


def _out_of_order(audit: Audit) -> list[str]:
    for far, near in pairwise(step for step in audit.steps if step.role is Role.NEW):
        if far.depth > near.depth:
            return [f"The order is not breadth-first: {_quote(near)} is nearer the start than one before it."]
    return []


def _follows(audit: Audit, way: Way) -> str:
    return f"It comes by {audit.tracing.moving[way.move]} from {_quote(way.step)}."


def _leads(audit: Audit, way: Way) -> str:
    moving, describe = audit.tracing.moving[way.move], audit.tracing.describe
    return f"{_it_is(audit, way.step)}, from which {moving} leads to {describe(way.state)}."


def _it_is(audit: Audit, step: Step) -> str:
    return f'Trace line {step.line.number} "{step.line.text}" is {audit.tracing.describe(step.state)}'


def _quote(step: Step) -> str:
    return f'trace line {step.line.number} "{step.line.text}"'
