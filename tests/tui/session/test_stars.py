"""Help is one bit on the ride, and a cover has no part in it."""

import pytest

from tests.helpers import FORK, LOOP, board, maze
from tests.tui.user import drive, is_helped, started
from tui.session.play.ride import Ride

STREET, SHORTEST = board("S....T"), "RFFFFF"


def play(session, steps):
    game = session.game
    actions = {
        "hint": game.hint,
        "replay": lambda: (game.replay_shortest(), game.leave_replay()),
        "search": lambda: (session.open_search(), session.go_back()),
        "take-over": lambda: (game.replay_shortest(), session.playback.step(1), game.take_over()),
        "restart": lambda: game.drive(Ride.restart),
        "undo": lambda: game.drive(lambda ride: ride.history.undo()),
        "redo": lambda: game.drive(lambda ride: ride.history.redo()),
        "g": game.go_back_to_mistake,
        "a": game.toggle_cover,
    }
    for step in steps.split():
        drive(session, step) if step.isupper() else actions[step]()


@pytest.mark.parametrize(
    ("steps", "helped"),
    [
        ("hint", True),
        ("take-over", True),
        ("R replay", True),
        ("R search", True),
        ("replay search R", False),
        ("L a a g", False),
        ("RF hint undo undo", True),
        ("hint restart", False),
        ("R hint restart", False),
        ("R hint restart undo", True),
        ("R hint restart undo redo", False),
        ("R hint restart L g", False),
        ("LRRFFFFF replay g", True),
    ],
)
def test_what_is_help(saved, steps, helped):
    with started(saved(STREET)) as session:
        play(session, steps)
        assert is_helped(session) == helped


@pytest.mark.parametrize(
    ("steps", "star"),
    [
        (SHORTEST, True),
        (f"hint {SHORTEST}", False),
        (f"LR{SHORTEST}", False),
        (f"hint {SHORTEST} restart {SHORTEST}", True),
        (f"{SHORTEST} restart hint {SHORTEST}", True),
    ],
)
def test_a_star_takes_a_shortest_ride_with_no_help_and_is_never_taken_away(saved, steps, star):
    with started(saved(STREET)) as session:
        play(session, steps)
        assert session.game.has_star == star


def test_a_maze_whose_answer_is_showing_earns_a_star(saved):
    with started(saved(maze(FORK))) as session:
        assert not session.game.covered and "★ perfect" in drive(session, "FLRRF")


def test_a_restart_after_given_moves_can_earn_a_star(saved):
    with started(saved(STREET), "--moves", SHORTEST) as session:
        assert not session.game.has_star
        play(session, f"restart {SHORTEST}")
        assert session.game.has_star


def test_help_stays_with_the_ride_when_the_file_changes_and_changes_back(saved):
    with started(saved(STREET)) as session:
        session.game.hint()
        for puzzle in board("S..T."), STREET:
            saved(puzzle)
            session.follow_the_file()
            assert (session.game.puzzle, is_helped(session)) == (puzzle, puzzle == STREET)


@pytest.mark.parametrize(("flags", "covers"), [([], [True, True]), (["--covered"], [False, True])])
def test_a_covers_a_whole_file_and_uncovers_one_case_of_a_covered_one(saved, flags, covers):
    with started(saved(maze(FORK), maze(LOOP)), *flags) as session:
        session.game.toggle_cover()
        assert [session.document.case(index).is_covered for index in (0, 1)] == covers
