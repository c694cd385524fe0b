import signal

import pytest
from textual import events

from solvers import read_file, solve
from tests.helpers import FORK, MONOCYCLE, board, maze, needs_a_terminal
from tests.terminal import Terminal
from tests.tui.user import explorer, started
from tui.session.saved.store import usual_store


def place_of(user, cell, across=0.5):
    view = user.app.screen.board
    (x, y), zoom = view.sheet.zoom.corner_of(cell), view.sheet.zoom
    return (
        view.sheet._origin()
        + view.gutter.top_left
        + (x + int((zoom.width - zoom.gap[0]) * across), y + zoom.label_at[1])
    )


async def test_a_maze_is_made_from_a_blank_saved_and_played(saved):
    async with explorer() as user:
        await user.press("n right down 2 x 2 down right right right enter")
        await user.sees("EDITING", "No route", "f l r turns", "? help")
        await user.press("f")
        await user.sees("Going north from here would lead off the maze.")
        await user.press("r")
        await user.sees("2 steps · 1 shortest route", "(2,1) (1,1) (1,2)")
        await user.press("right r down t")
        await user.sees("3 steps (+1)")
        await user.press("space space space space s")
        await user.sees("Going south from here would lead off")
        await user.press("escape up right down")
        await user.sees("Solved in 3 steps")
        await user.press("e u")
        await user.sees("EDITING", "2 steps")
        await user.press("ctrl+r ctrl+s enter")
        await user.sees("Saved 1 puzzle")
    assert solve(*read_file("abbott.in").puzzles).route == "FRR"


async def test_quitting_asks_nothing_and_the_edit_comes_back_until_it_is_discarded(saved):
    async with explorer(saved(board("S....T ......"))) as user:
        await user.press("e space")
        await user.sees("A wall cannot stand on S or T.")
        await user.press("down space q")
        await user.until(lambda: user.app.return_code == 0)
    async with explorer("--case", 2) as user:
        await user.runs("edited copy")
        assert user.session.game.puzzle == board("S....T #.....")
        await user.press("b")
        await user.sees("▾ Edited copy 1", "Del discard")
        await user.press("delete delete escape")
        assert user.session.store.read_drafts()
        await user.press("delete d")
        await user.until(lambda: "Edited copy" not in user.screen)
    async with explorer() as user:
        assert not user.session.drafts.children


async def test_quitting_names_every_edit_that_the_store_could_not_take(saved):
    usual_store().parent.parent.mkdir(parents=True)
    usual_store().parent.touch()
    async with explorer(saved(board("S....T ......"), board("S.T ..."))) as user:
        await user.press("e down space escape")
        user.session.open(user.session.library.opened[0], 1)
        await user.press("e down space q q")
        await user.sees("Quitting loses 'Edited copy 1', 'Edited copy 2'.")
        await user.press("ctrl+s enter")
        await user.sees("Saved 1 puzzle as monocycle.in")
        await user.press("q")
        await user.sees("Quitting loses 'Edited copy 2'.")
        await user.press("d")
        await user.until(lambda: user.app.return_code == 0)


async def test_saving_into_the_cases_own_file_asks_about_that_case_alone(saved):
    async with explorer(name := saved(board("ST"), board("S.T ...")), "--case", 2) as user:
        await user.press("e down space ctrl+s")
        await user.type(name)
        await user.press("enter")
        await user.sees("Ctrl+S replaces case 2, and keeps")
        await user.press("ctrl+s")
        await user.sees("Saved case 2 of puzzle.in", "Case 2 · 2 of 2")
    assert read_file(name).puzzles == [board("ST"), board("S.T #..")]


@needs_a_terminal
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_an_edit_outlives_any_ending(saved, ending):
    with Terminal([*MONOCYCLE, saved(board("S.T"))]) as terminal:
        terminal.wait_for("DRIVING")
        terminal.type("e\x1b[C ")
        terminal.wait_for("No route")
        terminal.process.send_signal(getattr(signal, ending))
        terminal.status()
    with started() as session:
        assert session.game.puzzle == board("S#T")


async def test_the_mouse_paints_walls(saved):
    async with explorer(saved(board("S....T ......"))) as user:
        await user.press("e")
        await user.pilot.mouse_down("RideBoard", place_of(user, (2, 2)))
        x, y = user.app.screen.board.region.offset + place_of(user, (2, 3))
        user.app.post_message(events.MouseMove(None, x, y, 0, 0, 1, False, False, False))
        await user.until(lambda: user.session.game.puzzle == board("S....T .##..."))


async def test_a_click_chooses_the_nearest_road(saved):
    async with explorer(saved(maze(FORK))) as user:
        await user.press("e")
        for across, words in (0, "(2,2) east"), (0.99, "(2,2) west"):
            await user.pilot.click("RideBoard", place_of(user, (2, 2), across))
            assert user.session.game.puzzle.describe(user.session.editor.cursor) == words
