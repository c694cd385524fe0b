"""A dialog acts on the puzzle that it was opened for, and a draft that cannot be stored is printed."""

from pathlib import Path

from solvers.generating import PuzzleSpec
from tests.helpers import MONOCYCLE, board, needs_a_terminal
from tests.terminal import Terminal
from tests.tui.user import explorer
from tui.session import sources
from tui.session.saved.store import usual_store

PASTE = "1 3\nS.T\n"


def block_the_store():
    usual_store().parent.parent.mkdir(parents=True)
    usual_store().parent.touch()


async def a_generated_board_arrives(user):
    sources.generate_puzzle(user.session, PuzzleSpec("monocycle", 6, 6, "easy"))
    await user.until(lambda: user.session.document.title == "Easy board 1")


def titles_of_drafts(user):
    return [document.title for document in user.session.drafts.children]


async def test_the_draft_that_the_dialog_named_is_discarded(saved):
    async with explorer() as user:
        sources.paste(user.session, PASTE)
        await user.press("delete")
        await user.sees("'Pasted 1' has no file")
        await a_generated_board_arrives(user)
        await user.press("d")
        assert titles_of_drafts(user) == ["Easy board 1"]
        assert user.session.document.title == "Easy board 1"


async def test_the_draft_that_the_dialog_named_is_saved(saved):
    async with explorer() as user:
        sources.paste(user.session, PASTE)
        await user.press("delete")
        await a_generated_board_arrives(user)
        await user.press("ctrl+s enter")
        await user.sees("Saved 1 puzzle")
        assert Path("monocycle.in").read_text() == PASTE
        assert titles_of_drafts(user) == ["Easy board 1"]
        assert user.session.document.title == "Easy board 1"


async def test_an_output_is_compared_with_the_file_that_was_open(saved):
    saved("Case #1\nminimum time = 6 sec\n", name="out")
    async with explorer(saved(board("S....T"))) as user:
        await user.press("ctrl+p")
        await user.type("Compare with")
        await user.press("enter")
        await user.sees("Compare with an output")
        await a_generated_board_arrives(user)
        await user.type("out")
        await user.press("enter")
        await user.until(lambda: user.session.game.case.judgement)
        assert user.session.game.case.judgement.verdict.name == "AC"


@needs_a_terminal
def test_ctrl_c_prints_a_draft_that_the_store_could_not_take(saved):
    block_the_store()
    with Terminal([*MONOCYCLE, saved(board("S.T"))]) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type("e\x1b[C ")
        terminal.wait_for("No route")
        terminal.type("\x03")
        assert terminal.status() == 130
    _, after_the_screen = terminal.output.decode().rsplit("\x1b[?1049l", 1)
    assert "'Edited copy 1'" in after_the_screen
    assert after_the_screen.endswith("\r\n1 3\r\nS#T\r\n0 0\r\n")
