"""Covers, help and stars: whose answer shows, whether a ride was helped, and what it earns.

A ride earns a star if it is a shortest route and its puzzle has had no help. Help is a hint, a replay of
the shortest route or of a program's, the search view, moves given with `--moves`, or seeing an answer that
spells out the route, as a maze's does. Covers are there so that such an answer is not seen by accident.

Quitting forgives help, except on an unfinished ride, which is stored with it (see `rides.py`). Help takes
no star away, since the store ranks a ride without help above any with it.
"""

from solvers.kinds import kind_of
from tui.session.jobs import QUICK_AREA
from tui.session.library.documents import Case, Document
from tui.session.saved.store import Result, Store


def earns_star(result: Result) -> bool:
    return result.perfect and not result.helped


class Referee:
    """The one owner of covers, help and stars, for all the puzzles of a session."""

    def __init__(self, store: Store, covers_everything: bool = False) -> None:
        self._store = store
        self._covers_everything = covers_everything
        """Set by `--covered`."""
        self._covered_documents: set[Document] = set()
        self._covers: dict[Case, bool] = {}
        """Cases that are covered or uncovered by themselves, whatever the rest of their document is."""
        self._helped: set[Case] = set()

    # Covers

    def is_covered(self, case: Case) -> bool:
        return self._covers.get(case, self.hides_results(case.document))

    def hides_results(self, document: Document) -> bool:
        """Whether a document is covered as a whole, so that no list or order may give a result away."""
        return self.starts_covered(document) or document in self._covered_documents

    def set_cover(self, case: Case, covered: bool) -> None:
        self._covers[case] = covered

    def toggle_cover(self, case: Case) -> None:
        """Switches just this case if it began covered, and otherwise every case of its document."""
        document, covered = case.document, not self.is_covered(case)
        if self.starts_covered(document) or self._covers.get(case):
            self.set_cover(case, covered)
        else:
            self._covers = {each: it for each, it in self._covers.items() if each.document is not document}
            (self._covered_documents.add if covered else self._covered_documents.discard)(document)
        self.look_at(case)

    def cover_if_begun(self, case: Case) -> None:
        """Covers a maze whose stored ride can still earn a star, or opening its file would be help.

        It leaves a maze alone that is opened to debug a program, or is too large to look up at once.
        """
        if case in self._covers or self.is_covered(case) or case.judgement or case.document.trace is not None:
            return
        if _answer_is_route(case) and case.puzzle.area <= QUICK_AREA:
            ride = self._store.unfinished(case.fingerprint)
            if ride and not ride.helped and not self.is_helped(case):
                self.set_cover(case, True)

    def starts_covered(self, document: Document) -> bool:
        is_maze_to_play = document.is_challenge and document.puzzles and _answer_is_route(document.case(0))
        return self._covers_everything or bool(is_maze_to_play)

    # Help

    def is_helped(self, case: Case) -> bool:
        """Help counts against the puzzle itself, in whatever file it turns up."""
        fingerprints = (each.fingerprint for each in self._helped if each.has_fingerprint)
        return case in self._helped or case.fingerprint in fingerprints

    def count_help(self, case: Case) -> None:
        self._helped.add(case)

    def reveal_answer(self, case: Case) -> None:
        """The player has been given the answer. A board's is only a time, and that is no help."""
        if _answer_is_route(case):
            self.count_help(case)

    def look_at(self, case: Case) -> None:
        """The player has turned to a case, and not merely passed over it in the browser."""
        if not self.is_covered(case):
            self.reveal_answer(case)

    # Stars

    def record(self, case: Case, moves: str, shortest: int | None) -> None:
        """Keeps a finished ride at once. `shortest` is None while the solver is still running."""
        self._store.record(case.fingerprint, Result(self.is_helped(case), moves, len(moves) == shortest))

    def mark_if_perfect(self, case: Case, shortest: int | None) -> None:
        """Once the solver has ended, marks a case's best ride as perfect if it is as short."""
        best = self._store.best.get(case.fingerprint)
        if best and not best.perfect and len(best.moves) == shortest:
            self._store.record(case.fingerprint, best._replace(perfect=True))

    def has_star(self, case: Case) -> bool:
        best = self._store.best.get(case.fingerprint)
        return bool(best and earns_star(best))


def _answer_is_route(case: Case) -> bool:
    return kind_of(case.puzzle).answer_is_route
