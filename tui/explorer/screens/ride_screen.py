"""The main screen: browse, drive and replay."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from solvers.core.geometry import HEADINGS, Move
from solvers.core.text import visible
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.text_editor import edit_text, find_editor
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.browser import Browser
from tui.explorer.widgets.panel import Panel, appearance_of, set_titles
from tui.explorer.widgets.status_bar import FilterField, StatusBar
from tui.explorer.widgets.timeline import Timeline
from tui.session import sources
from tui.session.play.game import Game
from tui.session.play.ride import Ride
from tui.session.session import Session
from tui.session.text import status
from tui.session.text.browser_rows import cut_in_the_middle

WIDE = 110
"""From this many columns up, the browser has room beside the board."""
BROWSER_WIDTH, SIDE_WIDTH = 31, 27
NARROW_ANSWER_WIDTH, WHOLE_ANSWER_WIDTH = 25, 65


class RideBoard(BoardView):
    # Bound here, not on the screen: a board that scrolls would otherwise take the arrows for itself.
    BINDINGS = keys.bindings(*keys.STEERING, *keys.STEPPING, *keys.LOOKING)


class RideScreen(BoardScreen):
    KEYS = [*keys.RIDE, *keys.PLAYBACK, *keys.LIBRARY, *keys.EVERYWHERE]
    BINDINGS = keys.bindings(*KEYS)
    AUTO_FOCUS = "RideBoard"

    def __init__(self, session: Session) -> None:
        super().__init__(session, RideBoard(), Timeline())
        self.browser = Browser(session)
        self.gauge = Panel(id="gauge")
        self.ride_panel = Panel(id="ride")
        self.filter_field = FilterField(self._close_filter)
        self.status_bar = StatusBar(session, self.timeline, self.filter_field)
        self._wants_browser: bool | None = None
        """What the player has asked for. With None, it shows where there is room."""
        self._was_wide: bool | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield self.browser
            with Vertical():
                yield self.notices
                yield self.board
            with Vertical(classes="side"):
                yield self.gauge
                yield self.ride_panel
                yield self.answer
        yield self.status_bar
        yield self.footer

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.session
        if not super().check_action(action, parameters):
            return False
        if action == "go_on":
            return bool(session.document.spec or session.neighbour(1))
        if action == "replay_compared":
            return bool(session.game and session.game.case.judgement)
        return action != "filter" or not self.filter_field.display

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self.check_action("move", ()):
            self._drive(lambda ride: ride.go_to(event.cell))

    def action_go_on(self) -> None:
        sources.go_on(self.session)

    def action_replay_own(self) -> None:
        self._play(Game.replay_own)

    def action_steer(self, arrow: int) -> None:
        self._drive(lambda ride: ride.steer(HEADINGS[arrow], self.session.settings.handlebar))

    def action_move(self, move: Move) -> None:
        self._drive(lambda ride: ride.move(move))

    def action_undo(self) -> None:
        self._drive(Ride.undo)

    def action_redo(self) -> None:
        self._drive(Ride.redo)

    def action_restart(self) -> None:
        self._drive(Ride.restart)

    def action_hint(self) -> None:
        self._play(lambda game: game.hint(self.session.settings.handlebar))

    def action_go_back(self) -> None:
        self._play(Game.go_back_to_mistake)

    def action_replay(self) -> None:
        self._play(Game.replay_shortest)

    def action_replay_compared(self) -> None:
        self._play(Game.replay_compared)

    def action_step(self, steps: int) -> None:
        if playback := self.session.playback:
            playback.seek(playback.position + steps)

    def action_take_over(self) -> None:
        self._play(Game.take_over)

    def action_back(self) -> None:
        self._play(Game.leave_replay)

    def action_switch_steering(self) -> None:
        self.session.switch_steering()

    def action_watch_search(self) -> None:
        self.session.open_search()
        self._show_search()

    def action_new_puzzle(self) -> None:
        from tui.explorer.screens.dialogs import NewPuzzleDialog

        self.app.push_screen(NewPuzzleDialog(self.session))

    def action_save(self) -> None:
        document = self.session.document
        if document.path:
            self.session.tell(f"It is already saved, as {document.path}.")
        elif document.entries or not document.puzzles:
            self.session.tell("Only a generated, pasted or piped puzzle needs saving.")
        else:
            self.save_as(
                "Save as judge input", f"{document.puzzles[0].kind}.in", partial(sources.save, self.session)
            )

    def action_edit(self) -> None:
        session, game = self.session, self.session.game
        if not (editor := find_editor(session)):
            return
        if session.document.path:
            edit_text(self.app, session, editor)
        elif game:
            name = Path(game.case.entry.file).name if game.case.entry else f"{game.puzzle.kind}.in"
            self.save_as(
                "Save your own copy to edit",
                name,
                partial(sources.save, session),
                partial(edit_text, self.app, session, editor),
            )

    # Which panel has the focus, and whether the browser shows

    def action_browse(self) -> None:
        self._wants_browser = True
        self._focus(self.browser)

    def action_hide_browser(self) -> None:
        self._wants_browser = False
        self._focus(self.board)

    def action_escape(self) -> None:
        if self.session.browsing.filter.typed:
            self.session.filter_cases("")
        if not self._was_wide:
            self._wants_browser = None
        self._focus(self.board)

    def action_filter(self) -> None:
        self.filter_field.display = self.status_bar.controls.display = True
        self.filter_field.value = self.session.browsing.filter.typed
        self.filter_field.select_all()
        self._focus(self.filter_field)

    def on_input_changed(self) -> None:
        if self.filter_field.display:
            self.session.filter_cases(self.filter_field.value)

    def _close_filter(self, is_accepted: bool) -> None:
        typed = self.filter_field.value if is_accepted else ""
        self._focus(self.board)
        self.session.filter_cases(typed, open_first_match=bool(typed.strip()))

    def on_browser_chosen(self, event: Browser.Chosen) -> None:
        self._wants_browser = None if event.may_fold else True  # it must not vanish between two clicks
        self._focus(self.board)

    def on_descendant_focus(self) -> None:
        if self.focused:
            self._focus(self.focused)

    def on_mount(self) -> None:
        self._focus(self.browser if self.session.browsing.has_focus else self.board)

    def on_resize(self, event: events.Resize) -> None:
        if (is_wide := event.size.width >= WIDE) != self._was_wide:
            self._was_wide, self._wants_browser = is_wide, None
        self._show_or_fold_browser()

    def _focus(self, widget: Widget) -> None:
        self.session.set_browsing(widget in (self.browser, self.filter_field))
        self._show_or_fold_browser()
        self.set_focus(widget, scroll_visible=False)
        self.filter_field.display = widget is self.filter_field

    def _show_or_fold_browser(self) -> None:
        width = self.app.size.width
        room = width - SIDE_WIDTH - self.board.least_width
        has_room = width >= WIDE and not 0 <= room < BROWSER_WIDTH  # or folding would make the puzzle fit
        shown = self.session.browsing.has_focus or (
            has_room if self._wants_browser is None else self._wants_browser
        )
        if shown != self.browser.display:
            self.browser.display = shown
            self.call_after_refresh(self.redraw_soon)

    def _show_search(self) -> None:
        from tui.explorer.screens.search_screen import SearchScreen

        if self.session.is_searching and self.app.screen is self:
            self.app.push_screen(SearchScreen(self.session))

    def _drive(self, action: Callable[[Ride], None]) -> None:
        self._play(lambda game: game.drive(action))

    def _play(self, action: Callable[[Game], None]) -> None:
        if self.session.game:
            action(self.session.game)

    def redraw(self) -> None:
        session, game = self.session, self.session.game
        if session.is_searching:
            self._show_search()
            return
        painter = game.painter if game else None
        if painter is not self.board.painter:
            self.board.open(painter, painter.zooms if painter else ())
        has_new_replay = session.playback and session.playback is not self.timeline.playback
        if has_new_replay or (self.focused is self.browser and not session.browsing.has_focus):
            self._focus(self.board)
        self._show_or_fold_browser()
        self.browser.redraw()
        self.status_bar.redraw(is_browser_hidden=not self.browser.display)
        self.set_class(session.document.output is not None, "-comparing")
        self.set_class(not game, "-empty")
        if game:
            self._draw_ride(game)
        else:
            self.board.label(session.document.title)

    def _draw_ride(self, game: Game) -> None:
        replay, puzzle, now = game.replay, game.puzzle, game.shown
        scene = (
            Scene(now.state, now, in_reach=replay.in_reach)
            if replay
            else Scene(now.state, now, hint=game.hinted)
        )
        self.board.show(scene, follow=now.state.cell)
        document = cut_in_the_middle(visible(game.case.document.title), 24).rstrip()
        self.board.label(status.title(self.session, game), f"{document} · {puzzle.rows}×{puzzle.columns}")
        beside_board = self.size.width - BROWSER_WIDTH * self.browser.display - self.board.least_width
        self.set_class(beside_board >= WHOLE_ANSWER_WIDTH, "-roomy")
        self.set_class(self.answer.longest_line > NARROW_ANSWER_WIDTH, "-long-lines")
        self.gauge.display = bool(game.painter.gauge_title)
        set_titles(self.gauge, game.painter.gauge_title)
        self.gauge.show(*game.painter.gauge(now.state, self.has_class("-tall"), appearance_of(self).plain))
        set_titles(self.ride_panel, "Ride", "handlebar" if self.session.settings.handlebar else "compass")
        self.ride_panel.show(
            *status.ride_panel(game, self.session.store, self.ride_panel.size.width or NARROW_ANSWER_WIDTH)
        )
