"""The real program in a pseudo-terminal that decodes its images."""

import os
import signal
import sys
import time
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

import pytest
from PIL import Image, ImageChops

pytest.importorskip("termios", reason="Windows has no POSIX pseudo-terminal")

from solvers import read_file, solve
from tests.helpers import MONOCYCLE, board
from tests.pixel_terminal import (
    ITERM2,
    KITTY,
    NO_IMAGES,
    WINDOWS_TERMINAL,
    XTERM_JS,
    PixelTerminal,
    from_sixel,
)
from tui.drawing.illustrators import illustrator_for
from tui.drawing.scene import Scene
from tui.drawing.vector.raster import Patch
from tui.explorer.projector import sixel_for
from tui.explorer.terminal import SECONDS_TO_END
from tui.explorer.widgets.pixel_sheet import USUAL_LINE_HEIGHT
from tui.session.library.collection import BUNDLE

MAZE, BOARD = BUNDLE / "abbott" / "cloister.in", BUNDLE / "monocycle" / "heart.in"
both_protocols = pytest.mark.parametrize("habits", [KITTY, WINDOWS_TERMINAL], ids=str)
CTRL_L = "\x0c"


def explorer(habits, *words, **options):
    return PixelTerminal([*MONOCYCLE, *map(str, words)], habits, **options)


def panel_of(terminal):
    """The box inside the border of the puzzle's panel, in pixels."""
    lines = terminal.text.split("\n")
    right_border = lines[0].find("╮")
    bottom_border = next((y for y, line in enumerate(lines) if line.startswith("╰")), 0)
    left, top = terminal.pixel(1, 1)
    width, height = terminal.pixel(max(0, right_border - 1), max(0, bottom_border - 1))
    return left, top, left + width, top + height


def fitted(terminal, puzzle):
    """The largest drawing that fits the panel, its scale, and its pixel at the panel's top left."""
    left, top, right, bottom = panel_of(terminal)
    columns, rows = round((right - left) / terminal.cell[0]), round((bottom - top) / terminal.cell[1])
    room = complex(columns * terminal.cell[0], rows * terminal.cell[1])
    density = round(terminal.cell[1] / USUAL_LINE_HEIGHT)
    for pitch in range(100, 0, -1):
        drawing = illustrator_for(puzzle, pitch / 100)
        scale = drawing.scale * density
        spare = room - drawing.size * scale
        if spare.real >= 0 and spare.imag >= 0:
            return drawing, scale, (round(-spare.real / 2), round(-spare.imag / 2))
    raise AssertionError("it does not fit")


def is_filled(image):
    return image.getchannel("A").getextrema() == (255, 255)


def is_fresh(terminal, shown, stamps, scale, corner, theme):
    """Whether an image equals the stamps drawn in one piece, with no tiles and no earlier frames."""
    left, top = corner
    fresh = Patch((left, top, left + shown.width, top + shown.height), stamps, scale, theme).image()
    if terminal.habits.protocol == "sixel":
        fresh = through_sixel(fresh.tobytes(), fresh.size, theme)
    return not ImageChops.difference(shown.convert("RGB"), fresh).getbbox()


def shows(terminal, file, moves, theme="dark"):
    """Waits until the panel has the ride, pixel for pixel, or for sixel in the nearest of its colours."""
    (puzzle,) = read_file(file).puzzles
    end = puzzle.follow(moves)

    def is_drawn():
        shown = terminal.screenshot().crop(panel_of(terminal))
        if not is_filled(shown):
            return False
        drawing, scale, corner = fitted(terminal, puzzle)
        return is_fresh(terminal, shown, drawing.stamps(Scene(end.state, end)), scale, corner, theme)

    terminal.until(is_drawn, seconds=30)


def shows_the_wheel(terminal, file, moves):
    """Waits until the one image to the right of the board's panel is the rider's portrait."""
    (puzzle,) = read_file(file).puzzles
    stamps = fitted(terminal, puzzle)[0].portrait(puzzle.follow(moves), 1)
    assert stamps

    def is_drawn():
        screen = terminal.screenshot()
        beside = screen.crop((panel_of(terminal)[2], 0, *screen.size))
        shown = beside.crop(beside.getbbox())
        if not is_filled(shown):
            return False
        side = min(shown.size)
        corner = round((side - shown.width) / 2), side - shown.height
        return is_fresh(terminal, shown, stamps, side / 100, corner, "dark")

    terminal.until(is_drawn, seconds=30)


@lru_cache(maxsize=1)
def through_sixel(pixels, size, theme):
    sixel = sixel_for(theme, 256).encode(Image.frombytes("RGB", size, pixels))
    return from_sixel(sixel.removeprefix("\x1bP0;1q")[:-2]).convert("RGB")


def has_images(terminal):
    return bool(terminal.screenshot().getbbox())


def covered_text(terminal):
    """The letters that an image hides."""
    alpha = terminal.screenshot().getchannel("A")
    covered = ""
    for y, line in enumerate(terminal.text.split("\n")):
        for x, letter in enumerate(line):
            if alpha.getpixel(terminal.pixel(x + 0.5, y + 0.5)):
                covered += letter
    return covered.strip()


@pytest.mark.parametrize(
    ("habits", "file", "other_cell"),
    [
        pytest.param(KITTY, MAZE, (8, 17), id="kitty"),
        pytest.param(ITERM2, BOARD, (16, 36), id="iTerm2"),
        pytest.param(WINDOWS_TERMINAL, BOARD, (10, 20), id="Windows Terminal"),
        pytest.param(XTERM_JS, MAZE, (Fraction(22, 3), 17), id="xterm.js"),
    ],
)
def test_after_driving_a_dialog_and_a_resize_the_screen_is_a_fresh_drawing(habits, file, other_cell):
    route = solve(read_file(file).puzzles[0]).route
    with explorer(habits, file) as terminal:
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
        terminal.resize((100, 30), other_cell)
        terminal.until(lambda: "quit" in terminal.text.split("\n")[29])
        shows(terminal, file, route[:16])
        terminal.type("\x10light\r")
        shows(terminal, file, route[:16], "light")
        terminal.type(route[16:].lower())
        shows(terminal, file, route, "light")


@both_protocols
def test_the_wheel_beside_the_board_follows_the_ride(habits):
    with explorer(habits, BOARD) as terminal:
        shows(terminal, BOARD, "")
        shows_the_wheel(terminal, BOARD, "")
        terminal.type("lf")
        shows_the_wheel(terminal, BOARD, "LF")


@both_protocols
def test_ctrl_l_brings_back_all_that_a_reset_took_also_under_a_dialog(habits):
    with explorer(habits, BOARD, "--moves", "L") as terminal:
        shows(terminal, BOARD, "L")
        terminal.until(lambda: "minimum time" in terminal.text)
        modes = terminal.modes - {2026}  # That one is on only during a frame.
        terminal.reset()
        terminal.type(CTRL_L)
        shows(terminal, BOARD, "L")
        terminal.until(lambda: "minimum time" in terminal.text and terminal.modes == modes)
        terminal.type("n")
        terminal.until(lambda: "Difficulty" in terminal.text)
        terminal.reset()
        terminal.type(CTRL_L)
        terminal.until(lambda: "Difficulty" in terminal.text and "DRIVING" in terminal.text, seconds=30)
        terminal.until(lambda: has_images(terminal) and not covered_text(terminal))


def test_ctrl_l_brings_back_a_screen_of_text_and_a_held_key_does_not_pile_up():
    with explorer(NO_IMAGES, BOARD) as terminal:
        terminal.until(lambda: "minimum time" in terminal.text)
        terminal.reset()
        terminal.type(CTRL_L * 30)
        terminal.until(lambda: "minimum time" in terminal.text and " T " in terminal.text, seconds=30)
        terminal.type("q")
        assert terminal.status() == 0
        assert terminal.output.count(b"\x1b[?1049h") < 15


@both_protocols
def test_a_still_screen_sends_nothing_and_a_move_sends_little(habits):
    with explorer(habits, BOARD) as terminal:
        shows(terminal, BOARD, "")
        terminal.until(lambda: "minimum time" in terminal.text)
        whole, frames = sum(size for _, size in terminal.frames), len(terminal.frames)
        terminal.type("l")
        shows(terminal, BOARD, "L")
        assert max(size for _, size in terminal.frames[frames:]) < whole / 2
        shows_the_wheel(terminal, BOARD, "L")
        deadline = time.monotonic() + 10
        while terminal.prints_within(1.2):  # The last frames of the move may still be on their way.
            assert time.monotonic() < deadline, f"it keeps sending: {terminal.output[-200:]}"


def test_a_long_message_does_not_move_the_picture():
    with explorer(KITTY, MAZE) as terminal:
        shows(terminal, MAZE, "")
        before = panel_of(terminal)
        terminal.type("s\x1b[F")
        terminal.until(lambda: "takes 103 steps." in terminal.text)
        assert panel_of(terminal) == before


def test_a_slow_link_drops_frames_and_still_takes_keys():
    with explorer(KITTY, BOARD) as terminal:
        shows(terminal, BOARD, "")
        terminal.is_answering, frames = False, len(terminal.frames)
        for moves in range(1, 9):
            terminal.type("l")
            terminal.wait_for(f"{moves} sec")
        assert len(terminal.frames) <= frames + 2
        terminal.type("r")
        terminal.answer_again()
        shows(terminal, BOARD, "LLLLLLLLR")


def fall_behind(terminal):
    """Turns left while the terminal holds its replies back, until it owes two."""
    shows(terminal, BOARD, "")
    terminal.is_answering = False
    terminal.type("l")
    terminal.until(lambda: "1 sec" in terminal.text)
    terminal.type("l")
    terminal.until(lambda: "2 sec" in terminal.text and terminal.owed.count("c") >= 2)


def test_a_lost_reply_is_asked_for_again():
    with explorer(KITTY, BOARD) as terminal:
        fall_behind(terminal)
        terminal.owed = ""
        terminal.answer_again()
        terminal.type("l")
        shows(terminal, BOARD, "LLL")


@pytest.mark.parametrize(("key", "status"), [("q", 0), ("\x03", 130)], ids=["q", "Ctrl+C"])
def test_leaving_waits_for_the_replies_that_the_shell_would_take_for_keys(key, status):
    with explorer(KITTY, BOARD) as terminal:
        fall_behind(terminal)
        terminal.type(key)
        end_of_the_lag = time.monotonic() + SECONDS_TO_END + 0.7
        while time.monotonic() < end_of_the_lag:
            assert terminal.read(0.1), "it has ended before the replies came"
        assert b"\x1b[?1049l" not in terminal.output
        terminal.answer_again()
        assert terminal.status() == status
        assert b"\x1b[?1049l" in terminal.output
        assert b"^[" not in terminal.output  # That is how a terminal echoes a reply that came too late.


def click(terminal, file, point):
    """Clicks the character that shows a point of the puzzle, which is a column and a row from 0."""
    left, top, _, _ = panel_of(terminal)
    drawing, scale, corner = fitted(terminal, read_file(file).puzzles[0])
    pixel = (drawing.corners[None] + point * 100) * scale - complex(*corner) + complex(left, top)
    x, y = int(pixel.real) // terminal.cell[0] + 1, int(pixel.imag) // terminal.cell[1] + 1
    terminal.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")


def test_a_click_lands_on_its_square():
    with explorer(KITTY, BOARD, "--moves", "L") as terminal:
        shows(terminal, BOARD, "L")
        click(terminal, BOARD, 3.5 + 7.5j)
        shows(terminal, BOARD, "LF")


def test_a_click_lands_on_its_lane():
    with explorer(KITTY, MAZE, size=(120, 40)) as terminal:
        shows(terminal, MAZE, "")
        terminal.type("e")
        terminal.until(lambda: "EDITING" in terminal.text)
        click(terminal, MAZE, 2.65 + 6j)
        terminal.until(lambda: "(6,3): f ↑" in terminal.text)
        click(terminal, MAZE, 2.35 + 6j)
        terminal.until(lambda: "(7,3): f ↓" in terminal.text)


def test_the_numbers_and_arrows_in_the_border_follow_the_scrolling(saved):
    wide = board(" ".join(["S" + "." * 48 + "T", *["." * 50] * 49]))
    with explorer(KITTY, saved(wide), "--text") as terminal:
        terminal.until(lambda: "minimum time" in terminal.text)
        terminal.type("\x1b[1;2C" * 3)  # Shift+→
        terminal.until(lambda: "30" in terminal.text.split("\n")[0] and "←─→" in terminal.text, seconds=20)
        terminal.type("\x1b[1;2B")  # Shift+↓
        terminal.until(lambda: "↑" in terminal.text.split("\n")[1], seconds=20)


@pytest.mark.parametrize("leaving", ["q", "Ctrl+Z", "$EDITOR", "the palette"])
def test_no_image_is_left_behind(leaving):
    editor = f"{sys.executable} -c \"input('Edit' + 'ing')\""
    with explorer(KITTY, BOARD, VISUAL=editor) as terminal:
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
        assert not terminal.placements
        if leaving != "q":
            if leaving == "Ctrl+Z":
                terminal.process.send_signal(signal.SIGCONT)
            terminal.type({"$EDITOR": "\n", "the palette": "\x10pixels on\r"}.get(leaving, ""))
            shows(terminal, BOARD, "")


def help_of(terminal):
    """Opens the help, and returns its words. The terminal must be tall enough to show the rules whole."""
    terminal.type("?")
    terminal.until(lambda: "drive: one press" in terminal.text.partition("Driving")[2])
    return " ".join(terminal.text.replace("│", " ").split())


TALL = 80, 70
ZELLIJ_OVER_SSH = replace(WINDOWS_TERMINAL, name="Zellij(4301)")


@pytest.mark.parametrize(
    ("habits", "words", "environment", "reason"),
    [
        (WINDOWS_TERMINAL, ["--text"], {}, "you started with --text"),
        (WINDOWS_TERMINAL, ["--ascii"], {}, "ASCII is on"),
        (WINDOWS_TERMINAL, [], {"NO_COLOR": "1"}, "NO_COLOR is set"),
        (WINDOWS_TERMINAL, [], {"TMUX": "1"}, "it is shown inside tmux"),
        (WINDOWS_TERMINAL, [], {"TERM": "screen"}, "it is shown inside tmux or screen"),
        (WINDOWS_TERMINAL, [], {"ZELLIJ": "0"}, "it is shown inside zellij"),
        (ZELLIJ_OVER_SSH, [], {}, "it is shown inside zellij"),
        (NO_IMAGES, [], {}, "this terminal shows no images"),
    ],
    ids=str,
)
def test_where_the_picture_is_text_the_help_says_why(habits, words, environment, reason):
    with explorer(habits, BOARD, *words, size=TALL, **environment) as terminal:
        terminal.until(lambda: "minimum time" in terminal.text and " T " in terminal.text, seconds=30)
        assert f"The picture is text because {reason}" in help_of(terminal)
        assert not terminal.frames


def test_gnu_screen_gets_256_colours_though_colorterm_promises_more():
    with explorer(NO_IMAGES, BOARD, STY="1", COLORTERM="truecolor") as terminal:
        terminal.until(lambda: "minimum time" in terminal.text)
        assert b"48;5;" in terminal.output
        assert b"48;2;" not in terminal.output


def test_while_pixels_work_the_help_says_nothing_of_terminals():
    with explorer(KITTY, BOARD, size=TALL) as terminal:
        terminal.until(lambda: has_images(terminal))
        words = help_of(terminal)
        assert "terminal" not in words
        assert "is text" not in words


def test_a_silent_terminal_gets_text_and_loses_no_key_and_its_late_answer_is_no_key():
    with explorer(KITTY, BOARD) as terminal:
        terminal.is_answering = False
        terminal.type("l")
        terminal.wait_for("\x1b[c")
        terminal.type("l")
        terminal.until(lambda: "2 sec" in terminal.text)
        terminal.type(terminal.owed + "l")
        terminal.until(lambda: "3 sec" in terminal.text and " T " in terminal.text)
        assert not terminal.frames
