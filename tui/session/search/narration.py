"""What the search view says."""

from decimal import Decimal
from typing import cast

from solvers.analysis.recording import Discard, Moment, Recording
from solvers.core.geometry import cell_text
from solvers.core.puzzle import AnyPuzzle, AnyVisit, State
from solvers.core.text import counted
from solvers.kinds import kind_of
from solvers.monocycle.rules import BoardState, Colour
from tui.drawing.canvas import Line, line

TOO_MANY_TO_WRITE_OUT = 10**9
"""From this number on, a count of routes is written with an exponent."""


def of_goal(moment: Moment, goal_symbol: str) -> Line:
    """Why a search that is under way has not finished."""
    visits = _arrivals_at_the_goal(moment)
    if not visits:
        return line(f"The search has not reached {goal_symbol} yet.")
    needs_green = "colour" in moment.recording.model.keeps
    is_goal_queued = not needs_green or any(_has_green_down(visit) for visit in visits)
    if is_goal_queued:
        return line(f"The search has reached {goal_symbol}, and stops when that state leaves the queue.")
    words = [_colour_down(visit).word for visit in visits]
    *others, last = dict.fromkeys(words)  # This drops the repeats, and keeps the order.
    colours = f"{', '.join(others)} and {last}" if others else last
    return line(f"{goal_symbol} is reached with {colours} down, but not yet with green.", "warning")


def _arrivals_at_the_goal(moment: Moment) -> list[AnyVisit]:
    """The visits to the goal's cell so far. A maze may begin there, and that is no arrival."""
    return [visit for visit in moment.visits_to(moment.recording.puzzle.goal) if visit.depth > 0]


def _colour_down(visit: AnyVisit) -> Colour:
    return cast("BoardState", visit.state).colour


def _has_green_down(visit: AnyVisit) -> bool:
    return _colour_down(visit) == Colour.GREEN


def of_end(moment: Moment, truth: Recording, shortest_routes: int) -> Line:
    """What a finished search has found.

    For the true search's route, it adds how many shortest routes there are. If that search came to the goal's
    cell sooner, as it may with the wrong colour down, it also says why that did not count.
    """
    words = _conclusion(moment.recording, truth)
    is_the_true_search = moment.recording is truth
    if not is_the_true_search or not truth.goal:
        return words
    first_arrival, *_ = _arrivals_at_the_goal(moment)
    if first_arrival.depth < truth.goal.depth:
        sooner = kind_of(truth.puzzle).amount(first_arrival.depth)
        words += line(f" {sooner} is too soon: {truth.puzzle.why_unfinished(first_arrival.state)}.")
    return words + line(f" {_how_many(shortest_routes)}", "muted")


def _how_many(routes: int) -> str:
    if routes == 1:
        return "There is only one shortest route."
    return f"There are {routes_text(routes)}."


def routes_text(routes: int) -> str:
    if routes < TOO_MANY_TO_WRITE_OUT:
        return counted(routes, "shortest route")
    return f"{Decimal(routes):.1e} shortest routes"  # A Decimal holds a count that would overflow a float.


def of_discard(truth: Recording, discard: Discard | None) -> list[Line]:
    """What a simpler model threw away, although the best route needs it."""
    if not discard:
        if truth.goal:
            finding = "This model threw away no state that the best route needs."
        else:
            finding = "This model has no best route to miss."
        return [line(f"{finding} Press m to try the next one.")]
    puzzle = truth.puzzle
    thrown_away = line(f"{puzzle.describe(discard.state)} at {discard.depth}", "strong")
    mistaken_for = line(_named(puzzle, discard.mistaken_for), "strong")
    left_half = line("Thrown away: ", "error") + thrown_away
    right_half = line("  Mistaken for: ", "good") + mistaken_for
    explanation = line("The best route needs the first. The picture shows the way to the second.")
    return [left_half + right_half, explanation]


def of_route(puzzle: AnyPuzzle, state: State, visit: AnyVisit | None) -> list[Line]:
    """The route to a state, if the search has made a visit to it."""
    if not visit:
        return [line(f"{puzzle.describe(state)} has not been reached.", "warning")]
    title = line("Route to ", "muted") + line(_named(puzzle, visit), "strong")
    return [title, line(visit.route() or "no moves", "trail")]


def _conclusion(recording: Recording, truth: Recording) -> Line:
    """A search's result, compared with the true one."""
    result = result_of(recording).capitalize()
    illegal_step = recording.illegal_step()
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
