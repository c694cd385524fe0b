"""The help: the keys of this mode, the rules for someone who has never seen the problem, and all the keys."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from textual.binding import Binding
from textual.containers import VerticalScroll

from tui.drawing.canvas import Line, line
from tui.drawing.kinds import PAINTERS
from tui.explorer import keys
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.panel import Panel

PAGES = Path(__file__).parent.parent / "help"
EXAMPLE = "<!-- example -->"
"""Where a kind's page shows its painter's example."""
TERMINALS = (
    "Pixels need a terminal that shows images, such as kitty, Konsole, iTerm2, Windows Terminal 1.22 or "
    "VS Code with terminal.integrated.enableImages. In tmux the picture is text."
)


def rules(topic: str, has_pixels: bool) -> Iterator[Line]:
    """A page of help. It has headings and paragraphs, of which some are only for pixels or only for text."""
    ours, other = ("pixels: ", "text: ") if has_pixels else ("text: ", "pixels: ")
    page = (PAGES / f"{topic}.md").read_text(encoding="utf-8").strip().split("\n\n")
    for paragraph in (each.removeprefix(ours) for each in page if not each.startswith(other)):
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
    BINDINGS = [Binding("question_mark,f1,q,enter", "close")]
    FRAME = VerticalScroll

    def __init__(self, topics: Sequence[str], chief: Sequence[keys.Key], has_pixels: bool) -> None:
        """`chief` has the keys that matter most in the mode that the help was opened from."""
        pages = (row for topic in topics for row in rules(topic, has_pixels))
        text = Panel(*two_columns(chief), (), *pages, line(TERMINALS, "muted"), (), *all_keys(), wraps=True)
        super().__init__("Help", "↑↓ scroll to all the keys · Esc closes", text)
