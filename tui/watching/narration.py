"""What the search view says."""

from collections.abc import Sequence
from typing import Any

from solvers.geometry import cell_text
from solvers.kinds import kind_of
from solvers.puzzle import AnyPuzzle, AnyVisit
from solvers.text import counted
from solvers.tracing import STUDIES, Discard, Moment, Trace
from tui.painters.canvas import Line, line


def counters(moment: Moment) -> str:
    return f"depth {moment.depth} · reached {moment.reached} · frontier {moment.reached - moment.taken}"


def models(traces: Sequence[Trace], current: Trace, width: int) -> list[Line]:
    lines: list[Line] = []
    for trace in traces:
        name, result = f"{'▸' if trace is current else ' '} {trace.model.name} ", _result(trace)
        result_ink = "good" if result == _result(traces[0]) else "error"
        if len(name + result) > width and not trace.goal:
            result = "no route"
        name_ink = "strong" if trace is current else "muted"
        lines.append(((name, name_ink), (result.rjust(width - len(name)), result_ink)))
    return lines


def of_moment(moment: Moment, truth: Trace) -> list[Line]:
    trace = moment.trace
    model = line(trace.model.leaves_out, "muted")
    if moment.is_end:
        return [_conclusion(trace, truth), model]
    again = sum(trace.places_by_cell[visit.state.cell][0] < moment.taken for visit in moment.frontier)
    news = line(f"The frontier has {counted(again, 'state')} on ground that other states reached first.")
    return [model, news] if again else [model]


def of_step(trace: Trace, taken: AnyVisit) -> list[Line]:
    lines: list[Line] = [(("Left the queue: ", "muted"), (_named(trace.puzzle, taken), "strong"))]
    for move, state, seen_as in trace.outcomes(taken):
        tried = line(f"{move:>3} → ", "muted")
        if state is None:
            lines.append(tried + line("blocked", "error"))
        else:
            fate = line(f"already seen at {seen_as.depth}", "muted") if seen_as else line("new", "good")
            lines.append(tried + line(f"{trace.puzzle.describe(state)}: ") + fate)
    return lines


def of_discard(truth: Trace, discard: Discard | None) -> list[Line]:
    if not discard:
        why = "threw away no state that the best route needs" if truth.goal else "has no best route to miss"
        return [line(f"This model {why}. m tries the next one.")]
    puzzle = truth.puzzle
    return [
        line("Thrown away: ", "error")
        + line(f"{puzzle.describe(discard.state)} at {discard.depth}", "strong"),
        line("Mistaken for: ", "good") + line(_named(puzzle, discard.mistaken_for), "strong"),
        line("The best route needs the one thrown away. The board shows the way to the other."),
    ]


def of_route(puzzle: AnyPuzzle, state: Any, visit: AnyVisit | None) -> list[Line]:
    if not visit:
        return [line(f"{puzzle.describe(state)} has not been reached.", "warning")]
    title = line("Route to ", "muted") + line(_named(puzzle, visit), "strong")
    return [title, line(visit.route() or "no moves", "trail")]


def _conclusion(trace: Trace, truth: Trace) -> Line:
    result, breach = _result(trace).capitalize(), trace.breach()
    if not truth.goal and not trace.goal:
        why = STUDIES[trace.puzzle.kind].why_no_route
        found = f"{counted(len(trace.visits), 'state')} on {counted(len(trace.places_by_cell), 'square')}"
        return line(f"{result}: {why}. The queue ran dry after {found}.", "warning")
    if trace is truth:
        return line(f"{result}: the shortest route, traced back from the goal.", "good")
    if not breach and _result(trace) == _result(truth):
        return line(f"{result}, which happens to be right here.", "good")
    text = f"{result}; the true answer is {_result(truth)}."
    if breach:
        text += f" Illegal at {cell_text(breach.at.state.cell)}: {breach.reason}."
    if truth.goal and trace.discard(truth.goal.route()):
        text += " d shows what it threw away."
    return line(text, "warning")


def _result(trace: Trace) -> str:
    return kind_of(trace.puzzle).amount(trace.goal.depth) if trace.goal else "not reachable"


def _named(puzzle: AnyPuzzle, visit: AnyVisit) -> str:
    return f"{puzzle.describe(visit.state)} at {visit.depth}"
