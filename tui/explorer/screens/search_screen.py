"""The search view: the distances, the code, the queue, a square's states, the simpler models and a trace."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget

from solvers.core.geometry import HEADINGS, ahead, cell_text
from tui.drawing.canvas import Picture, line
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.layout import WIDE, side_width
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.panel import Panel, set_titles
from tui.explorer.widgets.sheet import Sheet
from tui.explorer.widgets.timeline import Timeline
from tui.session.commands import Command
from tui.session.play.game import Game
from tui.session.search import code
from tui.session.search.cursor import NARROW, SearchCursor
from tui.session.session import Session
from tui.session.text.status import badge


class SearchBoard(BoardView):
    BINDINGS = [*keys.bindings(*keys.CHOOSING, *keys.LOOKING), Binding("enter", "app.focus_next", show=False)]


class StateTable(Panel, can_focus=True):
    BINDINGS = keys.bindings(*keys.CHOOSING, *keys.TABLE)


class Side(Vertical):
    def on_resize(self) -> None:
        """The panels' lines depend on their widths."""
        cast("SearchScreen", self.screen).redraw_soon()


class SearchTimeline(Timeline, can_focus=True):
    BINDINGS = keys.bindings(*keys.STEPPING)


class SearchScreen(BoardScreen):
    KEYS = [*keys.SEARCHING, *keys.PLAYBACK, *keys.EVERYWHERE]
    BINDINGS = keys.bindings(*KEYS)
    AUTO_FOCUS = "SearchTimeline"

    def __init__(self, session: Session) -> None:
        super().__init__(session, SearchBoard(), SearchTimeline())
        self.queue = Panel(id="queue")
        self.status = Panel(id="counters")
        self.commentary = Panel(id="commentary", wraps=True)
        self.models = Panel(id="models")
        self.table = StateTable()
        self.code = Panel(id="code")
        self.side = Side(self.models, self.table, self.code, self.answer, classes="side")
        self._wants_layers: bool | None = None
        """Whether there is a board for each colour. Until `z` is pressed, there is wherever they fit."""
        self._wants_code = False
        """Whether the code takes the table's place, on a screen that is too short for both."""

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
                yield self.errors
                yield self.board
                yield self.queue
                yield self.timeline
                yield self.status
                yield self.commentary
            yield self.side
        yield self.footer

    @property
    def focus_chain(self) -> list[Widget]:
        return [self.timeline, self.board, self.table]

    @property
    def cursor(self) -> SearchCursor | None:
        return self.session.search.cursor if self.session.search else None

    def on_mount(self) -> None:
        set_titles(self.models, "Models", "m: next")
        set_titles(self.code, "Code")

    def on_descendant_focus(self) -> None:
        self._wants_code &= self.focused is self.timeline  # choosing a square needs the table
        self.redraw_soon()

    def action_step_one(self, states: int) -> None:
        self._wants_code = True
        if self.cursor:
            self.cursor.step_one(states)

    def action_next_model(self) -> None:
        if self.cursor and self.session.game:
            self.cursor.next_model(self.session.game.covered)

    def action_switch_code(self) -> None:
        self._wants_code = not self._wants_code
        self.redraw_soon()

    def action_zoom(self) -> None:
        """With colours, it switches between one board and five. Tiny pixels get a close look first."""
        board = self.board
        is_tiny = board.sheet and board.sheet.has_pixels and not board.sheet.is_readable
        if self.cursor and "colour" in self.cursor.shown.model.keeps and (board.is_switched or not is_tiny):
            self._wants_layers, board.is_switched = not board.scene.is_layered, False
            self.redraw_soon()
        else:
            super().action_zoom()

    def action_choose(self, arrow: int) -> None:
        cursor, way = self.cursor, HEADINGS[arrow]
        if cursor and self.focused is self.table:
            cursor.choose_in_table(*ahead((cursor.row, cursor.column), way))
        elif cursor:
            cursor.choose_cell(ahead(cursor.cell, way))

    def action_back(self) -> None:
        if self.app.screen is self:
            self.session.close_search()
            self.dismiss()

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self.cursor:
            self.cursor.choose_cell(event.cell, event.layer)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self.table)
        if self.cursor and event.widget is self.table and offset is not None:
            self.cursor.click_table(*offset, self.table.size.width)

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if cursor := self.cursor:
            title = "Copy the true search's states, in order"
            yield Command(title, lambda: self.copy(cursor.truth.listing(), "the states"))

    def footer_keys(self) -> list[keys.Key]:
        """In a trace the arrows already step by one state, and `d` matters more."""
        is_trace = self.has_class("-trace")
        needless = {"." if is_trace else "d"}
        if self.has_class("-tall") or self.focused is not self.timeline:
            needless.add("c")
        return [key for key in super().footer_keys() if key.label not in needless]

    def redraw(self) -> None:
        session, search = self.session, self.session.search
        cursor = search.cursor if search else None
        self.set_class(bool(cursor and cursor.shown.is_trace), "-trace")
        if search and cursor:
            self._draw_cursor(cursor, search.game)
        else:
            self._draw_status(session.jobs.summary())
            self.board.show(search.game.painter if search else None, Scene())
            self.board.label(search.game.case.title if search else session.document.title)
            self.commentary.show(line(search.refusal if search else "", "warning"))
            for panel in self.queue, self.models, self.table, self.code:
                panel.show()
        self.timeline.show(session.playback, session.settings.speed)

    def _draw_cursor(self, cursor: SearchCursor, game: Game) -> None:
        search, covered = cursor.shown, game.covered
        lines = code.code_lines(search.model, cursor.truth.model, search.values())
        scene = search.scene(cursor.state if cursor.is_shown or self.focused is not self.timeline else None)
        # A covered search must not give its length away by the size of its squares.
        longest = max(search.depth, 0 if covered else cursor.truth.last)
        scene = self._arrange(cursor, replace(scene, digits=len(str(longest))), lines)
        centre = cursor.cell if cursor.is_shown else search.leading_cell() or cursor.cell
        self.board.show(cursor.painter, scene, centre, layer=cursor.column)
        self.code.show(*lines if self.code.display else ())
        after_tab: dict[object, str] = {self.table: "the timeline", self.board: "the table"}
        self.board.label(
            f"{game.case.title} · {search.name}", f"Tab: {after_tab.get(self.focused, 'choose')}"
        )
        self.queue.show(*search.queue_lines(self.queue.size.width))
        self.timeline.hides_length = covered and not search.is_trace
        self._draw_status(search.counters())
        self.commentary.show(*search.remarks or search.commentary(covered), line(search.size(), "muted"))
        self.models.show(*cursor.model_lines(self.models.size.width, covered))
        has_cursor = bool(self.focused is self.table or search.pointed_at or search.remarks)
        self.table.show(*cursor.table_lines(self.table.size.width, has_cursor))
        set_titles(self.table, f"States at {cell_text(cursor.cell)}", search.table_caption)

    def _arrange(self, cursor: SearchCursor, scene: Scene, code_lines: Picture) -> Scene:
        """Shares out the width, and gives the scene five boards and the code where there is room for them."""
        painter, width, is_tall = cursor.painter, self.size.width, self.has_class("-tall")
        has_colours = "colour" in cursor.shown.model.keeps

        def five_beside(side: int) -> Sheet | None:
            if not has_colours or self._wants_layers is False:
                return None
            room = Size(width - side, self.board.outer_size.height)
            sheet = self.board.sheet_for(painter, replace(scene, is_layered=True), room)
            return sheet if sheet.is_readable else None

        def holds_code(sheet: Sheet | None) -> bool:
            across, down = sheet.sixth_place if sheet else (0, 0)
            return across >= code.WIDTH and down >= code.MOST_LINES

        side = side_width(width, not painter.layers and width >= WIDE)
        roomy = next((each for each in (side, NARROW) if holds_code(five_beside(each))), None)
        self.code.display = not roomy and (is_tall or (self._wants_code and self.focused is not self.table))
        self.table.display = is_tall or not self.code.display
        side = roomy or (max(side, code.WIDTH + 2) if self.code.display else side)
        self.side.styles.width = side
        self.set_class(side == NARROW, "-squeezed")
        is_layered = bool(five_beside(side) or (self._wants_layers and has_colours))
        return replace(scene, is_layered=is_layered, aside=code_lines if roomy else ())

    def _draw_status(self, summary: str) -> None:
        self.status.show(badge(self.session, "SEARCH") + line(summary, "strong"))
