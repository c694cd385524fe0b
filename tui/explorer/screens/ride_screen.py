"""The main screen: browse, drive and replay."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from textual.actions import SkipAction
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget

from solvers.core.text import quoted, visible
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.layout import BROWSER_WIDTH, WHOLE_ANSWER_WIDTH, WIDE, WIDER, WIDEST, side_width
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
from tui.session.text.banner import banner
from tui.session.text.browser_rows import cut_in_the_middle

FOOTER_HEIGHT = 1
LONGEST_DOCUMENT_NAME = 24
"""The most columns that a document's name may take in the board's border."""


class RideBoard(BoardView):
    # Bound here, not on the screen, so that the arrows drive only while the board has the focus.
    BINDINGS = keys.bindings(*keys.STEERING, *keys.CURSOR, *keys.STEPPING, *keys.LOOKING)

    def rows_lent(self) -> int:
        """The rows that the board has lost to the status bar, which grows to hold a long message."""
        status_bar = self.screen.query_one(StatusBar)
        return max(0, status_bar.outer_size.height - status_bar.steady_height())


class RideScreen(BoardScreen):
    KEYS = [*keys.RIDE, *keys.EDIT, *keys.PLAYBACK, *keys.LIBRARY, *keys.EVERYWHERE]
    BINDINGS = keys.bindings(*KEYS)
    AUTO_FOCUS = ""  # Textual focuses nothing by itself, because `on_mount` chooses the panel.

    def __init__(self, session: Session) -> None:
        super().__init__(session, RideBoard(), Timeline(session))
        self.browser = BrowserPanel(session)
        self.gauge = Gauge(self.board)
        self.warnings = Panel(id="warnings", wraps=True)
        self.side = Vertical(self.gauge, self.warnings, self.answer, classes="side")
        self.filter_field = FilterField(self._close_filter)
        self.status_bar = StatusBar(session, self.timeline, self.filter_field)
        self._wants_browser: bool | None = None
        """Whether the player wants the browser. While this is None, the window's width decides."""
        self._panels: tuple[bool, int] | None = None
        """Whether the browser shows, and the side column's width, as they were last laid out."""

    def compose(self) -> ComposeResult:
        yield Horizontal(self.browser, Vertical(self.errors, self.board), self.side)
        yield self.status_bar
        yield self.footer

    def footer_keys(self) -> list[keys.Key]:
        ranks = self._drop_ranks()
        ranked = []
        for key in super().footer_keys():
            if key in ranks:
                ranked.append(key._replace(drop_rank=ranks[key]))
            else:
                ranked.append(key)
        return ranked

    def _drop_ranks(self) -> dict[keys.Key, int]:
        """A `drop_rank` for the keys of least use at this point of a ride. Rank 2 goes before rank 1."""
        game = self.session.game
        if not game or game.ride.is_untouched:
            return {keys.UNDO: 2, keys.GO_TO_MISTAKE: 2, keys.RESTART: 2}
        if self.session.mode is Mode.DRIVING:
            return {keys.DRIVE: 2, keys.WATCH_SEARCH: 2, keys.RESTART: 1}
        return {}

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        session, game = self.session, self.session.game
        if session.editor:
            editing.edit(session, lambda editor: editor.point_at(event.cell, event.heading, event.is_drag))
        elif game and not game.replay and not event.is_drag:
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
            raise SkipAction  # The open field takes the key as a letter.
        self.filter_field.display = True
        self.filter_field.value = self.session.browser.filter.typed
        self.filter_field.select_all()
        self._focus(self.filter_field)

    def on_input_changed(self) -> None:
        if self.filter_field.display:
            self.session.filter_cases(self.filter_field.value)
            self.session.changed()

    def _close_filter(self, is_accepted: bool) -> None:
        session = self.session
        typed = self.filter_field.value if is_accepted else ""
        self._focus(self.board)
        session.filter_cases(typed, open_first_match=bool(typed.strip()))
        has_matches = bool(session.document.listed)
        more_may_come = session.browser.is_filtering
        if typed and not has_matches and not more_may_come:
            session.filter_cases("")
            session.tell("Nothing here matches. Ctrl+P looks in all the puzzles.")
        session.changed()

    def watch_focused(self, widget: Widget | None) -> None:
        """Textual calls this when the focus has moved, as by Tab or a click. The rest must follow it."""
        if widget:
            self._focus(widget)

    def on_mount(self) -> None:
        self._focus(self.browser if self.session.browser.has_focus else self.board)

    def _focus(self, widget: Widget) -> None:
        """Gives a widget the focus, and makes the session's mode and the panels agree with that."""
        if widget is self.browser:
            self._wants_browser = True
        self.session.set_browsing(widget in (self.browser, self.filter_field))
        self._fold_panels()
        self.set_focus(widget, scroll_visible=False)
        self.filter_field.display = widget is self.filter_field
        self.redraw_soon()

    def _fold_panels(self) -> None:
        """Hides the panels that have nothing to show, or for which the window has no room."""
        game = self.session.game
        kind_has_a_gauge = bool(game and game.painter.gauge_title)
        self.gauge.display = kind_has_a_gauge and not self.session.editor
        self.warnings.display = bool(self.warnings.lines)
        self.answer.display = bool(game)
        has_browser = self._has_browser()
        width_of_side = self._side_width(has_browser)
        if (has_browser, width_of_side) != self._panels:
            self._panels = has_browser, width_of_side
            self.browser.display = has_browser
            self.side.display = width_of_side > 0
            self.side.styles.width = width_of_side
            self.call_after_refresh(self.redraw_soon)

    def _has_browser(self) -> bool:
        width = self.app.size.width
        if self.session.browser.has_focus:
            return True
        if self._wants_browser is None:
            return width >= WIDER
        return self._wants_browser and width >= WIDE

    def _side_width(self, has_browser: bool) -> int:
        """The width of the side column, which is 0 where it is left out."""
        window, game = self.app.size.width, self.session.game
        if has_browser and window < WIDE:
            return 0
        if not game:
            return side_width(window, is_maze=False) if self.warnings.display else 0
        is_maze = game.kind.answer_is_route
        is_being_read = self.answer.has_focus and not game.covered
        has_whole_lines = is_maze and (is_being_read or window >= WIDEST)
        width = WHOLE_ANSWER_WIDTH if has_whole_lines else side_width(window, is_maze)
        has_something_to_show = self.gauge.display or self.warnings.display or not game.covered
        if has_something_to_show:
            return width
        # The column holds only a covered answer, which a win will uncover. If the column appeared only then,
        # the picture would jump aside. So it is shown already, unless that makes the picture smaller.
        return width if self._fits_beside(game, width, has_browser) else 0

    def _fits_beside(self, game: Game, width: int, has_browser: bool) -> bool:
        """Whether the picture is as large beside a side column of that width as it is without one."""
        columns_beside = BROWSER_WIDTH if has_browser else 0
        rows_below = self.status_bar.steady_height() + FOOTER_HEIGHT
        panel = self.app.size - Size(columns_beside, rows_below)
        borders = self.board.gutter.totals
        room = panel - borders
        return self.board.can_spare(width, game.painter, room)

    # Drawing

    def redraw(self) -> None:
        session, game = self.session, self.session.game
        if session.is_searching:
            return
        has_new_replay = session.playback and session.playback is not self.timeline.playback
        has_left_the_browser = self.focused is self.browser and not session.browser.has_focus
        if has_new_replay or has_left_the_browser:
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
            self.board.announce(None)

    def _draw_ride(self, game: Game) -> None:
        puzzle, now = game.puzzle, game.shown
        if editor := self.session.editor:
            self.board.show(game.painter, editor.scene(game.covered), follow=editor.cursor.cell)
        else:
            is_playing = game.replay and game.replay.playing
            speed = self.session.settings.speed if is_playing else 0  # Only a running replay has a speed.
            self.board.show(game.painter, game.scene(), follow=now.state.cell, speed=speed)
        name = visible(game.case.document.title)
        short_name = cut_in_the_middle(name, LONGEST_DOCUMENT_NAME).rstrip()
        about = f"{short_name} · {puzzle.rows}×{puzzle.columns}"
        if isinstance(self.board.sheet, TextSheet) and self.board.sheet.zoom.is_overview:
            about = "overview: z zooms in"
        self.board.label(status.title(self.session, game), about)
        self.board.announce(banner(self.session))
        self.gauge.show_rider(now.state, is_large=self.has_class("-tall"))
