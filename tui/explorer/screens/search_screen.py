"""The search view: the distances, the code, the queue, a square's states, the simpler models and a trace."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from solvers.core.geometry import HEADINGS, ahead, cell_text
from tui.drawing.canvas import line
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.layout import side_width
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.panel import Panel, set_titles
from tui.explorer.widgets.timeline import Timeline
from tui.session.commands import Command
from tui.session.search import code
from tui.session.search.state import SearchViewState, too_large_to_search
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
        super().__init__(session, SearchBoard(), SearchTimeline(session))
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
        left = Vertical(self.errors, self.board, self.queue, self.timeline, self.status, self.commentary)
        yield Horizontal(left, self.side)
        yield self.footer

    @property
    def focus_chain(self) -> list[Widget]:
        return [self.timeline, self.board, self.table]

    def on_mount(self) -> None:
        set_titles(self.models, "Models", "m: next")
        set_titles(self.code, "Code")

    def on_descendant_focus(self) -> None:
        self._wants_code &= self.focused is self.timeline  # choosing a square needs the table
        self.redraw_soon()

    def action_step_one(self, states: int) -> None:
        self._wants_code = True
        if view := self.session.search:
            view.step_one(states)

    def action_switch_code(self) -> None:
        self._wants_code = not self._wants_code

    def action_zoom(self) -> None:
        """With colours, it switches between one board and five. Tiny pixels get a close look first."""
        board, view = self.board, self.session.search
        is_tiny = board.pixels and not board.pixels.is_readable
        if view and "colour" in view.shown.model.keeps and (board.is_switched or not is_tiny):
            self._wants_layers, board.is_switched = not board.scene.is_layered, False
        else:
            super().action_zoom()

    def action_choose(self, arrow: int) -> None:
        view, way = self.session.search, HEADINGS[arrow]
        if view and self.focused is self.table:
            view.choose_in_table(*ahead((view.row, view.column), way))
        elif view:
            view.choose_cell(ahead(view.cell, way))

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if view := self.session.search:
            view.choose_cell(event.cell, event.layer)
            self.redraw_soon()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self.table)
        if (view := self.session.search) and event.widget is self.table and offset is not None:
            view.click_table(*offset)

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if view := self.session.search:
            title = "Copy the true search's states, in order"
            yield Command(title, lambda: self.copy(view.truth.listing()))

    def footer_keys(self) -> list[keys.Key]:
        """In a trace the arrows already step by one state, and `d` matters more."""
        is_trace = self.has_class("-trace")
        needless = {"." if is_trace else "d"}
        if self.has_class("-tall") or self.focused is not self.timeline:
            needless.add("c")
        return [key for key in super().footer_keys() if key.label not in needless]

    def redraw(self) -> None:
        session, game, view = self.session, self.session.game, self.session.search
        self.set_class(bool(view and view.shown.is_trace), "-trace")
        summary = view.shown.counters() if view else session.jobs.summary()
        self.status.show(badge(session, "SEARCH") + line(summary, "strong"))
        if view:
            self._draw_search(view)
        else:
            self.board.show(game.painter if game else None, Scene())
            self.board.label(game.case.title if game else session.document.title)
            self.commentary.show(line(too_large_to_search(game.puzzle) if game else "", "warning"))
            for panel in self.queue, self.models, self.table, self.code:
                panel.show()
        self.timeline.show()

    def _draw_search(self, view: SearchViewState) -> None:
        search, title, covered = view.shown, view.game.case.title, view.game.covered
        self._fold_panels(view)
        scene = search.scene(view.state if view.has_cursor or self.focused is not self.timeline else None)
        # A covered search must not give its length away by the size of its squares.
        longest = max(search.depth, 0 if covered else view.truth.last)
        scene = replace(scene, digits=len(str(longest)), is_layered="colour" in search.model.keeps)
        if scene.is_layered and not self._wants_layers:
            has_room = self._wants_layers is None and self.board.sheet_for(view.painter, scene).is_readable
            scene = replace(scene, is_layered=has_room)
        centre = view.cell if view.has_cursor else search.leading_cell() or view.cell
        self.board.show(view.painter, scene, centre, layer=view.column)
        self.code.show(*code.code_lines(search.model, view.truth.model, search.values()))
        after_tab: dict[object, str] = {self.table: "the timeline", self.board: "the table"}
        self.board.label(f"{title} · {search.name}", f"Tab: {after_tab.get(self.focused, 'choose')}")
        self.queue.show(*search.queue_lines(self.queue.size.width))
        self.timeline.hides_length = covered and not search.is_trace
        self.commentary.show(*search.remarks or search.commentary(covered), line(search.size(), "muted"))
        self.models.show(*view.model_lines(self.models.size.width))
        has_cursor = bool(self.focused is self.table or search.pointed_at or search.remarks)
        self.table.show(*view.table_lines(has_cursor))
        set_titles(self.table, f"States at {cell_text(view.cell)}", search.table_caption)

    def _fold_panels(self, view: SearchViewState) -> None:
        is_tall, side = self.has_class("-tall"), side_width(self.size.width, not view.painter.layers)
        self.code.display = is_tall or (self._wants_code and self.focused is not self.table)
        self.table.display = is_tall or not self.code.display
        self.side.styles.width = max(side, code.WIDTH + 2) if self.code.display else side
