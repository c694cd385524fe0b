"""Asking for a new puzzle, and for a name to save one under."""

import os.path
from collections.abc import Sequence
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input, Label

from solvers.core.text import quoted
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError
from solvers.kinds import KINDS
from tui.drawing.canvas import line
from tui.explorer.widgets.panel import Prose, inked, set_titles


class Choice(Widget, can_focus=True):
    BINDINGS = [Binding("left", "turn(-1)"), Binding("right,space", "turn(1)")]

    def __init__(self, options: Sequence[str], value: str) -> None:
        super().__init__()
        self.options = options
        self.value = value

    def action_turn(self, step: int) -> None:
        self.value = self.options[(self.options.index(self.value) + step) % len(self.options)]
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        before = "".join(f"[{option}] " for option in self.options)[: event.x + 1]
        self.value = self.options[before.count("[") - 1]
        self.refresh()

    def render_line(self, y: int) -> Strip:
        ink = "mode" if self.has_focus else "strong"
        runs = (
            (f"[{option}]", ink) if option == self.value else (f" {option} ", "muted")
            for option in self.options
        )
        return inked(self, tuple(piece for run in runs for piece in (run, (" ", ""))))


class NewPuzzleDialog(ModalScreen[PuzzleSpec]):
    BINDINGS = [
        Binding("escape", "dismiss"),
        Binding("enter", "submit"),
        Binding("down", "app.focus_next"),
        Binding("up", "app.focus_previous"),
    ]

    def __init__(self, kind: str, last: PuzzleSpec | None) -> None:
        super().__init__()
        self.kind = Choice(list(KINDS), kind)
        self.difficulty = Choice(DIFFICULTIES, last.difficulty if last else "medium")
        usual = " or ".join(each.usual_size for each in KINDS.values())
        self.sides = Input(placeholder=f"ROWSxCOLUMNS; by default {usual}", compact=True)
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
            self.dismiss(PuzzleSpec.parse(self.kind.value, self.sides.value.strip(), self.difficulty.value))
        except SpecError as error:
            self.problem.show(line(str(error), "error"))


class SaveDialog(ModalScreen[Path]):
    """Writes the file itself, so that a failure can be put right on the spot."""

    BINDINGS = [
        Binding("escape", "dismiss"),
        Binding("y", "answer(True)", priority=True),
        Binding("n", "answer(False)", priority=True),
    ]

    def __init__(self, text: str, suggestion: str) -> None:
        super().__init__()
        self.text = text
        self.file_name = Input(suggestion, compact=True)
        self.problem = Prose()

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            set_titles(dialog, "Save as judge input", "Esc cancels")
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
            with path.open("w" if overwrite or path.is_dir() else "x", encoding="utf-8") as file:
                file.write(self.text)
        except FileExistsError:
            self.file_name.disabled = True
            self.problem.show(line(f"{quoted(name)} exists. Overwrite it? y/n", "warning"))
        except OSError as error:
            self.problem.show(line(f"Cannot write {quoted(name)}: {error.strerror}", "error"))
        else:
            self.dismiss(path)
