"""Two explorers share one store, and neither loses the other's work."""

from tests.helpers import board
from tests.tui.session.test_drafts import STREET, change, kept
from tests.tui.user import drive, started
from tui.session import sources


def boards_kept():
    return sorted(puzzles[0].plan for _, puzzles in kept())


def test_a_draft_outlives_an_edit_in_another_explorer(saved):
    with started(saved(STREET)) as first:
        change(first)
        first.open(first.library.bundled[0])
        with started() as second:
            second.open(second.drafts.children[0])
            change(second, cell=(1, 3))
    assert boards_kept() == ["S##..T", "S#...T"]


def test_the_open_draft_is_put_back_before_its_explorer_quits(saved):
    with started(saved(STREET)) as session:
        change(session)
    with started() as first, started() as second:
        change(second, cell=(1, 3))
        first.tick()
        assert boards_kept() == ["S##..T", "S#...T"]


def test_a_draft_that_is_only_listed_can_be_discarded_by_another_explorer(saved):
    with started() as session:
        sources.paste(session, "1 2\nST")
    with started(saved(STREET)), started() as second:
        sources.discard(second, second.document)
    assert kept() == []


def test_the_ride_of_the_explorer_that_quits_last_is_kept(saved):
    with started(name := saved(board("S....T"))) as first, started(name) as second:
        drive(first, "L" * 13)
        first.tick()
        drive(second, "R")
        second.tick()
    with started(name) as session:
        assert session.game.ride.now.route() == "L" * 13


def test_an_explorer_that_made_no_move_replaces_no_ride(saved):
    with started(name := saved(STREET)) as session:
        drive(session, "R")
    with started(name), started(name) as second:
        drive(second, "FF")
    with started(name) as session:
        assert session.game.ride.now.route() == "RFF"
