"""What the answer panel says: the judge's answer, and beside it a compared program's."""

from functools import lru_cache
from io import StringIO
from itertools import zip_longest
from typing import NamedTuple

from solvers.core.text import excerpt
from solvers.solution import Solution
from tui.drawing.canvas import Ink
from tui.session.library.documents import ink_of
from tui.session.play.game import Game

MOST_LINES_LISTED = 1000
"""The most lines that are shown of each of two compared answers."""
LINES_OF_A_SHORT_ANSWER = 2
"""A mistake is hard to spot in a longer answer, so the first line that differs is then shown on its own."""


class Passage(NamedTuple):
    """One or more lines of the answer panel, in one ink."""

    text: str
    ink: Ink = ""
    route: str | None = None
    """For a maze's answer, the moves of the route that it lists. A replay of that route lights its cells."""


def answer_text(game: Game) -> list[Passage]:
    judgement = game.case.judgement
    if game.covered:
        return [Passage("Covered: press a.", "muted")]
    if not judgement:
        if not game.solution:
            return [Passage("Solving…", "muted")]
        return [_our_answer(game, game.solution)]
    walk = judgement.parsed.walk
    their_route = walk.moves if walk else None
    theirs = Passage(judgement.actual, ink=ink_of(judgement), route=their_route)
    is_presentation_error = judgement.verdict.name == "PE"
    if is_presentation_error:  # The two differ only in their spacing, so they list the same route.
        ours = Passage(judgement.expected, route=theirs.route)
    elif game.solution:
        ours = _our_answer(game, game.solution)
    else:  # The game's solver is still running, so the judgement's answer stands in.
        ours = Passage(judgement.expected)
    return _compared(ours, theirs, is_wrong=judgement.is_failure, shows_spaces=is_presentation_error)


def _our_answer(game: Game, solution: Solution) -> Passage:
    listed_route = solution.route if game.kind.answer_is_route else None
    return Passage(game.answer, route=listed_route)


@lru_cache(maxsize=1)  # The panel asks at every redraw, and the answers may be long.
def _compared(ours: Passage, theirs: Passage, is_wrong: bool, shows_spaces: bool) -> list[Passage]:
    """Both answers. Long ones start with the first line on which they differ, so that both are in view."""
    expected, actual = ours.text, theirs.text
    if not shows_spaces:
        expected, actual = expected.lstrip("\n"), actual.lstrip("\n")

    sign_for_a_space = "·" if shows_spaces else None

    def listed(text: str, route: str | None = None) -> Passage:
        lines = excerpt(text, space=sign_for_a_space, limit=MOST_LINES_LISTED)
        return Passage("\n".join(lines), route=route)

    passages = []
    line_count = expected.strip().count("\n") + 1
    is_long = line_count > LINES_OF_A_SHORT_ANSWER
    if is_wrong and is_long and expected != actual:
        our_line, their_line = _first_difference(expected, actual)
        passages += [Passage("First difference", "good"), listed(our_line)]
        passages += [Passage("Yours has", theirs.ink), listed(their_line), Passage("")]
    passages += [Passage("Expected", "good"), listed(expected, ours.route)]
    passages += [Passage("Your program", theirs.ink), listed(actual, theirs.route)]
    return passages


def _first_difference(expected: str, actual: str) -> tuple[str, str]:
    """Each text's line at the first place where they differ. A text that has ended gives an empty line."""
    # A StringIO gives one line at a time, with its newline, as a file does.
    for our_line, their_line in zip_longest(StringIO(expected), StringIO(actual), fillvalue=""):
        if our_line != their_line:
            return our_line, their_line
    return "", ""
