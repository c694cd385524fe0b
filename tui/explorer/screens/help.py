"""The rules for someone who has never seen the problem, and the keys from the real bindings."""

from collections.abc import Iterator
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from tui.drawing.canvas import Line, line
from tui.drawing.kinds import PAINTERS
from tui.explorer import keys
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.panel import Prose, set_titles

PAGES = Path(__file__).parent.parent / "help"
EXAMPLE = "<!-- example -->"
"""Where a kind's page shows its painter's example."""
KEY_WIDTH = 12


def key_list() -> Iterator[Line]:
    for title, bindings in keys.SECTIONS.items():
        yield line(title, "good")
        for binding in bindings:
            if binding.tooltip:
                yield (f"{binding.key_display:>{KEY_WIDTH}}  ", "strong"), (binding.tooltip, "")
        yield ()
    yield line("Marks in the browser", "good")
    yield line("★ the shortest route   ✓ solved   h solved with help")


class HelpScreen(Dialog[None]):
    BINDINGS = [Binding("escape,question_mark,f1,q,enter", "close")]

    def __init__(self, kind: str | None, of_search: bool) -> None:
        super().__init__()
        self.topics = [*["search"] * of_search, *([kind] if kind else PAINTERS)]

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="dialog") as page:
            set_titles(page, "Help", "↓ for the keys · Esc closes")
            for topic in self.topics:
                before, example, after = (
                    (PAGES / f"{topic}.md").read_text(encoding="utf-8").partition(EXAMPLE)
                )
                yield Markdown(before, open_links=False)
                if example:
                    yield _prose(*PAINTERS[topic].example(), ())
                    yield Markdown(after, open_links=False)
            yield _prose(*key_list())


def _prose(*lines: Line) -> Prose:
    prose = Prose()
    prose.show(*lines)
    return prose
