"""Whole screens, as text."""

import pytest

from tests.snapshot import assert_matches_snapshot
from tests.tui.user import explorer
from tui.session.library.collection import BUNDLE

SMALL, LARGE, HUGE = (80, 24), (120, 40), (200, 55)

# The snapshot's name: the command line, the terminal's size and the keys to press.
SCREENS = {
    "board-ride": ("monocycle/four-answers.in --moves FFRF", SMALL, ""),
    "board-ride-ascii": ("monocycle/heart.in --ascii", SMALL, "s end"),
    "board-replay": ("monocycle/heart.in", LARGE, "s end"),
    "board-largest": ("monocycle/rose-window.in", HUGE, "s end"),
    "board-search": ("monocycle/four-answers.in", SMALL, "v end m"),
    "board-queue": ("monocycle/four-answers.in", SMALL, "v home right right right ."),
    "maze-ride": ("abbott/three-answers.in --moves FF", SMALL, ""),
    "maze-overview": ("abbott/colosseum.in", SMALL, "z"),
    "maze-replay": ("abbott/colosseum.in", LARGE, "s end"),
    "maze-spacious": ("abbott/three-answers.in", HUGE, "s end"),
    "maze-search": ("abbott/three-answers.in", LARGE, "v end"),
}


@pytest.mark.parametrize("name", SCREENS)
async def test_a_screen_looks_as_it_did(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command_line, size, keys = SCREENS[name]
    file, *flags = command_line.split()
    async with explorer(BUNDLE / file, *flags, size=size) as user:
        await user.press(keys)
        await user.settles()
        assert_matches_snapshot(f"screen-{name}", user.screen)
