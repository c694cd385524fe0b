"""What the palette offers, and which of it matches what has been typed."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from solvers.core.system import shows_unicode
from solvers.core.text import visible
from solvers.kinds import kind_of
from tui.session.library.documents import Document
from tui.session.session import Session


class Command(NamedTuple):
    title: str
    run: Callable[[], object]
    key: str = ""


def session_commands(session: Session, can_show_pixels: bool) -> Iterator[Command]:
    """The commands that need no screen."""
    document, now = session.document, session.settings
    theme, glyphs = "dark" if now.light_theme else "light", "off" if now.in_ascii else "on"
    yield Command(f"Switch to the {theme} theme", partial(session.choose, light_theme=not now.light_theme))
    if shows_unicode():  # or there is nothing to switch to
        yield Command(f"Switch ASCII {glyphs}", partial(session.choose, in_ascii=not now.in_ascii))
        if can_show_pixels:
            is_on = not (now.in_text or now.in_ascii)
            switch = partial(session.choose, in_text=is_on, in_ascii=False)
            yield Command(f"Switch pixels {'off' if is_on else 'on'}", switch)
    is_known = document.survey.is_complete and not document.hides_results
    if is_known and len(document.puzzles) > 1 and (longest := document.survey.longest) is not None:
        yield Command("Go to the longest case", partial(session.open, document, longest))


def matching(typed: str, commands: Sequence[Command], session: Session) -> Iterator[Command]:
    """The matches in order: a number, a whole name, a grade, a command, and then part of a name."""

    def go_to(document: Document, index: int) -> Command:
        title = f"Go to {document.title_of(index)} ({index + 1} in {visible(document.title)})"
        return Command(title, partial(session.open, document, index))

    def named(fits: Callable[[str], bool]) -> Iterator[Command]:
        drafts = session.drafts.children
        for file in *drafts, *library.bundled, *library.folder.puzzle_files():
            if query and fits(file.title.casefold()):
                yield Command(f"Open {visible(file.title)}", partial(session.open, file))
        for document in dict.fromkeys([session.document, *library.opened, *drafts, *library.bundled]):
            for index, name in enumerate(document.names()):
                if query and fits(name.casefold()):
                    yield go_to(document, index)

    query, library = typed.strip().casefold(), session.library
    number = re.fullmatch(r"(?:go ?to)?\s*(?:case)?\s*#?([0-9]{1,9})", query)
    if number and 1 <= int(number[1]) <= len(session.document.puzzles):
        yield go_to(session.document, int(number[1]) - 1)
    yield from named(lambda name: name == query)
    for case in library.bundled_cases():
        if case.entry and query in (case.entry.grade, f"{case.entry.grade} {kind_of(case.puzzle).noun}"):
            yield go_to(case.document, case.index)
    yield from (each for each in commands if all(word in each.title.casefold() for word in query.split()))
    yield from named(lambda name: query in name and name != query)
