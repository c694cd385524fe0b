"""The Textual application. It only wires the session to the screens and to the terminal."""

import time
from collections.abc import Sequence
from functools import partial

from textual._styles_cache import StylesCache
from textual.await_complete import AwaitComplete
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.screen import Screen

from solvers.core.system import shows_unicode
from solvers.core.text import visible
from tui.explorer.screens.ride_screen import RideScreen
from tui.explorer.terminal_app import TerminalApp
from tui.explorer.themes import ASCII_CLASS, THEMES, AsciiFilter, theme_name
from tui.pixels.answers import Answers
from tui.session.session import Session
from tui.session.sources import migrate_seeded_puzzle

SECONDS_BETWEEN_TICKS = 0.3


class Explorer(TerminalApp, inherit_bindings=False):
    TITLE = "monocycle"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, session: Session, answers: Answers | None = None) -> None:
        """`answers` has what the terminal said about images, if it was asked."""
        super().__init__(session.close, answers)
        self.session = session
        self._toast_ends: dict[str, float] = {}
        for theme in THEMES:
            self.register_theme(theme)
        self.theme = theme_name(self, session.settings.light_theme)
        self.set_class(self._wants_ascii(), ASCII_CLASS, update=False)
        self.show_pixels(self._wants_pixels())

    def get_default_screen(self) -> Screen[None]:
        return RideScreen(self.session)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, AsciiFilter()] if self.has_class(ASCII_CLASS) else filters

    def on_mount(self) -> None:
        session = self.session
        session.jobs.wake = partial(self.call_later, session.jobs.run_pending_calls)
        session.jobs.after_next_frame = self.call_after_refresh
        session.listeners += [self._apply_settings, self._show_toasts]
        session.start()
        migrate_seeded_puzzle(session)
        self.set_interval(SECONDS_BETWEEN_TICKS, session.tick)

    def pop_screen(self) -> AwaitComplete:
        # This cache of Textual's would keep the drawn lines of a thousand closed widgets alive.
        StylesCache.get_inner_outer.cache_clear()
        return super().pop_screen()

    def _wants_ascii(self) -> bool:
        return self.session.settings.in_ascii or not shows_unicode()

    def _wants_pixels(self) -> bool:
        return not (self.session.settings.in_text or self._wants_ascii())

    def _apply_settings(self) -> None:
        settings = self.session.settings
        self.show_pixels(self._wants_pixels())
        wanted = theme_name(self, settings.light_theme), self._wants_ascii()
        if wanted != (self.theme, self.has_class(ASCII_CLASS)):
            self.theme = wanted[0]
            self.set_class(wanted[1], ASCII_CLASS)
            self.refresh_css(animate=False)

    def _show_toasts(self) -> None:
        while self.session.toasts:
            text, is_warning = self.session.toasts.pop(0)
            seconds = 10 if is_warning else 2 + len(text) / 20
            if self._toast_ends.get(text, 0) < time.monotonic():  # or it is showing already
                self._toast_ends[text] = time.monotonic() + seconds
                severity: SeverityLevel = "warning" if is_warning else "information"
                self.notify(visible(text), severity=severity, timeout=seconds, markup=False)
