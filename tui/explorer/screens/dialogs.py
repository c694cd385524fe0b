"""Asking for a new puzzle, for the name of a file, and before anything is discarded."""

import os.path
from collections.abc import Callable
from itertools import chain, count, filterfalse
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import Label

from solvers.core.text import quoted, visible
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError
from solvers.kinds import KINDS
from tui.drawing.canvas import line
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.fields import Choice, TextField
from tui.explorer.widgets.panel import Panel, set_titles
from tui.session.editing import start_blank
from tui.session.library.documents import stamp_of
from tui.session.session import Session
from tui.session.sources import generate_puzzle

BLANK = "blank"


class NewPuzzleDialog(Dialog):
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
        last = session.last_spec
        self.difficulty = Choice([*DIFFICULTIES, BLANK], last.difficulty if last else "medium")
        usual = " or ".join(kind.usual_size for kind in KINDS.values())
        own_size = last.size if last and last.size != KINDS[last.kind].usual_size else ""
        self.sides = TextField(own_size, placeholder=f"ROWSxCOLUMNS; by default {usual}")
        self.problem = Panel(wraps=True)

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
            if spec.rows * spec.columns == 1:
                raise SpecError("a puzzle needs room for two ends")
        except SpecError as error:
            self.problem.show(line(str(error), "error"))
        else:
            self.close()
            (start_blank if spec.difficulty == BLANK else generate_puzzle)(self.session, spec)


class DiscardDialog(Dialog):
    # A second press of the key that opened it would be too easily an accident.
    BINDINGS = [Binding("escape", "close"), Binding("ctrl+s", "save"), Binding("d", "discard")]

    def __init__(
        self, title: str, text: str, save: Callable[[], object], discard: Callable[[], object]
    ) -> None:
        super().__init__()
        self.heading, self.text = title, text
        self.save, self.discard = save, discard

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            set_titles(dialog, self.heading, "Ctrl+S saves as a file · d discards · Esc stays")
            yield Panel(line(visible(self.text)), wraps=True)

    def action_discard(self) -> None:
        if self.app.screen is self:
            self.close()
            self.discard()

    def action_save(self) -> None:
        if self.app.screen is self:
            self.close()
            self.save()


class FileDialog(Dialog):
    """Asks for a file's name. It stays open until the file has been used, so a slip can be put right."""

    BINDINGS = [Binding("escape", "close")]
    verb = "open"

    def __init__(self, title: str, use: Callable[[Path], object], suggestion: str = "") -> None:
        super().__init__()
        self.heading = title
        self.use = use
        self.file_name = TextField(suggestion)
        self.problem = Panel(wraps=True)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            set_titles(dialog, self.heading, f"Enter {self.verb}s · Esc cancels")
            yield Horizontal(Label("File"), self.file_name)
            yield self.problem

    def on_input_changed(self) -> None:
        self.problem.show()

    def on_input_submitted(self) -> None:
        self.submit()

    def submit(self) -> None:
        if self.app.screen is not self:  # a second key may follow the one that closed it
            return
        name = self.file_name.value.strip()
        path = Path(os.path.expanduser(name))  # noqa: PTH111  # Path.expanduser raises for an unknown user
        cannot = f"Cannot {self.verb} {quoted(name)}"
        try:
            if not name:
                self.problem.show(line("Type the name of a file.", "error"))
            elif stamp_of(path).is_special:  # using a pipe might never end
                what = "a folder" if path.is_dir() else "not an ordinary file"
                self.problem.show(line(f"{cannot}: it is {what}", "error"))
            elif self.accepts(path):
                self.use(path)
                self.close()
        except OSError as error:
            self.problem.show(line(f"{cannot}: {error.strerror}", "error"))

    def accepts(self, path: Path) -> bool:
        return bool(path.stat())  # which raises if there is no such file


class SaveDialog(FileDialog):
    """Asks for a name to save under, and again before it replaces a file."""

    # No letter answers the question, since it might be meant for a new name.
    BINDINGS = [Binding("ctrl+s", "overwrite")]
    verb = "save"

    def __init__(
        self, title: str, suggestion: str, write: Callable[[Path], object], replaced: Callable[[Path], str]
    ) -> None:
        """`replaced` names what would be lost of an existing file, or raises OSError to refuse."""
        super().__init__(title, write, _unused_name(Path(suggestion)))
        self._replaced = replaced
        self._asked_about: Path | None = None
        self._is_confirmed = False

    def on_input_changed(self) -> None:
        self._asked_about = None

    def action_overwrite(self) -> None:
        self._is_confirmed = True
        self.submit()
        self._is_confirmed = False

    def accepts(self, path: Path) -> bool:
        if not os.path.lexists(path) or (self._is_confirmed and path == self._asked_about):
            return True
        question = f"{quoted(str(path))} exists. Ctrl+S replaces {self._replaced(path)}."
        self._asked_about = path
        self.problem.show(line(question, "warning"))
        return False


def _unused_name(wanted: Path) -> str:
    numbered = (f"{wanted.stem}-{number}{wanted.suffix}" for number in count(2))
    return next(filterfalse(os.path.lexists, chain([wanted.name], numbered)))
