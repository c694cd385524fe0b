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
from solvers.core.descriptors import STDIN
from tui.pixels.answers import SECONDS_TO_REPLY

SECONDS_FOR_QUEUED_KEYS = 0.5
"""Once an ending has begun, the keys that were typed before it are obeyed for this long."""
SECONDS_TO_END = 2
"""If Textual has not ended by then, the process ends without it."""
SECONDS_BETWEEN_LOOKS = 0.2
"""How often `Ending.watch` looks at the clock and at the terminal."""
HANG_UP = 1
"""The number of SIGHUP, the signal for a closed terminal. On Windows, `signal` has no name for it."""


class Ending:
    """Ends the explorer soon after a signal, Ctrl+C or the loss of its terminal, whatever is queued."""

    def __init__(self, app: App[None], save: Callable[[], object], has_pixels: bool) -> None:
        self._app = app
        self._save = save
        self._has_pixels = has_pixels
        self._loop = asyncio.get_running_loop()
        self._status = 0
        self._began = inf
        """When the ending began. Until it does, that lies infinitely far ahead."""

    @property
    def drops_keys(self) -> bool:
        return time.monotonic() > self._began + SECONDS_FOR_QUEUED_KEYS

    def begin(self, signal_number: int) -> None:
        """Starts to end the explorer. Any thread, and any signal handler, may call this."""
        has_begun = self._status != 0
        if has_begun:
            return
        if self._loop.is_closed():
            return  # The app has ended by itself, and the saving of the store must not be cut short.
        self._status = 128 + signal_number  # A shell reports a death by a signal in this way.
        self._began = time.monotonic()
        leave = partial(self._app.exit, return_code=self._status)
        queue_behind_the_keys = partial(self._app.call_later, leave)
        self._loop.call_soon_threadsafe(queue_behind_the_keys)  # This has the app's own thread do it.

    def watch(self) -> None:
        """Ends the process if an ending takes too long. Textual would wait for ever on a closed terminal.

        This runs in a thread for the app's whole life, because there is no deadline until an ending begins.
        """
        while not self._is_overdue():
            time.sleep(SECONDS_BETWEEN_LOOKS)
            if not _has_a_terminal():
                self.begin(HANG_UP)
        self._save()
        os._exit(self._status)

    def _is_overdue(self) -> bool:
        """Whether an ending has begun, and has used up its time."""
        return time.monotonic() >= self._began + self._seconds_allowed()

    def _seconds_allowed(self) -> float:
        """How long an ending may take. A terminal that shows images may still have replies to send."""
        if self._has_pixels and _has_a_terminal():
            return SECONDS_TO_END + SECONDS_TO_REPLY
        return SECONDS_TO_END


def _has_a_terminal() -> bool:
    """False once the terminal has been closed."""
    return os.isatty(STDIN)


def handle_signals(app: App[None], ending: Ending) -> None:
    """Takes over the signals that end, stop and resume the explorer."""
    system.handle(lambda number, frame: ending.begin(number), [signal.SIGINT, *system.ENDING_SIGNALS])
    Thread(target=ending.watch, daemon=True).start()
    # Textual has its own handlers for pausing and resuming, but they have two faults. They leave the screen
    # undrawn, and they start a second thread to read the keys.
    _queue_on_signal(app, system.PAUSING_SIGNALS, _stop)
    _queue_on_signal(app, system.RESUMING_SIGNALS, _resume)


def set_up_again(app: App[None]) -> None:
    """Lets go of the terminal and takes it back. That sets all its modes, and paints the whole screen."""
    with app.suspend():
        pass


def _queue_on_signal(app: App[None], numbers: Iterable[int], action: Callable[[App[None]], None]) -> None:
    """Makes some signals put an action in the app's queue."""
    loop = asyncio.get_running_loop()

    def on_signal(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.call_later, action, app)

    system.handle(on_signal, numbers)


def _stop(app: App[None]) -> None:
    with app.suspend():
        system.stop_until_resumed()


def _resume(app: App[None]) -> None:
    """Takes the terminal back after a SIGSTOP, which cannot be caught. The shell may have changed it."""
    system.wait_for_the_foreground()
    set_up_again(app)
