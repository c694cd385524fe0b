from fractions import Fraction
from os import terminal_size

import pytest
from PIL import Image

from tui.pixels import answers
from tui.pixels.holes import HOLE, Holes, Tile
from tui.pixels.sixel import Sixel


@pytest.mark.parametrize(
    ("said", "protocol"),
    [
        ("\x1b[?62;4;22c", "sixel"),
        ("\x1b[?4;6c", None),
        ("\x1b[?64;14;42c", None),
        ("\x1b_Gi=31;OK\x1b\\\x1b[?62;4c", "kitty"),
        ("\x1b_Gi=31;ENOTSUPPORTED:no\x1b\\\x1b[?1;3;0S\x1b[?62c", None),
    ],
)
def test_the_answers_name_a_protocol_and_leave_the_keys(said, protocol):
    heard = answers.Answers()
    assert heard.take_from(f"a{said}\x1b[A") == "a\x1b[A"
    assert heard.protocol == protocol


@pytest.mark.parametrize(
    ("said", "window", "size"),
    [
        ("\x1b[6;20;10t", (0, 0), (10, 20)),  # Windows Terminal
        ("", (904, 484), (10, 20)),  # xterm counts its border
        ("\x1b[6;17;7t\x1b[4;408;660t", (0, 0), (Fraction(22, 3), 17)),  # xterm.js
        ("\x1b[6;20;10t\x1b[4;497;907t", (0, 0), (10, 20)),
        ("\x1b[4;440;640t", (1260, 816), (14, 34)),  # iTerm2 answers in points, and counts its title bar
        ("\x1b[4;480;900t", (0, 0), (10, 20)),
        ("", (0, 0), None),
    ],
)
def test_a_characters_size(monkeypatch, said, window, size):
    monkeypatch.setattr(answers.os, "get_terminal_size", lambda _=1: terminal_size((90, 24)))
    monkeypatch.setattr(answers, "_system_window_size", lambda: answers.Pixels(*window))
    (heard := answers.Answers()).take_from(said)
    found = heard.character_size()
    monkeypatch.undo()
    assert found == size


def test_sixel_states_its_size_and_is_not_padded():
    image = Image.new("RGB", (5, 7), "#000000")
    image.putpixel((1, 2), (255, 0, 0))
    encoded = Sixel(["#ff0000"], ["#000000"], 256).encode(image)
    assert encoded == '\x1bP0;1q"1;1;5;7#0;2;0;0;0#1;2;100;0;0#0~z~~~$#1?C-#0@@@@@\x1b\\'


def test_text_blanks_a_new_hole_steps_over_an_old_one_and_can_cover_it():
    holes, painted = Holes(), f"\x1b[2;3H\x1b[1m迷\x1b[0m{HOLE * 4}|"
    assert holes.cut_out(painted) == "\x1b[2;3H\x1b[1m迷\x1b[0m    |"
    assert holes.cut_out(painted) == "\x1b[2;3H\x1b[1m迷\x1b[0m\x1b[4C|"
    holes.cut_out("\x1b[2;6Hx")
    assert list(holes.within(Tile(0, 0, 9, 3))) == [Tile(4, 1, 1, 1), Tile(6, 1, 2, 1)]
