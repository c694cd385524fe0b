"""The help: the keys of this mode, the rules for someone who has never seen the problem, and all the keys."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from math import ceil
from pathlib import Path

from textual.binding import Binding
from textual.containers import VerticalScroll

from solvers.core.system import shows_unicode
from tui.drawing.canvas import Line, line
from tui.drawing.kinds import PAINTERS
from tui.explorer import keys
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.panel import Panel
from tui.explorer.widgets.pixel_sheet import MAX_AREA
from tui.session.session import Session

PAGES = Path(__file__).parent.parent / "help"
EXAMPLE = "<!-- example -->"
"""Where a kind's page shows its painter's example."""
FOR_PIXELS, FOR_TEXT = "pixels: ", "text: "
"""A paragraph that begins with one of these is shown only with that kind of picture."""
HEADING = "## "
BLANK: Line = ()

SHORT_LABEL_WIDTH, MEANING_WIDTH = 6, 28
"""The room for a key's label and for its meaning, in each of the two columns at the top."""
LABEL_WIDTH = 12
"""The room for a key's label in the list of all the keys."""


def page_lines(topic: str, has_pixels: bool) -> Iterator[Line]:
    """One page of help, which has headings and paragraphs."""
    shown, hidden = (FOR_PIXELS, FOR_TEXT) if has_pixels else (FOR_TEXT, FOR_PIXELS)
    page = (PAGES / f"{topic}.md").read_text(encoding="utf-8")
    for paragraph in page.strip().split("\n\n"):
        if paragraph.startswith(hidden):
            continue
        paragraph = paragraph.removeprefix(shown)
        if paragraph.startswith(HEADING):
            yield line(paragraph.removeprefix(HEADING), "good")
        elif paragraph == EXAMPLE:
            yield from PAINTERS[topic].example()
            yield BLANK
        else:
            yield line(" ".join(paragraph.split()))
            yield BLANK


def why_the_picture_is_text(session: Session, why_no_pixels: str) -> str:
    """Why the picture is text, in words that can follow "because". It is empty where there are pixels."""
    if why_no_pixels:
        return why_no_pixels
    if not shows_unicode():
        return "the locale is not UTF-8"
    if session.settings.in_ascii:
        return "ASCII is on. The palette has Switch pixels on"
    if session.settings.in_text:
        return "pixels are off. The palette has Switch pixels on"
    if session.game and session.game.puzzle.area > MAX_AREA:
        return f"pixels are for puzzles of up to {MAX_AREA:,} squares"
    return ""


def two_columns(main_keys: Sequence[keys.Key]) -> Iterator[Line]:
    """Lists some keys with their meanings, down the left column and then down the right."""
    entries = []
    for key in main_keys:
        label = key.label.rjust(SHORT_LABEL_WIDTH)
        entries.append(line(f"{label}  ", "strong") + line(key.meaning.ljust(MEANING_WIDTH)))
    half = ceil(len(entries) / 2)  # An odd entry goes in the left column.
    for left, right in zip_longest(entries[:half], entries[half:], fillvalue=BLANK):
        yield left + right


def all_keys() -> Iterator[Line]:
    for title, section in keys.SECTIONS.items():
        yield line(title, "good")
        for key in section:
            if key.label:
                yield line(f"{key.label.rjust(LABEL_WIDTH)}  ", "strong") + line(key.meaning)
        yield BLANK
    yield line("Marks in the browser", "good")
    yield line("★ the shortest route   ✓ solved   h solved with help")


class HelpScreen(Dialog):
    BINDINGS = [Binding("question_mark,f1,q,enter", "close")]
    FRAME = VerticalScroll

    def __init__(self, topics: Sequence[str], main_keys: Sequence[keys.Key], reason_for_text: str) -> None:
        """`main_keys` are those that matter most in the mode that the help was opened from."""
        lines = [*two_columns(main_keys), BLANK]
        for topic in topics:
            lines += page_lines(topic, has_pixels=not reason_for_text)
        if reason_for_text:
            lines += [line(f"The picture is text because {reason_for_text}.", "muted"), BLANK]
        lines += all_keys()
        super().__init__("Help", "↑↓ scroll to all the keys · Esc closes", Panel(*lines, wraps=True))
