"""The search view: the picture and what it means, with the models, the code and a square's states."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from solvers.core.geometry import HEADINGS, ahead, cell_text
from tui.drawing.canvas import Line, length_of, line
from tui.drawing.scene import Scene
from tui.explorer import keys
from tui.explorer.layout import side_width
from tui.explorer.screens.board_screen import BoardScreen
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.panel import Panel, set_titles
from tui.explorer.widgets.timeline import Timeline
from tui.session.commands import Command
from tui.session.search import code
from tui.session.search.legend import legend
from tui.session.search.state import SearchViewState, too_large_to_search
from tui.session.session import Session
from tui.session.text.status import badge

WIDTH_FOR_SIDE = 100
"""In a narrower window the picture has the whole width, until something in the side column is asked for."""
BORDERS = 2
"""The rows, or the columns, that a panel's borders take."""
# These three heights include the panels' borders.
TABLE_HEIGHT = 7
CODE_HEIGHT = 13
LEAST_ANSWER_HEIGHT = 4
TEXT_PADDING = 1
"""The column that `app.tcss` leaves free on the left of the legend and the commentary."""
LEAST_TIMELINE_WIDTH = 36
COUNTERS_WIDTH = 25
"""The counters are padded to this, so that the timeline beside them holds still."""


class SearchBoard(BoardView):
    """The picture, on which the arrows choose a square."""

    BINDINGS = [
        *keys.bindings(*keys.CHOOSING, *keys.LOOKING),
        Binding("enter", "app.focus_next", show=False),  # Enter goes on to the chosen square's table.
    ]


class StateTable(Panel, can_focus=True):
    """The table of the chosen square's states, in which the arrows choose one."""

    BINDINGS = keys.bindings(*keys.CHOOSING, *keys.TABLE)


class Side(Vertical):
    """The column of panels beside the picture."""

    def on_resize(self) -> None:
        """The panels' lines depend on their widths."""
        cast("SearchScreen", self.screen).redraw_soon()


class SearchTimeline(Timeline, can_focus=True):
    """The timeline, on which the arrows step through the search."""

    BINDINGS = keys.bindings(*keys.STEPPING)


class SearchScreen(BoardScreen):
    KEYS = [*keys.SEARCHING, *keys.PLAYBACK, *keys.EVERYWHERE]
    BINDINGS = keys.bindings(*KEYS)
    AUTO_FOCUS = "SearchTimeline"

    def __init__(self, session: Session) -> None:
        super().__init__(session, SearchBoard(), SearchTimeline(session))
        self.legend = Panel(id="legend")
        self.counters = Panel(id="counters")
        self.commentary = Panel(id="commentary", wraps=True)
        self.models = Panel(id="models")
        self.table = StateTable()
        self.code = Panel(id="code")
        self.side = Side(self.models, self.table, self.code, self.answer, classes="side")
        self._chose_five_boards: bool | None = None
        """Whether `z` has chosen five boards or one. It is None until `z` is pressed."""
        self._wants_code = False
        """Whether the code takes the table's place, on a screen that is too short for both."""
        self._wants_side = False
        """Whether something in the side column has been asked for."""

    def compose(self) -> ComposeResult:
        yield Horizontal(Vertical(self.errors, self.board), self.side)
        yield self.legend
        yield Horizontal(self.counters, self.timeline, id="controls")
        yield self.commentary
        yield self.footer

    @property
    def focus_chain(self) -> list[Widget]:
        return [self.timeline, self.board, self.table]

    def on_mount(self) -> None:
        set_titles(self.models, "Models", "m: next")
        set_titles(self.code, "Code")

    # Keys and clicks

    def on_descendant_focus(self) -> None:
        if self._is_choosing():  # Choosing needs the table.
            self._wants_side, self._wants_code = True, False
        self.redraw_soon()

    def action_step_one(self, states: int) -> None:
        self._wants_side = self._wants_code = True
        if view := self.session.search:
            view.step_one(states)

    def action_switch_code(self) -> None:
        self._wants_side = True
        self._wants_code = not self._wants_code

    def action_zoom(self) -> None:
        """Switches between one board and five, where five fit. Anywhere else it zooms."""
        view = self.session.search
        if view and self._five_boards_fit(view, self.board.scene):
            self._chose_five_boards = not self.board.scene.is_layered
            # Five boards were found to fit at the usual scale, so an earlier switch of scale is undone.
            self.board.is_switched = False
        else:
            super().action_zoom()

    def action_choose(self, arrow: int) -> None:
        view, way = self.session.search, HEADINGS[arrow]
        if view and self.focused is self.table:
            # The table has rows and columns as a board does, so an arrow moves through it in the same way.
            row, column = ahead((view.row, view.column), way)
            view.choose_in_table(row, column)
        elif view:
            view.choose_cell(ahead(view.cell, way))

    def on_board_view_clicked(self, event: BoardView.Clicked) -> None:
        if view := self.session.search:
            view.choose_cell(event.cell, event.layer)
            self.redraw_soon()

    def on_click(self, event: events.Click) -> None:
        view = self.session.search
        offset = event.get_content_offset(self.table)
        if view and event.widget is self.table and offset is not None:
            view.click_table(*offset)

    def commands(self) -> Iterator[Command]:
        yield from super().commands()
        if view := self.session.search:
            title = "Copy the true search's states, in order"
            yield Command(title, lambda: self.copy(view.truth.listing()))

    def footer_keys(self) -> list[keys.Key]:
        """The keys that are worth their room in the footer now."""
        needless = set()
        if self.has_class("-trace"):
            needless.add(keys.STEP_ONE)  # In a trace, the arrows already step by one state.
        else:
            needless.add(keys.SHOW_FAULT)  # The way to the fault earns its room only in a trace.
        # A tall window shows both the code and the table. In any window, choosing needs the table.
        if self._is_tall() or self._is_choosing():
            needless.add(keys.SWITCH_CODE)
        return [key for key in super().footer_keys() if key not in needless]

    # Drawing

    def redraw(self) -> None:
        view = self.session.search
        self.set_class(bool(view and view.shown.is_trace), "-trace")
        if view:
            view.follow_the_cover()
            self._fold_panels(view)
            self._draw_picture(view)
            self._draw_side(view)
            self.commentary.show(*self._commentary(view))
            self.timeline.hides_length = view.is_covered(view.shown) and not view.shown.is_trace
        else:
            self._draw_without_search()
        counters = self._counters_line(view)
        self.counters.show(counters)
        self.counters.styles.width = length_of(counters)
        self.timeline.show()

    def _counters_line(self, view: SearchViewState | None) -> Line:
        """What stands beside the timeline: the badge, then a running job or else the counters."""
        status, jobs = badge(self.session, "SEARCH"), self.session.jobs
        if not view or jobs.cancellable_slots():
            return status + line(f"{jobs.summary()} ", "strong")
        room = self.size.width - length_of(status) - LEAST_TIMELINE_WIDTH
        if room < COUNTERS_WIDTH:
            return status  # The counters can be spared, because the timeline also shows the depth.
        return status + line(f"{view.shown.counters()} ".ljust(COUNTERS_WIDTH), "strong")

    def _draw_without_search(self) -> None:
        """Draws the bare puzzle, while its search is being recorded or if it is too large."""
        game = self.session.game
        self.board.show(game.painter if game else None, Scene())
        self.board.label(game.case.title if game else self.session.document.title)
        self.commentary.show(line(too_large_to_search(game.puzzle) if game else "", "warning"))
        self.side.display = self._has_side()
        for panel in self.legend, self.models, self.table, self.code:
            panel.show()  # With no lines to show, a panel is emptied.

    def _draw_picture(self, view: SearchViewState) -> None:
        search = view.shown
        scene = view.scene(with_cursor=view.has_cursor or self._is_choosing())
        five_fit = self._five_boards_fit(view, scene)
        scene = replace(scene, is_layered=five_fit and self._wants_five_boards(view))
        chosen_colour = view.column  # The table has a column for each colour, in the order of the boards.
        self.board.show(view.painter, scene, view.followed_cell(), layer=chosen_colour)

        hints = [f"Tab: {self._words_for_tab()}"]
        if five_fit:
            hints.append("z: one board" if scene.is_layered else "z: five boards")
        model = "" if search is view.truth else f" · {search.name}"
        self.board.label(view.game.case.title + model, " · ".join(hints))
        self._draw_legend(view, scene)

    def _draw_legend(self, view: SearchViewState, scene: Scene) -> None:
        in_pixels = self.board.pixels is not None
        shows_numbers = self.board.sheet is not None and self.board.sheet.shows_distances
        width = self.size.width - TEXT_PADDING
        self.legend.show(
            legend(view.shown, scene, in_pixels=in_pixels, shows_numbers=shows_numbers, width=width)
        )

    def _wants_five_boards(self, view: SearchViewState) -> bool:
        """Whether five boards are wanted. Until `z` is pressed, the size of the puzzle decides."""
        if self._chose_five_boards is None:
            return view.shown.opens_on_five_boards
        return self._chose_five_boards

    def _five_boards_fit(self, view: SearchViewState, scene: Scene) -> bool:
        five_boards = replace(scene, is_layered=True)
        return view.shown.has_colours and self.board.sheet_for(view.painter, five_boards).is_readable

    def _words_for_tab(self) -> str:
        """What the hint says that Tab leads to. From the timeline, it leads to choosing a square."""
        if self.focused is self.table:
            return "the timeline"
        if self.focused is self.board:
            return "the table"
        return "choose"

    def _draw_side(self, view: SearchViewState) -> None:
        search = view.shown
        self.models.show(*view.model_lines(self.models.size.width))
        self.code.show(*code.code_lines(search.model, view.truth.model, search.values()))
        has_cursor = self.focused is self.table or view.action_was_about_a_state
        self.table.show(*view.table_lines(has_cursor))
        set_titles(self.table, f"States at {cell_text(view.cell)}", search.table_caption)

    def _commentary(self, view: SearchViewState) -> list[Line]:
        """The words below the timeline. The number of states follows them, if there is room."""
        search = view.shown
        words = search.commentary(width=self.size.width - TEXT_PADDING)
        # The words at the end of a search, and those about a trace, may wrap onto more rows.
        takes_one_row = len(words) == 1 and not (search.is_end or search.is_trace)
        has_room = self._is_tall() or (takes_one_row and self._has_side())
        if has_room:
            return [*words, line(search.size(), "muted")]
        return words

    def _is_choosing(self) -> bool:
        """Whether the focus has left the timeline, so that the arrows choose a square or a state."""
        return self.focused is not self.timeline

    def _is_tall(self) -> bool:
        """Whether the window is tall enough for every panel. `BoardScreen` has Textual set this class."""
        return self.has_class("-tall")

    def _has_side(self) -> bool:
        return self._wants_side or self.size.width >= WIDTH_FOR_SIDE

    def _fold_panels(self, view: SearchViewState) -> None:
        """Hides the panels for which the window has no room."""
        if view.shown is not view.truth:  # The list of models says which one this is.
            self._wants_side = True
        self.side.display = self._has_side()
        if self._is_tall():
            self.code.display = self.table.display = self.models.display = True
        else:  # The code and the table take turns.
            shows_code = self._wants_code and self.focused is not self.table
            self.code.display = shows_code
            self.table.display = not shows_code
            # A trace's report takes more rows, which leaves too few for both the code and the models.
            self.models.display = not (shows_code and view.shown.is_trace)
        self.answer.display = self._rows_left_for_answer(view) >= LEAST_ANSWER_HEIGHT
        width = side_width(self.size.width, is_maze=view.game.kind.answer_is_route)
        if self.code.display:
            width = max(width, code.CODE_WIDTH + BORDERS)
        self.side.styles.width = width

    def _rows_left_for_answer(self, view: SearchViewState) -> int:
        heights = {
            self.models: len(view.searches) + BORDERS,
            self.table: TABLE_HEIGHT,
            self.code: CODE_HEIGHT,
        }
        return self.side.size.height - sum(height for panel, height in heights.items() if panel.display)
