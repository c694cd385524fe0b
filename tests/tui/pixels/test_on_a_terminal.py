"""The real program in a pseudo-terminal that decodes its images."""

import os
import signal
import sys
import time
from functools import lru_cache

import pytest
from PIL import Image, ImageChops

pytest.importorskip("termios", reason="Windows has no POSIX pseudo-terminal")

from solvers import read_file, solve
from tests.helpers import MONOCYCLE, board
from tests.pixel_terminal import PixelTerminal, from_sixel
from tui.drawing.illustrators import illustrator_for
from tui.drawing.scene import Scene
from tui.drawing.vector.raster import Patch
from tui.explorer.projector import sixel_for
from tui.session.library.collection import BUNDLE

MAZE, BOARD = BUNDLE / "abbott" / "cloister.in", BUNDLE / "monocycle" / "heart.in"
both_protocols = pytest.mark.parametrize("protocol", ["sixel", "kitty"])


def explorer(protocol, *words, **options):
    return PixelTerminal([*MONOCYCLE, *map(str, words)], protocol, **options)


def panel_of(terminal):
    """The box inside the border of the puzzle's panel, in pixels."""
    lines = terminal.text.split("\n")
    bottom = next((y for y, line in enumerate(lines) if line.startswith("╰")), 0)
    width, height = terminal.cell
    return width, height, max(1, lines[0].find("╮")) * width, max(1, bottom) * height


def fitted(puzzle, size):
    """The largest drawing that fits, and its pixel that is at the top left when it stands in the middle."""
    for drawing in (illustrator_for(puzzle, pitch / 100) for pitch in range(100, 0, -1)):
        spare = complex(*size) - drawing.size * drawing.scale
        if spare.real >= 0 and spare.imag >= 0:
            return drawing, (round(-spare.real / 2), round(-spare.imag / 2))
    raise AssertionError("it does not fit")


def fresh_drawing(puzzle, scene, size, theme):
    """The whole scene in one piece, with no tiles and no earlier frames."""
    drawing, (left, top) = fitted(puzzle, size)
    box = left, top, left + size[0], top + size[1]
    return Patch(box, drawing.stamps(scene), drawing.scale, theme).image()


def shows(terminal, file, moves, theme="dark"):
    """Waits until the panel has the ride, pixel for pixel, or for sixel in the nearest of its colours."""
    (puzzle,) = read_file(file).puzzles
    end = puzzle.follow(moves)

    def is_drawn():
        shown = terminal.screenshot().crop(panel_of(terminal))
        if not shown.width or not shown.height or shown.getchannel("A").getextrema() != (255, 255):
            return False
        fresh = fresh_drawing(puzzle, Scene(end.state, end), shown.size, theme)
        if terminal.protocol == "sixel":
            fresh = through_sixel(fresh.tobytes(), fresh.size, theme)
        return not ImageChops.difference(shown.convert("RGB"), fresh).getbbox()

    terminal.until(is_drawn)


@lru_cache(maxsize=1)
def through_sixel(pixels, size, theme):
    sixel = sixel_for(theme, 256).encode(Image.frombytes("RGB", size, pixels))
    return from_sixel(sixel.removeprefix("\x1bP0;1q")[:-2]).convert("RGB")


def has_images(terminal):
    return bool(terminal.screenshot().getbbox())


def covered_text(terminal):
    """The letters that an image hides."""
    alpha = terminal.screenshot().getchannel("A")
    grid = alpha.resize(
        (alpha.width // terminal.cell[0], alpha.height // terminal.cell[1]), Image.Resampling.BOX
    )
    lines = terminal.text.split("\n")
    return "".join(
        letter for y, line in enumerate(lines) for x, letter in enumerate(line) if grid.getpixel((x, y))
    ).strip()


@both_protocols
@pytest.mark.parametrize("file", [BOARD, MAZE], ids=["board", "maze"])
def test_after_driving_a_dialog_and_a_resize_the_screen_is_a_fresh_drawing(protocol, file):
    route = solve(read_file(file).puzzles[0]).route
    with explorer(protocol, file) as terminal:
        shows(terminal, file, "")
        terminal.type(route[:16].lower())
        shows(terminal, file, route[:16])
        terminal.type("n")
        terminal.until(
            lambda: "Difficulty" in terminal.text and has_images(terminal) and not covered_text(terminal)
        )
        terminal.type("\x1b")
        shows(terminal, file, route[:16])
        terminal.type("v")
        terminal.until(lambda: "SEARCH" in terminal.text and not covered_text(terminal))
        terminal.type("v")
        shows(terminal, file, route[:16])
        terminal.resize((100, 30), cell=(8, 17))
        terminal.until(lambda: "quit" in terminal.text.split("\n")[29])
        shows(terminal, file, route[:16])
        terminal.type("\x10light\r")
        shows(terminal, file, route[:16], "light")
        terminal.type(route[16:].lower())
        shows(terminal, file, route, "light")


@both_protocols
def test_a_still_screen_sends_nothing_and_a_move_sends_little(protocol):
    with explorer(protocol, BOARD) as terminal:
        shows(terminal, BOARD, "")
        terminal.until(lambda: "minimum time" in terminal.text)
        whole, frames = sum(size for _, size in terminal.frames), len(terminal.frames)
        terminal.type("l")
        shows(terminal, BOARD, "L")
        assert max(size for _, size in terminal.frames[frames:]) < whole / 2
        quiet_since, size = time.monotonic(), 0
        while time.monotonic() < quiet_since + 1:  # a screen that never rests runs into the test's time limit
            terminal.read(0.1)
            if size != (size := len(terminal.output)):
                quiet_since = time.monotonic()


def test_a_long_message_does_not_move_the_picture():
    with explorer("kitty", MAZE) as terminal:
        shows(terminal, MAZE, "")
        before = panel_of(terminal)
        terminal.type("s\x1b[F")
        terminal.until(lambda: "takes 103 steps." in terminal.text)
        assert panel_of(terminal) == before


def test_a_slow_link_drops_frames_and_still_takes_keys():
    with explorer("kitty", BOARD) as terminal:
        shows(terminal, BOARD, "")
        terminal.is_answering, frames = False, len(terminal.frames)
        for moves in range(1, 9):
            terminal.type("l")
            terminal.wait_for(f"{moves} sec")
        assert len(terminal.frames) <= frames + 2
        terminal.type("r")
        terminal.is_answering = True
        terminal.answer(b"")
        shows(terminal, BOARD, "LLLLLLLLR")


def click(terminal, file, point):
    """Clicks the character that shows a point of the puzzle, which is a column and a row from 0."""
    left, top, right, bottom = panel_of(terminal)
    drawing, corner = fitted(read_file(file).puzzles[0], (right - left, bottom - top))
    pixel = (drawing.corners[None] + point * 100) * drawing.scale - complex(*corner) + complex(left, top)
    x, y = int(pixel.real) // terminal.cell[0] + 1, int(pixel.imag) // terminal.cell[1] + 1
    terminal.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")


def test_a_click_lands_on_its_square():
    with explorer("kitty", BOARD, "--moves", "L") as terminal:
        shows(terminal, BOARD, "L")
        click(terminal, BOARD, 3.5 + 7.5j)
        shows(terminal, BOARD, "LF")


def test_a_click_lands_on_its_lane():
    with explorer("kitty", MAZE, size=(120, 40)) as terminal:
        shows(terminal, MAZE, "")
        terminal.type("e")
        terminal.until(lambda: "EDITING" in terminal.text)
        click(terminal, MAZE, 2.65 + 6j)
        terminal.until(lambda: "(6,3): f ↑" in terminal.text)
        click(terminal, MAZE, 2.35 + 6j)
        terminal.until(lambda: "(7,3): f ↓" in terminal.text)


def test_the_numbers_and_arrows_in_the_border_follow_the_scrolling(saved):
    wide = board(" ".join(["S" + "." * 48 + "T", *["." * 50] * 49]))
    with explorer("kitty", saved(wide), "--text") as terminal:
        terminal.until(lambda: "minimum time" in terminal.text)
        terminal.type("\x1b[1;2C" * 3)  # Shift+→
        terminal.until(lambda: "30" in terminal.text.split("\n")[0] and "←─→" in terminal.text, seconds=20)
        terminal.type("\x1b[1;2B")  # Shift+↓
        terminal.until(lambda: "↑" in terminal.text.split("\n")[1], seconds=20)


@pytest.mark.parametrize("leaving", ["q", "Ctrl+Z", "$EDITOR", "the palette"])
def test_no_image_is_left_behind(leaving):
    editor = f"{sys.executable} -c \"input('Edit' + 'ing')\""
    with explorer("kitty", BOARD, VISUAL=editor) as terminal:
        shows(terminal, BOARD, "")
        if leaving == "q":
            terminal.type("lq")
            assert terminal.status() == 0
        elif leaving == "Ctrl+Z":
            terminal.process.send_signal(signal.SIGTSTP)
            terminal.wait_for("\x1b[?1049l")
            os.waitpid(terminal.process.pid, os.WUNTRACED)
        elif leaving == "$EDITOR":
            terminal.type("\x10$EDITOR\r")
            terminal.wait_for("Editing")
        else:
            terminal.type("\x10pixels off\r")
            terminal.until(lambda: "▒▒" in terminal.text)
        terminal.catch_up()
        assert not terminal.kitty_images
        if leaving != "q":
            terminal.process.send_signal(signal.SIGCONT) if leaving == "Ctrl+Z" else None
            terminal.type({"$EDITOR": "\n", "the palette": "\x10pixels on\r"}.get(leaving, ""))
            shows(terminal, BOARD, "")


@pytest.mark.parametrize(
    ("words", "environment"),
    [
        (["--text"], {}),
        (["--ascii"], {}),
        ([], {"NO_COLOR": "1"}),
        ([], {"TMUX": "1"}),
        ([], {"TERM": "screen"}),
    ],
    ids=str,
)
def test_text_is_shown_where_it_is_asked_for(words, environment):
    with explorer("sixel", BOARD, *words, **environment) as terminal:
        terminal.until(lambda: "minimum time" in terminal.text and " T " in terminal.text)
        assert not terminal.frames


def test_a_silent_terminal_gets_text_and_loses_no_key_and_its_late_answer_is_no_key():
    with explorer("kitty", BOARD) as terminal:
        terminal.is_answering = False
        terminal.type("l")
        terminal.wait_for("\x1b[c")
        terminal.type("l")
        terminal.until(lambda: "2 sec" in terminal.text)
        terminal.type(terminal.owed + "l")
        terminal.until(lambda: "3 sec" in terminal.text and " T " in terminal.text)
        assert not terminal.frames
