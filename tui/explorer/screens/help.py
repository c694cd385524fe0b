"""The help: the keys of this mode, the rules for someone who has never seen the problem, and all the keys."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from tui.drawing.canvas import Line, line
from tui.drawing.kinds import PAINTERS
from tui.explorer import keys
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.panel import Panel, set_titles

PAGES = Path(__file__).parent.parent / "help"
EXAMPLE = "<!-- example -->"
"""Where a kind's page shows its painter's example."""


def rules(topic: str) -> Iterator[Line]:
    """A page of help. Of Markdown it knows only headings and paragraphs, and so it opens at once."""
    for paragraph in (PAGES / f"{topic}.md").read_text(encoding="utf-8").strip().split("\n\n"):
        if paragraph.startswith("## "):
            yield line(paragraph.removeprefix("## "), "good")
            continue
        yield from PAINTERS[topic].example() if paragraph == EXAMPLE else [line(" ".join(paragraph.split()))]
        yield ()


def two_columns(chief: Sequence[keys.Key]) -> Iterator[Line]:
    entries = [line(f"{key.label:>6}  ", "strong") + line(f"{key.meaning:<28}") for key in chief]
    half = (len(entries) + 1) // 2
    return (left + right for left, right in zip_longest(entries[:half], entries[half:], fillvalue=()))


def all_keys() -> Iterator[Line]:
    for title, section in keys.SECTIONS.items():
        yield line(title, "good")
        yield from (line(f"{key.label:>12}  ", "strong") + line(key.meaning) for key in section if key.label)
        yield ()
    yield line("Marks in the browser", "good")
    yield line("★ the shortest route   ✓ solved   h solved with help")


class HelpScreen(Dialog):
    BINDINGS = [Binding("escape,question_mark,f1,q,enter", "close")]

    def __init__(self, topics: Sequence[str], chief: Sequence[keys.Key]) -> None:
        """`chief` has the keys that matter most in the mode that the help was opened from."""
        super().__init__()
        pages = (row for topic in topics for row in rules(topic))
        self.text = Panel(*two_columns(chief), (), *pages, *all_keys(), wraps=True)

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as page:
            set_titles(page, "Help", "↑↓ scroll to all the keys · Esc closes")
            yield self.text
