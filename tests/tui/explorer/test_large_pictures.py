"""A large picture is saved in a job, so the explorer stays alive."""

from pathlib import Path
from threading import Event

import pytest
from PIL import Image

from tests.tui.user import explorer
from tui.drawing import page
from tui.drawing.vector import raster

LARGE_BOARD = "11 11\nS..........\n" + "...........\n" * 9 + "..........T\n0 0\n"


async def save_as(user, name):
    await user.press("ctrl+p s v g enter")
    await user.sees("picture.svg")
    await user.type(name)
    await user.press("enter")


@pytest.fixture
def may_paste(monkeypatch):
    """The picture's first stamps are not pasted until this event is set."""
    event, paste = Event(), raster.paste

    def waiting(*arguments):
        event.wait(10)
        paste(*arguments)

    monkeypatch.setattr(raster, "paste", waiting)
    monkeypatch.setattr(page, "STAMPS_BETWEEN_REPORTS", 10)
    return event


async def test_the_player_drives_on_while_a_large_picture_is_saved(saved, may_paste):
    async with explorer(saved(LARGE_BOARD)) as user:
        await save_as(user, "large.png")
        await user.press("r")
        await user.sees("1 sec", "saving the picture")
        may_paste.set()
        await user.sees("Saved the picture")
    assert Image.open("large.png").format == "PNG"


async def test_esc_cancels_a_large_picture(saved, may_paste):
    async with explorer(saved(LARGE_BOARD)) as user:
        await save_as(user, "large.png")
        await user.sees("saving the picture", "Esc cancels")
        await user.press("escape")
        may_paste.set()
        await user.settles()
    assert not Path("large.png").exists()


async def test_a_large_picture_that_cannot_be_written_says_why(saved):
    async with explorer(saved(LARGE_BOARD)) as user:
        await save_as(user, "nowhere/large.svg")
        await user.sees("Cannot save", str(Path("nowhere/large.svg")))
