"""The tree of folders, files and cases. Only the rows in view are drawn, however many there are."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from textual import events
from textual.binding import Binding
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from solvers.core.text import visible
from tui.drawing.canvas import Ink
from tui.explorer.widgets.panel import inked, set_titles
from tui.session.documents import Case, Document, ink_of
from tui.session.jobs import QUICK_AREA
from tui.session.library import Folder, Library
from tui.session.store import Progress, Result

REMARK = -1
"""The place of the row that stands in an empty folder."""


class Row(NamedTuple):
    depth: int
    node: Folder | Document
    place: int | None = None
    """Of a case in its document. None for the node's own row."""


class Browser(ScrollView, can_focus=True, inherit_bindings=False):
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("enter,space", "choose", "open", key_display="Enter"),
        Binding("right", "expand", show=False),
        Binding("left", "collapse", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "to_end(-1)", show=False),
        Binding("end", "to_end(1)", show=False),
    ]

    @dataclass
    class Previewed(Message):
        document: Document
        index: int | None

    @dataclass
    class Unfolded(Message):
        folder: Folder

    @dataclass
    class Chosen(Message):
        """The player wants to drive the puzzle that is being previewed."""

        may_fold: bool = True

    def __init__(self, library: Library, progress: Progress) -> None:
        super().__init__()
        self.library = library
        self.progress = progress
        self.rows: list[Row] = []
        self.cursor = 0

    def rebuild(self) -> None:
        """The cursor stays on its row, or goes to its node if that row is gone."""
        was = self.rows[self.cursor] if self.rows else None
        self.rows = list(_rows(self.library.roots, 0))
        self.virtual_size = Size(0, len(self.rows))
        self.cursor = min(self.cursor, len(self.rows) - 1)
        if was:
            self._point_at(was.node, was.place)
        self.refresh()

    def reveal(self, node: Folder | Document, index: int | None = None) -> None:
        if not node.expanded:
            node.expanded = True
            self.rebuild()
        self._point_at(node, index)

    def show_marks(self) -> None:
        results = list(map(self._result, self.library.bundled_cases()))
        solved = [result for result in results if result]
        perfect = sum(result.perfect and not result.helped for result in solved)
        set_titles(self, "Puzzles", f"✓ {len(solved)}/{len(results)}  ★ {perfect}")
        self.refresh()

    def action_move(self, rows: int) -> None:
        self._set_cursor(self.cursor + rows)
        _, node, place = self.rows[self.cursor]
        if isinstance(node, Document):
            self.post_message(self.Previewed(node, place))

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(1, self.size.height - 1))

    def action_to_end(self, way: int) -> None:
        self.action_move(way * len(self.rows))

    def action_choose(self) -> None:
        _, node, place = self.rows[self.cursor]
        if isinstance(node, Document) and (place is not None or len(node.puzzles) == 1):
            self.action_move(0)
            self.post_message(self.Chosen())
        elif place is None:
            self._fold(node, expanded=not node.expanded)

    def action_expand(self) -> None:
        _, node, place = self.rows[self.cursor]
        if place is None and not node.expanded:
            self._fold(node, expanded=True)
        elif place is None:
            self.action_move(1)

    def action_collapse(self) -> None:
        depth, node, place = self.rows[self.cursor]
        if place is not None or node.expanded:
            self._fold(node, expanded=False)
        elif depth:
            self._set_cursor(next(at for at in reversed(range(self.cursor)) if self.rows[at].depth < depth))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (clicked := offset.y + self.scroll_offset.y) < len(self.rows):
            self.action_move(clicked - self.cursor)
            if self.rows[clicked].place is not None:
                self.post_message(self.Chosen(may_fold=event.chain > 1))
            elif event.chain == 1:
                self.action_choose()

    def on_resize(self) -> None:
        self._set_cursor(self.cursor)

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        if y >= len(self.rows):
            return inked(self, ())
        (sign, sign_ink), (name, name_ink), (note, note_ink) = self._parts(self.rows[y])
        sign = " " * self.rows[y].depth + sign.ljust(2)
        note = f" {note}" if note else ""
        room = max(1, self.scrollable_content_region.width - len(sign) - len(note))
        name = set_cell_size(name, room - 1) + "…" if cell_len(name) > room else set_cell_size(name, room)
        line = (sign, sign_ink), (name, name_ink), (note, note_ink)
        if y != self.cursor:
            return inked(self, line)
        return inked(
            self, tuple((text, "mode" if self.has_focus else f"{ink} selected") for text, ink in line)
        )

    def _parts(self, row: Row) -> Iterable[tuple[str, Ink]]:
        """A row's sign on the left, its name, and its note on the right."""
        _, node, place = row
        arrow = "▾" if node.expanded else "▸", "muted"
        if isinstance(node, Folder):
            return (
                (arrow, (visible(node.title), "strong"), ("", ""))
                if place is None
                else (("", ""), (node.remark, "muted"), ("", ""))
            )
        if place is None:
            note = (str(len(node.puzzles)), "muted") if node.contents else ("", "")
            if node.contents and node.contents.file.error:
                note = "error", "error"
            return arrow, (visible(node.title), "" if row.depth else "strong"), note
        case = node.case(place)
        note = case.entry.grade if case.entry else "", "muted"
        if judgement := case.judgement:
            note = judgement.verdict.name, ink_of(judgement)
        return _mark(self._result(case)), (case.title, ""), note

    def _result(self, case: Case) -> Result | None:
        # A large puzzle's fingerprint takes too long to draw with, so it waits until the puzzle is solved.
        is_at_hand = case.puzzle.area <= QUICK_AREA or "fingerprint" in vars(case)
        return self.progress.best.get(case.fingerprint) if self.progress.best and is_at_hand else None

    def _fold(self, node: Folder | Document, expanded: bool) -> None:
        node.expanded = expanded
        self.rebuild()
        if expanded and isinstance(node, Folder):
            self.post_message(self.Unfolded(node))

    def _point_at(self, node: Folder | Document, place: int | None) -> None:
        head = next((at for at, row in enumerate(self.rows) if row.node is node), None)
        if head is not None:
            below = head + 1 + place if place is not None and place != REMARK else head
            self._set_cursor(below if below < len(self.rows) and self.rows[below].node is node else head)

    def _set_cursor(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.rows) - 1))
        self.call_after_refresh(self._scroll_to_cursor)
        self.refresh()

    def _scroll_to_cursor(self) -> None:
        self.scroll_to_region(Region(0, self.cursor - 1, 1, 3), animate=False, force=True, immediate=True)


def _rows(nodes: Iterable[Folder | Document], depth: int) -> Iterator[Row]:
    for node in nodes:
        yield Row(depth, node)
        if not node.expanded:
            continue
        if isinstance(node, Document):
            yield from (Row(depth + 1, node, place) for place in range(len(node.puzzles)))
        else:
            yield from _rows(node.children, depth + 1) if node.children else [Row(depth + 1, node, REMARK)]


def _mark(result: Result | None) -> tuple[str, Ink]:
    if not result:
        return "", ""
    if result.helped:
        return "h", "muted"
    return ("★", "warning") if result.perfect else ("✓", "good")
