"""The search view's state and words: which model, which moment, which square, and what to say of them."""

from collections.abc import Sequence
from typing import Any

from solvers.geometry import Cell, Heading, ahead, cell_text
from solvers.kinds import kind_of
from solvers.puzzle import AnyVisit
from solvers.text import counted
from solvers.tracing import STUDIES, Moment, Outcome, Trace
from tui.painters.canvas import ARROWS, Ink, Line
from tui.painters.painter import Painter
from tui.painters.scene import Mark, Scene, trail_behind

COLUMN_WIDTH = 4
LEGEND: tuple[Line, ...] = (
    (("  7", "seen-2"), (" states reached here", "")),
    (("* 1", "frontier"), (" frontier, first time", "")),
    (("+ 7", "again"), (" frontier, back again", "")),
    (("•", "route"), ("route ", ""), (">", "cursor"), ("chosen ", ""), ("!", "alarm"), ("illegal", "")),
    ((" ↑→", "seen-2"), (" headings seen here", "")),
    (("The frontier is the queue", "muted"),),
)


class Lookout:
    def __init__(self, painter: Painter[Any], traces: Sequence[Trace]) -> None:
        self.painter = painter
        self.puzzle = painter.puzzle
        self.traces = traces
        self.trace = traces[0]
        self.cell: Cell = self.puzzle.start.cell
        self._is_cell_chosen = False
        self.row = self.column = 0
        """Of the chosen state, in the table of the chosen cell."""
        self.go_to(self.trace.at_depth(0))

    def go_to(self, moment: Moment) -> None:
        self.moment = moment
        self.route_end = self.trace.goal if moment.is_end else None
        self.breach = self.trace.breach() if moment.is_end else None
        self.rider: Any = None
        self.remarks: list[Line] = []

    def next_model(self) -> None:
        was = self.moment
        self.trace = self.traces[(self.traces.index(self.trace) + 1) % len(self.traces)]
        self.go_to(self.trace.at_depth(self.trace.last_depth if was.is_end else was.depth))

    def step_one(self, states: int) -> None:
        was = self.moment
        self.go_to(self.trace.after(was.taken + states))
        if (taken := self.moment.last_taken) and not (was.is_end and self.moment.is_end):
            self._choose(taken.state)
            self.rider = taken.state
            took = ("Left the queue: ", "muted"), (self._named(taken), "strong")
            self.remarks = [took, *map(self._outcome_line, self.trace.outcomes(taken))]

    def show_discard(self) -> None:
        best = self.traces[0].goal
        discard = best and self.trace.discard(best.route())
        if not discard:
            why = "threw away no state that the best route needs" if best else "has no best route to miss"
            self.remarks = [((f"This model {why}. m tries the next one.", ""),)]
            return
        self.go_to(discard.moment)
        self._choose(discard.mistaken_for.state)
        self.route_end = discard.mistaken_for
        self.remarks = [
            (
                ("Thrown away: ", "error"),
                (f"{self.puzzle.describe(discard.state)} at {discard.depth}", "strong"),
            ),
            (("Mistaken for: ", "good"), (self._named(discard.mistaken_for), "strong")),
            (
                (
                    "The best route needs the one thrown away. The board shows the way to the other.",
                    "",
                ),
            ),
        ]

    def move_on_board(self, heading: Heading) -> None:
        self.choose_cell(ahead(self.cell, heading))

    def choose_cell(self, cell: Cell) -> None:
        if self.puzzle.contains(cell):
            self.cell, self._is_cell_chosen = cell, True

    def centre_of_interest(self) -> Cell:
        """Until a square is chosen, the view travels with the wave, along the route that it will find."""
        if self._is_cell_chosen or self.remarks:
            return self.cell
        way = (self.trace.goal or self.trace.visits[-1]).path()
        cell: Cell = way[min(self.moment.depth, len(way) - 1)].state.cell
        return cell

    def move_in_table(self, heading: Heading) -> None:
        self.choose_in_table(*ahead((self.row, self.column), heading))

    def choose_in_table(self, row: int, column: int) -> None:
        states = self._states()
        self.row = max(0, min(row, len(states) - 1))
        self.column = max(0, min(column, len(states[0]) - 1))

    def show_route(self) -> None:
        self.choose_in_table(self.row, self.column)
        state = self._states()[self.row][self.column]
        self.route_end = next(
            (visit for visit in self.moment.visits_to(self.cell) if visit.state == state), None
        )
        self.breach = self.rider = None
        if self.route_end:
            self.remarks = [
                (("Route to ", "muted"), (self._named(self.route_end), "strong")),
                ((self.route_end.route() or "no moves", "trail"),),
            ]
        else:
            self.remarks = [((f"{self.puzzle.describe(state)} has not been reached.", "warning"),)]

    def scene(self) -> Scene:
        moment, trail = self.moment, trail_behind(self.route_end)
        queue = set(moment.frontier)
        frontier = {visit.state.cell for visit in queue}
        landmarks = {self.puzzle.start.cell: "S", self.puzzle.goal: self.painter.goal_symbol}
        chosen, illegal = self.cell, self.breach and self.breach.at.state.cell

        def mark(cell: Cell) -> Mark | None:
            visits = moment.visits_to(cell)
            if cell == illegal:
                symbol, ink = "!", "alarm"
            elif cell == chosen:
                symbol, ink = ">", "cursor"
            elif cell in trail:
                symbol, ink = landmarks.get(cell, "•"), "route"
            elif cell in frontier:
                symbol, ink = ("*", "frontier") if visits[0] in queue else ("+", "again")
                symbol = landmarks.get(cell, symbol)
            elif visits:
                shade = min(4, 1 + 4 * (len(visits) - 1) // self.traces[0].model.states_in_a_square)
                symbol, ink = landmarks.get(cell, " "), f"seen-{shade}"
            elif cell == self.puzzle.goal:  # in its usual colour it would pass for the frontier
                symbol, ink = " ", "floor target-edge"
            else:
                return None
            if not visits:
                return Mark(f"{symbol}{landmarks.get(cell, symbol):>2}", ink)
            headings = "".join(ARROWS[way] for way in sorted({visit.state.heading for visit in visits}))
            return Mark(f"{symbol}{len(visits):>2}", ink, headings)

        return Scene(self.rider, trail, mark=mark)

    def counters(self) -> str:
        moment = self.moment
        return f"depth {moment.depth} · reached {moment.reached} · frontier {moment.reached - moment.taken}"

    def commentary(self) -> list[Line]:
        if self.remarks:
            return self.remarks
        sentence = ((self.trace.model.leaves_out, "muted"),)
        return [(self._conclusion(),), sentence] if self.moment.is_end else [sentence, *self._news()]

    def models(self, width: int) -> list[Line]:
        lines: list[Line] = []
        for trace in self.traces:
            name, result = f"{'▸' if trace is self.trace else ' '} {trace.model.name} ", self._result(trace)
            if len(name + result) > width and not trace.goal:
                result = "no route"
            is_true = self._result(trace) == self._result(self.traces[0])
            ink = "strong" if trace is self.trace else "muted"
            lines.append(((name, ink), (result.rjust(width - len(name)), "good" if is_true else "error")))
        return lines

    def table(self, has_focus: bool) -> list[Line]:
        """When each state of the chosen square was reached."""
        table = self.painter.states_in(self.cell)
        depths = {visit.state: visit.depth for visit in self.moment.visits_to(self.cell)}
        waiting = {visit.state for visit in self.moment.frontier}
        key = self.trace.problem.key
        seen = set(map(key, depths))
        margin = max(map(len, table)) + 2
        heads = "".join(name.rjust(COLUMN_WIDTH) for name in next(iter(table.values())))
        lines: list[Line] = [((" " * margin + heads, "strong"),)] if heads.strip() else []
        for row, (name, states) in enumerate(table.items()):
            line = [(name.ljust(margin), "muted")]
            for column, state in enumerate(states.values()):
                text, ink = (
                    (str(depths[state]), "")
                    if state in depths
                    else ("=", "warning")
                    if key(state) in seen
                    else ("·", "faint")
                )
                if state in waiting:
                    text, ink = (
                        (f"*{text}", "frontier") if depths.keys() <= waiting else (f"+{text}", "again")
                    )
                if (row, column) == (self.row, self.column) and (has_focus or self.remarks):
                    text, ink = f">{text.lstrip('*+')}", "cursor"
                line.append((text[-COLUMN_WIDTH:].rjust(COLUMN_WIDTH), ink))
            lines.append(tuple(line))
        return lines

    def table_titles(self) -> tuple[str, str]:
        key = "time first reached" if self.trace is self.traces[0] else "= counts as seen"
        return f"Inside {cell_text(self.cell)}", key

    def click_in_table(self, x: int, y: int) -> None:
        table = self.painter.states_in(self.cell)
        heads = len(self.table(True)) - len(table)
        self.choose_in_table(y - heads, (x - max(map(len, table)) - 2) // COLUMN_WIDTH)

    def _news(self) -> list[Line]:
        """How much of the frontier is on ground that a plain grid search would have finished with."""
        frontier, first_visits = self.moment.frontier, self.trace.places_by_cell
        again = sum(first_visits[visit.state.cell][0] < self.moment.taken for visit in frontier)
        text = f"The frontier has {counted(again, 'state')} on ground that other states reached first."
        return [((text, ""),)] if again else []

    def _conclusion(self) -> tuple[str, Ink]:
        trace, truth = self.trace, self.traces[0]
        result = self._result(trace).capitalize()
        if not truth.goal and not trace.goal:
            found = counted(len(trace.visits), "state"), counted(len(trace.places_by_cell), "square")
            why = STUDIES[self.puzzle.kind].why_no_route
            return f"{result}: {why}. The queue ran dry after {' on '.join(found)}.", "warning"
        if trace is truth:
            return f"{result}: the shortest route, traced back from the goal.", "good"
        if not self.breach and self._result(trace) == self._result(truth):
            return f"{result}, which happens to be right here.", "good"
        text = f"{result}; the true answer is {self._result(truth)}."
        if self.breach:
            text += f" Illegal at {cell_text(self.breach.at.state.cell)}: {self.breach.reason}."
        if truth.goal and trace.discard(truth.goal.route()):
            text += " d shows what it threw away."
        return text, "warning"

    def _result(self, trace: Trace) -> str:
        return kind_of(self.puzzle).amount(trace.goal.depth) if trace.goal else "not reachable"

    def _named(self, visit: AnyVisit) -> str:
        return f"{self.puzzle.describe(visit.state)} at {visit.depth}"

    def _outcome_line(self, outcome: Outcome) -> Line:
        move = f"{outcome.move:>3} → ", "muted"
        if outcome.state is None:
            return move, ("blocked", "error")
        verdict = (
            (f"already seen at {outcome.seen_as.depth}", "muted") if outcome.seen_as else ("new", "good")
        )
        return move, (f"{self.puzzle.describe(outcome.state)}: ", ""), verdict

    def _states(self) -> list[list[Any]]:
        return [list(row.values()) for row in self.painter.states_in(self.cell).values()]

    def _choose(self, state: Any) -> None:
        self.cell = state.cell
        self.row, self.column = next(
            (row, states.index(state)) for row, states in enumerate(self._states()) if state in states
        )
