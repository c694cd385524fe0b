"""Keeps one live ride for each puzzle, whatever file it is in, and puts rides in the store."""

from contextlib import suppress

from solvers.core.geometry import MOVES
from tui.session.library.documents import Case
from tui.session.play.history import RefusedError
from tui.session.play.ride import Ride
from tui.session.play.stars import Aid
from tui.session.saved.store import Result, Store, Unfinished


class RideKeeper:
    def __init__(self, store: Store) -> None:
        self.given: Ride | None = None
        """The ride that began with `--moves`. It never replaces a stored one."""
        self._store = store
        self._live: dict[str, Ride] = {}
        self._unkept: Ride | None = None

    def give(self, case: Case, ride: Ride) -> None:
        ride.use(Aid.GIVEN_MOVES)
        self.given = self._live[case.fingerprint] = ride
        self._unkept = ride if case.fingerprint in self._store.unfinished else None

    def find(self, case: Case) -> Ride:
        """The live ride, or else the stored one, or a new one. Any thread may call this."""
        if ride := self._live.get(case.fingerprint):
            return ride
        helped, moves = self._store.unfinished.get(case.fingerprint, (False, ""))
        ride = Ride(case.puzzle, helped)
        with suppress(RefusedError):  # the store has been tampered with
            for move in filter(MOVES.__contains__, moves):
                ride.move(move)
        return ride

    def keep(self, case: Case, ride: Ride) -> None:
        """Puts an unfinished ride in the store, and takes a finished or empty one out."""
        if not ride.is_untouched and ride is not self._unkept:
            self._live[case.fingerprint] = ride
            kept = Unfinished(ride.helped, "" if ride.finished else ride.now.route())
            if kept != self._store.unfinished.get(case.fingerprint):
                self._store.keep_unfinished(case.fingerprint, kept)

    def best(self, case: Case) -> Result | None:
        return self._store.best.get(case.fingerprint) if self._store.best and case.has_fingerprint else None

    def record(self, case: Case, ride: Ride, shortest: int | None) -> None:
        """Offers a finished ride as the best. `shortest` is None while the solver is still running."""
        if not (ride.helped and ride is self.given and self.best(case)):
            result = Result(ride.helped, ride.now.route(), ride.now.depth == shortest)
            self._store.record(case.fingerprint, result)

    def mark_if_perfect(self, case: Case, shortest: int | None) -> None:
        if (best := self.best(case)) and not best.perfect and len(best.moves) == shortest:
            self._store.record(case.fingerprint, best._replace(perfect=True))
