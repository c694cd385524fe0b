"""Times the picture in a pseudo-terminal of 120×40 characters, each of 10×20 pixels."""

import time
from statistics import median
from tempfile import mkdtemp

from solvers import read_file, solve
from tests.pixel_terminal import KITTY, NO_IMAGES, WINDOWS_TERMINAL, PixelTerminal
from tui.session.library.collection import BUNDLE

PUZZLES = {"board": BUNDLE / "monocycle" / "rose-window.in", "maze": BUNDLE / "abbott" / "grand-tour.in"}
TERMINALS = {"kitty": KITTY, "sixel": WINDOWS_TERMINAL, None: NO_IMAGES}
KEYS, SECONDS_OF_REPLAY = 30, 8


def explorer(command, protocol, folder):
    return PixelTerminal(command, TERMINALS[protocol], size=(120, 40), XDG_DATA_HOME=mkdtemp(dir=folder))


def rest(terminal, seconds):
    """Waits until nothing has been printed for a while."""
    size = -1
    while size != (size := len(terminal.output)):
        terminal.read(seconds)


def first_picture(command, protocol, folder):
    """Seconds from the start to the last tile of the whole picture."""
    began = time.perf_counter()
    with explorer(command, protocol, folder) as terminal:
        terminal.wait_for("DRIVING")
        rest(terminal, 0.6)
        return terminal.frames[-1][0] - began


def key_delay(command, protocol, folder):
    """The median seconds from a key to its first frame: of pixels, or with no protocol, of text."""
    delays = []
    with explorer(command, protocol, folder) as terminal:
        terminal.wait_for("DRIVING")
        for move in solve(read_file(command[-1]).puzzles[0]).route[:KEYS]:
            rest(terminal, 0.15)
            frames, printed, began = len(terminal.frames), len(terminal.output), time.perf_counter()
            terminal.type(move.lower())
            while len(terminal.frames) == frames if protocol else len(terminal.output) == printed:
                terminal.read(1)
            delays.append(time.perf_counter() - began)
    return median(delays)


def replay(command, protocol, folder):
    """The frames a second of a replay on one core, and the median frame's bytes."""
    with explorer(["taskset", "--cpu-list", "0", *command], protocol, folder) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type("s")
        terminal.wait_for("REPLAY")
        began = time.perf_counter() + 1  # the answer's panel moves the picture first
        while time.perf_counter() < began + SECONDS_OF_REPLAY:
            terminal.read(0.01)
        sizes = [size for moment, size in terminal.frames if moment > began]
        return len(sizes) / SECONDS_OF_REPLAY, median(sizes)
