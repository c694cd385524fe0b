"""The main screen: browse, drive and replay."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from solvers.core.text import quoted, visible
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.layout import WHOLE_ANSWER_WIDTH, WIDE, WIDER, WIDEST, side_width
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.screens.dialogs import DiscardDialog
from tui.explorer.screens.new_puzzle import NewPuzzleDialog
from tui.explorer.text_editor import edit_text, find_editor
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.browser import BrowserPanel
from tui.explorer.widgets.gauge import Gauge
from tui.explorer.widgets.panel import Panel
from tui.explorer.widgets.status_bar import FilterField, StatusBar
from tui.explorer.widgets.text_sheet import TextSheet
from tui.explorer.widgets.timeline import Timeline
from tui.session import editing, saving, sources
from tui.session.commands import Command
from tui.session.library.documents import Case
from tui.session.mode import Mode
from tui.session.play.game import Game
from tui.session.session import Session
from tui.session.text import status
from tui.session.text.browser_rows import cut_in_the_middle


class RideBoard(BoardView):
    # Bound here, not on the screen, so that the arrows drive only while the board has the focus.
    BINDINGS = keys.bindings(*keys.STEERING, *keys.CURSOR, *keys.STEPPING, *keys.LOOKING)


class RideScreen(BoardScreen):
    KEYS = [*keys.RIDE, *keys.EDIT, *keys.PLAYBACK, *keys.LIBRARY, *keys.EVERYWHERE]
    BINDINGS = keys.bindings(*KEYS)
    AUTO_FOCUS = ""

    def __init__(self, session: Session) -> None:
        super().__init__(session, RideBoard(), Timeline(session))
        self.browser = BrowserPanel(session)
        self.gauge = Gauge(self.board)
        self.warnings = Panel(id="warnings", wraps=True)
        self.side = Vertical(self.gauge, self.warnings, self.answer, classes="side")
        self.filter_field = FilterField(self._close_filter)
        self.status_bar = StatusBar(session, self.timeline, self.filter_field)
        self._wants_browser: bool | None = None
        """Whether the player has asked for the browser. With None, it shows in a wider window."""
        self._panels: tuple[bool, int] | None = None

    def compose(self) -> ComposeResult:
        yield Horizontal(self.browser, Vertical(self.errors, self.board), self.side)
        yield self.status_bar
        yield self.footer

    def footer_keys(self) -> list[keys.Key]:
        """Where room is short, the keys that take moves back wait for the first, and replace three others."""
        game, spare = self.session.game, ["undo", "mistake", "restart"]
        if game and not game.ride.is_untouched:
            spare = ["drive", "solve", "watch BFS"] if self.session.mode is Mode.DRIVING else []
        return [key._replace(spare=2) if key.word in spare else key for key in super().footer_keys()]

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        session = self.session
        if session.editor:
            editing.edit(session, lambda editor: editor.point_at(event.cell, event.heading, event.is_drag))
        elif (game := session.game) and not game.replay and not event.is_drag:
            game.drive(lambda ride: ride.go_to(event.cell))
        session.changed()

    def action_new_puzzle(self) -> None:
        self.app.push_screen(NewPuzzleDialog(self.session))

    def action_save(self) -> None:
        if path := self.session.document.path:
            self.session.tell(f"It is already saved, as {path}.")
        elif game := self.session.game:
            self.save_puzzles(game.case)

    def action_discard(self) -> None:
        # A job may open another puzzle behind the dialog, so the choices hold on to this one.
        document, game = self.session.document, self.session.game

        def save() -> None:
            if game:
                self.save_puzzles(game.case)

        text = f"{quoted(document.title)} has no file, so discarding it is final."
        discard = partial(sources.discard, self.session, document)
        self.app.push_screen(DiscardDialog("Discard?", text, save=save, discard=discard))

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        yield Command("Edit the text in $VISUAL or $EDITOR", self._edit_text)

    def _edit_text(self) -> None:
        session = self.session
        editor = find_editor(session)

        def edit_the_saved_file(case: Case, path: Path) -> None:
            saving.open_saved(session, case, path)
            edit_text(self.app, session, editor)

        if not editor:
            return
        if session.document.path:
            edit_text(self.app, session, editor)
        elif game := session.game:
            self.save_puzzles(game.case, then=partial(edit_the_saved_file, game.case))

    # Which panel has the focus, and whether the browser shows

    def action_browse(self) -> None:
        self._focus(self.browser)

    def action_hide_browser(self) -> None:
        self._wants_browser = False
        self._focus(self.board)

    def action_escape(self) -> None:
        if self.session.browser.filter.typed:
            self.session.filter_cases("")
        self._focus(self.board)

    def action_filter(self) -> None:
        if self.filter_field.display:
            raise SkipAction  # so that the field takes the key
        self.filter_field.display = True
        self.filter_field.value = self.session.browser.filter.typed
        self.filter_field.select_all()
        self._focus(self.filter_field)

    def on_input_changed(self) -> None:
        if self.filter_field.display:
            self.session.filter_cases(self.filter_field.value)
            self.session.changed()

    def _close_filter(self, is_accepted: bool) -> None:
        session, typed = self.session, self.filter_field.value if is_accepted else ""
        self._focus(self.board)
        session.filter_cases(typed, open_first_match=bool(typed.strip()))
        if typed and not session.document.listed and not session.browser.is_filtering:
            session.filter_cases("")
            session.tell("Nothing here matches. Ctrl+P looks in all the puzzles.")
        session.changed()

    def watch_focused(self, widget: Widget | None) -> None:
        if widget:
            self._focus(widget)

    def on_mount(self) -> None:
        self._focus(self.browser if self.session.browser.has_focus else self.board)

    def _focus(self, widget: Widget) -> None:
        if widget is self.browser:
            self._wants_browser = True
        self.session.set_browsing(widget in (self.browser, self.filter_field))
        self._fold_panels()
        self.set_focus(widget, scroll_visible=False)
        self.filter_field.display = widget is self.filter_field
        self.redraw_soon()

    def _fold_panels(self) -> None:
        width, game = self.app.size.width, self.session.game
        is_wanted = width >= WIDER if self._wants_browser is None else self._wants_browser
        browser = self.session.browser.has_focus or (width >= WIDE and is_wanted)
        self.gauge.display = bool(game and game.painter.gauge_title) and not self.session.editor
        self.warnings.display = bool(self.warnings.lines)
        self.answer.display = bool(game and not game.covered)
        is_maze = bool(game and game.kind.answer_is_route)
        is_whole = is_maze and (self.answer.has_focus or width >= WIDEST)
        side = WHOLE_ANSWER_WIDTH if is_whole else side_width(width, is_maze)
        if (browser and width < WIDE) or not self.side.displayed_children:
            side = 0
        if (browser, side) != self._panels:
            self._panels = browser, side
            self.browser.display, self.side.display, self.side.styles.width = browser, bool(side), side
            self.call_after_refresh(self.redraw_soon)

    def redraw(self) -> None:
        session, game = self.session, self.session.game
        if session.is_searching:
            return
        has_new_replay = session.playback and session.playback is not self.timeline.playback
        if has_new_replay or (self.focused is self.browser and not session.browser.has_focus):
            self._focus(self.board)
        self.warnings.show(*status.warnings(session))
        self._fold_panels()
        self.browser.redraw()
        self.status_bar.redraw()
        if game:
            self._draw_ride(game)
        else:
            self.board.show(None, Scene())
            self.board.label(session.document.title)
            self.board.announce("")

    def _draw_ride(self, game: Game) -> None:
        puzzle, now = game.puzzle, game.shown
        if editor := self.session.editor:
            self.board.show(game.painter, editor.scene(game.covered), follow=editor.cursor.cell)
        else:
            speed = self.session.settings.speed if game.replay and game.replay.playing else 0
            self.board.show(game.painter, game.scene(), follow=now.state.cell, speed=speed)
        document = cut_in_the_middle(visible(game.case.document.title), 24).rstrip()
        about = f"{document} · {puzzle.rows}×{puzzle.columns}"
        if isinstance(self.board.sheet, TextSheet) and self.board.sheet.zoom.is_overview:
            about = "overview: z zooms in"
        self.board.label(status.title(self.session, game), about)
        self.board.announce(status.banner(self.session))
        self.gauge.show_rider(now.state, is_large=self.has_class("-tall"))
