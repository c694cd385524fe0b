"""Puzzles that have no file are kept in the store, and saving one loses nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from solvers import Heading, read_file
from solvers.generating import PuzzleSpec
from solvers.kinds import judge_input
from tests.helpers import FORK, LOOP, board, maze
from tests.tui.user import drive, started, wait_until
from tui.session import editing, saving, sources
from tui.session.play.editor import Editor
from tui.session.saved.store import usual_store

STREET = board("S....T")
HALF_BROKEN = "1 2\nST\n2 3\nS.T\n.\n0 0\n"


def change(session, name="wall", cell=(1, 2)):
    editing.start(session)
    session.editor.place_cursor(cell, Heading.NORTH)
    editing.edit(session, lambda editor: editor.change(name))


def kept():
    """What an explorer that started now would list."""
    with started() as session:
        return [(document.title, document.puzzles) for document in session.drafts.children]


def test_every_edit_and_paste_is_kept_from_the_moment_that_it_changes(saved):
    with started(saved(STREET, board("S..T"))) as session:
        file = session.document
        change(session)
        change(session, cell=(1, 3))
        session.open(file, 1)
        change(session)
        sources.paste(session, "1 2\rST")
        assert kept() == [
            ("Edited copy 1", [board("S##..T")]),
            ("Edited copy 2", [board("S#.T")]),
            ("Pasted 1", [board("ST")]),
        ]


def test_an_edit_that_was_undone_is_not_kept(saved):
    with started(saved(STREET)) as session:
        change(session)
        editing.edit(session, Editor.undo)
    assert kept() == []


def test_only_unedited_generated_puzzles_are_capped():
    with started() as session:
        for number in range(22):
            sources.generate_puzzle(session, PuzzleSpec("monocycle", 6, 6, "easy"))
            wait_until(session, lambda: not session.jobs.running)
            if not number:
                cells = ((row, column) for row in range(1, 7) for column in range(1, 7))
                puzzle = session.game.puzzle
                change(session, cell=next(at for at in cells if at not in (puzzle.start.cell, puzzle.goal)))
    assert [title for title, _ in kept()] == ["Edited copy 1", *(f"Easy board {n}" for n in range(3, 23))]


def test_an_edited_maze_comes_back_with_its_size_its_cover_and_its_ride(saved):
    with started(saved(maze("1 1 E 3 3|1 2 EF *")), "--covered") as session:
        change(session, "T", (1, 3))
        editing.stop(session)
        drive(session, "F")
    with started() as session:
        assert (session.game.covered, session.game.ride.now.depth) == (True, 1)
        editing.start(session)
        assert session.game.puzzle.rows == 3


def test_a_large_draft_is_read_when_it_is_opened():
    with started() as session:
        editing.start_blank(session, PuzzleSpec("monocycle", 300, 300, "blank"))
        change(session)
    with started() as session:
        wait_until(session, lambda: session.game)
        assert not session.game.puzzle.is_free((1, 2))


def test_two_explorers_that_edit_one_draft_both_keep_their_work(saved):
    with started(saved(STREET)) as session:
        change(session)
    with started() as first, started() as second:
        change(first, cell=(1, 3))
        change(second, cell=(1, 4))
    assert [puzzles for _, puzzles in kept()] == [[board("S##..T")], [board("S#.#.T")]]


def test_drafts_that_were_locked_away_arrive_later_and_an_edit_waits_for_the_lock(saved):
    with started() as session:
        sources.paste(session, "1 2\nST")
    with closing(sqlite3.connect(usual_store())) as other:
        other.execute("BEGIN EXCLUSIVE")
        with started(saved(STREET)) as session:
            change(session)
            assert [draft.title for draft in session.drafts.unwritten()] == ["Edited copy 1"]
            other.rollback()
            session.tick()
            assert (len(session.drafts.children), session.drafts.unwritten()) == (2, [])
    assert len(kept()) == 2


def test_an_edited_copy_has_one_number_in_its_title_and_its_answer(saved):
    with started(saved(STREET, STREET)) as session:
        session.step_case(1)
        change(session)
        assert (session.game.case.title, session.game.answer[:7]) == ("Case 2", "Case #2")
        saving.save(session, session.game.case, Path("mine.in"))
        assert (session.game.case.title, session.game.answer[:7]) == ("Case 1", "Case #1")
    assert kept() == []


def test_saving_keeps_a_mazes_name(saved):
    with started(saved(judge_input([maze(FORK)]).replace("Maze", "第二个迷宫"))) as session:
        change(session, "T", (2, 1))
        saving.save(session, session.game.case, Path("mine.in"))
    assert read_file("mine.in").puzzles[0].name == "第二个迷宫"


@pytest.mark.parametrize("in_a_later_run", [False, True])
@pytest.mark.parametrize("start", ["", "\ufeffMy three mazes\n"])
def test_saving_into_the_cases_own_file_replaces_only_that_case(saved, start, in_a_later_run):
    def save_and_check(session):
        saving.save(session, session.game.case, Path(name).absolute())
        assert (session.index, len(session.document.puzzles), len(session.library.opened)) == (1, 3, 1)

    name = saved(start + judge_input([maze(FORK), maze(FORK), maze(LOOP)]))
    with started(name, "--case", 2) as session:
        change(session, "T", (2, 1))
        edited = session.game.puzzle
        if not in_a_later_run:
            save_and_check(session)
    if in_a_later_run:
        with started() as session:
            save_and_check(session)
    assert Path(name).read_text("utf-8") == start + judge_input([maze(FORK), edited, maze(LOOP)])


def test_a_case_that_has_moved_in_its_file_is_found(saved):
    with started(name := saved(STREET)) as session:
        change(session)
        saved(board("ST"), STREET)
        saving.save(session, session.game.case, Path(name))
    assert read_file(name).puzzles == [board("ST"), board("S#...T")]


@pytest.mark.parametrize("data", [b"1 2\nST\n", "题目\n1 6\nS....T\n".encode("gbk")])
def test_a_file_that_has_lost_the_case_or_would_be_garbled_is_left_alone(saved, data):
    with started(name := saved(STREET)) as session:
        change(session)
        Path(name).write_bytes(data)
        with pytest.raises(OSError, match="choose another name"):
            saving.save(session, session.game.case, Path(name))
    assert (Path(name).read_bytes(), len(kept())) == (data, 1)


def test_a_paste_is_saved_as_it_was_pasted(saved):
    with started() as session:
        sources.paste(session, HALF_BROKEN)
    with started() as session:
        saving.save(session, session.game.case, Path("mine.in"))
    assert Path("mine.in").read_text() == HALF_BROKEN


def test_standard_input_is_saved_as_it_was_given(saved, monkeypatch):
    monkeypatch.setattr("tui.cli.explore.read_bytes", lambda file, source: HALF_BROKEN.encode())
    with started("-") as session:
        saving.save(session, session.game.case, Path("mine.in"))
    assert Path("mine.in").read_text() == HALF_BROKEN


def test_saving_a_bundled_puzzle_stays_on_it(saved):
    with started("--case", 2) as session:
        game = session.game
        saving.save(session, session.game.case, Path("mine.in"))
        assert session.game is game and read_file("mine.in").puzzles == [game.puzzle]


@pytest.mark.parametrize("column", ["text", "spec", "origin", "number", "rows"])
@pytest.mark.parametrize("value", [b"\xff", 1.5, "x"])
def test_a_draft_with_a_damaged_column_does_no_harm(saved, column, value):
    with started(saved(maze(FORK))) as session:
        change(session, "T", (2, 1))
    with closing(sqlite3.connect(usual_store())) as connection, connection:
        connection.execute(f"UPDATE drafts SET {column} = ?", [value])
    assert [title for title, _ in kept()] == ["Edited copy 1"]
