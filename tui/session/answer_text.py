"""What the answer panel says: the judge's answer, and beside it a compared program's."""

from collections.abc import Iterator
from functools import lru_cache
from io import StringIO
from itertools import zip_longest

from solvers.core.text import excerpt
from tui.drawing.canvas import Ink
from tui.session.documents import ink_of
from tui.session.game import Game

MOST_LINES_LISTED = 1000
LINES_OF_A_SHORT_ANSWER = 2

Passage = tuple[str, Ink]
"""One or more lines."""


def answer_text(game: Game) -> list[Passage]:
    judgement = game.case.judgement
    if game.covered:
        return [("Covered: a shows it.", "muted")]
    if not judgement:
        return [(game.answer, "") if game.solution else ("Solving…", "muted")]
    expected, actual = judgement.expected, judgement.actual
    return _compared(expected, actual, judgement.verdict.name == "PE", ink_of(judgement))


@lru_cache(maxsize=1)
def _compared(expected: str, actual: str, shows_spaces: bool, ink: Ink) -> list[Passage]:
    """Long answers start with the first line on which they differ, so that both are in view."""
    space = "·" if shows_spaces else None
    if not shows_spaces:
        expected, actual = expected.lstrip("\n"), actual.lstrip("\n")

    def listed(text: str) -> str:
        return "\n".join(excerpt(text, space, MOST_LINES_LISTED))

    passages = [("Expected", "good"), (listed(expected), ""), ("Your program", ink), (listed(actual), "")]
    if expected.strip().count("\n") >= LINES_OF_A_SHORT_ANSWER and (
        pair := next(_differences(expected, actual), None)
    ):
        ours, theirs = map(listed, pair)
        return [
            ("First difference", "good"),
            (ours, ""),
            ("Yours has", ink),
            (theirs, ""),
            ("", ""),
            *passages,
        ]
    return passages


def _differences(expected: str, actual: str) -> Iterator[tuple[str, str]]:
    pairs = zip_longest(StringIO(expected), StringIO(actual), fillvalue="")
    return ((ours, theirs) for ours, theirs in pairs if ours != theirs)
