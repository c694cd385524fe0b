"""What a terminal sends, and the keys that come of it."""

import sys

import pytest
from textual import constants
from textual.events import Key

from tests.helpers import MONOCYCLE
from tests.terminal import Terminal
from tests.tui.user import explorer
from tui.explorer.keyboard import Parser
from tui.pixels.answers import Answers

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no POSIX pseudo-terminal")
ANSWERS = (
    "\x1b_Gi=31;OK\x1b\\\x1bP>|XTerm(390)\x1b\\"
    "\x1b[?1;0;256S\x1b[6;20;10t\x1b[4;480;800t\x1b[?64;1;2;4;6;9;15;16;17;18;21;22;28c"
)


def test_no_answer_is_a_key_wherever_the_input_is_split():
    text = f"f{ANSWERS}\x1b[A[c"
    for split in range(1, len(text)):
        parser = Parser(Answers())
        assert [key.key for part in (text[:split], text[split:]) for key in parser.feed(part)] == [
            *("f", "up", "left_square_bracket", "c")
        ]


def test_a_lone_escape_is_a_key(monkeypatch):
    monkeypatch.setattr(constants, "ESCAPE_DELAY", -1)
    parser = Parser(Answers())
    assert [key.key for key in (*parser.feed("\x1b"), *parser.tick())] == ["escape"]


@on_posix
@pytest.mark.parametrize(
    "sent",
    [b"\xb6\xc0", b"\x1b[MC\x90(", b"\x1b[48;24;80;0;0t\x1b[<35;10;10M"],
    ids=["GBK", "mouse", "no pixels"],
)
def test_odd_input_is_survived(sent):
    with Terminal(MONOCYCLE) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type(sent + b"f")
        terminal.wait_for("1 roll")
        terminal.type("q")
        assert terminal.status() == 0


@on_posix
def test_a_crash_while_reading_keys_is_not_status_0():
    broken = "import tui.cli, tui.explorer.keyboard as k; k.Parser.parse_mouse_code = 0; exit(tui.cli.main())"
    with Terminal([sys.executable, "-c", broken]) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type("\x1b[<35;10;10M")
        assert terminal.status() == 1


async def test_caps_lock_and_input_methods_work_and_typed_text_stays_as_it_is():
    async with explorer() as user:
        await user.type("Fｆ")
        await user.sees("2 rolls")
        await user.type("】")
        await user.sees("Two roads")
        await user.type("？")
        await user.sees("Help")
        await user.type("Q")
        await user.until(lambda: not user.app.screen.is_modal)
        user.app.post_message(Key("ctrl+p", None))
        await user.type("Fｆ】")
        await user.sees("Fｆ】")
