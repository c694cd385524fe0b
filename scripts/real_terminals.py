"""Plays, replays, edits and searches in real terminals, and saves what they show.

    python -m scripts.real_terminals FOLDER [xterm kitty konsole mlterm]

It needs Debian's xvfb, xdotool, imagemagick, libgl1-mesa-dri and fonts-dejavu-core, and the terminals.
Nothing is asserted: look at the pictures.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

FONT = "DejaVu Sans Mono"
TERMINALS = {
    "xterm": ["xterm", "-ti", "vt340", "-fa", FONT, "-fs", "12", "-geometry", "{columns}x{rows}", "-e"],
    "kitty": [
        *("kitty", "-o", f"font_family={FONT}", "-o", "font_size=12", "-o", "remember_window_size=no"),
        *("-o", "initial_window_width={columns}c", "-o", "initial_window_height={rows}c"),
    ],
    "konsole": ["konsole", "--hide-menubar", "--hide-tabbar", "--qwindowgeometry", "{width}x{height}", "-e"],
    "mlterm": ["mlterm", "--geometry", "{columns}x{rows}", "--sb=false", "-e"],
}

# Each picture's name, and the keys that lead to it from the one before. A word after / is a puzzle to open.
TOUR = {
    "board": "/Heart l f r f l f r f f i",
    "board-replay": "s End",
    "board-editing": "Escape e Up Up Right space",
    "board-search": "Escape /Four v End",
    "maze": "Escape /Metropolis f space i",
    "maze-close": "z",
    "maze-replay": "z s End",
    "maze-help": "Escape question",
    "maze-editing": "Escape e Left l",
    "maze-search": "Escape v End",
    "light": "Escape /light",
}


class Window:
    """The explorer in a terminal."""

    def __init__(self, environment):
        self.environment = environment
        self.id = self.run(
            "xdotool", "search", "--sync", "--onlyvisible", "--maxdepth", "1", "--name", "."
        ).split()[-1]
        self.run("xdotool", "mousemove", "--window", self.id, "1", "1", "windowfocus", self.id)
        self.settle(3)

    def run(self, *command):
        return subprocess.check_output(command, env=self.environment, text=True, timeout=60)

    def press(self, keys):
        for key in keys.split():
            if key.startswith("/"):
                self.press("ctrl+p")
                self.run("xdotool", "type", key[1:].replace("_", " "))
                key = "Return"
            self.run("xdotool", "key", key)
            time.sleep(0.1 if key in ("Left", "Right", "period") else 0.5)

    def settle(self, seconds=0.8):
        """Waits until the window stays the same for a while."""
        before = None
        for _ in range(20):
            if before == (
                before := self.run("import", "-silent", "-window", self.id, "-format", "%#", "info:")
            ):
                return
            time.sleep(seconds)

    def save(self, path):
        self.settle()
        self.run("import", "-silent", "-window", self.id, str(path))


@contextmanager
def running(command, **options):
    quiet = {"stderr": subprocess.DEVNULL, "start_new_session": True}
    with subprocess.Popen(command, **quiet, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def explorer_in(terminal, size, *words, folder=None):
    """The explorer, with a store of its own, on an X display of its own."""
    columns, rows = size
    measures = {"columns": columns, "rows": rows, "width": columns * 10, "height": rows * 20}
    command = [word.format(**measures) for word in TERMINALS[terminal]]
    explorer = [str(Path(sys.executable).with_name("monocycle")), *map(str, words)]
    server = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as home,
        running(server, stdout=subprocess.PIPE) as display,
    ):
        environment = {
            "PATH": os.environ["PATH"],
            "DISPLAY": f":{int(display.stdout.readline())}",
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "LANG": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }
        with running([*command, *explorer], env=environment, cwd=folder or home, stdout=subprocess.DEVNULL):
            yield Window(environment)


if __name__ == "__main__":
    (pictures := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    for name in sys.argv[2:] or TERMINALS:
        for columns, rows in (80, 24), (120, 40):
            with explorer_in(name, (columns, rows)) as window:
                for number, (picture, keys) in enumerate(TOUR.items()):
                    window.press(keys)
                    window.save(pictures / f"{name}-{columns}x{rows}-{number:02}-{picture}.png")
