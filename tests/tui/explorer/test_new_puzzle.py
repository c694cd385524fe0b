"""Making a tricky puzzle with `n`."""

from tests.tui.user import explorer

CHOOSE_TRICKY_MAZE = "n right down down right right"


async def test_a_tricky_maze_has_its_own_usual_size_and_the_editor_names_its_grade():
    async with explorer() as user:
        await user.press(CHOOSE_TRICKY_MAZE)
        await user.sees("by default 6x6", "tricky", "blank")
        await user.press("enter")
        await user.until(lambda: user.session.document.title == "Tricky maze 1")
        assert (user.session.game.puzzle.rows, user.session.game.puzzle.columns) == (6, 6)
        await user.press("a e")
        await user.sees("· tricky")
        await user.press("escape n left")
        await user.sees("by default 9x9")


async def test_a_size_that_cannot_be_tricky_is_refused_in_the_dialog():
    async with explorer() as user:
        await user.press(f"{CHOOSE_TRICKY_MAZE} up 3 x 3 enter")
        await user.sees("a tricky maze is from 4x4 to 9x9: found 3x3", "New puzzle")


async def test_esc_cancels_the_making(monkeypatch):
    monkeypatch.setattr("solvers.abbott.tricky.TRIES_FOR_EACH_STATE", 10**9)
    async with explorer() as user:
        await user.press(f"{CHOOSE_TRICKY_MAZE} enter")
        await user.sees("making your tricky 6x6 maze…", "(Esc cancels)")
        await user.press("escape")
        await user.until(lambda: "making" not in user.screen)
        assert not user.session.drafts.children
