import os
from pathlib import Path

import pytest

from tests.helpers import INPUT_CASES, board, expected_answer, input_cases
from tests.tui.user import started, wait_until
from tui.drawing.canvas import plain_text
from tui.session.text.status import errors, warnings

STREET = board("S....T")


def notices_in(session):
    return "\n".join(map(plain_text, errors(session.document) + warnings(session)))


@pytest.mark.parametrize(
    "case", [case for case in input_cases() if case.values[0]["standard error"] != "nothing"]
)
def test_a_warning_or_error_stands_beside_the_puzzles_that_were_read(case):
    with started(INPUT_CASES / case["file"]) as session:
        assert f": {case['standard error']}:" in notices_in(session)
        assert (
            expected_answer(case).startswith(session.game.answer)
            if session.game
            else not expected_answer(case)
        )


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes in folders")
def test_a_file_that_turns_into_a_pipe_is_not_read(saved):
    with started(name := saved(STREET)) as session:
        Path(name).unlink()
        os.mkfifo(name)
        session.follow_the_file()
        assert "not an ordinary file" in notices_in(session)
        assert session.game.puzzle == STREET


def test_an_edit_of_the_same_size_is_seen(saved):
    with started(name := saved(STREET)) as session:
        saved(turned := board("T....S"))
        os.utime(name, (1, 1))  # whatever the clock's grain
        session.tick()
        assert session.game.puzzle == turned


def test_a_half_typed_file_keeps_its_last_good_board(saved):
    with started(saved(STREET)) as session:
        saved("2 5\nS..T.\n..")
        session.tick()
        assert session.game.puzzle == STREET and "last good" in notices_in(session)


@pytest.mark.parametrize(("piped", "words"), [(b"2 2\nS.\n.X\n0 0\n", "found 'X'"), (b"", "found nothing")])
def test_standard_input_stays_open_with_its_error(saved, monkeypatch, piped, words):
    saved(STREET)
    monkeypatch.setattr("tui.cli.explore.read_bytes", lambda file, source: piped)
    with started("-") as session:
        wait_until(session, lambda: session.library.folder.children)
        assert (session.document.title, session.game) == ("<stdin>", None)
        assert words in notices_in(session)
