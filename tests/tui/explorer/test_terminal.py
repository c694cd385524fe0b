"""The real program in a terminal, ended and stopped from outside."""

import os
import signal

import pytest

from tests.helpers import MONOCYCLE
from tests.terminal import Terminal
from tests.tui.user import started

termios = pytest.importorskip("termios", reason="Windows has no POSIX pseudo-terminal")

LEAVE_THE_SCREEN, SHOW_THE_CURSOR, MOUSE_OFF = b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l"


def assert_restored(terminal):
    since_entering = terminal.output.rpartition(b"\x1b[?1049h")[2]
    assert all(code in since_entering for code in (LEAVE_THE_SCREEN, SHOW_THE_CURSOR, MOUSE_OFF))
    assert termios.tcgetattr(terminal.keyboard)[3] & termios.ECHO


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal_and_keeps_the_progress(ending):
    with Terminal(MONOCYCLE) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type("fffff")
        terminal.wait_for("Solved in")
        terminal.process.send_signal(ending)
        assert terminal.status() == 128 + ending
        assert_restored(terminal)
    with started() as session:
        assert len(session.store.best) == 1


@pytest.mark.parametrize("ending", ["Ctrl+C", "SIGTERM", "a closed terminal"])
def test_an_ending_does_not_wait_for_the_keys_that_are_queued(ending):
    with Terminal(MONOCYCLE) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type("ff")
        terminal.wait_for("2 rolls")
        terminal.type("??" * 1500)  # minutes of opening and closing the help
        if ending == "a closed terminal":
            os.dup2(os.open(os.devnull, os.O_RDONLY), terminal.keyboard)
            assert terminal.process.wait(30) != 0
        else:
            terminal.type("\x03") if ending == "Ctrl+C" else terminal.process.terminate()
            assert terminal.status(30) == 128 + (signal.SIGINT if ending == "Ctrl+C" else signal.SIGTERM)
    with started() as session:
        assert session.game.ride.now.route() == "FF"


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
def test_the_screen_comes_back_after_a_stop(stop):
    with Terminal(MONOCYCLE) as terminal:
        terminal.wait_for("DRIVING")
        terminal.process.send_signal(stop)
        while not os.waitpid(terminal.process.pid, os.WUNTRACED | os.WNOHANG)[0]:
            terminal.read(0.01)
        terminal.read(0)
        printed = len(terminal.output)
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("\x1b[?1049h", since=printed)
        terminal.wait_for("minimum time = 5 sec", since=terminal.output.rfind(b"\x1b[?1049h"))
        terminal.type("q")
        assert terminal.status() == 0
        assert_restored(terminal)
