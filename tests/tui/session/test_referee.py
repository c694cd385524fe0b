"""Covers, help and stars, with no session and no screen."""

import pytest

from solvers.files import PuzzleFile
from tests.helpers import FORK, LOOP, board, maze
from tui.session.library.documents import Contents, Document
from tui.session.play.referee import Referee
from tui.session.saved.store import Store, Unfinished

STREET, SHORTEST = board("S....T"), "RFFFFF"


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "progress.sqlite3", lambda call: call(), print)


def cases(*puzzles, **facts):
    document = Document("", **facts).load(Contents(PuzzleFile(list(puzzles), [])))
    return [document.case(index) for index in range(len(puzzles))]


@pytest.mark.parametrize(
    ("moves", "helped", "star"),
    [(SHORTEST, False, True), (SHORTEST, True, False), ("LRRFFFFF", False, False)],
)
def test_a_star_takes_a_shortest_route_and_no_help(store, moves, helped, star):
    referee, (case,), (copy,) = Referee(store), cases(STREET), cases(STREET)
    if helped:
        referee.count_help(copy)
    referee.record(case, moves, shortest=6)
    referee.mark_if_perfect(case, shortest=6)
    assert referee.has_star(case) == star


def test_help_after_a_star_does_not_take_it_away(store):
    referee, (case,) = Referee(store), cases(STREET)
    referee.record(case, SHORTEST, shortest=6)
    referee.count_help(case)
    referee.record(case, SHORTEST, shortest=6)
    assert referee.has_star(case)


@pytest.mark.parametrize(
    ("puzzle", "covered", "helped"),
    [(STREET, False, False), (maze(FORK), False, True), (maze(FORK), True, False)],
)
def test_only_an_answer_that_shows_a_route_is_help(store, puzzle, covered, helped):
    referee, (case,) = Referee(store, covered), cases(puzzle)
    referee.look_at(case)
    assert referee.is_helped(case) == helped


def test_mazes_to_play_start_covered_and_are_uncovered_one_by_one(store):
    referee, both = Referee(store), cases(maze(FORK), maze(LOOP), is_challenge=True)
    referee.toggle_cover(both[0])
    assert [(referee.is_covered(case), referee.is_helped(case)) for case in both] == [
        (False, True),
        (True, False),
    ]
    assert not referee.is_covered(*cases(STREET, is_challenge=True))


def test_a_files_cases_are_covered_and_uncovered_together(store):
    referee, both = Referee(store), cases(STREET, STREET)
    referee.set_cover(both[1], False)
    for covered in True, False:
        referee.toggle_cover(both[0])
        assert [*map(referee.is_covered, both), referee.hides_results(both[0].document)] == [covered] * 3


@pytest.mark.parametrize(
    ("puzzle", "helped", "covered"),
    [(maze(FORK), False, True), (maze(FORK), True, False), (STREET, False, False)],
)
def test_only_a_maze_that_was_begun_without_help_is_covered_again(store, puzzle, helped, covered):
    referee, (case,) = Referee(store), cases(puzzle)
    store.keep_unfinished(case.fingerprint, Unfinished(helped, ""))
    referee.cover_if_begun(case)
    assert referee.is_covered(case) == covered
