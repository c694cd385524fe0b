"""What the search view says."""

from decimal import Decimal

from solvers.analysis.recording import Discard, Moment, Recording
from solvers.core.geometry import cell_text
from solvers.core.puzzle import AnyPuzzle, AnyVisit, State
from solvers.core.text import counted
from solvers.kinds import kind_of
from tui.drawing.canvas import Line, line


def of_moment(moment: Moment, truth: Recording, shortest_routes: int, covered: bool) -> list[Line]:
    if not moment.is_end:
        return [line("A number is the distance at the first arrival.", "muted")]
    if covered:
        return [line("The search has ended. Press a to see the results.")]
    conclusion = _conclusion(moment.recording, truth)
    if moment.recording is not truth or not truth.goal:
        return [conclusion]
    first = moment.visits_to(truth.puzzle.goal)[0]
    lines = [conclusion]
    if 0 < first.depth < truth.goal.depth:
        sooner = kind_of(truth.puzzle).amount(first.depth)
        lines.append(line(f"{sooner} is too soon: {truth.puzzle.why_unfinished(first.state)}."))
    how_many = "is only one shortest route" if shortest_routes == 1 else f"are {routes_text(shortest_routes)}"
    return [*lines, line(f"There {how_many}.", "muted")]


def routes_text(routes: int) -> str:
    return counted(routes, "shortest route") if routes < 10**9 else f"{Decimal(routes):.1e} shortest routes"


def of_discard(truth: Recording, discard: Discard | None) -> list[Line]:
    if not discard:
        why = "threw away no state that the best route needs" if truth.goal else "has no best route to miss"
        return [line(f"This model {why}. Press m to try the next one.")]
    puzzle = truth.puzzle
    return [
        line("Thrown away: ", "error")
        + line(f"{puzzle.describe(discard.state)} at {discard.depth}", "strong"),
        line("Mistaken for: ", "good") + line(_named(puzzle, discard.mistaken_for), "strong"),
        line("The best route needs the one thrown away. The board shows the way to the other."),
    ]


def of_route(puzzle: AnyPuzzle, state: State, visit: AnyVisit | None) -> list[Line]:
    if not visit:
        return [line(f"{puzzle.describe(state)} has not been reached.", "warning")]
    title = line("Route to ", "muted") + line(_named(puzzle, visit), "strong")
    return [title, line(visit.route() or "no moves", "trail")]


def _conclusion(recording: Recording, truth: Recording) -> Line:
    result, illegal_step = result_of(recording).capitalize(), recording.illegal_step()
    if not truth.goal and not recording.goal:
        why = kind_of(recording.puzzle).why_no_route
        states = counted(len(recording.visits), "state")
        squares = counted(len(recording.places_by_cell), "square")
        return line(f"{result}: {why}. The queue ran dry after {states} on {squares}.", "warning")
    if recording is truth:
        return line(f"{result}: the shortest route.", "good")
    if not illegal_step and result_of(recording) == result_of(truth):
        return line(f"{result}, which happens to be right here.", "good")
    text = f"{result}; the true answer is {result_of(truth)}."
    if illegal_step:
        text += f" Illegal at {cell_text(illegal_step.at.state.cell)}: {illegal_step.reason}."
    if truth.goal and recording.discard(truth.goal.route()):
        text += " Press d to see what it threw away."
    return line(text, "warning")


def result_of(recording: Recording) -> str:
    return kind_of(recording.puzzle).amount(recording.goal.depth) if recording.goal else "no route"


def _named(puzzle: AnyPuzzle, visit: AnyVisit) -> str:
    return f"{puzzle.describe(visit.state)} at {visit.depth}"
