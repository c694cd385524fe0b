"""Asking which new puzzle to make."""

from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label

from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError, usual_size
from solvers.kinds import KINDS
from tui.drawing.canvas import line
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.fields import Choice, TextField
from tui.explorer.widgets.panel import Panel
from tui.session.editing import start_blank
from tui.session.session import Session
from tui.session.sources import generate_puzzle

BLANK = "blank"


class NewPuzzleDialog(Dialog):
    BINDINGS = [
        Binding("enter", "submit"),
        Binding("down,tab", "app.focus_next"),
        Binding("up,shift+tab", "app.focus_previous"),
    ]

    def __init__(self, session: Session) -> None:
        self.session = session
        kinds = list(KINDS)
        kind = session.game.puzzle.kind if session.game else kinds[0]
        difficulty, size = "medium", ""
        if last := _last_generated(session):
            difficulty = last.difficulty
            # A usual size is left out, so that it follows a change of kind or difficulty.
            if last.size != usual_size(last.kind, last.difficulty):
                size = last.size
        self.kind = Choice(kinds, kind)
        self.difficulty = Choice([*DIFFICULTIES, BLANK], difficulty)
        self.size_field = TextField(size, placeholder=self._size_hint())
        self.problem = Panel(wraps=True)
        fields = {"Kind": self.kind, "Size": self.size_field, "Difficulty": self.difficulty}
        rows = (Horizontal(Label(name), field) for name, field in fields.items())
        super().__init__("New puzzle", "arrows choose · Enter makes it · Esc cancels", *rows, self.problem)

    def _size_hint(self) -> str:
        return f"ROWSxCOLUMNS; by default {usual_size(self.kind.value, self.difficulty.value)}"

    def on_radio_set_changed(self) -> None:
        self.size_field.placeholder = self._size_hint()

    def action_submit(self) -> None:
        try:
            spec = PuzzleSpec.parse(self.kind.value, self.size_field.value.strip(), self.difficulty.value)
            if spec.rows * spec.columns == 1:
                raise SpecError("a puzzle needs room for two ends")
        except SpecError as error:
            self.problem.show(line(str(error), "error"))
            return
        self.dismiss()
        if spec.difficulty == BLANK:
            start_blank(self.session, spec)
        else:
            generate_puzzle(self.session, spec)


def _last_generated(session: Session) -> PuzzleSpec | None:
    for document in reversed(session.drafts.children):
        if document.spec:
            return document.spec
    return None
