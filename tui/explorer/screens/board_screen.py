"""What riding and watching the search have in common: a board, a timeline, the answer and the help."""

from typing import TYPE_CHECKING, cast

from textual.screen import Screen

from tui.explorer.screens.help import HelpScreen
from tui.explorer.widgets.answer import AnswerPanel
from tui.explorer.widgets.board import BoardView
from tui.explorer.widgets.timeline import SPEEDS, USUAL_SPEED, Timeline
from tui.session.game import Game

if TYPE_CHECKING:
    from tui.explorer.app import Explorer


class BoardScreen(Screen[None], inherit_bindings=False):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (150, "-wider")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]
    ALLOW_SELECT = False
    SHOWS_SEARCH = False

    def __init__(self, board: BoardView, timeline: Timeline) -> None:
        super().__init__()
        self.board = board
        self.answer = AnswerPanel()
        self.timeline = timeline
        self.game: Game | None = None

    @property
    def explorer(self) -> "Explorer":
        return cast("Explorer", self.app)

    def redraw(self) -> None:
        """Bring every panel up to date. It is cheap where nothing has changed."""
        raise NotImplementedError

    def play_from_start(self, last: int) -> None:
        remembered = self.explorer.progress.settings.get("speed")
        self.timeline.speed = next((speed for speed in SPEEDS if str(speed) == remembered), USUAL_SPEED)
        self.timeline.load(last)
        self.timeline.play()

    def on_screen_resume(self) -> None:
        self.explorer.redraw()

    def on_screen_suspend(self) -> None:
        self.timeline.pause()

    def action_step(self, steps: int) -> None:
        self.timeline.seek(self.timeline.position + steps)

    def action_pause(self) -> None:
        self.timeline.toggle()

    def action_jump(self, share: int) -> None:
        self.timeline.seek(share * self.timeline.last)

    def action_speed(self, notches: int) -> None:
        self.timeline.change_speed(notches)
        self.explorer.progress.set("speed", str(self.timeline.speed))

    def action_zoom(self) -> None:
        self.board.next_zoom()

    def action_cover(self) -> None:
        if self.game:
            self.game.cover(not self.game.covered)
            self.redraw()

    def action_copy(self) -> None:
        if self.game and self.game.solution:
            self.game.give_answer_away()
            self.app.copy_to_clipboard(self.game.answer)
            self.explorer.tell("Copied the answer.")
        elif self.game:
            self.explorer.tell("The answer is still being worked out.")

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.game.puzzle.kind if self.game else None, self.SHOWS_SEARCH))
