"""The main screen: browse, drive and replay."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from solvers.core.geometry import HEADINGS, Move
from solvers.core.text import visible
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.layout import SIDE_WIDTH, Layout
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.text_editor import edit_text, find_editor
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.browser import Browser
from tui.explorer.widgets.panel import Panel, appearance_of, set_titles
from tui.explorer.widgets.status_bar import FilterField, StatusBar
from tui.explorer.widgets.timeline import Timeline
from tui.session import editing, sources
from tui.session.commands import Command
from tui.session.play.editor import Editor
from tui.session.play.game import Game
from tui.session.play.ride import Ride
from tui.session.session import Session
from tui.session.text import status
from tui.session.text.browser_rows import cut_in_the_middle

ROWS_BELOW_THE_BOARD = 3
"""The status bar and the footer."""


class RideBoard(BoardView):
    # Bound here, not on the screen: a board that scrolls would otherwise take the arrows for itself.
    BINDINGS = keys.bindings(*keys.STEERING, *keys.CURSOR, *keys.STEPPING, *keys.LOOKING)


class RideScreen(BoardScreen):
    KEYS = [*keys.RIDE, *keys.EDIT, *keys.PLAYBACK, *keys.LIBRARY, *keys.EVERYWHERE]
    BINDINGS = keys.bindings(*KEYS)
    AUTO_FOCUS = "RideBoard"

    def __init__(self, session: Session) -> None:
        super().__init__(session, RideBoard(), Timeline())
        self.browser = Browser(session)
        self.gauge = Panel(id="gauge")
        self.side = Vertical(self.gauge, self.answer, classes="side")
        self.filter_field = FilterField(self._close_filter)
        self.status_bar = StatusBar(session, self.timeline, self.filter_field)
        self._wants_browser: bool | None = None
        """Whether the player has asked for the browser. With None, it shows where there is room."""
        self._panels: tuple[bool, int] | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield self.browser
            with Vertical():
                yield self.notices
                yield self.board
            yield self.side
        yield self.status_bar
        yield self.footer

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        session = self.session
        if not super().check_action(action, parameters):
            return False
        if action == "go_on":
            return bool(session.document.spec or session.neighbour(1))
        if action == "change":
            return bool(session.editor and parameters[0] in session.editor.edits.changes)
        if action == "turn_cursor":
            return not self.check_action("change", ("wall",))
        if action == "replay_compared":
            return bool(session.game and session.game.case.judgement)
        return action != "filter" or not self.filter_field.display

    def footer_keys(self) -> list[keys.Key]:
        """Where room is short, undo waits for the first move, and then takes the place of the arrows."""
        has_moved = self.session.game and not self.session.game.ride.is_untouched
        needless = "screen.steer(0)" if has_moved else "undo"
        return [key._replace(spare=1) if key.action == needless else key for key in super().footer_keys()]

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if self.session.editor:
            editing.edit(
                self.session, lambda editor: editor.point_at(event.cell, event.heading, event.is_drag)
            )
        elif self.check_action("move", ()) and not event.is_drag:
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
        if path := self.session.document.path:
            self.session.tell(f"It is already saved, as {path}.")
        else:
            self.save_puzzles()

    # Editing

    def action_edit(self) -> None:
        editing.start(self.session)

    def action_stop_editing(self) -> None:
        self.session.editor = None
        self.session.changed()

    def action_place_cursor(self, arrow: int) -> None:
        editing.edit(self.session, lambda editor: editor.move_cursor(HEADINGS[arrow]))

    def action_turn_cursor(self) -> None:
        editing.edit(self.session, Editor.turn_cursor)

    def action_change(self, name: str) -> None:
        editing.edit(self.session, lambda editor: editor.change(name))

    def action_undo_change(self) -> None:
        editing.edit(self.session, Editor.undo)

    def action_redo_change(self) -> None:
        editing.edit(self.session, Editor.redo)

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        yield Command("Edit the text in $VISUAL or $EDITOR", self._edit_text)

    def _edit_text(self) -> None:
        if editor := find_editor(self.session):
            run = partial(edit_text, self.app, self.session, editor)
            if self.session.document.path:
                run()
            else:
                self.save_puzzles(then=run)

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
        self._focus(self.board)

    def action_filter(self) -> None:
        self.filter_field.display = True
        self.filter_field.value = self.session.browsing.filter.typed
        self.filter_field.select_all()
        self._focus(self.filter_field)

    def on_input_changed(self) -> None:
        if self.filter_field.display:
            self.session.filter_cases(self.filter_field.value)

    def _close_filter(self, is_accepted: bool) -> None:
        session, typed = self.session, self.filter_field.value if is_accepted else ""
        self._focus(self.board)
        session.filter_cases(typed, open_first_match=bool(typed.strip()))
        if typed and not session.document.listed and not session.browsing.is_filtering:
            session.filter_cases("")
            session.tell("Nothing here matches. Ctrl+P looks in all the puzzles.")

    def on_browser_chosen(self, event: Browser.Chosen) -> None:
        # The browser must not vanish between two clicks.
        self._wants_browser = None if event.may_fold else True
        if event.may_fold or self._layout.is_wide:
            self._focus(self.board)

    def on_descendant_focus(self) -> None:
        if self.focused:
            self._focus(self.focused)

    def on_mount(self) -> None:
        self._focus(self.browser if self.session.browsing.has_focus else self.board)

    def _focus(self, widget: Widget) -> None:
        self.session.set_browsing(widget in (self.browser, self.filter_field))
        self._fold_panels()
        self.set_focus(widget, scroll_visible=False)
        self.filter_field.display = widget is self.filter_field

    @property
    def _layout(self) -> Layout:
        width, height = self.app.size
        height -= ROWS_BELOW_THE_BOARD + self.notices.display * len(self.notices.rows(width))
        return Layout(width, cache(lambda room: self.board.scale_in(room, height)))

    def _fold_panels(self) -> None:
        layout, game = self._layout, self.session.game
        is_wanted = layout.has_room_for_browser() if self._wants_browser is None else self._wants_browser
        browser = self.session.browsing.has_focus or (layout.is_wide and is_wanted)
        long_lines = self.answer.longest_line > SIDE_WIDTH - 2
        side = layout.side_width(browser, game.covered, long_lines, self.answer.has_focus) if game else 0
        if (browser, side) != self._panels:
            self._panels = browser, side
            self.browser.display, self.side.display, self.side.styles.width = browser, bool(side), side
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
            cursor = session.editor.cursor.cell if session.editor else None
            self.board.open(painter, painter.zooms if painter else (), follow=cursor)
        has_new_replay = session.playback and session.playback is not self.timeline.playback
        if has_new_replay or (self.focused is self.browser and not session.browsing.has_focus):
            self._focus(self.board)
        self._fold_panels()
        self.browser.redraw()
        self.status_bar.redraw(is_answer_folded=not self.side.display)
        if game:
            self._draw_ride(game)
        else:
            self.board.label(session.document.title)
            self.board.announce("")

    def _draw_ride(self, game: Game) -> None:
        replay, puzzle, now = game.replay, game.puzzle, game.shown
        if editor := self.session.editor:
            self.board.show(editor.scene(game.covered), follow=editor.cursor.cell)
        elif replay:
            self.board.show(Scene(now.state, now, in_reach=replay.in_reach), follow=now.state.cell)
        else:
            self.board.show(Scene(now.state, now, hint=game.hinted), follow=now.state.cell)
        document = cut_in_the_middle(visible(game.case.document.title), 24).rstrip()
        about = (
            f"{document} · {puzzle.rows}×{puzzle.columns}"
            if self.board.zoom.automatic
            else "overview: z zooms in"
        )
        self.board.label(status.title(self.session, game), about)
        self.board.announce(status.banner(self.session))
        gauge = game.painter.gauge(now.state, self.has_class("-tall"), appearance_of(self).plain)
        self.gauge.display = bool(gauge) and not self.session.editor
        self.gauge.show(*gauge)
        set_titles(self.gauge, game.painter.gauge_title)
