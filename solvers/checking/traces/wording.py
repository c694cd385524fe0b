"""What we tell the student about a trace. Each sentence says only what the lines themselves show."""

from itertools import pairwise
from typing import Any

from solvers.checking.traces.audit import Audit, Fault, Role, Step, Way
from solvers.checking.traces.splitting import TraceLine
from solvers.core.puzzle import AnyPuzzle
from solvers.core.text import counted
from solvers.core.tracing import Tracing

NO_LINES = (
    "No trace line was found for this case. Only the time tells several cases apart. "
    "Print each state as it is taken from the queue. In C++:"
)
IF_THE_START_IS_MEANT = "If that is only your own numbering, then:"


def doubt_about_the_start(puzzle: AnyPuzzle, tracing: Tracing[Any], first: TraceLine) -> list[str]:
    """A warning that the first line is not at the start, or nothing if it is.

    Only the usual numberings are tried here: the row first, counted from 0 or from 1.
    """
    for state in tracing.opening(puzzle):
        row, column = state.cell
        if (first.row, first.column) in [(row, column), (row - 1, column - 1)]:
            return []
    row, column = puzzle.start.cell
    return [
        f"The search starts at row {first.row}, column {first.column}, but {tracing.start_name} is at "
        f"row {row}, column {column} (or {row - 1}, {column - 1} if you count from 0).",
        "The input may be misread.",
    ]


def cannot_be_checked(audit: Audit) -> list[str]:
    starts = " or ".join(map(audit.tracing.describe, audit.tracing.opening(audit.puzzle)))
    return [
        "The trace cannot be checked, though the search may be right.",
        f"It must begin with {starts}, row first, and go on one move at a time, each adding one to the time.",
    ]


def read_as(audit: Audit) -> str:
    """How the numbers were read. A short trace may fit other numberings as well."""
    numbering, wheel = audit.numbering, audit.tracing.colours
    top, left = numbering.origin
    printed_headings = {step.line.heading for step in audit.steps}
    meanings = ", ".join(
        f"{printed} {heading.word}"
        for printed, heading in numbering.headings.items()
        if printed in printed_headings
    )
    parts = [
        "column before row" if numbering.is_column_first else "row before column",
        f"both from {top}" if top == left else f"rows from {top} and columns from {left}",
        f"headings {meanings}" + (", on leaving" if numbering.is_leaving else ""),
    ]
    if wheel:
        colours = [f"{printed} {wheel[place]}" for printed, place in numbering.colours.items()]
        most_shown = len(wheel) + 1  # if the program has too many colours, one extra is enough to show it
        parts.append("colours " + ", ".join(colours[:most_shown]))
    return f"Read as, by the best fit: {'; '.join(parts)}."


def findings(audit: Audit, finished: bool) -> list[str]:
    if audit.fault:
        return _explain(audit, audit.fault)
    if audit.goal:
        return _no_line_is_wrong(audit, audit.goal)
    if not finished:
        return ["No trace line is wrong before it is cut off."]
    sentences = ["No trace line is sure to be wrong."]
    if lost := audit.lost_move():
        sentences.append(f"The search never takes the goal. {_leads(audit, lost)}")
        sentences.append("Look at that move, unless you stop on seeing the goal ahead.")
    return sentences


def _no_line_is_wrong(audit: Audit, goal: Step) -> list[str]:
    news = f"No trace line is wrong, and {_quote(goal)} is the goal, after {counted(goal.depth, 'move')}."
    colour_count = len(audit.numbering.colours)
    wheel_size = len(audit.tracing.colours)
    if wheel_size and colour_count > wheel_size:
        return [news, f"But the trace has {colour_count} colours, and the wheel has {wheel_size}."]
    return [news, "Not checked: the test for the goal, the parents and the answer."]


def _explain(audit: Audit, fault: Fault) -> list[str]:
    step, way = fault.step, fault.step.way
    if not step.state:
        return [f"The heading on {_quote(step)} is none of the four."]
    if fault.follower:
        return _not_dropped(audit, step, fault.follower)
    if fault.lost:
        return _move_is_lost(audit, fault.lost)
    if way and way.step.line.time is not None and not way.is_on_time(step.line):
        right_time = way.step.line.time + len(way.move)
        return [f"{_it_is(audit, step)}, but its time should be {right_time}.", _follows(audit, way)]
    if step.role is Role.NEW:
        return [f"{_it_is(audit, step)}. The search stops there, but that is not the goal."]
    return [f"{_it_is(audit, step)}, and no move from an earlier line leads there."]


def _not_dropped(audit: Audit, step: Step, follower: Step) -> list[str]:
    kept = f"It should have been dropped, but {_quote(follower)} follows from it."
    if step.way and step.role is Role.FORBIDDEN:
        objection = audit.tracing.objection(audit.puzzle, step.way.step.state, step.way.move)
        return [f"{_it_is(audit, step)}, {objection}.", _follows(audit, step.way), kept]
    visits = [each for each in audit.steps if each.state == step.state]
    first_visit = next(visit for visit in visits if visit.role is Role.NEW)
    return [f"{_it_is(audit, step)}, which trace line {first_visit.line.number} has already taken.", kept]


def _move_is_lost(audit: Audit, lost: Way) -> list[str]:
    late = audit.reached.get(lost.state)
    fate = f"comes there only by a longer way, at {_quote(late)}" if late else "never takes that state"
    needed = f"That move is on a shortest route, but the search {fate}."
    return [_leads(audit, lost), needed, *_out_of_order(audit)]


def _out_of_order(audit: Audit) -> list[str]:
    new_steps = [step for step in audit.steps if step.role is Role.NEW]
    for previous, step in pairwise(new_steps):
        if step.depth < previous.depth:
            return [f"The order is not breadth-first: {_quote(step)} is nearer the start than one before it."]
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
