"""The search view: the wavefront, the states inside a square, and the simpler models."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Footer

from solvers.analysis.recording import MAX_AREA, Recording
from solvers.core.geometry import HEADINGS
from solvers.core.progress import OnProgress
from solvers.kinds import kind_of
from tui.drawing.canvas import line
from tui.explorer import keys
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.panel import Panel, Prose, set_titles
from tui.explorer.widgets.timeline import Timeline
from tui.session.game import Game
from tui.session.search_view import narration
from tui.session.search_view.cursor import SearchCursor
from tui.session.search_view.table import Table
from tui.session.search_view.wave import LEGEND, wave_scene

TRACER = "tracer"
QUICKLY_TRACED_AREA = 625


class SearchBoard(BoardView):
    BINDINGS = [*keys.CHOOSING, *keys.LOOKING, Binding("enter", "app.focus_next", show=False)]


class StateTable(Panel, can_focus=True):
    BINDINGS = [*keys.CHOOSING, *keys.TABLE]


class SearchTimeline(Timeline, can_focus=True):
    BINDINGS = [*keys.STEPPING]


class SearchScreen(BoardScreen):
    BINDINGS = [*keys.SEARCH, *keys.PLAYBACK, *keys.EVERYWHERE]
    AUTO_FOCUS = "SearchTimeline"
    SHOWS_SEARCH = True

    def __init__(self) -> None:
        super().__init__(SearchBoard(), SearchTimeline(self.timeline_moved))
        self.status = Panel(id="counters")
        self.commentary = Prose(id="commentary")
        self.models = Panel(id="models")
        self.table = StateTable()
        self.legend = Panel(id="legend")
        self.cursor: SearchCursor | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical():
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
        self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def on_descendant_focus(self) -> None:
        self.redraw()

    def timeline_moved(self) -> None:
        self._look(lambda cursor: cursor.go_to(cursor.recording.at_depth(self.timeline.position)))

    def action_step(self, steps: int) -> None:
        cursor = self.cursor
        is_within_a_layer = cursor and cursor.moment != cursor.recording.at_depth(cursor.moment.depth)
        super().action_step(0 if steps < 0 and is_within_a_layer else steps)

    def action_step_one(self, states: int) -> None:
        self._stop_and(lambda cursor: cursor.step_one(states))

    def action_show_discard(self) -> None:
        self._stop_and(SearchCursor.show_discard)

    def action_show_route(self) -> None:
        self._stop_and(SearchCursor.show_route)

    def action_next_model(self) -> None:
        was_playing = self.timeline.playing
        self._stop_and(SearchCursor.next_model)
        if was_playing:
            self.timeline.play()

    def action_choose(self, arrow: int) -> None:
        move = SearchCursor.move_in_table if self.focused is self.table else SearchCursor.move_on_board
        self._look(lambda cursor: move(cursor, HEADINGS[arrow]))

    def action_back(self) -> None:
        self.explorer.jobs.cancel(TRACER)
        self.dismiss()

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        self._look(lambda cursor: cursor.choose_cell(event.cell))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.table and (offset := event.get_content_offset(self.table)) is not None:
            self._look(lambda cursor: cursor.choose_in_table(*Table(cursor).place_at(*offset)))
            self._stop_and(SearchCursor.show_route)

    def _look(self, action: Callable[[SearchCursor], None]) -> None:
        if self.cursor:
            action(self.cursor)
            self.redraw()

    def _stop_and(self, action: Callable[[SearchCursor], None]) -> None:
        self._look(action)
        if self.cursor:
            self.timeline.load(self.cursor.recording.last_depth, self.cursor.moment.depth)

    def redraw(self) -> None:
        if self.explorer.game is not self.game:
            self._open(self.explorer.game)
        self.answer.show(self.game)
        cursor = self.cursor
        summary = narration.counters(cursor.moment) if cursor else self.explorer.jobs.summary()
        self.status.show(line(" SEARCH ", "mode") + line(f" {summary}", "strong"))
        if not cursor or not self.game:
            return
        self.board.show(wave_scene(cursor), follow=cursor.centre_of_interest())
        after_tab: dict[object, str] = {self.table: "the timeline", self.board: "the table"}
        hint = f"Tab: {after_tab.get(self.focused, 'choose a square')}"
        set_titles(self.board, f"{self.game.case.title} · {cursor.recording.model.name}", hint)
        self.commentary.show(*cursor.remarks or narration.of_moment(cursor.moment, cursor.truth))
        self.models.show(*narration.models(cursor.recordings, cursor.recording, self.models.size.width))
        table = Table(cursor)
        self.table.show(*table.lines(with_cursor=self.focused is self.table or bool(cursor.remarks)))
        set_titles(self.table, *table.titles())

    def _open(self, game: Game | None) -> None:
        self.game, self.cursor = game, None
        self.explorer.jobs.cancel(TRACER)
        self.timeline.load(0)
        for panel in self.commentary, self.models, self.table:
            panel.show()
        self.board.open(game.painter if game else None, game.painter.search_zooms if game else ())
        if not game:
            return
        puzzle = game.puzzle
        set_titles(self.board, game.case.title)
        if puzzle.area > MAX_AREA:
            limit = f"it has {puzzle.area:,} squares, and the limit is {MAX_AREA:,}"
            self.commentary.show(
                line(f"This puzzle is too large to trace: {limit}. Esc goes back.", "warning")
            )
            return
        game.case.helped = True

        def trace_all(on_progress: OnProgress) -> list[Recording]:
            return [Recording(puzzle, model, on_progress) for model in kind_of(puzzle).models]

        def begin(recordings: list[Recording]) -> None:
            self.cursor = SearchCursor(game.painter, recordings)
            self.play_from_start(recordings[0].last_depth)

        self.explorer.jobs.start(
            TRACER, "tracing", trace_all, begin, quick=puzzle.area <= QUICKLY_TRACED_AREA
        )
