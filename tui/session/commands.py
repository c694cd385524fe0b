"""What the palette offers, and which of it matches what has been typed."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from solvers.core.text import visible
from tui.session.documents import Document
from tui.session.session import Session


class Command(NamedTuple):
    title: str
    run: Callable[[], object]
    key: str = ""


def setting_commands(session: Session) -> Iterator[Command]:
    now = session.settings
    other_theme, other_glyphs = (
        replace(now, light_theme=not now.light_theme),
        replace(now, in_ascii=not now.in_ascii),
    )
    yield Command(
        f"Switch to the {'dark' if now.light_theme else 'light'} theme", partial(session.choose, other_theme)
    )
    yield Command(f"Switch ASCII {'off' if now.in_ascii else 'on'}", partial(session.choose, other_glyphs))


def matching(typed: str, commands: Sequence[Command], session: Session) -> Iterator[Command]:
    """The best first: a case's number, its whole name, a command, and then part of a name."""

    def go_to(document: Document, index: int) -> Command:
        title = f"Go to {document.title_of(index)} ({index + 1} in {visible(document.title)})"
        return Command(title, partial(session.open, document, index))

    query = typed.strip().casefold()
    number = re.fullmatch(r"(?:go ?to)?\s*(?:case)?\s*#?([0-9]{1,9})", query)
    if number and 1 <= int(number[1]) <= len(session.document.puzzles):
        yield go_to(session.document, int(number[1]) - 1)
    documents = dict.fromkeys([session.document, *session.library.opened, *session.library.bundled])
    named = [
        (name.casefold() == query, document, index)
        for document in (documents if query else ())
        for index, name in enumerate(document.names())
        if query in name.casefold()
    ]
    yield from (go_to(document, index) for is_whole, document, index in named if is_whole)
    yield from (each for each in commands if all(word in each.title.casefold() for word in query.split()))
    yield from (go_to(document, index) for is_whole, document, index in named if not is_whole)
