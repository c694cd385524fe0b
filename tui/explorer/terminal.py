"""Leaves the terminal as it was found, however the explorer is ended or stopped."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from textual.app import App


def handle_signals(app: App[None]) -> None:
    loop = asyncio.get_running_loop()

    def handle(number: signal.Signals, action: Callable[[], object]) -> None:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(app.call_later, action))

    for ending in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT:
        handle(ending, partial(app.exit, return_code=128 + ending))
    # Textual's own handlers for these two do not draw the screen again, and start a second reader of keys.
    handle(signal.SIGTSTP, partial(_stop, app))
    handle(signal.SIGCONT, partial(_resume, app))


@contextmanager
def _handling(number: signal.Signals, handler: signal.Handlers | Callable[..., None]) -> Iterator[None]:
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)


@contextmanager
def lending_the_terminal(app: App[Any]) -> Iterator[None]:
    """To a child. Ctrl+C is then the child's alone, and Ctrl+Z stops both."""
    if app.is_headless:
        yield
        return
    with (
        app.suspend(),
        _handling(signal.SIGINT, lambda *_: None),
        _handling(signal.SIGQUIT, lambda *_: None),
        _handling(signal.SIGTSTP, signal.SIG_DFL),
    ):
        yield


def _stop(app: App[None]) -> None:
    with app.suspend(), _handling(signal.SIGCONT, signal.SIG_DFL):
        os.kill(os.getpid(), signal.SIGSTOP)
        _wait_for_the_foreground()


def _resume(app: App[None]) -> None:
    """After a SIGSTOP, which cannot be caught, the shell may have changed the terminal."""
    _wait_for_the_foreground()
    with app.suspend():
        pass


def _wait_for_the_foreground() -> None:
    with suppress(OSError):  # there is no job control
        while os.tcgetpgrp(0) != os.getpgrp():
            os.kill(os.getpid(), signal.SIGSTOP)
