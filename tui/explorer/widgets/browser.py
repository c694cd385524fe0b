"""The tree of folders, files and cases. Only the rows in view are drawn, however many there are."""

from collections.abc import Iterable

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
from tui.session.library import Folder
from tui.session.session import Session
from tui.session.store import Result
from tui.session.tree import Row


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

    class Chosen(Message):
        """The player wants to drive the puzzle that is being previewed."""

        def __init__(self, may_fold: bool = True) -> None:
            super().__init__()
            self.may_fold = may_fold

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.rows = session.tree
        self._drawn: object = None

    def redraw(self) -> None:
        best, game = self.session.store.best, self.session.game
        drawn = self.rows.version, self.rows.cursor, len(best), game and best.get(game.fingerprint)
        if drawn != self._drawn:
            self._drawn = drawn
            self.virtual_size = Size(0, len(self.rows))
            self._show_total()
            self.call_after_refresh(self._scroll_to_cursor)
            self.refresh()

    def action_move(self, rows: int) -> None:
        self.session.move_in_browser(rows)

    def action_page(self, pages: int) -> None:
        self.action_move(pages * max(1, self.size.height - 1))

    def action_to_end(self, way: int) -> None:
        self.action_move(way * len(self.rows))

    def action_choose(self) -> None:
        _, node, case = self.rows.current
        if isinstance(node, Document) and (case is not None or len(node.puzzles) == 1):
            self.action_move(0)
            self.post_message(self.Chosen())
        elif case is None:
            self.session.fold(node, expanded=not node.expanded)

    def action_expand(self) -> None:
        _, node, case = self.rows.current
        if case is None and not node.expanded:
            self.session.fold(node, expanded=True)
        elif case is None:
            self.action_move(1)

    def action_collapse(self) -> None:
        _, node, case = self.rows.current
        if case is not None or node.expanded:
            self.session.fold(node, expanded=False)
        else:
            self.rows.move_to_parent()
            self.redraw()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and (clicked := offset.y + self.scroll_offset.y) < len(self.rows):
            self.action_move(clicked - self.rows.cursor)
            if self.rows.current.case is not None:
                self.post_message(self.Chosen(may_fold=event.chain > 1))
            elif event.chain == 1:
                self.action_choose()

    def on_resize(self) -> None:
        self.call_after_refresh(self._scroll_to_cursor)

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
        if y != self.rows.cursor:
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
        return (
            self.session.store.best.get(case.fingerprint) if self.session.store.best and is_at_hand else None
        )

    def _show_total(self) -> None:
        results = list(map(self._result, self.session.library.bundled_cases()))
        solved = [result for result in results if result]
        perfect = sum(result.perfect and not result.helped for result in solved)
        set_titles(self, "Puzzles", f"✓ {len(solved)}/{len(results)}  ★ {perfect}")

    def _scroll_to_cursor(self) -> None:
        self.scroll_to_region(
            Region(0, self.rows.cursor - 1, 1, 3), animate=False, force=True, immediate=True
        )


def _mark(result: Result | None) -> tuple[str, Ink]:
    if not result:
        return "", ""
    if result.helped:
        return "h", "muted"
    return ("★", "warning") if result.perfect else ("✓", "good")
