from pathlib import Path

from textual import events

from solvers import read_file, solve
from tests.helpers import FORK, board, maze
from tests.tui.user import explorer


def place_of(user, cell, across=0.5):
    view = user.app.screen.board
    (x, y), zoom = view.zoom.corner_of(cell), view.zoom
    return (
        view._origin()
        + view.gutter.top_left
        + (x + int((zoom.width - zoom.gap[0]) * across), y + zoom.label_at[1])
    )


async def test_a_maze_is_made_from_a_blank_saved_and_played(saved):
    async with explorer() as user:
        await user.press("n right down 2 x 2 down right right enter")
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


async def test_quitting_asks_about_unsaved_changes(saved):
    async with explorer(name := saved(board("S....T ......"))) as user:
        await user.press("e space")
        await user.sees("A wall cannot stand on S or T.")
        await user.press("down space q q")
        await user.sees("are not saved")
        await user.press("escape")
        await user.sees("EDITING")
        await user.press("q ctrl+s enter")
        await user.sees("Saved 1 puzzle as monocycle.in")
        await user.press("q")
        await user.until(lambda: user.app.return_code == 0)
    assert ["#" in Path(file).read_text() for file in (name, "monocycle.in")] == [False, True]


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
