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

_CASE_NUMBER = re.compile(r"(?:go ?to)?\s*(?:case)?\s*#?(?P<number>[0-9]{1,9})")
"""A query such as `7`, `#7` or `go to case 7`."""


class Command(NamedTuple):
    """One row of the palette."""

    title: str
    run: Callable[[], object]
    key: str = ""


def session_commands(session: Session, can_show_pixels: bool) -> Iterator[Command]:
    """The commands that need no screen."""
    settings = session.settings
    other_theme = "dark" if settings.light_theme else "light"
    switch_theme = partial(session.choose, light_theme=not settings.light_theme)
    yield Command(f"Switch to the {other_theme} theme", switch_theme)

    if shows_unicode():  # Otherwise the terminal gets ASCII, whatever is chosen.
        switch_ascii = partial(session.choose, in_ascii=not settings.in_ascii)
        yield Command("Switch ASCII off" if settings.in_ascii else "Switch ASCII on", switch_ascii)
        if can_show_pixels:
            if settings.in_text or settings.in_ascii:
                yield Command("Switch pixels on", partial(session.choose, in_text=False, in_ascii=False))
            else:
                yield Command("Switch pixels off", partial(session.choose, in_text=True, in_ascii=False))

    document = session.document
    may_show_results = document.survey.is_complete and not document.hides_results
    if may_show_results and len(document.puzzles) > 1 and document.survey.longest is not None:
        yield Command("Go to the longest case", partial(session.open, document, document.survey.longest))


def matching(typed: str, commands: Sequence[Command], session: Session) -> Iterator[Command]:
    """The matches in order: a number, a whole name, a grade, a command, and then part of a name."""
    query = typed.strip().casefold()
    if not query:
        yield from commands
        return

    def is_the_whole_name(name: str) -> bool:
        return query == name

    def is_part_of_the_name(name: str) -> bool:
        return query in name and query != name

    yield from _with_number(query, session)
    yield from _with_name(is_the_whole_name, session)
    yield from _with_grade(query, session)
    for command in commands:
        if all(word in command.title.casefold() for word in query.split()):
            yield command
    yield from _with_name(is_part_of_the_name, session)


def _with_number(query: str, session: Session) -> Iterator[Command]:
    if found := _CASE_NUMBER.fullmatch(query):
        index = int(found["number"]) - 1
        if 0 <= index < len(session.document.puzzles):
            yield _go_to(session, session.document, index)


def _with_name(fits: Callable[[str], bool], session: Session) -> Iterator[Command]:
    """The documents, and then the cases, whose names fit. `fits` is given each name in lower case."""
    library = session.library
    drafts = session.drafts.children
    documents = [*drafts, *library.bundled, *library.folder.puzzle_files()]
    for document in documents:
        if fits(document.title.casefold()):
            yield Command(f"Open {visible(document.title)}", partial(session.open, document))

    # A folder's files are left out here, because they are not read until they are opened.
    searched = [*library.opened, *drafts, *library.bundled]
    others = [document for document in searched if document is not session.document]
    for document in [session.document, *others]:
        for index, name in enumerate(document.names()):
            if fits(name.casefold()):
                yield _go_to(session, document, index)


def _with_grade(query: str, session: Session) -> Iterator[Command]:
    """The bundled cases for a query such as `hard` or `hard maze`."""
    for case in session.library.bundled_cases():
        assert case.entry
        grade = case.entry.grade
        if query in (grade, f"{grade} {kind_of(case.puzzle).noun}"):
            yield _go_to(session, case.document, case.index)


def _go_to(session: Session, document: Document, index: int) -> Command:
    title = f"Go to {document.title_of(index)} ({index + 1} in {visible(document.title)})"
    return Command(title, partial(session.open, document, index))
