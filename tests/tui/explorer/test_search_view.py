import re

import pytest

from solvers import read_file
from solvers.checking.traces.reader import TraceOutcome, read_case
from solvers.checking.traces.splitting import MAX_TRACE_BYTES, split_trace
from solvers.core.reading import InputError
from tests.benchmarks.workloads import corner_to_corner, snake
from tests.helpers import board
from tests.tui.user import explorer, session_for
from tui.session.library.collection import BUNDLE

BOARD, MAZE = BUNDLE / "monocycle" / "four-answers.in", BUNDLE / "abbott" / "three-answers.in"


async def test_the_wave_plays_to_the_result_and_leaves_the_ride_alone():
    async with explorer(BOARD, "--moves", "FF") as user:
        await user.press("v plus plus")
        await user.sees("SEARCH", "14 sec: the shortest route")
        await user.press("home right right left")
        await user.sees("1/14")
        await user.pilot.resize_terminal(120, 40)
        await user.sees("depth 1 · frontier 3", "10 squares × 4 headings × 5 colours = 200")
        await user.press("a escape")
        await user.sees("DRIVING", "2 sec = 2 rolls", "a shows the answer")


async def test_one_state_at_a_time():
    async with explorer(BOARD) as user:
        await user.press("v home . . . ,")
        await user.sees("state = 2,1↑ black at 1", "F: 1,1↑ red new at 2")
        await user.press(".")
        await user.sees("F: the edge", "R: 3,1↑ green seen at 0")
        await user.press(".")
        await user.sees("F: a wall")
        await user.press("home")
        await user.sees("state = queue.take()", "walk parents back")
        await user.press("c")
        await user.sees("States at")


async def test_a_square_shows_its_states_and_enter_the_route_to_one():
    async with explorer(BOARD) as user:
        await user.press("v end tab up up tab down right right enter")
        await user.sees("States at (1,1)", "Route to (1,1) east red at 3", "FFR")
        await user.press("tab home tab tab enter")
        await user.sees("has not been reached")


async def test_a_square_can_be_clicked():
    async with explorer(BOARD) as user:
        await user.press("v home tab")
        await user.sees("States at (3,1)")
        y, line = next((y, line) for y, line in enumerate(user.screen.split("\n")) if " T " in line)
        await user.pilot.click(offset=(line.index(" T ") + 1, y))
        await user.sees("States at (1,3)")
        await user.pilot.click(offset=(line.rindex("T", 0, 52), y))
        await user.until(lambda: user.session.search.state.colour.word == "red")


async def test_five_boards_open_only_on_a_small_board_and_z_switches_where_they_fit(saved):
    thirty, thirty_two = (
        board("S....." + " ......" * 3 + " .....T"),
        board("S......." + " ........" * 2 + " .......T"),
    )
    async with explorer(saved(thirty, thirty_two), size=(140, 40)) as user:
        await user.press("v home")
        await user.sees("white down", "z: one board", "while queue:", "minimum time")
        await user.press("]")
        await user.sees("z: five boards")
        assert "black down" not in user.screen
        await user.press("z")
        await user.sees("black down")
        await user.press("m")
        await user.until(lambda: "black down" not in user.screen)


async def test_a_model_lights_the_code_that_differs_and_its_queue_has_only_what_it_keeps():
    async with explorer(BOARD) as user:
        await user.press("v home m m .")
        await user.sees("Queue 2,1 ", "N: 2,1 new at 1", "E: a wall", "10 squares = 10 states")
        lit = re.split(" {2,}", user.text_in("mode", "#code").strip())
        assert lit == ["key = square", "if on T: stop", "for move in N, E, S, W:"]


async def test_models_show_their_breach_and_their_discard_beside_the_true_answer():
    async with explorer(MAZE) as user:
        await user.press("v end m")
        await user.sees("signs ignored", "4 steps; the true answer is 6 steps", "at (2,1): arriving", "!1")
        assert "counts as seen" not in user.screen
        await user.press("m d")
        await user.sees("Thrown away: (2,3) east at 5", "Mistaken for: (2,3) south at 5", "(3,1) (2,1) (1,1)")
        await user.sees("│  (3,1) (2,1) (1,1) (1,2) (2,2)│", "│… (2,3) (3,3) ")
        assert (user.screen.count("!"), user.screen.count(">")) == (2, 0)  # One ! is the legend's.


async def test_the_next_case_may_be_walled_off_or_too_large(saved):
    async with explorer(saved(board("S.#T"), corner_to_corner(snake(51)))) as user:
        await user.press("v end")
        await user.sees("the target is walled off", "frontier 0")
        await user.press("] m . d end")
        await user.sees("too large to show", "SEARCH")


async def test_the_queue_is_listed_and_the_palette_copies_every_state_in_order():
    async with explorer(BOARD) as user:
        await user.press("v home . .")
        await user.sees("Queue 3,1←G 3,1→G 1,1↑R 2,1←K 2,1→K")
        await user.runs("true sea")
        assert user.app.clipboard.startswith("3 1 N 0 time=0\n2 1 N 1 time=1\n3 1 W 0 time=1\n")
        puzzles = read_file(BOARD).puzzles
        assert (
            read_case(*puzzles, *split_trace(puzzles, user.app.clipboard)).outcome
            is TraceOutcome.NO_WRONG_LINE
        )


async def test_the_end_shows_the_route_and_counts_the_shortest(saved):
    async with explorer(saved(board("S..T."))) as user:
        await user.press("v end")
        await user.sees("There are 2 shortest routes", "8/8")
        search = user.session.search.shown
        assert search.route_end.route() == "RFFFFLLF"


async def test_covering_hides_the_results_and_the_length_and_waits_for_a_guess():
    async with explorer(BOARD, size=(120, 40)) as user:
        await user.press("a v right")
        await user.sees("1/?", "paused", "Covered")
        assert "●" not in user.screen
        assert "14" not in user.screen and " sec" not in user.screen and "reachable" not in user.screen
        assert "no route" not in user.screen
        await user.press("a")
        await user.sees("1/14", "14 sec", "no route")


async def test_a_covered_search_uncovers_at_its_end_and_leaves_the_other_models_to_guess():
    async with explorer(BOARD, "--covered", size=(120, 40)) as user:
        await user.press("v end")
        await user.sees("14/14", "minimum time = 14 sec")
        assert re.search(r"forgetful +\?", user.screen)
        await user.press("a")
        await user.sees("0/?")
        await user.press("a")
        await user.sees("0/14", "no route")


async def test_a_small_window_is_mostly_picture_and_the_queue_shows_only_for_one_state():
    async with explorer(BOARD) as user:
        await user.press("v home right")
        await user.sees("depth 1", "comes next")
        assert user.app.screen.board.outer_size.area > 0.75 * 80 * 24
        assert "Queue" not in user.screen
        await user.press(".")
        await user.sees("Queue")
        await user.press("right")
        await user.until(lambda: "Queue" not in user.screen)


async def test_the_answer_s_panel_shows_only_where_it_has_room_for_its_words():
    async with explorer(BOARD, size=(120, 36)) as user:
        await user.press("v home")
        await user.sees("while queue:", "minimum time")
        await user.pilot.resize_terminal(120, 34)
        await user.until(lambda: "Answer" not in user.screen)


async def test_the_timeline_keeps_its_room_beside_the_cost_of_help():
    async with explorer(BOARD) as user:
        await user.press("f v home")
        await user.sees("SEARCH", "no ★")
        assert user.app.screen.timeline.size.width >= 36


async def test_the_search_says_why_t_is_not_finished():
    async with explorer(BOARD) as user:
        await user.press("v home right right right right")
        await user.sees("has not reached T yet")
        await user.press("right")
        await user.sees("T is reached with white down, but not yet with green.")


async def test_a_trace_is_one_more_model_and_d_goes_to_its_first_wrong_line(saved):
    turns = "[/x]\x1b\n0 0 0 0 time=0\n0 0 1 0 time=1\n0 0 3 0 time=1\n"
    off_the_board = "0 1 1 1 time=2\n0 0 2 0 time=2\n0 1 0 1 time=3\n"
    trace = saved(turns + off_the_board + turns, name="mine.trace")
    async with explorer(saved(board("S T"), board("ST")), "--trace", trace) as user:
        await user.sees("your trace       line 5", "goes wrong at trace line 5", "row before")
        await user.press("right right")
        await user.sees("trace line 3: 0 0 1 0 time=1", "(1,1) east green: new")
        await user.press("m")
        await user.sees("▸ full state", "depth 1")
        await user.press("d")
        await user.sees('Trace line 5 "0 1 1 1 time=2" is (1,2)')
        assert "!" in user.text_in("alarm", "SearchBoard")
        await user.press("]")
        await user.sees("your trace      line 10")
        await user.press("d")
        await user.sees('Trace line 10 "0 0 1 0 time=1" is (1,1)')
        assert "?" in user.text_in("missing", "SearchBoard")


def test_a_trace_has_a_size_limit(saved):
    trace = saved("0" * (MAX_TRACE_BYTES + 1), name="mine.trace")
    with pytest.raises(InputError, match="trace: error: over the limit of 8 MiB"):
        session_for([BOARD, "--trace", trace])
