"""All that differs between operating systems."""

import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from types import FrameType
from typing import Any

if sys.platform == "win32":
    EXECUTABLE_SUFFIX = ".exe"
    OWN_PROCESS_GROUP: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    ABORT_SIGNAL: int | None = None
    THREAD_DUMP_SIGNAL: int | None = signal.CTRL_BREAK_EVENT
    _ENDING_SIGNALS = [signal.SIGTERM, signal.SIGBREAK]
    _PAUSING_SIGNALS: list[signal.Signals] = []

    _CRASHES = {
        0xC0000005: "an access violation",
        0xC0000094: "a division by zero",
        0xC00000FD: "a stack overflow",
    }

    def split_command(command: str) -> list[str]:
        """A backslash is part of a path here, and escapes nothing."""
        words = shlex.shlex(command, posix=True)
        words.whitespace_split, words.commenters, words.escape = True, "", ""
        return list(words)

    def join_command(words: Sequence[str]) -> str:
        return subprocess.list2cmdline(words)

    def in_a_shell(command: str) -> str:
        return f"cmd /c '{command}'"

    def kill_process_group(leader: int) -> None:
        """Windows cannot end a group as one."""

    def describe_exit(status: int) -> str:
        if status in _CRASHES:
            return f"it was ended by {_CRASHES[status]}"
        return f"it exited with status {status if status < 256 else hex(status)}"

else:
    EXECUTABLE_SUFFIX = ""
    OWN_PROCESS_GROUP: dict[str, Any] = {"start_new_session": True}
    """Arguments for `Popen` that keep the terminal's keys from the new process."""
    ABORT_SIGNAL: int | None = signal.SIGABRT
    """It makes a sanitizer, or Python's fault handler, print the stack and exit."""
    THREAD_DUMP_SIGNAL: int | None = signal.SIGQUIT
    """It makes Java print its stacks and carry on."""
    _ENDING_SIGNALS = [signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT]
    _PAUSING_SIGNALS = [signal.SIGTSTP]

    def split_command(command: str) -> list[str]:
        """Raises ValueError for a quote that is not closed."""
        return shlex.split(command)

    def join_command(words: Sequence[str]) -> str:
        """As the user would type it."""
        return shlex.join(words)

    def in_a_shell(command: str) -> str:
        return f"sh -c '{command}'"

    def kill_process_group(leader: int) -> None:
        with suppress(ProcessLookupError, PermissionError):  # how Linux and macOS say "all gone"
            os.killpg(leader, signal.SIGKILL)

    def describe_exit(status: int) -> str:
        if status < 0:
            return f"it was killed by signal {-status} ({signal.strsignal(-status)})"
        return f"it exited with status {status}"


def endings_as_interrupts() -> AbstractContextManager[None]:
    """Inside, every request to end raises KeyboardInterrupt, as Ctrl+C does, so that we clean up."""
    return _handled_by(signal.default_int_handler, _ENDING_SIGNALS)


@contextmanager
def signals_held() -> Iterator[list[int]]:
    """Inside, a request to end or to pause is only added to the list. It takes effect on the way out."""
    arrived: list[int] = []
    held = [signal.SIGINT, *_ENDING_SIGNALS, *_PAUSING_SIGNALS]
    try:
        with _handled_by(lambda number, _: arrived.append(number), held):
            yield arrived
    finally:
        for number in dict.fromkeys(arrived):
            signal.raise_signal(number)


@contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], Any], numbers: Iterable[int]) -> Iterator[None]:
    """A signal that is ignored, as under `nohup`, stays ignored."""
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]
    previous = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, old_handler in previous.items():
            signal.signal(number, old_handler)
