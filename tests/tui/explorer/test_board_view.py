"""The board widget, alone on a screen."""

from contextlib import asynccontextmanager

import pytest
from textual.app import App
from textual.geometry import Size

from solvers import read_file
from tests.helpers import board
from tui.drawing.kinds import painter_for
from tui.drawing.scene import Scene
from tui.explorer.themes import ASCII_CLASS, THEMES
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.pixel_sheet import PixelSheet
from tui.session.library.collection import BUNDLE

NINE_BY_NINE = read_file(BUNDLE / "abbott" / "colosseum.in").puzzles[0]


def field(side):
    return board(" ".join(["S" + "." * (side - 1), *["." * side] * (side - 2), "." * (side - 1) + "T"]))


class BoardApp(App):
    CSS = "BoardView { border: round white; }"

    def __init__(self):
        super().__init__()
        self.register_theme(THEMES[0])
        self.theme = THEMES[0].name
        self.board, self.clicked = BoardView(), []

    def compose(self):
        yield self.board

    def on_board_view_clicked(self, event):
        self.clicked.append(event.cell)

    def open(self, puzzle):
        self.board.show(painter_for(puzzle), Scene())

    @property
    def lines(self):
        return [strip.text for strip in self.screen._compositor.render_strips()]


@asynccontextmanager
async def showing(puzzle, size):
    app = BoardApp()
    async with app.run_test(size=size) as pilot:
        app.open(puzzle)
        await pilot.pause()
        yield app, pilot


async def test_a_nine_by_nine_maze_fits_whole_with_the_ruler_in_the_border():
    async with showing(NINE_BY_NINE, (93, 37)) as (app, pilot):
        app.board.label("a[/x]c", "9×9")
        await pilot.pause()
        assert app.board.sheet.zoom.size == (9, 4)
        assert (app.board.max_scroll_x, app.board.max_scroll_y) == (0, 0)
        assert app.lines[0].strip("╭─╮").split() == list("123456789")
        assert "a[/x]c · 9×9" in app.lines[-1]


async def test_a_pointer_shows_the_way_to_a_goal_that_is_out_of_view():
    async with showing(field(60), (53, 20)) as (app, pilot):
        assert " T →↓ " in app.lines[-2]
        app.board.show(app.board.painter, Scene(), follow=(60, 60))
        await pilot.pause()
        assert not any("↓" in line or "→" in line for line in app.lines)
        assert app.lines[0].strip("╭─╮").split()[-1] == "60"


@pytest.mark.parametrize(
    ("side", "scales"),
    [(3, [(11, 5), (11, 5)]), (6, [(7, 3), (11, 5)]), (16, [(3, 1), (5, 2)]), (25, [(2, 1), (1, 1)])],
)
async def test_z_switches_between_two_scales_and_the_overview_is_only_for_what_does_not_fit(side, scales):
    async with showing(field(side), (53, 20)) as (app, _):
        found = []
        for _ in range(4):
            found.append(app.board.sheet.zoom.size)
            app.board.switch_zoom()
        assert found == scales * 2


async def test_a_click_reports_its_cell_at_both_scales():
    async with showing(board("S..... ...... .T.... ...... ...... ......"), (53, 20)) as (app, pilot):
        for _ in range(2):
            app.board.switch_zoom()
            await pilot.pause()
            y = max(y for y, line in enumerate(app.lines) if "T" in line)
            await pilot.click(offset=(app.lines[y].index("T"), y))
        assert app.clicked == [(3, 2)] * 2


async def test_the_board_holds_still_under_a_drag():
    async with showing(field(60), (53, 20)) as (app, pilot):
        await pilot.mouse_down(offset=(50, 8))
        app.board.show(painter_for(field(60)), Scene(), follow=app.clicked[-1])  # as the editor does
        await pilot.pause()
        assert app.board.scroll_offset == (0, 0)
        await pilot.mouse_up(offset=(52, 19))
        app.board.show(app.board.painter, Scene(), follow=(60, 60))
        await pilot.pause()
        assert app.board.scroll_offset == (app.board.max_scroll_x, app.board.max_scroll_y)


@pytest.mark.parametrize(("columns", "pitch"), [(25, 19), (95, 5), (1000, 20)])
def test_pixels_show_a_board_whole_or_else_large_enough_to_read(columns, pitch):
    painter = painter_for(board("S" + "." * (columns - 2) + "T"))
    sheet = PixelSheet(None, painter, Scene(), Size(51, 19), False, (10, 20))
    assert sheet.size.width * 10 // columns in (pitch, pitch + 1)
    assert not sheet.is_readable


async def test_the_overview_shows_the_largest_judged_board_whole_but_not_in_ascii():
    async with showing(field(25), (53, 20)) as (app, pilot):
        app.board.switch_zoom()
        await pilot.pause()
        assert (app.board.sheet.zoom.rows, app.board.max_scroll_x, app.board.max_scroll_y) == (2, 0, 0)
        app.add_class(ASCII_CLASS)
        app.board.refresh()
        await pilot.pause()
        assert any("S" in line for line in app.lines)


async def test_arrows_in_the_border_say_where_there_is_more_and_a_line_where_the_board_ends():
    async with showing(field(30), (53, 20)) as (app, pilot):
        assert (app.lines[1][-1], app.lines[-2][-1], "→" in app.lines[-1]) == ("│", "↓", True)
        assert app.lines[1].startswith("│ 1│S")
        app.board.show(app.board.painter, Scene(), follow=(30, 30))
        await pilot.pause()
        assert (app.lines[1][-1], app.lines[-2][-1], "→" in app.lines[-1]) == ("↑", "│", False)
