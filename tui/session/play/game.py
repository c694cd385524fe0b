"""The open puzzle as it is played: what each action does, and what the status line says about it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from solvers.analysis.coach import WastedMove, first_wasted_move
from solvers.core.geometry import Move
from solvers.core.progress import OnProgress
from solvers.core.puzzle import AnyPuzzle, AnyVisit
from solvers.kinds import kind_of
from solvers.solution import RouteFinder, Solution
from tui.drawing.kinds import painter_for
from tui.drawing.scene import Scene
from tui.session.jobs import QUICK_AREA, UNNAMED, Jobs
from tui.session.library.documents import Case
from tui.session.play import notes
from tui.session.play.history import RefusedError
from tui.session.play.keeper import RideKeeper
from tui.session.play.notes import Note, sentence
from tui.session.play.replay import Replay
from tui.session.play.ride import Ride
from tui.session.play.stars import Aid, earns_star

T = TypeVar("T")

# The slots for a game's jobs. A new job cancels the one that is running in its slot.
SOLVER = "solver"
"""It finds the puzzle's answer."""
COACH = "coach"
"""It does what the player asks for: a hint, the first wasted move, or the shortest route's replay."""
RESUMER = "resumer"
"""It finds the ride that the player left unfinished."""


class _Findings(NamedTuple):
    """What the solver's job finds out about a puzzle."""

    solution: Solution
    answer: str
    likely_typos: list[str]


class Game:
    """One case while it is open: its answer, its ride and its replay."""

    def __init__(self, case: Case, puzzle: AnyPuzzle, jobs: Jobs, keeper: RideKeeper) -> None:
        self.case = case
        self.puzzle = puzzle
        """The case's puzzle. In the editor, a maze also has its empty last rows and columns."""
        self.ride = Ride(case.puzzle)
        self.kind = kind_of(case.puzzle)
        self.painter = painter_for(puzzle)
        self.finder = RouteFinder(puzzle)
        self.jobs = jobs
        self.solution: Solution | None = None
        self.answer = ""
        self.likely_typos: list[str] = []
        self.replay: Replay | None = None
        self.hinted: Move | None = None
        self.note = Note("")
        """What the status line says about the last action."""
        self._keeper = keeper

        self._greet()
        # The ride is looked up by the fingerprint, so a job is needed if that is slow to make.
        jobs.start(RESUMER, UNNAMED, self._find_ride, self._resume, quick=case.has_fingerprint)
        self._work(SOLVER, "solving", self._solve, self._solved)

    @property
    def shown(self) -> AnyVisit:
        """Where the rider is drawn."""
        return self.replay.visit if self.replay else self.ride.now

    @property
    def covered(self) -> bool:
        return self.case.is_covered

    @property
    def has_star(self) -> bool:
        return earns_star(self._keeper.best(self.case))

    def scene(self) -> Scene:
        visit = self.shown
        if self.replay:
            return Scene(rider=visit.state, route=visit, in_reach=self.replay.in_reach, is_replay=True)
        return Scene(rider=visit.state, route=visit, hint=self.hinted, tried=self.ride.tried())

    def leave(self) -> None:
        self.jobs.cancel(SOLVER, COACH, RESUMER)
        self._keeper.keep(self.case, self.ride)

    def say(self, text: str, ink: str = "") -> None:
        self.note = Note(text, ink)

    def toggle_cover(self) -> None:
        self.case.toggle_cover()
        # The status line shows a verdict until the first move, and a cover hides that verdict's reason.
        if self.case.judgement and not self.ride.has_moves:
            self._update_status()

    def drive(self, action: Callable[[Ride], None]) -> None:
        """Does something to the ride, or says why that is refused."""
        try:
            action(self.ride)
        except RefusedError as refusal:
            if not self.ride.finished:  # An arrow that is held down must not wipe out the result.
                self.say(sentence(str(refusal)), "warning")
        else:
            self._update_status()

    def hint(self, handlebar: bool = False) -> None:
        """Shows the best next move. After that, it works out whether the best time can still be reached."""
        asked_at = self.ride.now

        def show(move: Move | None) -> None:
            self.ride.use(Aid.HINT)
            if move:
                self.hinted = move
                self.say(notes.hint(self.puzzle, asked_at.state, move, handlebar), "good")
                count_moves_left = partial(self.finder.moves_left, asked_at.state)
                self._work(COACH, UNNAMED, count_moves_left, warn_if_time_is_lost)
            elif self.solution and self.solution.route is None:
                self.say(notes.no_route(self.puzzle), "warning")
            else:
                self.say("Hint: no route leads on from here. g shows where it was lost.", "warning")

        def warn_if_time_is_lost(moves_left: int | None) -> None:
            assert moves_left is not None  # The hint has found a move, so there is a route.
            best_from_here = asked_at.depth + moves_left
            if self.solution and best_from_here != self.solution.length:
                self.say(f"{self.note.text} The best time is out of reach; g goes back.", "warning")

        find_move = partial(self.finder.next_move, asked_at.state)
        if self.puzzle.area <= QUICK_AREA:
            self.jobs.start(COACH, "finding a hint", find_move, show, quick=True)
        else:
            # Even on a large puzzle a hint is often a mere look-up, because a board's search is kept.
            self.jobs.start_if_slow(COACH, "finding a hint", find_move, show)

    def go_back_to_mistake(self) -> None:
        def go_back(wasted: WastedMove | None) -> None:
            if wasted:
                self.drive(lambda ride: ride.jump(wasted.before))
                blame = notes.blame(self.puzzle, wasted)
                self.say(f"{blame} You are just before it; u undoes this.", "warning")
            elif self.solution and self.solution.route is None:
                self.say(notes.no_route(self.puzzle), "warning")
            else:
                self.say("No move has lost any time.", "good")

        find = partial(first_wasted_move, self.finder, self.ride.now)
        self._work(COACH, "going over your ride", find, go_back)

    def shortest_scene(self, on_progress: OnProgress) -> Scene:
        """The shortest route or, if there is none, all that can be reached. Any thread may call this."""
        route = self.finder.route(self.puzzle.start, on_progress)
        if route is None:
            return Scene(in_reach=self.kind.reach(self.puzzle, on_progress))
        return Scene(route=self.puzzle.follow(route))

    def replay_shortest(self) -> None:
        def prepare(on_progress: OnProgress) -> Replay:
            scene = self.shortest_scene(on_progress)
            if scene.route:
                ending = Note(f"The shortest route takes {self.painter.time_taken(scene.route)}.", "good")
                return Replay(scene.route, opening="This is the shortest route.", ending=ending)
            ending = Note(f"{notes.no_route(self.puzzle)} • marks what can be reached.", "warning")
            at_the_start = self.puzzle.follow("")  # With no route, the replay has no moves.
            return Replay(at_the_start, opening="", ending=ending, in_reach=scene.in_reach)

        def start(replay: Replay) -> None:
            self.ride.use(Aid.WATCHING)
            self.case.set_cover(False)
            self.replay = replay

        self._work(COACH, "preparing the replay", prepare, start)

    def replay_compared(self) -> None:
        judgement = self.case.judgement
        if judgement and judgement.parsed.walk:
            end = self.puzzle.follow(judgement.parsed.walk.moves)
            self._replay(end, "This is your program's route.", notes.verdict(judgement, self.covered))
        else:
            self.say("Your program printed no route to replay for this case.")

    def replay_own(self) -> None:
        if self.ride.has_moves:
            took = "took" if self.ride.finished else "has taken"
            ending = f"Your ride {took} {self.kind.amount(self.ride.now.depth)}."
            self._replay(self.ride.now, "This is your own ride.", Note(ending))
        else:
            self.say("You have made no moves to replay. s replays the shortest route.")

    def take_over(self) -> None:
        """Drives on from where the replay stands. That is help, unless the ride was the player's own."""
        if self.replay:
            replays_own_ride = self.replay.path[-1] is self.ride.now
            if not replays_own_ride:
                self.ride.use(Aid.TAKE_OVER)
        self.ride.jump(self.shown)
        self.leave_replay()

    def leave_replay(self) -> None:
        self.replay = None
        self._update_status()

    def _replay(self, last: AnyVisit, opening: str, ending: Note) -> None:
        self.jobs.cancel(COACH)
        self.replay = Replay(last, opening, ending)

    def _find_ride(self, on_progress: OnProgress) -> Ride:
        return self._keeper.find(self.case)

    def _resume(self, found: Ride) -> None:
        """Goes on with the ride that was found, unless the player has begun a new one meanwhile."""
        has_begun_anew = not self.ride.is_untouched
        has_something_to_resume = not found.is_untouched
        if has_something_to_resume and not has_begun_anew:
            self.ride = found
            self._greet()

    def _greet(self) -> None:
        """Sets the game's first status. If the ride is already under way, it says where that came from."""
        self._update_status()
        if not self.ride.has_moves or self.ride.finished:
            return
        if self._keeper.is_given(self.ride):
            self.say("The moves that you were given count as help. p replays them.")
        else:
            time_so_far = self.kind.amount(self.ride.now.depth)
            self.say(f"Resumed your unfinished ride, at {time_so_far}. 0 starts again.")

    def _solve(self, on_progress: OnProgress) -> _Findings:
        route = self.finder.route(self.puzzle.start, on_progress)
        solution = Solution(self.puzzle, route)
        # Asking for the fingerprint caches it. On a large puzzle that is slow, so it is done in this job.
        _ = self.case.fingerprint
        answer = solution.answer(self.case.number)
        return _Findings(solution, answer, likely_typos=list(self.puzzle.likely_typos()))

    def _solved(self, findings: _Findings) -> None:
        self.solution = findings.solution
        self.answer = findings.answer
        self.likely_typos = findings.likely_typos
        self._keeper.mark_if_perfect(self.case, self.solution.length)
        self.case.document.survey.lengths[self.case.index] = self.solution.length
        if self.ride.finished:
            self._say_result()

    def _update_status(self) -> None:
        """Drops the hint, records a finished ride, and says what there is to say where the rider stands."""
        self.jobs.cancel(COACH)
        self.hinted = None
        judgement = self.case.judgement
        if self.ride.finished:
            shortest = self.solution.length if self.solution else None
            self._keeper.record(self.case, self.ride, shortest)
            self._say_result()
        elif warning := self.puzzle.warning(self.ride.now.state):
            self.say(sentence(warning), "warning")
        elif remark := self.painter.remark(self.ride.now):
            self.say(remark, "warning")
        elif judgement and not self.ride.has_moves:
            text, ink = notes.verdict(judgement, self.covered)
            self.say(f"{text} w replays it." if judgement.parsed.walk else text, ink)
        else:
            self.say("")

    def _say_result(self) -> None:
        if not self.solution:
            self.say("")
            return
        shortest = self.solution.length
        assert shortest is not None  # The ride has reached the goal, so there is a route.
        extra_moves = self.ride.now.depth - shortest
        if extra_moves:
            time_lost = self.kind.amount(extra_moves)
            self.say(f"{time_lost} over the shortest. g goes back to where you first lost time.")
        else:
            self.case.set_cover(False)
            remark = "★ perfect." if self.has_star else "with help. 0 starts a clean ride."
            self.say(f"The shortest route: {remark}", "good")

    def _work(
        self, slot: str, activity: str, work: Callable[[OnProgress], T], done: Callable[[T], None]
    ) -> None:
        """Does the work at once on a small puzzle, and otherwise in a job."""
        is_small = self.puzzle.area <= QUICK_AREA
        # The player may cancel what they have asked for, but not the solver: every puzzle needs its answer.
        was_asked_for = slot == COACH
        self.jobs.start(slot, activity, work, done, quick=is_small, cancellable=was_asked_for)
