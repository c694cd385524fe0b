"""Finds the time among a line's spare numbers, which may also be a counter or the length of the queue."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from solvers.checking.traces.audit import Audit, Role, Step
from solvers.checking.traces.lines import TIME_LABELS
from solvers.checking.traces.numbering import Column

ENOUGH_MOVES = 6
"""To tell an unlabelled time by how it grows."""


class TimeColumn(NamedTuple):
    """The column that holds the time."""

    column: Column
    at_start: int
    first_wrong: Step | None = None

    def of(self, step: Step) -> int:
        return _value(self.column, step) if step.line else self.at_start


def find_times(audit: Audit) -> TimeColumn | None:
    depths, best = audit.truth.depths, audit.truth.best

    def is_sure(step: Step) -> bool:
        """Beyond the goal, times depend on what it leads to. And a state may be printed, but dropped."""
        may_be_dropped = not step.source and not all(way.allowed for way in audit.ways.get(step.state, ()))
        return (best is None or depths[step.state] <= best) and not may_be_dropped

    steps = [step for step in audit.steps if step.role is Role.NEW and is_sure(step)]
    if not steps or not steps[0].line:
        return None
    candidates = []
    for column in audit.numbering.spare_columns(steps[0].line):
        starts = [_value(column, step) - depths[step.state] for step in steps]
        # The start is often printed by a statement of its own, and the rest with the time of their parents.
        in_loop = {
            at for at, step in zip(starts, steps, strict=True) if step.state not in audit.truth.opening
        }
        is_evident = len({depths[step.state] for step in steps}) > 2 or _is_labelled(column, steps[-1])
        # If the search goes wrong at once, a first line at time 0 is more likely a wrong start.
        earliest = 0 if audit.fault and audit.right_lines <= 2 and starts[0] < 0 else -1
        if is_evident and len(in_loop) <= 1 and earliest <= starts[-1] <= 1:
            return TimeColumn(column, starts[-1])
        at_start = starts[0] if steps[0].way is None or starts[0] == 1 else 0
        wrong = next((step for at, step in zip(starts, steps, strict=True) if at != at_start), None)
        if wrong and _is_time(column, steps):
            candidates.append(TimeColumn(column, at_start, wrong))
    return candidates[0] if candidates else None


def improves_times(audit: Audit, times: TimeColumn) -> bool:
    """Whether a state comes again with a better time, as in a search that corrects itself."""
    repeats = (step for step in audit.steps if step.role is Role.REPEAT)
    return any(times.of(step) < times.of(audit.reached[step.state]) for step in repeats)


def _is_time(column: Column, steps: Sequence[Step]) -> bool:
    values = [_value(column, step) for step in steps]
    if len(set(values)) == 1 or all(before < after for before, after in pairwise(values)):
        return False
    if _is_labelled(column, steps[-1]):
        return True
    costs = defaultdict(list)
    for step in steps:
        if step.way and step.way.step.line:
            costs[step.way.move].append(_value(column, step) - _value(column, step.way.step))
    is_steady = all(len(set(each)) == 1 and 0 <= each[0] <= 3 for each in costs.values())
    return is_steady and any(costs["F"]) and sum(map(len, costs.values())) >= ENOUGH_MOVES


def _is_labelled(column: Column, step: Step) -> bool:
    return bool(step.line and step.line.labels[column.place] in TIME_LABELS)


def _value(column: Column, step: Step) -> int:
    value: Any = step.line and column.of(step.line)
    return int(value)
