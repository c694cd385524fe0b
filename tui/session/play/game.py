"""The open puzzle as it is played: what each action does, and what the status line says about it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from solvers.analysis.coach import WastedMove, first_wasted_move
from solvers.core.geometry import Move
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyVisit
from solvers.kinds import kind_of
from solvers.solution import RouteFinder, Solution
from tui.drawing.kinds import painter_for
from tui.session.jobs import QUICK_AREA, Jobs
from tui.session.library.documents import Case, ink_of
from tui.session.play import notes
from tui.session.play.notes import Note, sentence
from tui.session.play.playback import Playback
from tui.session.play.replay import Replay
from tui.session.ride import RefusedError, Ride
from tui.session.saved.store import Result, Store, Unfinished

T = TypeVar("T")

SOLVER, COACH, RESUMER = "solver", "coach", "resumer"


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
        self.hinted: Move | None = None
        self._helped = helped
        self._took_help = False
        self._changed = changed
        self._when_solved: Callable[[], None] | None = None
        self._kept: tuple[AnyVisit, bool] | None = None

        if not case.was_opened:
            case.is_being_played = self._is_being_played()
        if not case.covered:
            self.give_answer_away()
        self._work(RESUMER, "", self._find_unfinished, self._resume)
        self._work(SOLVER, "solving", self._solve, self._solved)
        self._moved()
        self._say_if_resumed()
        case.was_opened = True

    @property
    def shown(self) -> AnyVisit:
        """Where the rider is drawn."""
        return self.replay.visit if self.replay else self.ride.now

    @property
    def helped(self) -> bool:
        return self._took_help or self.fingerprint in self._helped

    def leave(self) -> None:
        self.jobs.cancel(SOLVER, COACH, RESUMER)
        self.keep_ride()

    def keep_ride(self, even_if_untouched: bool = False) -> None:
        """Puts an unfinished ride in the store, and takes a finished or empty one out.

        In a maze whose route has not been seen, an empty ride is kept, to show that it is being played.
        """
        ride = self.ride
        if (even_if_untouched or not ride.is_untouched) and (ride.now, self.helped) != self._kept:
            self._kept = ride.now, self.helped
            is_begun = ride.now.depth or (self.kind.answer_is_route and not self.helped)
            unfinished = Unfinished(self.helped, ride.now.route()) if is_begun and not ride.finished else None
            self.store.keep_unfinished(self.case.fingerprint, unfinished)

    def say(self, text: str, ink: str = "") -> None:
        self.note = Note(text, ink)
        self._changed()

    def take_help(self) -> None:
        """It counts against the puzzle itself, in whatever file it turns up again."""
        if not self._took_help:
            self._took_help = True
            self._work(f"help {id(self)}", "", lambda on_progress: self.case.fingerprint, self._helped.add)

    def toggle_cover(self) -> None:
        case = self.case
        if case.document.is_secret or case.is_being_played:
            case.is_revealed = case.covered
        else:
            case.document.cover_all(not case.covered)
        if not case.covered:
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
                self.hinted = move
                self.say(notes.hint(self.puzzle, state, move, self.store.settings.handlebar), "good")
            elif self.solution and self.solution.route is None:
                self.say(notes.no_route(self.puzzle), "warning")
            else:
                self.say("Hint: no route leads on from here. g shows where it was lost.", "warning")

        start = self._work if self.puzzle.area <= QUICK_AREA else self.jobs.try_at_once
        start(COACH, "finding a hint", partial(self.finder.next_move, state), show)

    def go_back_to_mistake(self) -> None:
        def go_back(wasted: WastedMove | None) -> None:
            if wasted:
                self.drive(lambda ride: ride.jump(wasted.before))
                self.say(
                    f"{notes.blame(self.puzzle, wasted)} You are just before it; u takes the jump back.",
                    "warning",
                )
            elif self.solution and self.solution.route is None:
                self.say(notes.no_route(self.puzzle), "warning")
            else:
                self.say("No move has lost any time.", "good")

        self._find_wasted_move(go_back)

    def replay_shortest(self, paused_at: int | None = None) -> None:
        if not self.solution:
            self._when_solved = self.replay_shortest
            self.say("The replay starts as soon as the search ends.")
            return
        route = self.solution.route

        def prepare(on_progress: OnProgress) -> Replay:
            if route is not None:
                ending = Note(f"The shortest route takes {self.kind.amount(len(route))}.", "good")
                return self._replay_of(self.puzzle.follow(route), "This is the shortest route.", ending)
            ending = Note(f"{notes.no_route(self.puzzle)} • marks what can be reached.", "warning")
            replay = self._replay_of(self.puzzle.follow(""), "", ending)
            replay.in_reach = self.kind.reach(self.puzzle, on_progress)
            return replay

        def start(replay: Replay) -> None:
            self.take_help()
            self.case.is_revealed = True
            self._start_replay(replay, paused_at)

        self._work(COACH, "preparing the replay", prepare, start)

    def replay_compared(self, paused_at: int | None = None) -> None:
        judgement = self.case.judgement
        if judgement and (walk := judgement.parsed.walk):
            self.take_help()
            ending = Note(sentence(judgement.reason), ink_of(judgement))
            replay = self._replay_of(self.puzzle.follow(walk.moves), "This is your program's route.", ending)
            self._start_replay(replay, paused_at)
        else:
            self.say("Your program printed no route to replay for this case.")

    def replay_own(self) -> None:
        now = self.ride.now
        if not now.depth:
            self.say("You have made no moves to replay. s replays the shortest route.")
            return
        ending = Note(
            f"Your ride {'took' if self.ride.finished else 'has taken'} {self.kind.amount(now.depth)}."
        )
        self._start_replay(self._replay_of(now, "This is your own ride.", ending))

    def show_step(self, route: str, step: int) -> None:
        """Go to a step of a route that the answer lists."""
        if self.replay and self.replay.route == route:
            self.replay.playback.seek(step)
        elif self.solution and self.solution.route == route:
            self.replay_shortest(step)
        else:
            self.replay_compared(step)

    def take_over(self) -> None:
        self.ride.jump(self.shown)
        self.leave_replay()

    def leave_replay(self) -> None:
        self.replay = None
        self._moved()

    def _replay_of(self, last: AnyVisit, opening: str, ending: Note) -> Replay:
        return Replay(last.route(), last.path(), Playback(last.depth, self._changed), opening, ending)

    def _start_replay(self, replay: Replay, paused_at: int | None = None) -> None:
        self.jobs.cancel(COACH)
        self.replay = replay
        if paused_at is not None:
            replay.playback.seek(paused_at)
        self._changed()

    def _is_being_played(self) -> bool:
        """Whether showing its route would spoil a ride, as with a saved copy of a generated maze."""
        case = self.case
        if case.document.hides_results or not self.kind.answer_is_route or self.puzzle.area > QUICK_AREA:
            return False
        if case.judgement or case.document.trace is not None or case.fingerprint in self._helped:
            return False
        ride = self.store.unfinished(case.fingerprint)
        return bool(ride and not ride.helped)

    def _find_unfinished(self, on_progress: OnProgress) -> tuple[AnyVisit, bool] | None:
        if (stored := self.store.unfinished(self.case.fingerprint)) and stored.moves:
            with suppress(ValueError):  # the store has been tampered with
                return self.puzzle.follow(stored.moves), stored.helped
        return None

    def _resume(self, stored: tuple[AnyVisit, bool] | None) -> None:
        self.fingerprint = self.case.fingerprint
        if stored and self.ride.is_untouched and not self.case.has_a_twin_under_way():
            self._kept = visit, helped = stored
            self.ride.resume(visit)
            if helped:
                self.take_help()
            self._moved()
            self.case.was_opened = True
            self._say_if_resumed()

    def _say_if_resumed(self) -> None:
        depth = self.ride.now.depth
        if self.case.was_opened and depth and not self.ride.finished:
            self.say(f"Resumed your unfinished ride, at {self.kind.amount(depth)}. Home starts again.")

    def _solve(self, on_progress: OnProgress) -> tuple[Solution, str, str]:
        solution = Solution(self.puzzle, self.finder.route(self.puzzle.start, on_progress))
        return solution, solution.answer(self.case.number), self.case.fingerprint

    def _solved(self, result: tuple[Solution, str, str]) -> None:
        self.solution, self.answer, self.fingerprint = result
        if self._when_solved:
            self._when_solved()

    def _moved(self) -> None:
        self.jobs.cancel(COACH)
        self._when_solved = self.hinted = None
        judgement = self.case.judgement
        if self.ride.finished:
            self._finish()
        elif warning := self.puzzle.warning(self.ride.now.state):
            self.say(sentence(warning), "warning")
        elif remark := self.painter.remark(self.ride.now):
            self.say(remark, "warning")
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
        if len(route) == shortest:
            self.case.is_revealed = True
            if self.store.best[self.fingerprint].rank() == (False, shortest):
                self.say(f"{solved}, the shortest route: ★ perfect.", "good")
            else:
                opens_uncovered = self.kind.answer_is_route and not self.case.document.is_secret
                why = " Its route was showing; --covered keeps it hidden." if opens_uncovered else ""
                self.say(f"{solved}, the shortest route: with help.{why}", "good")
            return
        verdict = f"{solved}; the shortest is {shortest}."
        self.say(verdict, "good")

        def explain(wasted: WastedMove | None) -> None:
            if wasted:
                self.say(f"{verdict} {notes.blame(self.puzzle, wasted)} g goes back there.", "good")

        self._find_wasted_move(explain)

    def _find_wasted_move(self, done: Callable[[WastedMove | None], None]) -> None:
        self._work(
            COACH, "going over your ride", partial(first_wasted_move, self.finder, self.ride.now), done
        )

    def _work(
        self, slot: str, activity: str, work: Callable[[OnProgress], T], done: Callable[[T], None]
    ) -> None:
        self.jobs.start(slot, activity, work, done, quick=self.puzzle.area <= QUICK_AREA)
