"""A maze keeps its empty rows and columns in the editor, and is played without them."""

from pathlib import Path

import pytest

from solvers import Heading
from solvers.generating import PuzzleSpec
from tests.tui.user import drive, started
from tui.session import editing, saving


def size(session):
    return session.game.puzzle.rows, session.game.puzzle.columns


def make_a_maze_in_the_corner(session):
    editing.start_blank(session, PuzzleSpec("abbott", 5, 5, "blank"))
    for name, cell in ("S", (2, 1)), ("T", (1, 2)), ("R", (1, 1)):
        session.editor.place_cursor(cell, Heading.NORTH)
        editing.edit(session, lambda editor, name=name: editor.change(name))


@pytest.mark.parametrize("saves_while_editing", [True, False])
def test_a_star_is_still_there_when_the_saved_maze_is_opened(saved, saves_while_editing):
    with started() as session:
        make_a_maze_in_the_corner(session)
        if not saves_while_editing:
            editing.stop(session)
        saving.save(session, session.game.case, Path("mine.in"))
        assert size(session) == ((5, 5) if saves_while_editing else (2, 2))
        editing.stop(session)
        assert "perfect" in drive(session, "FR")
    with started("mine.in") as session:
        assert session.game.has_star


@pytest.mark.parametrize("leave", [editing.stop, lambda session: session.set_browsing(True)])
def test_the_empty_rows_go_on_leaving_the_editor_and_come_back_with_it(leave):
    with started() as session:
        make_a_maze_in_the_corner(session)
        assert size(session) == (5, 5)
        leave(session)
        assert size(session) == (2, 2)
        editing.start(session)
        assert size(session) == (5, 5)
    with started() as session:
        assert size(session) == (2, 2)
        editing.start(session)
        assert size(session) == (5, 5)
