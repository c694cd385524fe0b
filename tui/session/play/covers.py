"""Whose answer is hidden. A cover only guards against spoilers, and has no part in the rule for stars."""

from solvers.kinds import kind_of
from tui.session.library.documents import Case, Document


class Covers:
    def __init__(self, covers_everything: bool) -> None:
        self._covers_everything = covers_everything

    def is_covered(self, case: Case) -> bool:
        return case.document.own_covers.get(case, self.hides_results(case.document))

    def hides_results(self, document: Document) -> bool:
        """Whether a document is covered as a whole, so that no list or order may give a result away."""
        return self._starts_covered(document) or document.is_covered

    def toggle(self, case: Case) -> None:
        """Switches just this case if its document began covered, and otherwise all of the document."""
        document, covered = case.document, not self.is_covered(case)
        if self._starts_covered(document):
            case.set_cover(covered)
        else:
            document.is_covered, document.own_covers = covered, {}

    def _starts_covered(self, document: Document) -> bool:
        is_maze = bool(document.puzzles) and kind_of(document.puzzles[0]).answer_is_route
        return self._covers_everything or (document.is_challenge and is_maze)
