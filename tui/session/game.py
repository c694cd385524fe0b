"""The open puzzle as it is played: what each action does, and what the status line says about it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from solvers.analysis.coach import WastedMove, first_wasted_move
from solvers.core.geometry import MOVE_WORDS, Cell, Move
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyVisit
from solvers.kinds import kind_of
from solvers.solution import RouteFinder, Solution
from tui.drawing.canvas import ARROWS
from tui.drawing.kinds import painter_for
from tui.session.documents import Case, ink_of
from tui.session.jobs import QUICK_AREA, Jobs
from tui.session.playback import Playback
from tui.session.ride import RefusedError, Ride
from tui.session.store import Result, Store

T = TypeVar("T")

SOLVER, COACH = "solver", "coach"


class Note(NamedTuple):
    """What the status line says."""

    text: str
    ink: str = ""


class Replay(NamedTuple):
    path: list[AnyVisit]
    playback: Playback
    title: str
    ending: Note
    in_reach: Callable[[Cell], bool] | None = None


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


class Game:
    """One case while it is open: its answer, its ride and its replay."""

    def __init__(
        self, case: Case, jobs: Jobs, store: Store, helped: set[str], changed: Callable[[], None]
    ) -> None:
        """`helped` has the fingerprints of the puzzles on which help was taken. All games share it."""
        self.case = case
        self.puzzle = case.puzzle
        self.ride = case.ride
        self.kind = kind_of(case.puzzle)
        self.painter = painter_for(case.puzzle)
        self.finder = RouteFinder(case.puzzle)
        self.jobs = jobs
        self.store = store
        self.solution: Solution | None = None
        self.answer = self.fingerprint = ""
        self.replay: Replay | None = None
        self._helped = helped
        self._took_help = False
        self._changed = changed
        self._when_solved: Callable[[], None] | None = None

        self.is_secret = case.document.is_challenge and self.kind.answer_is_route
        self.cover(self.is_secret or case.document.covered)
        self._work(SOLVER, "solving", self._solve, self._solved)
        self._moved()

    @property
    def shown(self) -> AnyVisit:
        """Where the rider is drawn."""
        return self.replay.path[self.replay.playback.position] if self.replay else self.ride.now

    @property
    def helped(self) -> bool:
        return self._took_help or self.fingerprint in self._helped

    def leave(self) -> None:
        self.jobs.cancel(SOLVER, COACH)

    def say(self, text: str, ink: str = "") -> None:
        self.note = Note(text, ink)
        self._changed()

    def take_help(self) -> None:
        """It counts against the puzzle itself, in whatever file it turns up again."""
        if not self._took_help:
            self._took_help = True
            self._work(f"help {id(self)}", "", lambda on_progress: self.case.fingerprint, self._helped.add)

    def cover(self, covered: bool) -> None:
        self.covered = covered
        if not self.is_secret:
            self.case.document.covered = covered
        if not covered:
            self.give_answer_away()
        self._changed()

    def give_answer_away(self) -> None:
        if self.kind.answer_is_route:
            self.take_help()

    def drive(self, action: Callable[[Ride], None]) -> None:
        """Do something to the ride. If it is refused, say why."""
        try:
            action(self.ride)
        except RefusedError as refusal:
            if not self.ride.finished:  # an arrow held down must not wipe out the result
                self.say(sentence(str(refusal)), "warning")
        else:
            self._moved()

    def hint(self) -> None:
        if self.ride.finished:
            return
        state = self.ride.now.state

        def show(move: Move | None) -> None:
            self.take_help()
            if move:
                way = state.heading.after(move)
                self.say(f"Hint: {MOVE_WORDS[move]} ({move.lower()}), {way.word} {ARROWS[way]}", "good")
            elif self.solution and self.solution.route is None:
                self.say(self._no_route(), "warning")
            else:
                self.say("Hint: no route leads on from here. g shows where it was lost.", "warning")

        self._work(COACH, "finding a hint", partial(self.finder.next_move, state), show)

    def go_back_to_mistake(self) -> None:
        def go_back(wasted: WastedMove | None) -> None:
            if wasted:
                self.drive(lambda ride: ride.jump(wasted.before))
                self.say(f"{self._blame(wasted)} You are just before it; u takes the jump back.", "warning")
            elif self.solution and self.solution.route is None:
                self.say(self._no_route(), "warning")
            else:
                self.say("No move has lost any time.", "good")

        self._find_wasted_move(go_back)

    def replay_shortest(self) -> None:
        if not self.solution:
            self._when_solved = self.replay_shortest
            self.say("The replay starts as soon as the search ends.")
            return
        route = self.solution.route

        def prepare(on_progress: OnProgress) -> Replay:
            if route is not None:
                ending = Note(f"The shortest route takes {self.kind.amount(len(route))}.", "good")
                return self._replay_of(route, "The shortest route", ending)
            ending = Note(f"{self._no_route()} • marks what can be reached.", "warning")
            return self._replay_of("", "No route", ending)._replace(
                in_reach=self.kind.reach(self.puzzle, on_progress)
            )

        self._work(COACH, "preparing the replay", prepare, self._start_replay)

    def replay_compared(self) -> None:
        self.jobs.cancel(COACH)
        judgement = self.case.judgement
        if judgement and (walk := judgement.parsed.walk):
            ending = Note(sentence(judgement.reason), ink_of(judgement))
            self._start_replay(self._replay_of(walk.moves, "Your program's route", ending))

    def take_over(self) -> None:
        self.ride.jump(self.shown)
        self.leave_replay()

    def leave_replay(self) -> None:
        self.replay = None
        self._moved()

    def _replay_of(self, route: str, title: str, ending: Note) -> Replay:
        return Replay(self.puzzle.follow(route).path(), Playback(len(route), self._changed), title, ending)

    def _start_replay(self, replay: Replay) -> None:
        self.take_help()
        self.replay = replay
        self._changed()

    def _solve(self, on_progress: OnProgress) -> tuple[Solution, str, str]:
        solution = Solution(self.puzzle, self.finder.route(self.puzzle.start, on_progress))
        return solution, solution.answer(self.case.number), self.case.fingerprint

    def _solved(self, result: tuple[Solution, str, str]) -> None:
        self.solution, self.answer, self.fingerprint = result
        if self._when_solved:
            self._when_solved()

    def _moved(self) -> None:
        self.jobs.cancel(COACH)
        self._when_solved = None
        judgement = self.case.judgement
        if self.ride.finished:
            self._finish()
        elif warning := self.puzzle.warning(self.ride.now.state):
            self.say(sentence(warning), "warning")
        elif judgement and not self.ride.now.depth:
            offer = " w replays it." if judgement.parsed.walk else ""
            self.say(f"{judgement.verdict.name}: {judgement.reason}.{offer}", ink_of(judgement))
        else:
            self.say(self.painter.aim)

    def _finish(self) -> None:
        route = self.ride.now.route()
        solved = f"Solved in {self.kind.amount(len(route))}"
        if not self.solution:
            self._when_solved = self._finish
            self.say(f"{solved}.", "good")
            return
        shortest = self.solution.length or 0
        self.store.record(self.fingerprint, Result(self.helped, route, len(route) == shortest))
        following = self.case.neighbour(1)
        offer = f" Press ] for {following.title}." if following else ""
        if len(route) == shortest:
            has_star = self.store.best[self.fingerprint].rank() == (False, shortest)
            self.say(
                f"{solved}, the shortest route: {'★ perfect' if has_star else 'with help'}.{offer}", "good"
            )
            return
        verdict = f"{solved}; the shortest is {shortest}."
        self.say(verdict + offer, "good")

        def explain(wasted: WastedMove | None) -> None:
            if wasted:
                self.say(f"{verdict} {self._blame(wasted)} g goes back there.{offer}", "good")

        self._find_wasted_move(explain)

    def _find_wasted_move(self, done: Callable[[WastedMove | None], None]) -> None:
        self._work(
            COACH, "going over your ride", partial(first_wasted_move, self.finder, self.ride.now), done
        )

    def _blame(self, wasted: WastedMove) -> str:
        move = f"Move {wasted.before.depth + 1} ({MOVE_WORDS[wasted.move]})"
        if wasted.cost is None:
            return f"{move} was the point of no return."
        return f"{move} was the first to lose time: it cost {self.kind.amount(wasted.cost)}."

    def _no_route(self) -> str:
        return f"There is no route: {self.kind.why_no_route}."

    def _work(
        self, slot: str, activity: str, work: Callable[[OnProgress], T], done: Callable[[T], None]
    ) -> None:
        self.jobs.start(slot, activity, work, done, quick=self.puzzle.area <= QUICK_AREA)
