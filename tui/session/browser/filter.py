"""Which of a document's cases the browser lists, and in what order."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tui.session.library.documents import Document

NO_ROUTE = "no route"
COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}

_LENGTH = re.compile(r"(?P<sign>[<>]=?|=) ?(?P<limit>[0-9]{0,12}) ?[a-z]*")
"""A query such as `>100` or `<= 20 sec`."""
_NUMBER = re.compile(r"(?:case)? ?#?(?P<number>[0-9]{1,12})")
"""A query such as `7` or `case #7`."""

Lengths = dict[int, int | None]
"""The shortest route's length by each measured case's index, or None if it has no route."""


@dataclass(frozen=True)
class CaseFilter:
    """What has been typed into the filter, and the chosen order."""

    typed: str = ""
    longest_first: bool = False

    @property
    def query(self) -> str:
        return " ".join(self.typed.casefold().split())

    @property
    def needs_results(self) -> bool:
        """Whether the list depends on the cases' answers, and so changes while they are worked out."""
        return self.longest_first or self._asks_for_no_route or bool(_LENGTH.fullmatch(self.query))

    @property
    def _asks_for_no_route(self) -> bool:
        """Whether the query is `no route`, or is on its way there: `no r`, `no ro` and so on."""
        return self.query.startswith("no r") and NO_ROUTE.startswith(self.query)

    def apply(self, document: Document) -> Sequence[int]:
        """The indices of the cases to list."""
        # The lengths are copied, because a job may be adding to them.
        lengths = {} if document.hides_results else document.survey.lengths.copy()
        cases: Sequence[int] = range(len(document.puzzles))
        if self.query:
            cases = self._matches(document, lengths)
        if self.longest_first:
            cases = _longest_first(cases, lengths)
        return cases

    def _matches(self, document: Document, lengths: Lengths) -> Sequence[int]:
        """The query is taken as a length, a verdict or a grade if it can be, and otherwise as a name."""
        query = self.query
        if comparison := _LENGTH.fullmatch(query):
            if not comparison["limit"]:  # The number is still to be typed.
                return range(len(document.puzzles))
            return _with_length(lengths, comparison["sign"], int(comparison["limit"]))
        judgements = document.contents.judgements
        if judgements and _is_a_verdict(query.upper()):
            return [index for index, each in enumerate(judgements) if each.verdict.name == query.upper()]
        if graded := [index for index, entry in enumerate(document.entries) if entry.grade == query]:
            return graded
        return self._named(document, lengths)

    def _named(self, document: Document, lengths: Lengths) -> list[int]:
        """The cases that the query names: by part of a name, by a number, or by the words `no route`."""
        query = self.query
        # A case with no name is listed as "Case 7", so it matches that word.
        names = [name or "Case" for name in document.names()]
        found = {index for index, name in enumerate(names) if query in name.casefold()}
        if typed_number := _NUMBER.fullmatch(query):
            typed_index = int(typed_number["number"]) - 1
            if 0 <= typed_index < len(names):
                found.add(typed_index)
        if self._asks_for_no_route:
            found.update(index for index, length in lengths.items() if length is None)
        return sorted(found)


def _longest_first(cases: Sequence[int], lengths: Lengths) -> list[int]:
    def length_of(index: int) -> int:
        """A case with no route, or one that is not measured yet, counts as 0, and so comes last."""
        return lengths.get(index) or 0

    return sorted(cases, key=length_of, reverse=True)


def _with_length(lengths: Lengths, sign: str, limit: int) -> list[int]:
    compare = COMPARISONS[sign]
    found = []
    for index, length in lengths.items():
        if length is not None and compare(length, limit):
            found.append(index)
    return sorted(found)


def _is_a_verdict(name: str) -> bool:
    # At the top of the file, this import would delay every first frame.
    from solvers.checking.verdicts import Verdict

    return name in Verdict.__members__
