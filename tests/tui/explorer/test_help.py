"""The reasons for a picture in text. Those that depend on the terminal are tested in tests/tui/pixels."""

import pytest

from tests.helpers import board
from tests.tui.user import started
from tui.explorer.screens import help
from tui.explorer.screens.help import why_the_picture_is_text


def test_the_reason_for_text_is_the_one_that_holds(monkeypatch):
    with started() as session:
        assert why_the_picture_is_text(session, "") == ""
        session.choose(in_text=True)
        assert why_the_picture_is_text(session, "").startswith("pixels are off")
        monkeypatch.setattr(help, "shows_unicode", lambda: False)
        assert why_the_picture_is_text(session, "") == "the locale is not UTF-8"
        assert why_the_picture_is_text(session, "NO_COLOR is set") == "NO_COLOR is set"


@pytest.mark.parametrize(
    ("rows", "reason"), [(50, ""), (51, "pixels are for puzzles of up to 2,500 squares")]
)
def test_a_large_puzzle_is_a_reason_for_text(saved, rows, reason):
    puzzle = board(" ".join(["S" + "." * 48 + "T"] + ["." * 50] * (rows - 1)))
    with started(saved(puzzle)) as session:
        assert why_the_picture_is_text(session, "") == reason
