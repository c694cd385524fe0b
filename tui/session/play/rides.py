"""The ride of every case that has been opened, and keeping the unfinished ones for the next run."""

from contextlib import suppress

from solvers.core.puzzle import AnyVisit
from solvers.kinds import kind_of
from tui.session.library.documents import Case
from tui.session.play.referee import Referee
from tui.session.play.ride import Ride
from tui.session.saved.store import Store, Unfinished


class Rides:
    def __init__(self, store: Store, referee: Referee) -> None:
        self.handed: Case | None = None
        """The case whose ride began with moves from the command line."""
        self._store = store
        self._referee = referee
        self._rides: dict[Case, Ride] = {}
        self._kept: dict[Case, tuple[AnyVisit, bool]] = {}
        """Where each ride stood when it was last stored, and whether it was helped."""

    def of(self, case: Case) -> Ride:
        return self._rides.setdefault(case, Ride(case.puzzle))

    def hand_over(self, case: Case, ride: Ride) -> None:
        self.handed, self._rides[case] = case, ride
        self._referee.count_help(case)

    def find_stored(self, case: Case) -> tuple[AnyVisit, bool] | None:
        """Where the stored ride stands, and whether it was helped. Any thread may call this."""
        if (stored := self._store.unfinished(case.fingerprint)) and stored.moves:
            with suppress(ValueError):  # the store has been tampered with
                return case.puzzle.follow(stored.moves), stored.helped
        return None

    def resume(self, case: Case, visit: AnyVisit, helped: bool) -> bool:
        """Takes up the stored ride, unless this case, or a copy of it in its document, has been ridden."""
        begun = (each for each, ride in self._rides.items() if ride.now.depth)
        is_copy = any(each.document is case.document and each.puzzle == case.puzzle for each in begun)
        if is_copy or not self.of(case).is_untouched:
            return False
        self.of(case).resume(visit)
        self._kept[case] = visit, helped
        if helped:
            self._referee.count_help(case)
        return True

    def record(self, case: Case, shortest: int | None) -> None:
        """Offers a finished ride as the case's best. Moves that were handed over replace no other ride."""
        if case is not self.handed or case.fingerprint not in self._store.best:
            self._referee.record(case, self.of(case).now.route(), shortest)

    def keep(self, case: Case, even_if_untouched: bool = False) -> None:
        """Puts an unfinished ride in the store, and takes a finished or empty one out.

        In a maze whose route has not been seen, an empty ride is kept, to show that it is being played.
        """
        ride = self.of(case)
        if ride.is_untouched and not even_if_untouched:
            return
        if case is self.handed and case not in self._kept and self._store.unfinished(case.fingerprint):
            return  # the player's own ride stays
        helped = self._referee.is_helped(case)
        if (ride.now, helped) != self._kept.get(case):
            self._kept[case] = ride.now, helped
            is_begun = ride.now.depth or (kind_of(case.puzzle).answer_is_route and not helped)
            unfinished = Unfinished(helped, ride.now.route()) if is_begun and not ride.finished else None
            self._store.keep_unfinished(case.fingerprint, unfinished)
