"""Leaves the terminal as it was found, however the explorer is ended or stopped."""

import asyncio
import codecs
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from textual.app import App

from solvers.core import system


def handle_signals(app: App[None]) -> None:
    loop = asyncio.get_running_loop()

    def handle(numbers: Iterable[int], action: Callable[[], object]) -> None:
        def on_signal(*_: object) -> None:
            if not loop.is_closed():  # after that the store is being written, and is left to finish
                loop.call_soon_threadsafe(app.call_later, action)

        system.handle(on_signal, numbers)

    for ending in signal.SIGINT, *system.ENDING_SIGNALS:
        handle([ending], partial(app.exit, return_code=128 + ending))
    # Textual's own handlers for these two do not draw the screen again, and start a second reader of keys.
    handle(system.PAUSING_SIGNALS, partial(_stop, app))
    handle(system.RESUMING_SIGNALS, partial(_resume, app))


def forgive_keys_that_are_not_utf8() -> None:
    """Textual has no setting for this, and would crash on an é from a Latin-1 terminal."""
    if not system.shows_unicode():
        from textual.drivers import linux_driver  # not at the top: Windows cannot import it

        forgiving = partial(codecs.getincrementaldecoder("utf-8"), "replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: forgiving


@contextmanager
def lending_the_terminal(app: App[Any]) -> Iterator[None]:
    """To a child."""
    if app.is_headless:
        yield
        return
    with app.suspend(), system.keyboard_left_to_a_child():
        yield


def _stop(app: App[None]) -> None:
    with app.suspend():
        system.stop_until_resumed()


def _resume(app: App[None]) -> None:
    """After a SIGSTOP, which cannot be caught, the shell may have changed the terminal."""
    system.wait_for_the_foreground()
    with app.suspend():
        pass
