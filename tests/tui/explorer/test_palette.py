import pytest
from rich.style import Style
from textual.events import Click

from tests.tui.user import explorer


async def test_a_colon_opens_the_palette_and_is_text_once_it_is_open():
    async with explorer() as user:
        await user.type(":a:b")
        await user.sees("Palette", "a:b")


@pytest.mark.parametrize(("row", "is_light"), [(0, True), (1, False)], ids=["still there", "gone"])
async def test_a_click_runs_a_row_only_if_the_list_still_has_it(row, is_light):
    async with explorer() as user:
        await user.type(":light theme")
        await user.sees("Switch to the light theme")
        matches = user.app.screen.options
        await user.until(lambda: matches.option_count == 1)
        as_it_was_drawn = Style.from_meta({"option": row})
        matches.post_message(Click(matches, 9, row, 0, 0, 1, False, False, False, style=as_it_was_drawn))
        await user.settles()
        assert user.session.settings.light_theme == is_light
        assert user.app.screen.is_modal != is_light
