"""The main screen: browse, drive and replay."""

from collections.abc import Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer

from solvers.core.geometry import HEADINGS, Move
from solvers.core.text import shortened
from tui.drawing.canvas import line
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.screens import ride_texts
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.browser import Browser
from tui.explorer.widgets.panel import Panel, Prose, appearance_of, set_titles
from tui.explorer.widgets.timeline import Timeline
from tui.session.game import Game, Note
from tui.session.ride import Ride
from tui.session.session import Session

WIDE = 110
"""From this many columns up, the browser has room beside the board."""
NARROW_ANSWER_WIDTH, WHOLE_ANSWER_WIDTH = 25, 65

REPLAY_ACTIONS = {"step", "pause", "jump", "speed", "back", "take_over"}
DRIVING_ACTIONS = {"steer", "move", "undo", "redo", "restart", "hint", "go_back", "replay"}


class RideBoard(BoardView):
    # Bound here, not on the screen: a board that scrolls would otherwise take the arrows for itself.
    BINDINGS = [*keys.STEERING, *keys.STEPPING, *keys.LOOKING]


class RideScreen(BoardScreen):
    BINDINGS = [*keys.DRIVING, *keys.REPLAY, *keys.PLAYBACK, *keys.LIBRARY, *keys.EVERYWHERE]
    AUTO_FOCUS = "RideBoard"

    def __init__(self, session: Session) -> None:
        super().__init__(session, RideBoard(), Timeline())
        self.browser = Browser(session)
        self.gauge = Panel(id="gauge")
        self.log_book = Panel(id="log-book")
        self.caption = Prose(id="caption")
        self.status = Prose(id="status")
        self._was_wide: bool | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield self.browser
            with Vertical():
                yield self.notices
                yield self.board
            with Vertical(classes="side"):
                yield self.gauge
                yield self.log_book
                yield self.answer
        yield self.caption
        yield self.timeline
        yield self.status
        yield Footer()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        game = self.session.game
        if action == "replay_compared":
            return bool(game and game.case.judgement and game.case.judgement.parsed.walk)
        if action in REPLAY_ACTIONS:
            return bool(game and game.replay)
        return bool(game and not game.replay) if action in DRIVING_ACTIONS else True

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
        self._play(Game.hint)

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
        from tui.explorer.screens.dialogs import SaveDialog

        document = self.session.document
        if document.path or document.entries or not document.puzzles:
            self.session.tell("Only a generated, pasted or piped puzzle needs saving.")
        else:
            save = partial(self.session.save, document)
            self.app.push_screen(SaveDialog("Save as judge input", f"{document.puzzles[0].kind}.in", save))

    def action_toggle_browser(self) -> None:
        self.browser.display = not self.browser.display
        self.session.set_browsing(self.browser.display)
        self._hand_over_the_arrows()

    def on_browser_chosen(self, event: Browser.Chosen) -> None:
        self.session.set_browsing(False)
        self._hand_over_the_arrows(event.may_fold)

    def on_descendant_focus(self) -> None:
        if self.focused and self.session.is_browsing != (self.focused is self.browser):
            self.session.set_browsing(self.focused is self.browser)

    def on_mount(self) -> None:
        self._hand_over_the_arrows()

    def on_resize(self, event: events.Resize) -> None:
        is_wide = event.size.width >= WIDE
        if is_wide != self._was_wide and not self.session.is_browsing:
            self.browser.display = is_wide
        self._was_wide = is_wide

    def _hand_over_the_arrows(self, may_fold: bool = True) -> None:
        if self.session.is_browsing != (self.focused is self.browser):
            if may_fold and self.app.size.width < WIDE:
                self.browser.display = self.session.is_browsing
            self.set_focus(self.browser if self.session.is_browsing else self.board)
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
        painter, replay = (game.painter, game.replay) if game else (None, None)
        if painter is not self.board.painter:
            self.board.open(painter, painter.zooms if painter else ())
            self.refresh_bindings()
            self._hand_over_the_arrows()
        if self.timeline.display != bool(replay):
            self.timeline.display, self.caption.display = bool(replay), not replay
            if replay:
                self.set_focus(self.board)
            self.refresh_bindings()
        self.timeline.show(session.playback, session.settings.speed)
        self.browser.redraw()
        self.set_class(session.document.output is not None, "-comparing")
        entry = game and game.case.entry
        self.caption.show(*[line(entry.scene, "muted")] if entry else [])
        set_titles(self.gauge, painter.gauge_title if painter else "")
        if game:
            self._draw_ride(game)
        else:
            self.board.label(session.document.title)
            self.gauge.show()
            self.log_book.show()
            self._say(
                "DRIVING", Note("No puzzle is open. Choose one in the browser (b), paste one, or press n.")
            )

    def _draw_ride(self, game: Game) -> None:
        replay, case, puzzle, now = game.replay, game.case, game.puzzle, game.shown
        self.board.show(Scene(now.state, now, replay.in_reach if replay else None), follow=now.state.cell)
        self.board.label(
            f"{case.title} · {case.index + 1} of {len(case.document.puzzles)}",
            f"{shortened(case.document.title)} · {puzzle.rows}×{puzzle.columns}",
        )
        beside_board = self.size.width - self.browser.outer_size.width - self.board.least_width
        self.set_class(beside_board >= WHOLE_ANSWER_WIDTH, "-roomy")
        self.set_class(self.answer.longest_line > NARROW_ANSWER_WIDTH, "-long-lines")
        self.gauge.show(*game.painter.gauge(now.state, self.has_class("-tall"), appearance_of(self).plain))
        set_titles(self.log_book, "Ride", "handlebar" if self.session.settings.handlebar else "compass")
        self.log_book.show(*ride_texts.log_book(game, now, self.log_book.size.width))
        self._say(*ride_texts.status(game, now))

    def _say(self, mode: str, note: Note) -> None:
        busy = self.session.jobs.summary()
        self.status.show(
            ((f" {mode} ", "mode"), (f" {busy}" if busy else "", "warning"), (f" {note.text}", note.ink))
        )
