"""The search view: the wavefront, the states inside a square, and the simpler models."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Footer

from solvers.geometry import HEADINGS
from solvers.search import Watch
from solvers.tracing import MAX_AREA, STUDIES, Trace
from tui import keys
from tui.game import Game
from tui.painters.canvas import line
from tui.screens.board_screen import BoardScreen
from tui.watching import narration
from tui.watching.lookout import Lookout
from tui.watching.table import Table
from tui.watching.wave import LEGEND, wave_scene
from tui.widgets.board import BoardView
from tui.widgets.panel import Panel, Prose, set_titles
from tui.widgets.timeline import Timeline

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
        self.lookout: Lookout | None = None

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
        self._look(lambda lookout: lookout.go_to(lookout.trace.at_depth(self.timeline.position)))

    def action_step(self, steps: int) -> None:
        lookout = self.lookout
        is_within_a_layer = lookout and lookout.moment != lookout.trace.at_depth(lookout.moment.depth)
        super().action_step(0 if steps < 0 and is_within_a_layer else steps)

    def action_step_one(self, states: int) -> None:
        self._stop_and(lambda lookout: lookout.step_one(states))

    def action_show_discard(self) -> None:
        self._stop_and(Lookout.show_discard)

    def action_show_route(self) -> None:
        self._stop_and(Lookout.show_route)

    def action_next_model(self) -> None:
        was_playing = self.timeline.playing
        self._stop_and(Lookout.next_model)
        if was_playing:
            self.timeline.play()

    def action_choose(self, arrow: int) -> None:
        move = Lookout.move_in_table if self.focused is self.table else Lookout.move_on_board
        self._look(lambda lookout: move(lookout, HEADINGS[arrow]))

    def action_back(self) -> None:
        self.explorer.jobs.cancel(TRACER)
        self.dismiss()

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        self._look(lambda lookout: lookout.choose_cell(event.cell))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.table and (offset := event.get_content_offset(self.table)) is not None:
            self._look(lambda lookout: lookout.choose_in_table(*Table(lookout).place_at(*offset)))
            self._stop_and(Lookout.show_route)

    def _look(self, action: Callable[[Lookout], None]) -> None:
        if self.lookout:
            action(self.lookout)
            self.redraw()

    def _stop_and(self, action: Callable[[Lookout], None]) -> None:
        self._look(action)
        if self.lookout:
            self.timeline.load(self.lookout.trace.last_depth, self.lookout.moment.depth)

    def redraw(self) -> None:
        if self.explorer.game is not self.game:
            self._open(self.explorer.game)
        self.answer.show(self.game)
        lookout = self.lookout
        summary = narration.counters(lookout.moment) if lookout else self.explorer.jobs.summary()
        self.status.show(line(" SEARCH ", "mode") + line(f" {summary}", "strong"))
        if not lookout or not self.game:
            return
        self.board.show(wave_scene(lookout), follow=lookout.centre_of_interest())
        after_tab: dict[object, str] = {self.table: "the timeline", self.board: "the table"}
        hint = f"Tab: {after_tab.get(self.focused, 'choose a square')}"
        set_titles(self.board, f"{self.game.case.title} · {lookout.trace.model.name}", hint)
        self.commentary.show(*lookout.remarks or narration.of_moment(lookout.moment, lookout.truth))
        self.models.show(*narration.models(lookout.traces, lookout.trace, self.models.size.width))
        table = Table(lookout)
        self.table.show(*table.lines(with_cursor=self.focused is self.table or bool(lookout.remarks)))
        set_titles(self.table, *table.titles())

    def _open(self, game: Game | None) -> None:
        self.game, self.lookout = game, None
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

        def trace_all(watch: Watch) -> list[Trace]:
            return [Trace(puzzle, model, watch) for model in STUDIES[puzzle.kind].models]

        def begin(traces: list[Trace]) -> None:
            self.lookout = Lookout(game.painter, traces)
            self.play_from_start(traces[0].last_depth)

        self.explorer.jobs.start(
            TRACER, "tracing", trace_all, begin, quick=puzzle.area <= QUICKLY_TRACED_AREA
        )
