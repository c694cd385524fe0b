"""The search view: the wavefront, the states inside a square, and the simpler models."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Footer

from solvers.core.geometry import HEADINGS
from tui.drawing.canvas import line
from tui.explorer import keys
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.panel import Panel, Prose, set_titles
from tui.explorer.widgets.timeline import Timeline
from tui.session.search_view import narration
from tui.session.search_view.cursor import SearchCursor
from tui.session.search_view.table import Table
from tui.session.search_view.wave import LEGEND, wave_scene
from tui.session.session import Session


class SearchBoard(BoardView):
    BINDINGS = [*keys.CHOOSING, *keys.LOOKING, Binding("enter", "app.focus_next", show=False)]


class StateTable(Panel, can_focus=True):
    BINDINGS = [*keys.CHOOSING, *keys.TABLE]


class SearchTimeline(Timeline, can_focus=True):
    BINDINGS = [*keys.STEPPING]


class SearchScreen(BoardScreen):
    BINDINGS = [*keys.SEARCH, *keys.PLAYBACK, *keys.EVERYWHERE]
    AUTO_FOCUS = "SearchTimeline"

    def __init__(self, session: Session) -> None:
        super().__init__(session, SearchBoard(), SearchTimeline())
        self.status = Panel(id="counters")
        self.commentary = Prose(id="commentary")
        self.models = Panel(id="models")
        self.table = StateTable()
        self.legend = Panel(id="legend")

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
                yield self.notices
                yield self.board
                yield self.timeline
                yield self.status
                yield self.commentary
            with Vertical(classes="side"):
                yield self.models
                yield self.table
                yield self.legend
                yield self.answer
        yield Footer()

    @property
    def focus_chain(self) -> list[Widget]:
        return [self.timeline, self.board, self.table]

    def on_mount(self) -> None:
        set_titles(self.models, "Models", "m: next")
        set_titles(self.legend, "Legend")
        self.legend.show(*LEGEND)

    def on_descendant_focus(self) -> None:
        self.redraw_soon()

    def action_step(self, layers: int) -> None:
        if self.session.search:
            self.session.search.step(layers)

    def action_step_one(self, states: int) -> None:
        self._stop_and(lambda cursor: cursor.step_one(states))

    def action_show_discard(self) -> None:
        self._stop_and(SearchCursor.show_discard)

    def action_show_route(self) -> None:
        self._stop_and(SearchCursor.show_route)

    def action_next_model(self) -> None:
        if self.session.search:
            self.session.search.next_model()

    def action_choose(self, arrow: int) -> None:
        move = SearchCursor.move_in_table if self.focused is self.table else SearchCursor.move_on_board
        self._look(lambda cursor: move(cursor, HEADINGS[arrow]))

    def action_back(self) -> None:
        if self.app.screen is self:
            self.session.close_search()
            self.dismiss()

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        self._look(lambda cursor: cursor.choose_cell(event.cell))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.table and (offset := event.get_content_offset(self.table)) is not None:
            self._look(lambda cursor: cursor.choose_in_table(*Table(cursor).place_at(*offset)))
            self._stop_and(SearchCursor.show_route)

    def _look(self, action: Callable[[SearchCursor], None]) -> None:
        if self.session.search:
            self.session.search.look(action)

    def _stop_and(self, action: Callable[[SearchCursor], None]) -> None:
        if self.session.search:
            self.session.search.stop_and(action)

    def redraw(self) -> None:
        session, search = self.session, self.session.search
        painter, cursor = (search.game.painter, search.cursor) if search else (None, None)
        if painter is not self.board.painter:
            self.board.open(painter, painter.search_zooms if painter else ())
        self.timeline.show(session.playback, session.settings.speed)
        summary = narration.counters(cursor.moment) if cursor else session.jobs.summary()
        self.status.show(line(" SEARCH ", "mode") + line(f" {summary}", "strong"))
        if not search or not cursor:
            self.board.label(search.game.case.title if search else session.document.title)
            self.commentary.show(line(search.refusal if search else "", "warning"))
            self.models.show()
            self.table.show()
            return
        self.board.show(wave_scene(cursor), follow=cursor.centre_of_interest())
        after_tab: dict[object, str] = {self.table: "the timeline", self.board: "the table"}
        hint = f"Tab: {after_tab.get(self.focused, 'choose a square')}"
        self.board.label(f"{search.game.case.title} · {cursor.recording.model.name}", hint)
        self.commentary.show(*cursor.remarks or narration.of_moment(cursor.moment, cursor.truth))
        self.models.show(*narration.models(cursor.recordings, cursor.recording, self.models.size.width))
        table = Table(cursor)
        self.table.show(*table.lines(with_cursor=self.focused is self.table or bool(cursor.remarks)))
        set_titles(self.table, *table.titles())
