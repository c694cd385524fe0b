from tests.tui.user import explorer


async def test_a_colon_opens_the_palette_and_is_text_once_it_is_open():
    async with explorer() as user:
        await user.type(":a:b")
        await user.sees("Palette", "a:b")
