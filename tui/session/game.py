"""The open puzzle as it is played: what each action does, and what the status line says about it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from solvers.analysis.coach import WastedMove, first_wasted_move
from solvers.core.geometry import MOVE_WORDS, Cell
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyVisit
from solvers.kinds import kind_of
from solvers.solution import RouteFinder, Solution, shortest_route
from tui.drawing.canvas import ARROWS
from tui.drawing.kinds import painter_for
from tui.session.documents import Case, ink_of
from tui.session.jobs import QUICK_AREA, Jobs
from tui.session.ride import RefusedError, Ride
from tui.session.store import Progress, Result

T = TypeVar("T")

SOLVER, COACH = "solver", "coach"


class Note(NamedTuple):
    text: str
    ink: str = ""


class Replay(NamedTuple):
    path: list[AnyVisit]
    title: str
    ending: Note
    in_reach: Callable[[Cell], bool] | None = None


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


class Game:
    def __init__(self, case: Case, jobs: Jobs, progress: Progress) -> None:
        self.case = case
        self.puzzle = case.puzzle
        self.ride = case.ride
        self.kind = kind_of(case.puzzle)
        self.painter = painter_for(case.puzzle)
        self.jobs = jobs
        self.progress = progress
        self.solution: Solution | None = None
        self.answer = self.fingerprint = ""
        self.replay: Replay | None = None
        self._when_solved: Callable[[], None] | None = None

        self.is_secret = case.document.is_challenge and self.kind.answer_is_route
        self.cover(self.is_secret or case.document.covered)
        self._work(SOLVER, "solving", self._solve, self._solved)
        self._moved()

    def leave(self) -> None:
        self.jobs.cancel(SOLVER, COACH)

    def cover(self, covered: bool) -> None:
        self.covered = covered
        if not self.is_secret:
            self.case.document.covered = covered
        if not covered:
            self.give_answer_away()

    def give_answer_away(self) -> None:
        self.case.helped |= self.kind.answer_is_route

    def drive(self, action: Callable[[Ride], None]) -> None:
        """Do something to the ride. If it is refused, say why."""
        try:
            action(self.ride)
        except RefusedError as refusal:
            if not self.ride.finished:  # an arrow held down must not wipe out the result
                self.note = Note(sentence(str(refusal)), "warning")
        else:
            self._moved()

    def hint(self) -> None:
        if self.ride.finished:
            return
        state = self.ride.now.state

        def show(route: str | None) -> None:
            self.case.helped = True
            if route is None:
                self.note = Note("Hint: no route leads on from here. g shows where it was lost.", "warning")
                if self.solution and self.solution.route is None:
                    self.note = self._no_route()
                return
            way = state.heading.after(route[0])
            self.note = Note(
                f"Hint: {MOVE_WORDS[route[0]]} ({route[0].lower()}), {way.word} {ARROWS[way]}", "good"
            )

        self._work(
            COACH, "finding a hint", lambda on_progress: shortest_route(self.puzzle, state, on_progress), show
        )

    def go_back_to_slip(self) -> None:
        def go_back(slip: WastedMove | None) -> None:
            if slip:
                self.drive(lambda ride: ride.jump(slip.before))
                self.note = Note(
                    f"{self._blame(slip)} You are just before it; u takes the jump back.", "warning"
                )
            elif self.solution and self.solution.route is None:
                self.note = self._no_route()
            else:
                self.note = Note("No move has lost any time.", "good")

        self._find_slip(go_back)

    def replay_shortest(self) -> None:
        if not self.solution:
            self._when_solved = self.replay_shortest
            self.note = Note("The replay starts as soon as the search ends.")
            return
        route = self.solution.route

        def prepare(on_progress: OnProgress) -> Replay:
            path = self.puzzle.follow(route or "").path()
            if route is not None:
                return Replay(
                    path,
                    "The shortest route",
                    Note(f"The shortest route takes {self.kind.amount(len(route))}.", "good"),
                )
            ending = Note(f"{self._no_route().text} • marks what can be reached.", "warning")
            return Replay(path, "No route", ending, kind_of(self.puzzle).reach(self.puzzle, on_progress))

        self._work(COACH, "preparing the replay", prepare, self._start_replay)

    def replay_compared(self) -> None:
        self.jobs.cancel(COACH)
        judgement = self.case.judgement
        if judgement and (walk := judgement.parsed.walk):
            ending = Note(sentence(judgement.reason), ink_of(judgement))
            self._start_replay(Replay(self.puzzle.follow(walk.moves).path(), "Your program's route", ending))

    def take_over(self, position: int) -> None:
        if self.replay:
            self.ride.jump(self.replay.path[position])
            self.leave_replay()

    def leave_replay(self) -> None:
        self.replay = None
        self._moved()

    def _start_replay(self, replay: Replay) -> None:
        self.case.helped = True
        self.replay = replay

    def _solve(self, on_progress: OnProgress) -> tuple[Solution, str, str]:
        solution = Solution(self.puzzle, shortest_route(self.puzzle, self.puzzle.start, on_progress))
        return solution, solution.answer(self.case.number), self.case.fingerprint

    def _solved(self, result: tuple[Solution, str, str]) -> None:
        self.solution, self.answer, self.fingerprint = result
        if self._when_solved:
            self._when_solved()

    def _moved(self) -> None:
        self.jobs.cancel(COACH)
        self._when_solved = None
        warning = self.puzzle.warning(self.ride.now.state)
        self.note = Note(sentence(warning), "warning") if warning else self._greeting()
        if self.ride.finished:
            self._finish()

    def _greeting(self) -> Note:
        judgement = self.case.judgement
        if not judgement or self.ride.now.depth:
            return Note(self.painter.aim)
        offer = " w replays it." if judgement.parsed.walk else ""
        return Note(f"{judgement.verdict.name}: {judgement.reason}.{offer}", ink_of(judgement))

    def _finish(self) -> None:
        route = self.ride.now.route()
        solved = f"Solved in {self.kind.amount(len(route))}"
        if not self.solution:
            self._when_solved = self._finish
            self.note = Note(f"{solved}.", "good")
            return
        shortest = self.solution.length or 0
        self.progress.record(self.fingerprint, Result(self.case.helped, route, len(route) == shortest))
        following = self.case.neighbour(1)
        offer = f" Press ] for {following.title}." if following else ""
        if len(route) == shortest:
            praise = (
                "with help"
                if self.progress.best[self.fingerprint].rank() != (False, shortest)
                else "★ perfect"
            )
            self.note = Note(f"{solved}, the shortest route: {praise}.{offer}", "good")
            return
        verdict = f"{solved}; the shortest is {shortest}."
        self.note = Note(verdict + offer, "good")

        def explain(slip: WastedMove | None) -> None:
            if slip:
                self.note = Note(f"{verdict} {self._blame(slip)} g goes back there.{offer}", "good")

        self._find_slip(explain)

    def _find_slip(self, done: Callable[[WastedMove | None], None]) -> None:
        now = self.ride.now
        self._work(
            COACH,
            "going over your ride",
            lambda on_progress: first_wasted_move(RouteFinder(self.puzzle), now, on_progress),
            done,
        )

    def _blame(self, slip: WastedMove) -> str:
        move = f"Move {slip.before.depth + 1} ({MOVE_WORDS[slip.move]})"
        if slip.cost is None:
            return f"{move} was the point of no return."
        return f"{move} was the first to lose time: it cost {self.kind.amount(slip.cost)}."

    def _no_route(self) -> Note:
        return Note(f"There is no route: {kind_of(self.puzzle).why_no_route}.", "warning")

    def _work(
        self, slot: str, activity: str, work: Callable[[OnProgress], T], done: Callable[[T], None]
    ) -> None:
        self.jobs.start(slot, activity, work, done, quick=self.puzzle.area <= QUICK_AREA)
