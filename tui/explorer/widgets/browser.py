"""The tree of folders, files and cases. Only the rows in view are drawn, however many there are."""

from textual import events
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from tui.drawing.canvas import Line
from tui.explorer import keys
from tui.explorer.layout import BROWSER_WIDTH, WIDE
from tui.explorer.widgets.panel import inked, set_titles
from tui.session.library.documents import Document
from tui.session.session import Session
from tui.session.text.browser_rows import row_text, total, what_rows_show


class BrowserPanel(ScrollView, can_focus=True, inherit_bindings=False):
    BINDINGS = keys.bindings(*keys.BROWSER)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.styles.width = BROWSER_WIDTH
        self.session = session
        self.rows = session.tree
        self._cursor_drawn = -1
        self._drawn_from: object = None
        """All that decided the rows' text, when they were last drawn."""

    def redraw(self) -> None:
        if not self.display:
            return
        self.virtual_size = Size(0, len(self.rows))
        if self.rows.cursor != self._cursor_drawn:
            self._cursor_drawn = self.rows.cursor
            self.call_after_refresh(self._scroll_to_cursor)
        top = self.scroll_offset.y
        bottom = min(len(self.rows), top + self.size.height)
        in_view = [self.rows[y] for y in range(top, bottom)]
        self.session.browser.look_at(in_view)
        drawn_from = in_view, self.rows.cursor, self.session.browser.filter, what_rows_show(self.session)
        if drawn_from == self._drawn_from:  # Most keys change nothing here.
            return
        self._drawn_from = drawn_from
        self.refresh()
        order = " · longest first" if self.session.browser.filter.longest_first else ""
        set_titles(self, f"Puzzles{order}", total(self.session))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.redraw()

    def action_page(self, pages: int) -> None:
        self.session.move_in_browser(pages * max(1, self.size.height - 1))

    def action_open(self) -> None:
        """Goes to the board for a single puzzle. Anything else is folded or unfolded."""
        _, node, case = self.rows.current
        is_a_heading = case is None  # A heading is the row with a folder's or a document's name.
        is_a_case = isinstance(node, Document) and not is_a_heading
        has_only_one_puzzle = isinstance(node, Document) and len(node.puzzles) == 1
        if is_a_case or has_only_one_puzzle:
            self.session.move_in_browser(rows=0)  # This puts the puzzle under the cursor on the board.
            self.screen.focus_next()  # The board is the next panel.
        elif is_a_heading:
            if isinstance(node, Document) and node is not self.session.document:
                self.session.preview(node)  # If it holds no puzzles, the board then says why.
            self.session.browser.fold(expanded=not node.expanded)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None:
            return
        clicked = offset.y + self.scroll_offset.y
        if clicked >= len(self.rows):
            return
        self.session.move_in_browser(clicked - self.rows.cursor)
        is_first_click = event.chain == 1
        if self.rows.current.case is None:
            if is_first_click:
                self.action_open()
            return
        # In a narrow window the browser vanishes when it loses the focus, so one click only shows the case.
        keeps_the_focus = is_first_click and self.app.size.width < WIDE
        if not keeps_the_focus:
            self.screen.focus_next()

    def on_resize(self) -> None:
        self.redraw()
        self.call_after_refresh(self._scroll_to_cursor)

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        return inked(self, self._line(y) if y < len(self.rows) else ())

    def _line(self, y: int) -> Line:
        line = row_text(self.rows[y], self.session, self.scrollable_content_region.width)
        if y != self.rows.cursor:
            return line
        if self.has_focus:  # The cursor then has the bright ink of the mode's badge.
            return tuple((text, "mode") for text, _ in line)
        return tuple((text, f"{ink} selected") for text, ink in line)

    def _scroll_to_cursor(self) -> None:
        with_neighbours = Region(x=0, y=self.rows.cursor - 1, width=1, height=3)
        self.scroll_to_region(with_neighbours, animate=False, force=True, immediate=True)
