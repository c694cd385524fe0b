import pytest

from tests.helpers import FORK, LOOP, board, maze
from tests.tui.user import explorer, is_helped
from tui.drawing.canvas import line
from tui.explorer import keys
from tui.session.library.collection import BUNDLE

STREET = board("S....T")


async def test_the_first_puzzle_is_driven_at_once_and_offers_the_next():
    async with explorer() as user:
        await user.sees("First roll", "Case #1", "minimum time = 5 sec")
        await user.press("up up")
        await user.sees("north ▲", "red  down", "3 squares")
        await user.press("up up up up")
        await user.sees("Solved in 5 sec ★", "perfect", "0 turns · Enter opens Two roads")
        await user.press("]")
        await user.sees("Two roads · 2 of")


async def test_the_keys_of_steering_and_history(saved):
    async with explorer(saved(STREET)) as user:
        await user.press("right f f u ctrl+z ctrl+r 0 backspace c left home u r")
        await user.sees("4 sec", "handlebar")
        assert user.session.game.ride.now.route() == "RFLR"


async def test_a_maze_is_walked_by_its_signs(saved):
    async with explorer(saved(maze(FORK))) as user:
        await user.press("left")
        await user.sees("The first move is always forward")
        await user.press("up down")
        await user.sees("no turning back", "◀━┳━▶")
        await user.press("up")
        await user.sees("From this road you can only go west or east.")
        await user.press("right down")
        await user.sees("dead end")
        await user.press("g")
        await user.sees("Move 2 (right) was the point of no return", "1 step")
        await user.press("u")
        await user.sees("3 steps")
        await user.press("g left up right right")
        await user.sees("Solved in 5 steps")


@pytest.mark.parametrize(
    ("rows", "arrow", "pointer"), [("S" + "." * 39 + "T", "right", "▶"), ("T" + " ." * 39 + " S", "up", "▲")]
)
async def test_a_board_larger_than_the_window_follows_the_rider(saved, rows, arrow, pointer):
    async with explorer(saved(board(rows)), "--moves", "R" * (arrow == "right") + "F" * 34) as user:

        async def sees_the_rider(pointer):  # the trail has such pointers too, but on the floor
            inks = "green", "walker"  # the second is for the overview
            await user.until(lambda: any(pointer in user.text_in(ink, within="BoardView") for ink in inks))

        await user.press(arrow)
        await sees_the_rider(pointer)
        await user.press("z z z")
        await sees_the_rider(pointer)
        await user.press(f"{arrow} " * 5)
        await user.sees("Solved in")
        await sees_the_rider(pointer)
        await user.press("s space home")
        await user.sees("This is the shortest route")
        await sees_the_rider("▲")


async def test_the_replay_plays_steps_and_hands_back_or_over(saved):
    async with explorer(saved(STREET), "--moves", "L") as user:
        await user.press("s")
        await user.sees("REPLAY", "The shortest route takes 6 sec")
        await user.press("left left right f")
        await user.sees("5/6", "white  down")
        await user.press("escape")
        await user.sees("DRIVING", "1 sec = 0 rolls + 1 turn")
        await user.press("s space home right right enter f")
        await user.sees("DRIVING", "3 sec = 2 rolls + 1 turn")
        await user.press("u u")
        await user.sees("1 sec = 0 rolls + 1 turn")


async def test_the_timeline_can_be_clicked(saved):
    async with explorer(saved(STREET)) as user:
        await user.press("s end")
        await user.sees("6/6")
        await user.pilot.click("Timeline", offset=(34, 0))
        await user.sees("3/6", "paused")


async def test_with_no_route_the_replay_shows_what_can_be_reached(saved):
    async with explorer(saved(board("S..#.T"))) as user:
        await user.press("s")
        await user.sees("There is no route", "destination not reachable")
        assert user.screen.count("•") == 3  # two squares and the legend


async def test_a_bundled_mazes_answer_starts_covered_and_a_files_does_not(saved):
    async with explorer(saved(maze(LOOP))) as user:
        await user.sees("(2,1) (1,1) (1,2)")
        await user.press("y a")
        await user.sees("a shows the answer")
        assert user.app.clipboard == "Maze\n  (2,1) (1,1) (1,2) (2,2) (2,1)\n"
        await user.runs("Signposts")
        await user.sees("Signposts ·", "a shows the answer")
        await user.press("a")
        await user.sees("(2,1) (2,2)")
        await user.press("]")
        await user.sees("The fork ·", "a shows the answer")


@pytest.mark.parametrize(("help_taken", "mark"), [("", "★"), ("l r", "✓"), ("v escape", "★"), ("i", "h")])
async def test_marks_survive_a_restart_and_a_new_file_name(saved, help_taken, mark):
    async with explorer(saved(STREET)) as user:
        await user.press(f"{help_taken} r f f f f f")
        await user.sees("Solved in")
    async with explorer(saved(STREET, name="renamed.in"), size=(150, 30)) as user:
        await user.sees(f"{mark} Case 1")


@pytest.mark.parametrize(("key", "helped"), [("y a w escape", False), ("p enter", False), ("w enter", True)])
async def test_a_programs_route_is_help_only_if_you_take_it_over(saved, key, helped):
    output = saved("Maze\n  (3,2) (2,2) (2,3) (1,3)\n", name="mine.out")
    async with explorer(saved(maze(FORK)), "--covered", "--compare", output) as user:
        await user.press(f"f {key}")
        assert is_helped(user.session) == helped


@pytest.mark.parametrize(("key", "mode"), [("i", "DRIVING"), ("s", "REPLAY"), ("v", "SEARCH")])
async def test_the_status_line_says_at_once_that_a_ride_is_helped(key, mode):
    async with explorer() as user:
        await user.press(f"f {key}")
        await user.sees(f"{mode}  with help, so no ★")
        await user.press("escape 0")
        await user.until(lambda: "helped" not in user.screen)


async def test_a_key_in_the_footer_can_be_clicked():
    async with explorer() as user:
        await user.pilot.click("Footer", offset=(user.screen.splitlines()[-1].index("solve"), 0))
        await user.sees("REPLAY")


async def test_settings_and_the_last_puzzle_are_remembered():
    async with explorer("--ascii") as user:
        await user.runs("Theme")
        await user.press("] c s plus")
    async with explorer() as user:
        await user.press("s")
        await user.sees("Two roads", "10/s")
        await user.press("escape")
        await user.sees("handlebar")
        assert user.screen.isascii()
        assert not user.app.current_theme.dark
        await user.runs("ASCII")
        await user.sees("╰─ Two roads")


async def test_help_gives_the_open_puzzles_rules_and_every_key(saved):
    async with explorer(saved(maze(FORK)), size=(100, 120)) as user:
        await user.press("?")
        meanings = [key.meaning for key in keys.ALL]
        await user.sees("Robert Abbott", *meanings)
        assert "wheel" not in user.screen


async def test_help_in_the_search_view_explains_it_before_the_rules(saved):
    async with explorer(saved(maze(FORK)), size=(100, 90)) as user:
        await user.press("v ?")
        await user.sees("breadth-first search", "Robert Abbott")
        assert user.screen.index("breadth-first search") < user.screen.index("Robert Abbott")


@pytest.mark.parametrize("opening", ["", "s", "v", "b", "?", "n", "ctrl+p"])
async def test_every_screen_is_ascii_on_request_and_survives_any_size(saved, opening):
    async with explorer(saved(maze(FORK)), "--ascii") as user:
        await user.press(opening)
        for size in (1, 1), (200, 3), (9, 70), (80, 24):
            await user.pilot.resize_terminal(*size)
            await user.pilot.pause()
            assert user.screen.isascii(), user.screen


async def test_no_color_leaves_no_colour_and_the_wheel_keeps_its_letters(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with explorer() as user:
        await user.sees("/ G \\", "▲G")
        styles = {segment.style for strip in user.app.screen._compositor.render_strips() for segment in strip}
        assert all(
            colour.is_default
            for style in styles
            if style
            for colour in (style.color, style.bgcolor)
            if colour
        )


async def test_the_answer_follows_the_replay():
    async with explorer(BUNDLE / "abbott" / "grand-tour.in", "--covered") as user:
        await user.press("s end")
        last = user.session.game.solution.states[-1].cell
        await user.until(lambda: user.text_in("mode", within="AnswerPanel") == "({},{})".format(*last))
        await user.press("home")
        await user.until(lambda: user.app.screen.answer.scroll_y == 0)


async def test_a_9_by_9_maze_fits_120_by_40_until_the_browser_is_asked_for():
    async with explorer(BUNDLE / "abbott" / "colosseum.in", size=(120, 40)) as user:
        board = user.app.screen.board
        for opening in "", "s home":
            await user.press(opening)
            await user.settles()
            assert (board.max_scroll_x, board.max_scroll_y) == (0, 0)
        await user.press("b escape")
        await user.sees("Puzzles", "REPLAY")


@pytest.mark.parametrize(("keys", "has_browser"), [("", False), ("b enter", True)])
async def test_the_layout_holds_still_from_case_to_case(saved, keys, has_browser):
    ten_by_ten = board("S" + "." * 9 + " .........." * 8 + " .........T")
    async with explorer(saved(ten_by_ten, STREET), size=(120, 40)) as user:
        await user.press(keys)
        await user.settles()
        before = user.app.screen.board.region
        await user.press("]")
        await user.settles()
        assert (user.app.screen.board.region, "Puzzles" in user.screen) == (before, has_browser)


async def test_a_covered_answer_says_so_and_a_first_start_mentions_the_mazes():
    async with explorer() as user:
        await user.sees("b lists boards and mazes", "Answer")
        await user.press("a")
        await user.sees("Covered: press a.")
        assert "minimum time" not in user.screen


@pytest.mark.parametrize(("sign", "words"), [("9 9 SF *", "A typing mistake?"), ("2 2 WF WR *", "merged")])
async def test_a_notice_about_a_sign_leaves_the_board_its_rows(saved, sign, words):
    text = (BUNDLE / "abbott" / "colosseum.in").read_text().replace("\n0\n", f"\n{sign}\n0\n")
    async with explorer(saved(text), size=(120, 40)) as user:
        await user.sees(words)
        await user.settles()
        assert (user.app.screen.board.max_scroll_x, user.app.screen.board.max_scroll_y) == (0, 0)


async def test_a_line_of_ten_intersections_breaks_as_five_and_five():
    async with explorer(BUNDLE / "abbott" / "colosseum.in") as user:
        await user.settles()
        first = user.session.game.answer.split("\n")[1]
        await user.sees(f"│{first[:31]}│", f"│…{first[31:]}│")
        assert "to a line" not in user.screen


async def test_a_panel_that_changes_twice_in_one_frame_gets_its_last_height():
    async with explorer() as user:
        await user.settles()
        screen = user.app.screen
        screen.gauge.show(line("one"))
        screen.side._clear_arrangement_cache()
        screen._refresh_layout()
        screen.gauge.show(line("one"), line("two"))
        await user.until(lambda: screen.gauge.size.height == 2)


async def test_on_a_small_screen_the_side_column_gives_way_to_a_covered_maze_and_to_the_browser():
    async with explorer(BUNDLE / "abbott" / "colosseum.in", "--covered") as user:
        await user.sees("best possible: 126 steps", "a shows the answer")
        for key, shown, hidden in (
            ("a", "Answer", "Puzzles"),
            ("b", "Puzzles", "Answer"),
            ("tab", "Answer", "Puzzles"),
        ):
            assert shown not in user.screen
            await user.press(key)
            await user.until(
                lambda shown=shown, hidden=hidden: shown in user.screen and hidden not in user.screen
            )


@pytest.mark.parametrize(("width", "has_spare_keys"), [(80, False), (150, True)])
async def test_the_footer_has_what_is_of_use_now_and_more_where_it_fits(width, has_spare_keys):
    async with explorer(size=(width, 24)) as user:
        await user.sees("drive  Space run", "v watch BFS", "q quit")
        assert ("] next  z zoom" in user.screen) == has_spare_keys
        await user.press("up")
        await user.sees("Space run  u undo  g mistake", "i hint  s solve", "q quit")
        assert ("0 restart" in user.screen) == has_spare_keys


async def test_a_message_that_is_repeated_shows_once():
    async with explorer() as user:
        await user.press("[ [ [")
        await user.settles()
        assert user.screen.count("This is the first puzzle") == 1


async def test_the_footer_holds_still_under_a_dialog():
    async with explorer() as user:
        await user.sees("Space run")
        before = user.screen.splitlines()[-1]
        await user.press("n")
        await user.settles()
        assert user.app.screen_stack[0].footer.render_line(0).text.strip() == before.strip()
