"""Asking for a new puzzle, and for a name to save one under."""

import os.path
from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Label

from solvers.core.text import quoted
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError
from solvers.kinds import KINDS
from tui.drawing.canvas import line
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.choice import Choice
from tui.explorer.widgets.fields import TextField
from tui.explorer.widgets.panel import Prose, set_titles
from tui.session.documents import stamp_of
from tui.session.session import Session
from tui.session.sources import generate_puzzle


class NewPuzzleDialog(Dialog[None]):
    BINDINGS = [
        Binding("escape", "close"),
        Binding("enter", "submit"),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.kind = Choice(list(KINDS), session.game.puzzle.kind if session.game else next(iter(KINDS)))
        self.difficulty = Choice(
            DIFFICULTIES, session.last_spec.difficulty if session.last_spec else "medium"
        )
        usual = " or ".join(kind.usual_size for kind in KINDS.values())
        self.sides = TextField(placeholder=f"ROWSxCOLUMNS; by default {usual}")
        self.problem = Prose()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            set_titles(dialog, "New puzzle", "arrows choose · Enter makes it · Esc cancels")
            for name, field in ("Kind", self.kind), ("Size", self.sides), ("Difficulty", self.difficulty):
                yield Horizontal(Label(name), field)
            yield self.problem

    def on_input_submitted(self) -> None:
        if self.app.screen is self:  # a second Enter may follow the one that closed it
            self.action_submit()

    def action_submit(self) -> None:
        try:
            spec = PuzzleSpec.parse(self.kind.value, self.sides.value.strip(), self.difficulty.value)
        except SpecError as error:
            self.problem.show(line(str(error), "error"))
        else:
            self.close()
            generate_puzzle(self.session, spec)


class SaveDialog(Dialog[Path]):
    """It stays open until the file is written, so that a failure can be put right on the spot."""

    BINDINGS = [
        Binding("escape", "close"),
        Binding("y", "answer(True)", priority=True),
        Binding("n", "answer(False)", priority=True),
    ]

    def __init__(self, title: str, suggestion: str, write: Callable[[Path], object]) -> None:
        super().__init__()
        self.heading = title
        self.write = write
        self.file_name = TextField(suggestion)
        self.problem = Prose()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            set_titles(dialog, self.heading, "Esc cancels")
            yield Horizontal(Label("File"), self.file_name)
            yield self.problem

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "answer" or self.file_name.disabled

    def on_input_submitted(self) -> None:
        if self.app.screen is self:
            self._write(overwrite=False)

    def action_answer(self, overwrite: bool) -> None:
        self.file_name.disabled = False
        self.set_focus(self.file_name)
        self.problem.show()
        if overwrite:
            self._write(overwrite=True)

    def _write(self, overwrite: bool) -> None:
        name = self.file_name.value.strip()
        path = Path(os.path.expanduser(name))  # noqa: PTH111  # Path.expanduser raises for an unknown user
        try:
            if stamp_of(path).is_special:  # writing to a pipe might never end
                self.problem.show(line(f"Cannot write {quoted(name)}: it is not an ordinary file", "error"))
            elif os.path.lexists(path) and not overwrite:
                self.file_name.disabled = True
                self.problem.show(line(f"{quoted(name)} exists. Overwrite it? y/n", "warning"))
            else:
                self.write(path)
                self.close(path)
        except OSError as error:
            self.problem.show(line(f"Cannot write {quoted(name)}: {error.strerror}", "error"))
