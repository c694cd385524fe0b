"""The panels, the banner and the messages leave the picture where it is."""

import pytest

from tests.helpers import board
from tests.tui.user import explorer
from tui.explorer.widgets.panel import appearance_of
from tui.session.library.collection import BUNDLE

MAZES = BUNDLE / "abbott"
STREET = board("S....T")


def place_of_the_goal(user):
    """The x and y of the ★ in the picture, which is the first one on the screen."""
    rows = user.screen.splitlines()
    y = next(y for y, row in enumerate(rows) if "★" in row)
    return rows[y].index("★"), y


def background_of(user, text):
    segments = (segment for strip in user.app.screen._compositor.render_strips() for segment in strip)
    return next(segment.style.bgcolor for segment in segments if text in segment.text)


@pytest.mark.parametrize(
    ("name", "size", "keys"),
    [("signposts", (80, 24), "space"), ("the-fork", (80, 24), "a"), ("colosseum", (120, 40), "a")],
)
async def test_a_win_or_uncovering_leaves_the_picture_where_it_is(name, size, keys):
    async with explorer(MAZES / f"{name}.in", "--covered", size=size) as user:
        await user.settles()
        before = place_of_the_goal(user)
        await user.press(keys)
        await user.sees("press a to cover")
        await user.settles()
        assert place_of_the_goal(user) == before


async def test_a_message_of_two_lines_leaves_the_picture_where_it_is():
    async with explorer(MAZES / "the-fork.in") as user:
        await user.settles()
        before = place_of_the_goal(user)
        await user.press("s end")
        await user.until(lambda: user.app.screen.status_bar.size.height == 3)
        await user.settles()
        assert place_of_the_goal(user) == before


async def test_the_answers_panel_is_as_high_as_its_text():
    async with explorer(MAZES / "signposts.in") as user:
        await user.sees("(2,1) (2,2)")
        await user.until(lambda: user.app.screen.answer.size.height == 2)
        await user.runs("Pocket watch")
        await user.until(lambda: user.app.screen.answer.size.height == 1)
        await user.press("a")
        await user.until(lambda: user.app.screen.answer.size.height > 2)
        assert "more ↓" not in user.screen


async def test_a_banner_with_no_room_below_the_picture_follows_the_title():
    async with explorer(MAZES / "the-other-side.in") as user:
        await user.settles()
        await user.press("space")
        await user.sees("Solved in")
        (border,) = (row for row in user.screen.splitlines() if "Solved in" in row)
        assert border.startswith("╰─ OtherSide ")
        assert "the-other" not in border


@pytest.mark.parametrize(("keys", "ink"), [("r f f f f f", "target"), ("l l l f f f f f", "plain-banner")])
async def test_only_the_best_time_gets_a_golden_banner(saved, keys, ink):
    async with explorer(saved(STREET)) as user:
        await user.settles()
        await user.press(keys)
        await user.sees("Solved in")
        assert background_of(user, "Solved in") == appearance_of(user.app.screen).style(ink).bgcolor


async def test_losing_the_best_time_is_a_warning(saved):
    async with explorer(saved(STREET)) as user:
        await user.press("l l i")
        await user.sees("out of reach")
        assert user.session.game.note.ink == "warning"


async def test_a_close_view_of_a_covered_maze_gets_the_whole_width():
    async with explorer(MAZES / "colosseum.in", "--covered", size=(120, 40)) as user:
        await user.sees("Covered: press a.")
        await user.press("z")
        await user.until(lambda: "Answer" not in user.screen)


async def test_the_editor_keeps_a_mazes_line_colours_until_it_is_closed():
    async with explorer(MAZES / "the-fork.in") as user:
        view = user.app.screen.board
        await user.press("e")
        await user.sees("EDITING")
        view.scene.line_colours["a line"] = "its colour"
        await user.press("f")
        await user.settles()
        assert (view.scene.line_colours, view.scene.rider) == ({"a line": "its colour"}, None)
        await user.press("escape e")
        await user.until(lambda: view.scene.line_colours == {})
