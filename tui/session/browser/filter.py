"""Which of a document's cases the browser lists, and in what order."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tui.session.library.documents import Document

NO_ROUTE = "no route"
COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}

_LENGTH = re.compile(r"([<>]=?|=) ?([0-9]{0,12})(?: ?[a-z]*)")
_NUMBER = re.compile(r"(?:case)? ?#?([0-9]{1,12})")


@dataclass(frozen=True)
class CaseFilter:
    typed: str = ""
    longest_first: bool = False

    @property
    def query(self) -> str:
        return " ".join(self.typed.casefold().split())

    @property
    def needs_results(self) -> bool:
        return self.longest_first or self._asks_for_no_route or bool(_LENGTH.fullmatch(self.query))

    @property
    def _asks_for_no_route(self) -> bool:
        return len(self.query) > len("no ") and NO_ROUTE.startswith(self.query)

    def apply(self, document: Document) -> Sequence[int]:
        """The indices of the cases to list."""
        lengths = {} if document.hides_results else document.survey.lengths.copy()
        cases: Sequence[int] = range(len(document.puzzles))
        if self.query:
            cases = list(filter(self._test(document, lengths), cases))
        if self.longest_first:
            cases = sorted(cases, key=lambda index: -(lengths.get(index) or 0))
        return cases

    def _test(self, document: Document, lengths: dict[int, int | None]) -> Callable[[int], bool]:
        query = self.query
        if comparison := _LENGTH.fullmatch(query):
            if not comparison[2]:  # the number is still to be typed
                return lambda index: True
            holds, limit = COMPARISONS[comparison[1]], int(comparison[2])
            return lambda index: (length := lengths.get(index)) is not None and holds(length, limit)
        judgements = document.contents.judgements
        if judgements and query.upper() in type(judgements[0].verdict).__members__:
            return lambda index: index < len(judgements) and judgements[index].verdict.name == query.upper()
        if any(entry.grade == query for entry in document.entries):
            return lambda index: document.entries[index].grade == query
        names, number = document.names(), _NUMBER.fullmatch(query)
        wanted, no_route = int(number[1]) - 1 if number else None, self._asks_for_no_route
        return lambda index: (
            index == wanted
            or query in (names[index] or "case").casefold()
            or (no_route and lengths.get(index, 0) is None)
        )
