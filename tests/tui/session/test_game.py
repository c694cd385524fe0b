import pytest

from solvers import Heading, solve
from tests.benchmarks.workloads import corner_to_corner, snake
from tests.helpers import FORK, board, maze
from tests.tui.user import drive, is_helped, started, wait_until
from tui.drawing.canvas import plain_text
from tui.session.library.collection import Library
from tui.session.play.ride import Ride
from tui.session.text import status
from tui.session.text.answer import answer_text

STREET = board("S....T")


def undo(ride):
    ride.history.undo()


def redo(ride):
    ride.history.redo()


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
        (["RFF", undo, undo, redo], "RF"),
        (["RF", Ride.restart], ""),
        (["RF", Ride.restart, undo], "RF"),
        (["RF", undo, "L", redo], "RL"),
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


def test_the_coach_names_the_losing_move_only_when_asked(saved):
    with started(saved(STREET)) as session:
        game = session.game
        assert drive(session, "RFLR") == ""
        assert drive(session, "FFFF") == "2 sec over the shortest. g goes back to where you first lost time."
        game.go_back_to_mistake()
        assert game.note.text.startswith("Move 3 (left) was the first to lose time: it cost 2 sec.")
        game.hint()
        assert (game.ride.now.route(), game.note.text[:5]) == ("RF", "Hint:")
        assert "with help" in drive(session, "FFFF")


def test_a_large_board_can_be_driven_while_it_is_solved_and_leaving_cancels(saved):
    with started(saved(corner_to_corner(snake(201)), STREET)) as session:
        drive(session, "RF")
        assert (session.game.ride.now.depth, session.jobs.summary()[:8]) == (2, "solving…")
        session.step_case(1)
        assert (session.game.answer, session.jobs.summary()) == ("Case #2\nminimum time = 6 sec\n", "")


def test_a_replay_asked_for_early_starts_when_the_search_ends(saved):
    with started(saved(corner_to_corner(snake(61)))) as session:
        session.game.replay_shortest()
        wait_until(session, lambda: session.game.replay)
        assert session.playback.last == solve(session.game.puzzle).length


def compared(saved, puzzle, output):
    with started(saved(puzzle), "--compare", saved(output, name="mine.out")) as session:
        return [passage.text for passage in answer_text(session.game)]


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
    monkeypatch.setattr("tui.session.text.answer.MOST_LINES_LISTED", 3)
    puzzle = long_street(61)
    passages = compared(saved, puzzle, solve(puzzle).answer().replace("(1,61)", "(1,16)"))
    assert passages[:4] == ["First difference", "  (1,61)", "Yours has", "  (1,16)"]


@pytest.mark.parametrize(
    ("puzzle", "clicks", "route"),
    [
        (STREET, [(1, 4), (1, 2)], "RFFFLLFF"),
        (board("S....T.."), [(1, 8)], "RFFFFF"),
        (board("S.#.T"), [(1, 4), (1, 1)], ""),
        (board("S. .T"), [(2, 2)], ""),
        (maze(FORK), [(1, 2), (2, 2), (1, 2), (2, 1)], "FL"),
    ],
)
def test_a_click_drives_only_along_a_clear_line_or_to_a_next_intersection(saved, puzzle, clicks, route):
    with started(saved(puzzle)) as session:
        for cell in clicks:
            session.game.drive(lambda ride, cell=cell: ride.go_to(cell))
        assert session.game.ride.now.route() == route


def test_replaying_your_own_ride_is_no_help_and_uncovers_nothing(saved):
    with started(saved(maze(FORK)), "--covered") as session:
        game = session.game
        drive(session, "FL")
        game.replay_own()
        assert (game.replay.route, game.covered, is_helped(session)) == ("FL", True, False)
        game.replay_shortest()
        assert (game.replay.route, game.covered, is_helped(session)) == ("FLRRF", False, True)


@pytest.mark.parametrize(
    ("puzzle", "step", "words"),
    [
        (STREET, 1, "Turned right to face east, and green stayed down."),
        (STREET, 3, "Rolled east to (1,3), and red came down."),
        (maze(FORK), 1, "Went straight out of the entrance, north to (2,2)."),
        (maze(FORK), 2, "Turned left and went west to (2,1), as the sign at (2,2) allows."),
    ],
)
def test_each_step_of_a_replay_says_what_happened(saved, puzzle, step, words):
    with started(saved(puzzle)) as session:
        session.game.replay_shortest()
        session.playback.seek(step)
        assert [*map(plain_text, status.remarks(session))] == [words]


@pytest.mark.parametrize(
    ("puzzle", "moves", "handlebar", "words"),
    [
        (STREET, "LL", False, "press → to face east. The best time is out of reach; g goes back"),
        (STREET, "LL", True, "press ← to turn left. The best time is out of reach; g goes back"),
        (STREET, "R", True, "press ↑ to go forward"),
        (maze(FORK), "F", False, "press ← to go west"),
    ],
)
def test_a_hint_is_worded_for_the_steering(saved, puzzle, moves, handlebar, words):
    with started(saved(puzzle), "--moves", moves) as session:
        session.game.hint(handlebar)
        assert session.game.note.text == f"Hint: {words}."


def test_coming_back_to_a_state_says_so(saved):
    with started(saved(maze("3 1 N 3 3|2 1 NF WR *|1 1 NR *|1 2 ER *|2 2 SR *"))) as session:
        assert drive(session, "FFRRRR") == "You were here, heading north, at step 2."


def headline(session):
    return plain_text(status.headline(session, 80))


def test_the_headline_accounts_for_a_boards_time_and_names_only_handlebar_steering(saved):
    with started(saved(STREET)) as session:
        drive(session, "RF" + "LR" * 300 + "F")
        assert headline(session) == "603 sec = 2 rolls + 601 turns"
        session.switch_steering()
        assert headline(session) == "603 sec = 2 rolls + 601 turns · handlebar"


def test_the_headline_leaves_out_whole_the_facts_that_do_not_fit(saved):
    with started(saved(maze(FORK)), "--covered", "--moves", "F") as session:
        assert headline(session).endswith("a shows the answer · 0 starts a clean ride")
        assert plain_text(status.headline(session, 60)).endswith("5 steps · a shows the answer")


def test_a_covered_maze_shows_its_par_and_a_covered_board_does_not(saved):
    with started(saved(maze(FORK)), "--covered") as session:
        assert "best possible: 5 steps" in headline(session)
    with started(saved(STREET), "--covered") as session:
        assert "6" not in headline(session)


@pytest.mark.parametrize(
    ("sign", "slip"),
    [
        ("3 3 SF *", "southbound at (3,3) leads off the maze"),
        ("1 3 SR *", "southbound at (1,3) is for a road outside the maze"),
        ("22 2 NL *", "northbound at (22,2) stands apart from the rest of the maze"),
    ],
)
def test_a_sign_that_looks_like_a_typing_mistake_is_pointed_out(saved, sign, slip):
    with started(saved(maze(f"{FORK}|{sign}"))) as session:
        assert [*map(plain_text, status.warnings(session))] == [
            f"A typing mistake? The sign for arriving {slip}."
        ]


def test_no_bundled_puzzle_looks_mistyped():
    assert [slip for case in Library().bundled_cases() for slip in case.puzzle.likely_typos()] == []


def test_a_hint_on_a_large_board_that_has_been_searched_needs_no_job(saved):
    with started(saved(corner_to_corner(snake(61)))) as session:
        wait_until(session, lambda: session.game.solution)
        session.game.hint()
        assert session.game.hinted == "R"


def test_a_run_is_one_step_of_undo_and_no_help(saved):
    with started(saved(maze(FORK))) as session:
        game = session.game
        game.drive(Ride.run)
        game.drive(Ride.run)
        assert (game.ride.now.route(), game.note.text) == ("F", "Choose a way first.")
        drive(session, "L")
        game.drive(Ride.run)
        assert (game.ride.now.route(), game.has_star) == ("FLRRF", True)
        game.drive(undo)
        assert game.ride.now.route() == "FL"


def test_a_maze_marks_the_steps_that_were_taken_back(saved):
    def tried():
        return sorted((before.cell, after.cell) for before, after in session.game.scene().tried)

    with started(saved(maze(FORK))) as session:
        drive(session, "FRR")
        assert tried() == []
        session.game.go_back_to_mistake()
        assert tried() == [((2, 2), (2, 3)), ((2, 3), (3, 3))]
        drive(session, "R")
        assert tried() == [((2, 3), (3, 3))]
