import pytest

from solvers import Heading, solve
from tests.benchmarks.workloads import corner_to_corner, snake
from tests.helpers import FORK, board, maze
from tests.tui.user import drive, started, wait_until
from tui.session.answer_text import answer_text
from tui.session.game import Game
from tui.session.ride import Ride

STREET = board("S....T")


@pytest.mark.parametrize(
    ("arrows", "handlebar", "route"),
    [("EAST EAST", False, "RF"), ("SOUTH SOUTH", False, "LL"), ("EAST NORTH WEST SOUTH", True, "RFL")],
)
def test_steering(saved, arrows, handlebar, route):
    with started(saved(STREET)) as session:
        for arrow in arrows.split():
            session.game.drive(lambda ride, arrow=arrow: ride.steer(Heading[arrow], handlebar))
        assert session.game.ride.now.route() == route


@pytest.mark.parametrize(
    ("steps", "route"),
    [
        (["RFF", Ride.undo, Ride.undo, Ride.redo], "RF"),
        (["RF", Ride.restart], ""),
        (["RF", Ride.restart, Ride.undo], "RF"),
        (["RF", Ride.undo, "L", Ride.redo], "RL"),
    ],
)
def test_history(saved, steps, route):
    with started(saved(STREET)) as session:
        for step in steps:
            drive(session, step) if isinstance(step, str) else session.game.drive(step)
        assert session.game.ride.now.route() == route


def test_refusals_and_warnings_say_why(saved):
    with started(saved(board("S.T#")), "--moves", "rf") as session:
        assert drive(session, "F") == "You are on the target with red down, not green."
        assert drive(session, "F") == "A wall is in the way to the east."
        assert session.game.ride.now.route() == "RFF"


def test_the_coach_speaks_only_when_asked_or_after_the_finish(saved):
    with started(saved(STREET)) as session:
        game = session.game
        assert drive(session, "RFLR").startswith("Reach T with green")
        assert drive(session, "FFFF").startswith(
            "Solved in 8 sec; the shortest is 6. Move 3 (left) was the first to lose time: it cost 2 sec."
        )
        game.go_back_to_mistake()
        game.hint()
        assert (game.ride.now.route(), game.note.text[:5]) == ("RF", "Hint:")
        assert "with help" in drive(session, "FFFF")


@pytest.mark.parametrize("take_help", [Game.hint, Game.replay_shortest])
def test_help_is_remembered_when_the_file_changes_and_changes_back(saved, take_help):
    with started(saved(STREET)) as session:
        take_help(session.game)
        for puzzle in board("S..T."), STREET:
            saved(puzzle)
            session.follow_the_file()
            assert session.game.puzzle == puzzle
        assert "with help" in drive(session, "RFFFFF")


def test_help_counts_against_a_copy_of_the_puzzle_and_against_no_other(saved):
    with started(saved(STREET, STREET, board("T....S"))) as session:
        session.game.hint()
        session.step_case(1)
        assert "with help" in drive(session, "RFFFFF")
        session.step_case(1)
        assert "perfect" in drive(session, "LFFFFF")


def test_a_large_board_can_be_driven_while_it_is_solved_and_leaving_cancels(saved):
    with started(saved(corner_to_corner(snake(201)), STREET)) as session:
        drive(session, "RF")
        assert (session.game.ride.now.depth, session.jobs.summary()) == (2, "solving…")
        session.step_case(1)
        assert (session.game.answer, session.jobs.summary()) == ("Case #2\nminimum time = 6 sec\n", "")


def test_a_replay_asked_for_early_starts_when_the_search_ends(saved):
    with started(saved(corner_to_corner(snake(61)))) as session:
        session.game.replay_shortest()
        wait_until(session, lambda: session.game.replay)
        assert session.playback.last == solve(session.game.puzzle).length


def compared(saved, puzzle, output):
    with started(saved(puzzle), "--compare", saved(output, name="mine.out")) as session:
        return [text for text, _ in answer_text(session.game)]


def long_street(columns):
    return maze(f"1 1 E 1 {columns}|" + "|".join(f"1 {column} EF *" for column in range(2, columns)))


def test_an_accepted_route_that_breaks_a_tie_differently_has_no_first_difference(saved):
    signs = "|".join(f"{row} 1 NF *" for row in range(3, 12))
    puzzle = maze(f"12 1 N 1 2|{signs}|2 1 NFR *|1 1 NR *|2 2 EL *")
    theirs = solve(puzzle).answer().replace("(1,1)", "(2,2)")
    assert compared(saved, puzzle, theirs)[0] == "Expected"


def test_the_expected_answer_shows_before_a_large_board_is_solved(saved):
    puzzle = corner_to_corner(snake(61))
    expected = solve(puzzle).answer().rstrip()
    assert compared(saved, puzzle, "Case #1\nminimum time = 1 sec\n")[:2] == ["Expected", expected]


def test_a_difference_is_found_below_the_lines_that_are_listed(saved, monkeypatch):
    monkeypatch.setattr("tui.session.answer_text.MOST_LINES_LISTED", 3)
    puzzle = long_street(61)
    passages = compared(saved, puzzle, solve(puzzle).answer().replace("(1,61)", "(1,16)"))
    assert passages[:4] == ["First difference", "  (1,61)", "Yours has", "  (1,16)"]


def test_a_maze_in_a_file_shows_its_answer_and_that_is_help(saved):
    with started(saved(maze(FORK))) as session:
        assert "with help" in drive(session, "FLRRF")
