"""Going to a case from the command palette."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, cast

from textual.command import Hit, Hits, Provider
from textual.content import Content

from solvers.text import visible
from tui.documents import Document

if TYPE_CHECKING:
    from tui.app import Explorer

MOST_HITS = 30
EXACT, PARTIAL = 1000, 1
"""Scores: above and below any that Textual's matching gives a command."""


class CaseProvider(Provider):
    """Finds a case of the open document by number or name, and a bundled puzzle by title."""

    async def search(self, query: str) -> Hits:
        app = cast("Explorer", self.app)
        for score, document, index in islice(_matches(app.document, app.library.bundled, query), MOST_HITS):
            label = Content(f"Go to {index + 1}: {document.title_of(index)} ({visible(document.title)})")
            yield Hit(score, label, partial(app.open, document, index), label.plain)


def _matches(current: Document, others: list[Document], query: str) -> Iterator[tuple[int, Document, int]]:
    query = query.strip().casefold()
    number = re.fullmatch(r"(?:go ?to)?\s*(?:case)?\s*#?([0-9]{1,9})", query)
    if number and 1 <= int(number[1]) <= len(current.puzzles):
        yield EXACT + 1, current, int(number[1]) - 1
    names = [
        (
            document,
            [entry.title for entry in document.entries] or [puzzle.name or "" for puzzle in document.puzzles],
        )
        for document in dict.fromkeys([current, *others])
    ]
    for score in EXACT, PARTIAL:
        for document, titles in names:
            for index, title in enumerate(map(str.casefold, titles)):
                if query in title and (title == query) == (score == EXACT):
                    yield score, document, index
