"""Leaves the terminal as it was found, however the explorer is ended or stopped."""

import asyncio
import os
import signal
import time
from collections.abc import Callable, Iterable
from functools import partial
from math import inf
from threading import Thread

from textual.app import App

from solvers.core import system

SECONDS_FOR_QUEUED_KEYS, SECONDS_TO_END = 0.5, 2
SECONDS_BETWEEN_LOOKS = 0.2
HANG_UP = 1
"""The number of SIGHUP, which has no name on Windows."""


class Ending:
    """Ends the explorer soon after a signal, Ctrl+C or the loss of its terminal, whatever is queued."""

    def __init__(self, app: App[None], save: Callable[[], object]) -> None:
        self._app = app
        self._save = save
        self._loop = asyncio.get_running_loop()
        self._status, self._began = 0, inf

    @property
    def drops_keys(self) -> bool:
        return time.monotonic() > self._began + SECONDS_FOR_QUEUED_KEYS

    def begin(self, number: int) -> None:
        """Any thread, and any signal handler, may call this."""
        if not self._status and not self._loop.is_closed():  # or the store is being written, and must finish
            self._status, self._began = 128 + number, time.monotonic()
            leave = partial(self._app.exit, return_code=self._status)
            self._loop.call_soon_threadsafe(self._app.call_later, leave)

    def watch(self) -> None:
        """Runs in a thread, because Textual waits for ever to write to a terminal that has gone."""
        while time.monotonic() < self._began + SECONDS_TO_END:
            time.sleep(SECONDS_BETWEEN_LOOKS)
            if not os.isatty(0):
                self.begin(HANG_UP)
        self._save()
        os._exit(self._status)


def handle_signals(app: App[None], ending: Ending) -> None:
    loop = asyncio.get_running_loop()

    def handle(numbers: Iterable[int], action: Callable[[], object]) -> None:
        def on_signal(*_: object) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(app.call_later, action)

        system.handle(on_signal, numbers)

    system.handle(lambda number, frame: ending.begin(number), [signal.SIGINT, *system.ENDING_SIGNALS])
    Thread(target=ending.watch, daemon=True).start()
    # Textual's own handlers for these two do not draw the screen again, and start a second reader of keys.
    handle(system.PAUSING_SIGNALS, partial(_stop, app))
    handle(system.RESUMING_SIGNALS, partial(_resume, app))


def _stop(app: App[None]) -> None:
    with app.suspend():
        system.stop_until_resumed()


def _resume(app: App[None]) -> None:
    """After a SIGSTOP, which cannot be caught, the shell may have changed the terminal."""
    system.wait_for_the_foreground()
    with app.suspend():
        pass
