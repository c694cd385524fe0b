"""Asks the terminal whether it shows images, before the explorer takes it over."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from solvers.core.descriptors import STDIN, STDOUT
from tui.pixels.answers import (
    COLOURS_QUESTION,
    KITTY_QUESTION,
    NAME_QUESTION,
    ROLL_CALL,
    SIZE_QUESTIONS,
    Answers,
)

SECONDS_TO_ANSWER = 0.5
ERASE_THE_LINE = "\r\x1b[K"
"""A terminal that does not know a question may print it as text, so the line is erased after asking."""
QUESTIONS = KITTY_QUESTION + NAME_QUESTION + ERASE_THE_LINE + COLOURS_QUESTION + SIZE_QUESTIONS + ROLL_CALL

MULTIPLEXERS = {"tmux": "TMUX", "zellij": "ZELLIJ", "screen": "STY"}
"""Programs that run inside another terminal, each with the environment variable that it sets.

They get text. tmux and zellij claim sixel even if the outer terminal has none, and screen takes the kitty
question for a new title.
"""


def may_show_pixels() -> bool:
    """Whether the environment allows images, so that the terminal is worth asking."""
    return "NO_COLOR" not in os.environ and not _multiplexer()


def why_no_pixels(answers: Answers) -> str:
    """Why this run cannot show images, in words that can follow "because". It is empty if it can."""
    if multiplexer := _multiplexer(answers.name):
        return f"it is shown inside {multiplexer}"
    if "NO_COLOR" in os.environ:
        return "NO_COLOR is set"
    was_asked = answers.roll_calls > 0
    if not was_asked:
        return "you started with --text"
    if not answers.protocol and not answers.replies:
        return "the terminal did not answer within half a second at the start"
    if not answers.protocol:
        return (
            "this terminal shows no images. Pixels need one that does, such as kitty, Konsole, iTerm2, "
            "Windows Terminal 1.22, or VS Code with terminal.integrated.enableImages"
        )
    if not answers.character_size():
        return "the terminal does not tell the size of its characters"
    return ""


def _multiplexer(terminal_name: str = "") -> str | None:
    """The multiplexer that we run in, if any.

    ssh does not pass on a multiplexer's variable, so we also look at the terminal's name and at TERM.
    """
    for multiplexer, variable in MULTIPLEXERS.items():
        if variable in os.environ or terminal_name.lower().startswith(multiplexer):
            return multiplexer
    if os.environ.get("TERM", "").startswith(("tmux", "screen")):
        return "tmux or screen"  # tmux is often set up to give TERM the name of screen.
    return None


@contextmanager
def asking(answers: Answers) -> Iterator[None]:
    """Sends the questions, runs the `with` block, and then waits for the answers.

    Slow work in the block costs less, because the terminal answers in the meantime.
    """
    with _unechoed():
        deadline = time.monotonic() + SECONDS_TO_ANSWER
        answers.roll_calls += 1
        os.write(STDOUT, QUESTIONS.encode())
        yield
        heard = b""
        while not answers.replies:
            more = _read(deadline)
            if not more:
                break
            heard += more  # An answer may arrive in pieces, so each pass reads all the input so far.
            keys = answers.take_from(heard.decode(errors="replace"))
            answers.typed = keys.replace("\n", "\r")  # Enter arrives as \n here, and Textual expects \r.


if sys.platform == "win32":
    import ctypes
    import msvcrt

    ENABLE_VIRTUAL_TERMINAL_INPUT = 0x200
    ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4

    @contextmanager
    def _unechoed() -> Iterator[None]:
        """Makes the console obey escape codes, and hand us its answers and keys without showing them."""
        kernel = ctypes.windll.kernel32
        keyboard = ctypes.c_void_p(msvcrt.get_osfhandle(STDIN))
        screen = ctypes.c_void_p(msvcrt.get_osfhandle(STDOUT))
        keyboard_mode, screen_mode = ctypes.c_ulong(), ctypes.c_ulong()
        kernel.GetConsoleMode(keyboard, ctypes.byref(keyboard_mode))
        kernel.GetConsoleMode(screen, ctypes.byref(screen_mode))
        kernel.SetConsoleMode(keyboard, ENABLE_VIRTUAL_TERMINAL_INPUT)
        kernel.SetConsoleMode(screen, screen_mode.value | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
        try:
            yield
        finally:
            kernel.SetConsoleMode(keyboard, keyboard_mode)
            kernel.SetConsoleMode(screen, screen_mode)

    def _read(deadline: float) -> bytes:
        """Some input, or nothing if none comes before the deadline."""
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
        """Makes the terminal hand us its answers and keys at once, without showing them."""
        before = termios.tcgetattr(STDIN)
        tty.setcbreak(STDIN, termios.TCSANOW)  # Without TCSANOW, the keys typed so far would be thrown away.
        try:
            yield
        finally:
            termios.tcsetattr(STDIN, termios.TCSANOW, before)

    def _read(deadline: float) -> bytes:
        """Some input, or nothing if none comes before the deadline."""
        seconds_left = max(0, deadline - time.monotonic())
        readable, _, _ = select.select([STDIN], [], [], seconds_left)
        return os.read(STDIN, 4096) if readable else b""
