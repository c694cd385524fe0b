"""Asking which new puzzle to make."""

from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label

from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError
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
        self.kind = Choice(list(KINDS), session.game.puzzle.kind if session.game else next(iter(KINDS)))
        specs = (each.spec for each in reversed(session.drafts.children))
        last = next(filter(None, specs), None)
        self.difficulty = Choice([*DIFFICULTIES, BLANK], last.difficulty if last else "medium")
        usual = " or ".join(kind.usual_size for kind in KINDS.values())
        own_size = last.size if last and last.size != KINDS[last.kind].usual_size else ""
        self.sides = TextField(own_size, placeholder=f"ROWSxCOLUMNS; by default {usual}")
        self.problem = Panel(wraps=True)
        fields = {"Kind": self.kind, "Size": self.sides, "Difficulty": self.difficulty}
        rows = (Horizontal(Label(name), field) for name, field in fields.items())
        super().__init__("New puzzle", "arrows choose · Enter makes it · Esc cancels", *rows, self.problem)

    def action_submit(self) -> None:
        try:
            spec = PuzzleSpec.parse(self.kind.value, self.sides.value.strip(), self.difficulty.value)
            if spec.rows * spec.columns == 1:
                raise SpecError("a puzzle needs room for two ends")
        except SpecError as error:
            self.problem.show(line(str(error), "error"))
        else:
            self.dismiss()
            (start_blank if spec.difficulty == BLANK else generate_puzzle)(self.session, spec)
