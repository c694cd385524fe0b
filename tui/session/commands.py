"""What the palette offers, and which of it matches what has been typed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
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


def setting_commands(session: Session, can_show_pixels: bool) -> Iterator[Command]:
    now = session.settings
    theme, glyphs = "dark" if now.light_theme else "light", "off" if now.in_ascii else "on"
    other_theme = replace(now, light_theme=not now.light_theme)
    other_glyphs = replace(now, in_ascii=not now.in_ascii)
    yield Command(f"Switch to the {theme} theme", partial(session.choose, other_theme))
    if shows_unicode():  # or there is nothing to switch to
        yield Command(f"Switch ASCII {glyphs}", partial(session.choose, other_glyphs))
        if can_show_pixels:
            is_off = now.in_text or now.in_ascii
            other_picture = replace(now, in_text=not is_off, in_ascii=False)
            yield Command(
                f"Switch pixels {'on' if is_off else 'off'}", partial(session.choose, other_picture)
            )


def file_commands(session: Session) -> Iterator[Command]:
    survey = session.document.survey
    is_known = survey.is_complete and not session.browser.hides_results
    if is_known and len(survey.puzzles) > 1 and survey.longest is not None:
        yield Command("Go to the longest case", partial(session.open, session.document, survey.longest))


def matching(typed: str, commands: Sequence[Command], session: Session) -> Iterator[Command]:
    """The matches in order: a number, a whole name, a grade, a command, and then part of a name."""

    def open_file(file: Document) -> Command:
        return Command(f"Open {visible(file.title)}", partial(session.open, file))

    def go_to(document: Document, index: int) -> Command:
        title = f"Go to {document.title_of(index)} ({index + 1} in {visible(document.title)})"
        return Command(title, partial(session.open, document, index))

    query = typed.strip().casefold()
    number = re.fullmatch(r"(?:go ?to)?\s*(?:case)?\s*#?([0-9]{1,9})", query)
    if number and 1 <= int(number[1]) <= len(session.document.puzzles):
        yield go_to(session.document, int(number[1]) - 1)
    library, drafts = session.library, session.library.unsaved.children
    documents = dict.fromkeys([session.document, *library.opened, *drafts, *library.bundled])
    named = [
        (name.casefold() == query, document, index)
        for document in (documents if query else ())
        for index, name in enumerate(document.names())
        if query in name.casefold()
    ]
    all_files = chain(drafts, library.bundled, library.folder.puzzle_files()) if query else ()
    files = [file for file in all_files if query in file.title.casefold()]
    yield from (go_to(document, index) for is_whole, document, index in named if is_whole)
    yield from (open_file(file) for file in files if file.title.casefold() == query)
    for case in library.bundled_cases():
        if case.entry and query in (case.entry.grade, f"{case.entry.grade} {kind_of(case.puzzle).noun}"):
            yield go_to(case.document, case.index)
    yield from (each for each in commands if all(word in each.title.casefold() for word in query.split()))
    yield from (open_file(file) for file in files if file.title.casefold() != query)
    yield from (go_to(document, index) for is_whole, document, index in named if not is_whole)
