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
from tui.explorer.screens.search_screen import SearchScreen
from tui.explorer.terminal_app import TerminalApp
from tui.explorer.themes import ASCII_CLASS, THEMES, AsciiFilter, theme_name
from tui.pixels.answers import Answers
from tui.session.session import Session

SECONDS_BETWEEN_TICKS = 0.3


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
        # This cache of Textual's would keep the drawn lines of a thousand closed widgets alive.
        StylesCache.get_inner_outer.cache_clear()
        return super().pop_screen()

    def _finish_jobs(self) -> None:
        self.session.jobs.finish()
        self._follow_session()

    def _follow_session(self) -> None:
        if not self.screen_stack:  # the app is closing
            return
        self._apply_settings()
        self._show_toasts()
        if self.session.is_searching and isinstance(self.screen, RideScreen):
            self.push_screen(SearchScreen(self.session))
        elif not self.session.is_searching and isinstance(self.screen, SearchScreen):
            self.pop_screen()
        for screen in self.screen_stack:
            if isinstance(screen, BoardScreen):
                screen.redraw_soon()

    def _apply_settings(self) -> None:
        settings = self.session.settings
        theme, in_ascii = theme_name(self, settings.light_theme), settings.in_ascii or not shows_unicode()
        self.show_pixels(not (settings.in_text or in_ascii))
        if (theme, in_ascii) != (self.theme, self.has_class(ASCII_CLASS)):
            self.theme = theme
            self.set_class(in_ascii, ASCII_CLASS, update=False)
            if self.is_running:
                self.refresh_css(animate=False)

    def _show_toasts(self) -> None:
        """New messages replace the old, so a held key does not fill the screen with them."""
        toasts, self.session.toasts = self.session.toasts, []
        if toasts:
            self.clear_notifications()
        for text, ink in toasts:
            show = partial(self.notify, visible(text), markup=False)
            show(severity="warning" if ink else "information", timeout=10 if ink else 2 + len(text) / 20)
