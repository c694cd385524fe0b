"""What the answer panel says: the judge's answer, and beside it a compared program's."""

from functools import lru_cache
from io import StringIO
from itertools import zip_longest
from typing import NamedTuple

from solvers.core.text import excerpt
from tui.drawing.canvas import Ink
from tui.session.library.documents import ink_of
from tui.session.play.game import Game

MOST_LINES_LISTED = 1000
LINES_OF_A_SHORT_ANSWER = 2


class Passage(NamedTuple):
    """One or more lines of the answer panel, in one ink."""

    text: str
    ink: Ink = ""
    route: str | None = None
    """The moves between the cells that it lists below its first line, if it lists any."""


def answer_text(game: Game) -> list[Passage]:
    judgement = game.case.judgement
    route = game.solution.route if game.solution and game.kind.answer_is_route else None
    if game.covered:
        return [Passage("Covered: press a.", "muted")]
    if not judgement:
        return [Passage(game.answer, route=route) if game.solution else Passage("Solving…", "muted")]
    walk = judgement.parsed.walk
    theirs = Passage(judgement.actual, ink_of(judgement), walk.moves if walk else None)
    shows_spaces = judgement.verdict.name == "PE"
    if shows_spaces:  # The two differ only in their spacing, so they list the same route.
        ours = Passage(judgement.expected, route=theirs.route)
    elif game.solution:
        ours = Passage(game.answer, route=route)
    else:
        ours = Passage(judgement.expected)
    return _compared(ours, theirs, is_wrong=bool(judgement.verdict), shows_spaces=shows_spaces)


@lru_cache(maxsize=1)
def _compared(ours: Passage, theirs: Passage, is_wrong: bool, shows_spaces: bool) -> list[Passage]:
    """Both answers. Long ones start with the first line on which they differ, so that both are in view."""
    expected, actual = ours.text, theirs.text
    if not shows_spaces:
        expected, actual = expected.lstrip("\n"), actual.lstrip("\n")

    def listed(text: str, route: str | None = None) -> Passage:
        lines = excerpt(text, "·" if shows_spaces else None, MOST_LINES_LISTED)
        return Passage("\n".join(lines), route=route)

    passages = []
    is_long = expected.strip().count("\n") >= LINES_OF_A_SHORT_ANSWER
    if is_wrong and is_long and expected != actual:
        pairs = zip_longest(StringIO(expected), StringIO(actual), fillvalue="")
        our_line, their_line = next((one, other) for one, other in pairs if one != other)
        passages += [Passage("First difference", "good"), listed(our_line)]
        passages += [Passage("Yours has", theirs.ink), listed(their_line), Passage("")]
    passages += [Passage("Expected", "good"), listed(expected, ours.route)]
    passages += [Passage("Your program", theirs.ink), listed(actual, theirs.route)]
    return passages
