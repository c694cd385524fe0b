import os
from pathlib import Path

import pytest

from tests.helpers import FORK, LOOP, board, maze
from tests.tui.user import drive, started, wait_until
from tui.drawing.canvas import plain_text
from tui.session import sources
from tui.session.browser.filter import CaseFilter
from tui.session.commands import Command, matching, session_commands
from tui.session.text import status
from tui.session.text.browser_rows import cut_in_the_middle, row_text, total

SIX, NONE, EIGHT = board("S....T"), board("S#T"), board("S..T.")
CASES = SIX, NONE, EIGHT, NONE, SIX


def rest(session):
    wait_until(session, lambda: not session.jobs.running and not session.tick() and not session.jobs.running)


def rows(session):
    rest(session)
    return [
        " ".join(plain_text(row_text(session.tree[y], session, 28)).split()) for y in range(len(session.tree))
    ]


def test_each_case_shows_its_size_and_result_and_the_file_a_summary(saved):
    with started(saved(*CASES)) as session:
        assert rows(session)[1:4] == ["Case 1 1×6 6 sec", "Case 2 1×3 no route", "Case 3 1×5 8 sec"]
        assert status.caption(session) == "5 cases, 2 with no route, longest: case 3"


def test_the_rows_in_view_are_solved_first(saved):
    with started(saved(*[SIX] * 50)) as session:
        rest(session)
        session.document.load(session.document.contents)
        session.browser.look_at([session.tree[41], session.tree[42]])
        rest(session)
        assert list(session.document.survey.lengths)[:3] == [40, 41, 0]


def test_covered_answers_stay_covered_in_rows_summary_filter_and_order(saved):
    with started(saved(maze(LOOP), maze(FORK)), "--covered") as session:
        assert rows(session)[1:3] == ["Maze 2×2", "Maze 3×3"]
        assert status.caption(session) == "2 cases"
        assert not list(matching("longest", list(session_commands(session, False)), session))
        session.switch_order()
        assert list(session.document.listed) == [0, 1]
        session.filter_cases(">0")
        assert not session.document.listed
        session.filter_cases("")
        assert "perfect" in drive(session, "FRRR")
        assert rows(session)[1:3] == ["★ Maze 2×2 4 steps", "Maze 3×3"]


@pytest.mark.parametrize(
    ("typed", "cases"),
    [
        ("no route", [2, 4]),
        ("No  Ro", [2, 4]),
        (">6", [3]),
        (">= 6 sec", [1, 3, 5]),
        ("<8", [1, 5]),
        (">", [1, 2, 3, 4, 5]),
        ("case 4", [4]),
        ("4", [4]),
        ("wa", [3, 4, 5]),
        ("AC", [1, 2]),
        ("zebra", []),
    ],
)
def test_the_filter(saved, typed, cases):
    output = saved("Case #1\nminimum time = 6 sec\n\nCase #2\ndestination not reachable\n", name="mine.out")
    with started(saved(*CASES), "--compare", output) as session:
        session.filter_cases(typed)
        rest(session)
        assert [index + 1 for index in session.document.listed] == cases


def test_the_filter_knows_the_grades():
    with started() as session:
        session.filter_cases("Hard")
        grades = [session.document.entries[index].grade for index in session.document.listed]
        assert grades == ["hard"] * sum(entry.grade == "hard" for entry in session.document.entries) != []


def test_the_filter_is_cleared_when_another_file_opens(saved):
    with started(saved(*CASES)) as session:
        first = session.document
        session.filter_cases("2")
        session.open(session.library.bundled[0])
        assert (len(first.listed), len(session.document.listed)) == (5, 28)


def test_a_folder_opens_on_its_first_puzzle_in_natural_order_and_lists_no_hidden_file(saved):
    for name, puzzle in ("10.in", SIX), ("9.in", EIGHT), (".1.in", NONE):
        saved(puzzle, name=name)
    with started(".") as session:
        assert rows(session)[1:4] == ["▸ 9.in 1", "▸ 10.in", "▸ Monocycle boards 28"]
        assert (session.game.puzzle, session.tree.cursor) == (EIGHT, 1)


def test_a_maze_is_found_by_part_of_its_name(saved):
    with started(saved("".join(f"{name}\n2 1 N 1 1\n0\n" for name in ("Alpha", "Beta", "Gamma")))) as session:
        session.filter_cases("ET")
        assert list(session.document.listed) == [1]


def test_the_first_match_opens_once_it_is_known_and_the_others_follow(saved):
    with started(saved(*CASES)) as session:
        session.filter_cases("no route", open_first_match=True)
        rest(session)
        visited = [session.index]
        for step in 1, 1, -1:
            session.step_case(step)
            visited.append(session.index)
        assert visited == [1, 3, 3, 1]


def test_longest_first_opens_the_longest_and_puts_no_route_last(saved):
    with started(saved(*CASES)) as session:
        session.switch_order()
        rest(session)
        assert (list(session.document.listed), session.index) == ([2, 0, 4, 1, 3], 2)
        session.switch_order()
        assert (list(session.document.listed), session.tree.current.case) == ([0, 1, 2, 3, 4], 2)


def test_from_a_case_that_the_filter_hides_the_next_is_the_longest_match(saved):
    with started(saved(SIX, NONE, EIGHT), "--case", "2") as session:
        session.browser.set_filter(CaseFilter(">0", longest_first=True), open_first_match=False)
        rest(session)
        assert (list(session.document.listed), session.index) == ([2, 0], 1)
        assert session.neighbour(1) == session.document.case(2)


def test_files_without_puzzles_come_last_and_are_passed_over(saved):
    saved("int main() {}", name="a.in")
    saved(SIX, name="b.png")
    with started(".") as session:
        assert rows(session)[1:3] == ["▸ b.png 1", "a.in"]
        session.move_in_browser(1)
        assert (session.tree.current.node.title, session.document.title) == ("a.in", "b.png")
        assert [command.title for command in matching(".", [], session)] == ["Open b.png"]


@pytest.mark.parametrize(
    ("name", "cut"),
    [
        ("a-very-long-name.out", "a-ver…me.out"),
        ("short.in", "short.in    "),
        ("迷" * 9 + ".in", "迷迷 … 迷.in"),
    ],
)
def test_a_long_name_is_cut_in_the_middle(name, cut):
    assert cut_in_the_middle(name, 12) == cut


def test_comparing_opens_the_first_failure(saved):
    output = saved("Case #1\nminimum time = 6 sec\n", name="puzzle.out")
    with started(saved(*CASES)) as session:
        sources.compare(session, session.document, Path(output))
        rest(session)
        assert (session.index, session.game.note.text[:3]) == (1, "WA:")


def test_covered_hides_the_reason_for_a_verdict_until_a_shows_it(saved):
    output = saved("Case #1\nminimum time = 5 sec\n", name="mine.out")
    with started(saved(SIX), "--compare", output, "--covered") as session:
        assert session.game.note.text == "WA: the reason is covered; press a to see it."
        session.game.toggle_cover()
        assert "6" in session.game.note.text


def test_covered_covers_a_folders_files_and_pasted_generated_and_bundled_boards(saved):
    saved(SIX)
    with started(".", "--covered") as session:
        rest(session)
        for open_one in (
            lambda: session.move_in_browser(1),
            lambda: sources.paste(session, "1 2\nST"),
            lambda: sources.generate_puzzle(session, sources.PuzzleSpec("monocycle", 6, 6, "easy")),
            lambda: session.open(session.library.bundled[0], 3),
        ):
            open_one()
            rest(session)
            assert session.game.covered


def test_every_unfolded_folder_notices_new_files(saved):
    Path("week").mkdir()
    with started(".") as session:
        rest(session)
        session.move_in_browser(1)
        session.browser.fold(expanded=True)
        assert rows(session)[1:3] == ["▾ week", "(empty)"]
        saved(SIX, name="week/inner.in")
        saved(SIX, name="outer.in")
        for folder in "week", ".":
            os.utime(folder, (1, 1))  # whatever the clock's grain
        assert [row.split()[1] for row in rows(session)[1:4]] == ["week", "inner.in", "outer.in"]


def test_the_total_counts_solved_puzzles_and_only_unhelped_stars():
    with started() as session:
        for moves in "FFFFF", None, "LR":
            if moves is None:
                session.game.hint()
            drive(session, (moves or "") + session.game.solution.route)
            session.step_case(1)
        assert total(session) == "✓ 3/56  ★ 1"
        assert [row[0] for row in rows(session)[1:4]] == ["★", "h", "✓"]


def test_the_bundled_boards_run_on_into_the_mazes():
    with started("--case", 28) as session:
        session.step_case(1)
        assert session.game.case.title == "Signposts"
        session.step_case(-1)
        assert session.game.case.title == "Rose window"


def test_pasted_puzzles_run_on_into_each_other():
    with started() as session:
        for text in "1 2\nST\n1 3\nS.T\n0 0\n", "1 4\nS..T\n0 0\n":
            sources.paste(session, text)
            rest(session)
        widths = []
        for step in 1, -1, -1, -1, 1, 1:
            session.step_case(step)
            widths.append(session.game.puzzle.columns)
        assert widths == [4, 3, 2, 2, 3, 4]


def test_going_on_from_a_generated_puzzle_makes_another_like_it():
    with started() as session:
        sources.generate_puzzle(session, sources.PuzzleSpec("abbott", 4, 5, "easy"))
        rest(session)
        sources.go_on(session)
        rest(session)
        assert [(each.puzzles[0].rows, each.puzzles[0].columns) for each in session.drafts.children] == [
            (4, 5)
        ] * 2


def test_in_the_palette_a_whole_name_comes_before_a_command_that_mentions_it():
    with started() as session:
        found = matching("no route", [Command("Filter, such as by no route", print)], session)
        assert [command.title for command in found][::3] == ["Open No route", "Filter, such as by no route"]


def test_the_palette_finds_a_bundled_puzzle_by_its_grade():
    with started() as session:
        next(matching("hard maze", [], session)).run()
        assert (session.game.case.entry.grade, session.game.kind.noun) == ("hard", "maze")
        assert "Orchard" not in next(matching("hard", [], session)).title


def test_the_palette_finds_the_longest_case_and_the_bundled_mazes(saved):
    with started(saved(*CASES)) as session:
        rest(session)
        next(matching("longest", list(session_commands(session, False)), session)).run()
        assert session.index == 2
        next(matching("mazes", [], session)).run()
        assert session.game.case.title == "Signposts"


def test_a_puzzle_that_cannot_be_made_is_reported():
    with started() as session:
        sources.generate_puzzle(session, sources.PuzzleSpec("monocycle", 1, 2, "hard"))
        rest(session)
        assert "found no hard 1x2 board" in session.toasts[-1].text and not session.store.read_drafts()


def test_an_output_that_cannot_be_read_is_reported(saved):
    with started(saved(SIX)) as session:
        sources.compare(session, session.document, Path.cwd())
        rest(session)
        assert "cannot be read" in session.toasts[-1].text and not session.game.case.judgement
