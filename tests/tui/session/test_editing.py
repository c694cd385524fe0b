from pathlib import Path

import pytest

from solvers import Heading
from solvers.generating import PuzzleSpec
from tests.helpers import FORK, board, maze
from tests.tui.user import started, wait_until
from tui.drawing.canvas import plain_text
from tui.session import editing, saving, sources
from tui.session.play.editor import Editor
from tui.session.text import status

FIELD = board("S....T ......")


def click(session, *cells):
    """The cells after the first are dragged over."""
    for cell in cells:
        editing.edit(session, lambda editor, at=cell: editor.point_at(at, Heading.NORTH, at != cells[0]))


def headline(session):
    wait_until(session, lambda: not session.jobs.running)
    return plain_text(status.headline(session, 80))


def test_the_route_its_length_and_the_answer_follow_each_change_and_the_file_does_not(saved):
    with started(name := saved(FIELD)) as session:
        editing.start(session)
        assert headline(session) == "6 sec · 1 shortest route · easy"
        click(session, (1, 3))
        length = session.game.solution.length
        assert headline(session).startswith(f"{length} sec (+{length - 6}) · ")
        assert session.editor.shortest.route.route() == session.game.solution.route
        click(session, (2, 3))
        assert headline(session).startswith("No route") and "not reachable" in session.game.answer
        assert [session.editor.shortest.in_reach((1, column)) for column in (2, 4)] == [True, False]
    assert Path(name).read_text() == "2 6\nS....T\n......\n0 0\n"


def test_a_drag_only_paints_and_is_one_step(saved):
    with started(saved(board("S....T .#...."))) as session:
        editing.start(session)
        click(session, (2, 1), (2, 2), (2, 3), (2, 4))
        plans = [session.game.puzzle.plan[-6:]]
        for action in Editor.undo, Editor.redo:
            editing.edit(session, action)
            plans.append(session.game.puzzle.plan[-6:])
        assert plans == ["####..", ".#....", "####.."]


def test_a_covered_route_is_not_drawn_while_editing(saved):
    with started(saved(FIELD), "--covered") as session:
        editing.start(session)
        click(session, (2, 3))
        assert not session.editor.scene(session.game.covered).route and "sec" not in headline(session)
        session.game.toggle_cover()
        click(session, (2, 4))
        assert session.editor.scene(session.game.covered).route


def test_a_change_after_saving_goes_into_a_new_copy(saved):
    with started(saved(FIELD)) as session:
        editing.start(session)
        click(session, (2, 3))
        saving.save(session, session.game.case, mine := Path("mine.in"))
        session.tick()
        assert not session.store.read_drafts()
        click(session, (2, 4))
        assert session.store.read_drafts() and "..#..." in mine.read_text()


def test_editing_goes_on_where_it_was_left_and_a_paste_replaces_nothing(saved):
    with started(saved(maze(FORK))) as session:
        editing.start(session)
        editing.edit(session, lambda editor: editor.change("F"))
        copy = session.document
        sources.paste(session, "1 2\nST")
        assert not session.editor and copy in session.drafts.children
        session.open(copy)
        editing.start(session)
        editing.edit(session, Editor.undo)
        assert session.game.puzzle == maze(FORK)


def test_a_large_board_is_measured_in_the_background():
    with started() as session:
        editing.start_blank(session, PuzzleSpec("monocycle", 120, 120, "blank"))
        click(session, (5, 5))
        assert not session.editor.shortest.route
        assert headline(session) == f"{session.editor.shortest.route.depth} sec"


@pytest.mark.parametrize(("side", "warns"), [(9, False), (10, True)])
def test_saving_says_if_the_judge_allows_no_such_size(tmp_path, side, warns):
    with started() as session:
        editing.start_blank(session, PuzzleSpec("abbott", 2, side, "blank"))
        saving.save(session, session.game.case, tmp_path / "mine.in")
        assert ("larger than the 9×9" in session.toasts[-1].text) == warns
