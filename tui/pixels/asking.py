"""Asks the terminal whether it shows images, before the explorer takes it over."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tui.pixels.answers import COLOURS_QUESTION, KITTY_QUESTION, ROLL_CALL, SIZE_QUESTIONS, Answers

SECONDS_TO_ANSWER = 0.5
ERASE_THE_LINE = "\r\x1b[K"
"""Some terminals print the kitty question as text."""


def may_show_pixels() -> bool:
    """tmux claims sixel whatever the terminal round it can do, and screen takes the question for a title."""
    is_multiplexed = os.environ.get("TERM", "").startswith(("tmux", "screen"))
    return not is_multiplexed and not {"TMUX", "STY", "NO_COLOR"} & os.environ.keys()


@contextmanager
def asking(answers: Answers) -> Iterator[None]:
    """Asks on the way in, and waits for the answers on the way out. So what is done inside costs no time."""
    with _unechoed():
        deadline, heard = time.monotonic() + SECONDS_TO_ANSWER, b""
        questions = KITTY_QUESTION + ERASE_THE_LINE + COLOURS_QUESTION + SIZE_QUESTIONS + ROLL_CALL
        answers.calls += 1
        os.write(1, questions.encode())
        yield
        while not answers.replies and (more := _read(deadline)):
            heard += more
            answers.typed = answers.take_from(heard.decode(errors="replace")).replace("\n", "\r")


if sys.platform == "win32":
    import ctypes
    import msvcrt

    @contextmanager
    def _unechoed() -> Iterator[None]:
        """Inside, the console obeys escape codes, and passes on its answers and keys as such."""
        kernel, modes = ctypes.windll.kernel32, (ctypes.c_ulong(), ctypes.c_ulong())
        handles = [ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)) for descriptor in (0, 1)]
        for handle, mode in zip(handles, modes, strict=True):
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
        kernel.SetConsoleMode(handles[0], 0x200)  # ENABLE_VIRTUAL_TERMINAL_INPUT
        kernel.SetConsoleMode(handles[1], modes[1].value | 0x4)  # ENABLE_VIRTUAL_TERMINAL_PROCESSING
        try:
            yield
        finally:
            for handle, mode in zip(handles, modes, strict=True):
                kernel.SetConsoleMode(handle, mode)

    def _read(deadline: float) -> bytes:
        while not msvcrt.kbhit():
            if time.monotonic() > deadline:
                return b""
            time.sleep(0.005)
        return msvcrt.getwch().encode(errors="replace")

else:
    import select
    import termios
    import tty

    @contextmanager
    def _unechoed() -> Iterator[None]:
        before = termios.tcgetattr(0)
        tty.setcbreak(0, termios.TCSANOW)  # its default would throw away the keys typed so far
        try:
            yield
        finally:
            termios.tcsetattr(0, termios.TCSANOW, before)

    def _read(deadline: float) -> bytes:
        is_ready = select.select([0], [], [], max(0, deadline - time.monotonic()))[0]
        return os.read(0, 4096) if is_ready else b""
