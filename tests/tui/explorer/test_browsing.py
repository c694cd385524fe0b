import gc
import sys
from pathlib import Path

import pytest
from textual._styles_cache import StylesCache
from textual.events import Key, Paste

from solvers import read_file, solve
from tests.helpers import FORK, board, maze
from tests.tui.user import explorer
from tui.session.library.collection import BUNDLE

STREET, OVERSHOOT = board("S....T"), board("S..T.")
WIDE = 150, 30
NASTY = "a[/x]\x1b[2J[b]"
NASTY_SHOWN = r"a[/x]\x1b[2J[b]"


async def test_a_folder_opens_in_the_browser_and_the_cursor_previews(saved):
    saved("Dear diary", name="1-notes.txt")
    saved(STREET, OVERSHOOT, name="2-boards.in")
    async with explorer(".") as user:
        await user.sees("2-boards.in", "BROWSING", "1×6")
        await user.press("down enter")
        await user.sees("1-notes.txt:1: error")
        await user.press("s v i y up")
        await user.sees("Case 1 · 1 of 2")
        await user.press("enter down down")
        await user.sees("Case 2 · 2 of 2")
        await user.press("enter right")
        await user.sees("1 sec = 0 rolls + 1 turn", "minimum time = 8 sec")
        assert "Puzzles" not in user.screen


async def test_tab_and_the_mouse_reach_the_browser():
    async with explorer(size=WIDE) as user:
        await user.press("tab tab down")
        await user.sees("Two roads ·")
        await user.pilot.click("BrowserPanel", offset=(8, 4))
        await user.sees("Overshoot ·")
        await user.press("right")
        await user.sees("1 sec = 0 rolls + 1 turn", "Puzzles")
        await user.press("b")
        await user.sees("BROWSING", "b hide")
        await user.press("b")
        await user.until(lambda: "Puzzles" not in user.screen)


async def test_thousands_of_cases_are_stepped_through_and_found_by_number(saved):
    async with explorer(saved(*[STREET] * 4999, OVERSHOOT), "--case", 4000, size=WIDE) as user:
        await user.press("r [")
        await user.sees("Case #3999", "Case 4000")
        await user.press("]")
        await user.sees("Case #4000", "1 sec = 0 rolls + 1 turn")
        await user.runs("5000")
        await user.sees("Case #5000", "minimum time = 8 sec")


async def test_users_text_stays_text(saved):
    name = saved(f"{NASTY}\n2 1 N 1 1\n0\nB\n{NASTY}", name="[b]\x9b.in")
    async with explorer(name, size=(160, 40)) as user:
        await user.until(lambda: user.screen.count(NASTY_SHOWN) == 4)
        await user.sees(r"[b]\x9b.in:5: error")
        await user.runs("a[/x]")
        user.app.post_message(Paste(NASTY))
        await user.sees("<paste>:1: error")
        await user.press("v")
        await user.sees(f"{NASTY_SHOWN} · Tab: choose")
        assert not {"\x1b", "\x9b"} & set(user.screen)


async def test_the_open_file_is_followed_and_a_half_typed_one_keeps_its_board(saved):
    async with explorer(name := saved(STREET)) as user:
        Path(saved(OVERSHOOT, name="draft")).replace(name)
        await user.sees("minimum time = 8 sec")
        saved("2 5\nS..T.\n..")
        await user.sees("puzzle.in:3: error", "last good", "minimum time = 8 sec")
        saved(maze(FORK))
        await user.sees("(3,2) (2,2)")
        assert "error" not in user.screen


async def test_a_paste_opens_and_saving_asks_before_overwriting(saved):
    taken = Path(saved("1 2\nST\n", name="monocycle.in"))
    saved("int main() {}", name="main.cpp")
    async with explorer() as user:
        user.app.post_message(Paste("Sample Input\r1 5\rS..T.\r0 0"))
        await user.sees("minimum time = 8 sec", "warning")
        await user.press("ctrl+s")
        await user.sees("monocycle-2.in")
        await user.type("main.cpp")
        await user.press("enter ctrl+s ctrl+s")
        await user.sees("Cannot save 'main.cpp': it holds something other")
        await user.press("ctrl+u")
        await user.type("monocycle.in")
        await user.press("ctrl+s enter enter")
        await user.sees("Ctrl+S replaces the 1 puzzle in it")
        await user.press("y")
        await user.sees("monocycle.iny")
        await user.press("backspace ctrl+s")
        assert taken.read_text() == "1 2\nST\n"
        await user.press("ctrl+s")
        await user.sees("Saved 1 puzzle")
    assert taken.read_text() == "Sample Input\n1 5\nS..T.\n0 0"


async def test_a_new_maze_is_made_to_order_covered_and_saved(saved):
    async with explorer() as user:
        await user.press("n right down 4 x enter")
        await user.sees("expected a size")
        await user.press("5 down right enter")
        await user.sees("Seed ", "Hard maze", "4×5", "a shows the answer")
        await user.press("ctrl+s")
        await user.type("no/such")
        await user.press("enter")
        await user.sees("Cannot save")
        await user.press("ctrl+u n y enter")
        await user.sees("Saved")
        assert read_file("ny").puzzles == [user.session.game.puzzle]


async def test_compare_opens_the_first_failure_and_replays_up_to_the_illegal_step(saved):
    right = "Maze\n  (3,2) (2,2) (2,1) (1,1) (1,2) (1,3)\n"
    output = saved(f"{right}Maze\n  (3,2) (2,2) (2,3) (1,3)\n", name="mine.out")
    async with explorer(saved(maze(FORK), maze(FORK)), "--compare", output, size=WIDE) as user:
        await user.sees("2 of 2", "AC│", "WA│", "Expected", "Your program", "(2,3) (1,3)")
        await user.press("w")
        await user.sees("REPLAY", "2/2", "WA: step 3, from (2,3) to (1,3)")


async def test_the_palette_asks_for_the_output_to_compare(saved):
    saved("Case #1\nminimum time = 5 sec\n", name="o")
    async with explorer(saved(STREET)) as user:
        await user.press("ctrl+p o u t p u t enter")
        await user.sees("Enter opens")
        await user.press("x enter")
        await user.sees("Cannot open")
        await user.press("backspace o enter")
        await user.sees("Answer · WA")


async def test_the_palette_keeps_up_with_keys_typed_ahead():
    async with explorer() as user:
        for key in "ctrl+p", "1", "2", "enter", "enter":
            user.app.post_message(Key(key, key if len(key) == 1 else None))
        await user.sees("12 of", "DRIVING")
        await user.runs("replay")
        await user.sees("REPLAY")


async def test_a_long_compared_answer_opens_on_its_first_difference_and_scrolls(saved):
    puzzle = BUNDLE / "abbott" / "grand-tour.in"
    answer = solve(read_file(puzzle).puzzles[0]).answer()
    async with explorer(puzzle, "--compare", saved(answer.removesuffix("\n") + " \n")) as user:
        await user.sees("First difference", "Yours has", "·$", "more ↓")
        await user.press("w escape")
        await user.sees("PE: a line ends with spaces")
        await user.press("tab end")
        await user.until(lambda: "more ↓" not in user.screen and "·$" in user.screen)


@pytest.mark.parametrize(
    ("keys", "typed"), [("a c left b", "abc"), ("a b ctrl+u c", "c"), ("a b home delete", "b")]
)
async def test_the_palettes_text_can_be_edited(keys, typed):
    async with explorer() as user:
        await user.press(f"ctrl+p {keys}")
        assert user.app.screen.field.value == typed


async def test_the_search_view_says_that_the_file_is_gone(saved):
    async with explorer(name := saved(STREET)) as user:
        await user.press("v")
        Path(name).unlink()
        await user.sees("SEARCH", "puzzle.in: error: cannot be read")


async def test_a_filter_that_matches_nothing_is_not_kept():
    async with explorer() as user:
        await user.press("slash z z enter ]")
        await user.sees("Nothing here matches", "Two roads")


async def test_a_question_mark_in_the_filter_opens_the_help_once():
    async with explorer() as user:
        await user.press("slash h")
        for _ in range(3):
            user.app.post_message(Key("question_mark", "?"))
        await user.sees("The Monocycle (UVa 10047)")
        assert len(user.app.screen_stack) == 2
        await user.press("escape")
        await user.sees("FILTER", "Filter 'h':")


async def test_a_closed_screen_does_not_keep_its_drawn_lines():
    async with explorer() as user:
        counts = []
        for _ in range(2):
            await user.press("v escape ? escape")
            gc.collect()
            counts.append(sum(type(each) is StylesCache for each in gc.get_objects()))
        assert counts[1] <= counts[0]


async def test_the_filter_keeps_up_with_keys_typed_ahead(saved):
    async with explorer(saved(STREET, board("S#T"), STREET, board("T#S"))) as user:
        await user.sees("4 cases, 2 with no route, longest: case 1")
        await user.settles()
        user.session.tick()
        for key, character in ("slash", "/"), *zip("no", "no", strict=True), ("space", " "), ("r", "r"):
            user.app.post_message(Key(key, character))
        for key, character in ("enter", "\r"), ("right_square_bracket", "]"):
            user.app.post_message(Key(key, character))
        await user.sees("Case #4", "2 of 4 cases", "DRIVING")
        await user.press("escape [")
        await user.sees("Case #3", "longest: case 1")


async def test_escape_focuses_the_board_and_every_footer_fits():
    async with explorer() as user:
        for keys, words in [
            ("b", ["BROWSING", "o order", "/ filter"]),
            ("escape", ["DRIVING"]),
            ("up up up up up", ["SOLVED", "Enter next"]),
            ("p home", ["REPLAY", "Space play"]),
            ("escape enter", ["Two roads", "DRIVING"]),
        ]:
            await user.press(keys)
            await user.sees(*words, "q quit")


async def test_a_bundled_puzzle_is_saved_edited_and_followed(saved, monkeypatch):
    script = saved("import sys; open(sys.argv[1], 'w').write('1 5 \\nS..T.')", name="edit.py")
    async with explorer() as user:
        await user.runs("text")
        await user.sees("No editor is set")
        monkeypatch.setenv("EDITOR", "not-this-one")
        monkeypatch.setenv("VISUAL", f'"{sys.executable}" {script}')
        await user.press("ctrl+p t e x t enter enter")
        await user.sees("first-roll.in", "minimum time = 8 sec")


async def test_the_palette_copies_the_puzzle_and_the_moves_and_can_save_them_instead(saved):
    async with explorer(saved(STREET), "--moves", "RF") as user:
        await user.runs("copy judge")
        assert user.app.clipboard == "1 6\nS....T\n0 0\n"
        await user.runs("copy moves")
        await user.press("ctrl+p c o p i e d enter enter")
        await user.until(Path("copied.txt").exists)
        assert user.app.clipboard == Path("copied.txt").read_text() == "RF"
