"""The main screen: browse, drive and replay."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer

from solvers.core.geometry import HEADINGS, Move
from solvers.core.puzzle import AnyVisit
from solvers.core.text import shortened
from tui.drawing.canvas import line
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.screens import ride_texts
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.browser import Browser
from tui.explorer.widgets.panel import Panel, Prose, set_titles
from tui.explorer.widgets.timeline import Timeline
from tui.session.game import Game, Note, Replay
from tui.session.ride import Ride

WIDE = 110
"""From this many columns up, the browser has room beside the board."""
NARROW_ANSWER_WIDTH, WHOLE_ANSWER_WIDTH = 25, 65
COMPASS_NOTE = "Compass steering: an arrow names a direction on the screen."
HANDLEBAR_NOTE = "Handlebar steering: ↑ is forward, ← your left and → your right."

REPLAY_ACTIONS = {"step", "pause", "jump", "speed", "back", "take_over"}
DRIVING_ACTIONS = {"steer", "move", "undo", "redo", "restart", "hint", "go_back", "replay"}


class RideBoard(BoardView):
    # Bound here, not on the screen: a board that scrolls would otherwise take the arrows for itself.
    BINDINGS = [*keys.STEERING, *keys.STEPPING, *keys.LOOKING]


class RideScreen(BoardScreen):
    BINDINGS = [*keys.DRIVING, *keys.REPLAY, *keys.PLAYBACK, *keys.LIBRARY, *keys.EVERYWHERE]
    AUTO_FOCUS = "RideBoard"

    def __init__(self, browser: Browser) -> None:
        super().__init__(RideBoard(), Timeline(self.redraw))
        self.browser = browser
        self.notices = Prose(id="notices")
        self.gauge = Panel(id="gauge")
        self.log_book = Panel(id="log-book")
        self.caption = Prose(id="caption")
        self.status = Prose(id="status")
        self._replay: Replay | None = None
        self._marks: object = None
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
        game = self.game
        if action == "replay_compared":
            return bool(game and game.case.judgement and game.case.judgement.parsed.walk)
        if action in REPLAY_ACTIONS:
            return bool(game and game.replay)
        return bool(game and not game.replay) if action in DRIVING_ACTIONS else True

    def action_steer(self, arrow: int) -> None:
        self._drive(lambda ride: ride.steer(HEADINGS[arrow], self._uses_handlebar))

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
        self._play(Game.go_back_to_slip)

    def action_replay(self) -> None:
        self._play(Game.replay_shortest)

    def action_replay_compared(self) -> None:
        self._play(Game.replay_compared)

    def action_take_over(self) -> None:
        self._play(lambda game: game.take_over(self.timeline.position))

    def action_back(self) -> None:
        self._play(Game.leave_replay)

    def action_switch_steering(self) -> None:
        self.explorer.progress.set("steering", "compass" if self._uses_handlebar else "handlebar")
        if self.game and not self.game.ride.finished:
            self.game.note = Note(HANDLEBAR_NOTE if self._uses_handlebar else COMPASS_NOTE)
        self.redraw()

    def action_toggle_browser(self) -> None:
        self.show_browser(not self.browser.display)

    def show_browser(self, shown: bool) -> None:
        self.browser.display = shown
        self.call_after_refresh(self.redraw)
        self.set_focus(self.browser if shown else self.board)

    def on_browser_chosen(self, event: Browser.Chosen) -> None:
        self.start_driving(event.may_fold)

    def start_driving(self, may_fold: bool = True) -> None:
        if may_fold and self.size.width < WIDE:
            self.browser.display = False
        self.set_focus(self.board)

    def on_resize(self, event: events.Resize) -> None:
        is_wide = event.size.width >= WIDE
        if is_wide != self._was_wide and not self.browser.has_focus:
            self.browser.display = is_wide
        self._was_wide = is_wide
        self.call_after_refresh(self.redraw)

    @property
    def _uses_handlebar(self) -> bool:
        return self.explorer.progress.settings.get("steering") == "handlebar"

    def _drive(self, action: Callable[[Ride], None]) -> None:
        self._play(lambda game: game.drive(action))

    def _play(self, action: Callable[[Game], None]) -> None:
        if self.game:
            action(self.game)
            self.redraw()

    def redraw(self) -> None:
        game, document = self.explorer.game, self.explorer.document
        if game is not self.game:
            self._open(game)
        if (replay := game.replay if game else None) is not self._replay:
            self._switch_replay(replay)
        best = self.explorer.progress.best
        if (marks := (len(best), game and best.get(game.fingerprint))) != self._marks:
            self._marks = marks
            self.browser.show_marks()
        notices = ride_texts.notices(document)
        self.notices.display = bool(notices)
        self.notices.show(*notices)
        self.answer.show(game)
        if game:
            self._draw_ride(game, replay.path[self.timeline.position] if replay else game.ride.now)
        else:
            set_titles(self.board, document.title)
            self.gauge.show()
            self.log_book.show()
            self._say(
                "DRIVING", Note("No puzzle is open. Choose one in the browser (b), paste one, or press n.")
            )

    def _open(self, game: Game | None) -> None:
        self.game = game
        self.board.open(game.painter if game else None, game.painter.zooms if game else ())
        entry = game and game.case.entry
        self.caption.show(*[line(entry.scene, "muted")] if entry else [])
        self.set_class(self.explorer.document.output is not None, "-comparing")
        set_titles(self.gauge, game.painter.gauge_title if game else "")
        self.refresh_bindings()

    def _switch_replay(self, replay: Replay | None) -> None:
        self._replay = replay
        self.timeline.display = bool(replay)
        self.caption.display = not replay
        self.timeline.pause()
        if replay:
            self.play_from_start(len(replay.path) - 1)
            self.set_focus(self.board)
        self.refresh_bindings()

    def _draw_ride(self, game: Game, now: AnyVisit) -> None:
        replay, case, puzzle = game.replay, game.case, game.puzzle
        in_reach = replay.in_reach if replay else None
        self.board.show(Scene(now.state, now, in_reach), follow=now.state.cell)
        place = f"{case.index + 1} of {len(case.document.puzzles)}"
        set_titles(
            self.board,
            f"{case.title} · {place}",
            f"{shortened(case.document.title)} · {puzzle.rows}×{puzzle.columns}",
        )
        beside_board = self.size.width - self.browser.outer_size.width - self.board.least_width
        self.set_class(beside_board >= WHOLE_ANSWER_WIDTH, "-roomy")
        self.set_class(self.answer.longest_line > NARROW_ANSWER_WIDTH, "-long-lines")
        self.gauge.show(*game.painter.gauge(now.state, self.has_class("-tall"), self.explorer.look.plain))
        set_titles(self.log_book, "Ride", "handlebar" if self._uses_handlebar else "compass")
        self.log_book.show(*ride_texts.log_book(game, now, self.log_book.size.width))
        self._say(*ride_texts.status(game, now))

    def _say(self, mode: str, note: Note) -> None:
        busy = self.explorer.jobs.summary()
        self.status.show(
            ((f" {mode} ", "mode"), (f" {busy}" if busy else "", "warning"), (f" {note.text}", note.ink))
        )
