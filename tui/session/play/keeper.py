"""Keeps one live ride for each puzzle, whatever file it is in, and puts rides in the store."""

from contextlib import suppress

from solvers.core.geometry import MOVES
from tui.session.library.documents import Case
from tui.session.play.history import RefusedError
from tui.session.play.ride import Ride
from tui.session.play.stars import Aid
from tui.session.saved.store import NO_RIDE, Result, Store, Unfinished


class RideKeeper:
    def __init__(self, store: Store) -> None:
        self.given: Ride | None = None
        """The ride that began with `--moves`. It never replaces a stored one."""
        self._store = store
        self._live: dict[str, Ride] = {}
        """The rides of this run, with their undo history, by each puzzle's fingerprint."""
        self._not_to_store: Ride | None = None
        """The given ride, if storing it would overwrite the player's unfinished ride of the same puzzle."""
        self._written: dict[str, Unfinished] = {}
        """The unfinished rides that this explorer has stored, with the latest last."""

    def give(self, case: Case, ride: Ride) -> None:
        """Takes the ride of `--moves` as the case's live ride."""
        ride.use(Aid.GIVEN_MOVES)
        self.given = ride
        self._live[case.fingerprint] = ride
        if case.fingerprint in self._store.unfinished:
            self._not_to_store = ride

    def is_given(self, ride: Ride) -> bool:
        """Whether a ride goes on from `--moves`. A restart clears its help, and makes it the player's own."""
        return ride is self.given and ride.helped

    def find(self, case: Case) -> Ride:
        """The live ride, or else the stored one, or a new one. Any thread may call this."""
        if ride := self._live.get(case.fingerprint):
            return ride
        stored = self._store.unfinished.get(case.fingerprint, NO_RIDE)
        ride = Ride(case.puzzle, stored.helped)
        with suppress(RefusedError):  # A stored ride that breaks the rules is resumed up to that move.
            for move in stored.moves:
                if move in MOVES:
                    ride.move(move)
        return ride

    def keep(self, case: Case, ride: Ride) -> None:
        """Puts an unfinished ride in the store, and takes a finished or empty one out."""
        if ride.is_untouched or ride is self._not_to_store:
            return
        fingerprint = case.fingerprint
        self._live[fingerprint] = ride
        moves = "" if ride.finished else ride.now.route()  # The store forgets a ride that has no moves.
        kept = Unfinished(ride.helped, moves)
        if kept != self._store.unfinished.get(fingerprint):
            self._store.keep_unfinished({fingerprint: kept})
            # A dict leaves a known key in its old place. So the key is removed, to make this ride the last.
            self._written.pop(fingerprint, None)
            if kept.moves:
                self._written[fingerprint] = kept

    def keep_all_again(self) -> None:
        """Stores this explorer's rides once more, since another explorer may have written over them."""
        self._store.keep_unfinished(self._written)

    def best(self, case: Case) -> Result | None:
        # Making a fingerprint takes time. So none is made for a large puzzle, or while no ride is stored.
        if not self._store.best or not case.has_fingerprint:
            return None
        return self._store.best.get(case.fingerprint)

    def record(self, case: Case, ride: Ride, shortest: int | None) -> None:
        """Offers a finished ride as the best. `shortest` is None while the solver is still running."""
        if self.is_given(ride) and self.best(case):
            return  # Given moves never replace a ride that is in the store.
        result = Result(ride.helped, ride.now.route(), perfect=ride.now.depth == shortest)
        self._store.record(case.fingerprint, result)

    def mark_if_perfect(self, case: Case, shortest: int | None) -> None:
        """Marks a best ride that was finished before the solver had found the shortest length."""
        best = self.best(case)
        if best and not best.perfect and len(best.moves) == shortest:
            self._store.record(case.fingerprint, best._replace(perfect=True))
