"""Runs a real process in a pseudo-terminal, for the benchmark and for tests of the whole program."""

import os
import select
import subprocess
import time

OF_ANOTHER_TERMINAL = "TMUX", "STY", "ZELLIJ", "COLUMNS", "LINES"


class Terminal:
    def __init__(self, command, stdin=None, size=(80, 24), **environment):
        import termios  # not at the top: Windows has none, and must still collect the tests

        self.keyboard, screen = os.openpty()
        termios.tcsetwinsize(screen, size[::-1])
        inherited = {name: value for name, value in os.environ.items() if name not in OF_ANOTHER_TERMINAL}
        environment = {**inherited, "TERM": "xterm-256color", "COLORTERM": "truecolor", **environment}
        self.process = subprocess.Popen(
            command,
            stdin=stdin or screen,
            stdout=screen,
            stderr=screen,
            env=environment,
            start_new_session=True,
        )
        os.close(screen)
        self.output = bytearray()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    def type(self, keys):
        os.write(self.keyboard, keys.encode() if isinstance(keys, str) else keys)

    def read(self, seconds):
        """Take in what has been printed. False once the process has let go of the terminal."""
        if not select.select([self.keyboard], [], [], seconds)[0]:
            return True
        try:
            printed = os.read(self.keyboard, 2**16)
        except OSError:
            return False
        self.output += printed
        self.answer(printed)
        return bool(printed)

    def answer(self, printed):
        """As a terminal with no images does."""
        if b"\x1b[c" in printed:
            self.type("\x1b[?62c")

    def wait_for(self, text, since=0, seconds=60):
        deadline = time.monotonic() + seconds
        while self.output.find(text.encode(), since) < 0:
            assert self.read(0.1) and time.monotonic() < deadline, f"no {text!r} in {self.output[-2000:]!r}"

    def status(self, seconds=60):
        deadline = time.monotonic() + seconds
        while self.read(0.1):
            assert time.monotonic() < deadline, "it is still running"
        return self.process.wait()
