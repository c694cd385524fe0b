"""The Textual application. It only wires the session to the screens and to the terminal."""

from collections.abc import Sequence
from functools import partial

from textual._styles_cache import StylesCache
from textual.await_complete import AwaitComplete
from textual.filter import LineFilter
from textual.screen import Screen

from solvers.core.system import shows_unicode
from solvers.core.text import visible
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.screens.ride_screen import RideScreen
from tui.explorer.terminal_app import TerminalApp
from tui.explorer.themes import ASCII_CLASS, THEMES, AsciiFilter, theme_name
from tui.pixels.answers import Answers
from tui.session.session import Session

SECONDS_BETWEEN_TICKS = 0.3
"""How often the session does its regular work, such as saving the ride and looking for changed files."""
SECONDS_FOR_A_WARNING = 10
SECONDS_TO_NOTICE = 2
LETTERS_READ_A_SECOND = 20
"""A message that is no warning stays for as long as it takes to notice it and to read it."""


class Explorer(TerminalApp, inherit_bindings=False):
    TITLE = "monocycle"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, session: Session, answers: Answers | None = None) -> None:
        """`answers` has what the terminal said about images, if it was asked."""
        super().__init__(session.close, answers)
        self.session = session
        for theme in THEMES:
            self.register_theme(theme)
        self._apply_settings()

    def get_default_screen(self) -> Screen[None]:
        return RideScreen(self.session)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, AsciiFilter()] if self.has_class(ASCII_CLASS) else filters

    def on_mount(self) -> None:
        session = self.session
        session.jobs.wake = partial(self.call_later, self._finish_jobs)
        session.jobs.after_next_frame = self.call_after_refresh
        session.changed = self._follow_session
        session.start()
        session.changed()
        self.set_interval(SECONDS_BETWEEN_TICKS, session.tick)

    def pop_screen(self) -> AwaitComplete:
        # Unless it is cleared, this cache of Textual's keeps up to a thousand closed widgets in memory.
        StylesCache.get_inner_outer.cache_clear()
        return super().pop_screen()

    def _finish_jobs(self) -> None:
        self.session.jobs.finish()
        self._follow_session()

    def _follow_session(self) -> None:
        """Brings the screens up to date with the session."""
        is_closing = not self.screen_stack
        if is_closing:
            return
        self._apply_settings()
        self._show_toasts()
        self._open_or_close_search()
        for screen in self.screen_stack:
            if isinstance(screen, BoardScreen):
                screen.redraw_soon()

    def _open_or_close_search(self) -> None:
        """The search's screen lies on the ride's. Nothing changes while a dialog is on top."""
        shows_the_ride = isinstance(self.screen, RideScreen)
        shows_the_search = isinstance(self.screen, BoardScreen) and not shows_the_ride
        if shows_the_ride and self.session.is_searching:
            # The import is made here, because at the top it would delay every start.
            from tui.explorer.screens.search_screen import SearchScreen

            self.push_screen(SearchScreen(self.session))
        elif shows_the_search and not self.session.is_searching:
            self.pop_screen()

    def _apply_settings(self) -> None:
        settings = self.session.settings
        theme = theme_name(self, settings.light_theme)
        in_ascii = settings.in_ascii or not shows_unicode()
        self.show_pixels(not settings.in_text and not in_ascii)
        was_in_ascii = self.has_class(ASCII_CLASS)
        has_new_look = theme != self.theme or in_ascii != was_in_ascii
        if has_new_look:
            self.theme = theme
            self.set_class(in_ascii, ASCII_CLASS, update=False)
            if self.is_running:
                self.refresh_css(animate=False)

    def _show_toasts(self) -> None:
        """Shows the session's new messages in place of the old, so a held key does not fill the screen."""
        toasts = self.session.toasts
        self.session.toasts = []
        if toasts:
            self.clear_notifications()
        for text, ink in toasts:
            if ink == "warning":
                self.notify(visible(text), severity="warning", timeout=SECONDS_FOR_A_WARNING, markup=False)
            else:
                seconds = SECONDS_TO_NOTICE + len(text) / LETTERS_READ_A_SECOND
                self.notify(visible(text), timeout=seconds, markup=False)
