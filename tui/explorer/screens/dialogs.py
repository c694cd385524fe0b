"""Asking for the name of a file, and before anything is discarded."""

import os.path
from collections.abc import Callable
from pathlib import Path

from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Label

from solvers.core.text import quoted, visible
from tui.drawing.canvas import line
from tui.explorer.screens.base import Dialog
from tui.explorer.widgets.fields import TextField
from tui.explorer.widgets.panel import Panel
from tui.session.library.file_status import status_of


class DiscardDialog(Dialog):
    # The key that opened the dialog does not confirm it, since a key is easily pressed twice by accident.
    BINDINGS = [Binding("ctrl+s", "save"), Binding("d", "discard")]

    def __init__(
        self, title: str, text: str, *, save: Callable[[], object], discard: Callable[[], object]
    ) -> None:
        keys = "Ctrl+S saves as a file · d discards · Esc stays"
        super().__init__(title, keys, Panel(line(visible(text)), wraps=True))
        self._save = save
        self._discard = discard

    def action_save(self) -> None:
        self.dismiss()
        self._save()

    def action_discard(self) -> None:
        self.dismiss()
        self._discard()


class FileDialog(Dialog):
    """Asks for a file's name. It stays open until the file has been used, so a slip can be put right."""

    verb = "open"

    def __init__(self, title: str, use: Callable[[Path], object], suggestion: str = "") -> None:
        self.use = use
        self.file_name = TextField(suggestion)
        self.problem = Panel(wraps=True)
        field = Horizontal(Label("File"), self.file_name)
        super().__init__(title, f"Enter {self.verb}s · Esc cancels", field, self.problem)

    def on_input_changed(self) -> None:
        self.problem.show()

    def action_submit(self, is_confirmed: bool = False) -> None:
        name = self.file_name.value.strip()
        path = Path(os.path.expanduser(name))  # noqa: PTH111  # Path.expanduser raises for an unknown user
        cannot = f"Cannot {self.verb} {quoted(name)}"
        try:
            if not name:
                self.problem.show(line("Type the name of a file.", "error"))
            elif status_of(path).is_special:  # Reading or writing a pipe might never end.
                what = "a folder" if path.is_dir() else "not an ordinary file"
                self.problem.show(line(f"{cannot}: it is {what}", "error"))
            elif self.accepts(path, is_confirmed):
                self.use(path)
                self.dismiss()
        except OSError as error:
            self.problem.show(line(f"{cannot}: {error.strerror}", "error"))

    def accepts(self, path: Path, is_confirmed: bool) -> bool:
        """Whether the file may be used now. `SaveDialog` overrides this to ask first."""
        return True


class SaveDialog(FileDialog):
    """Asks for a name to save under, and again before it replaces a file."""

    # Ctrl+S confirms that a file may be replaced. A letter such as `y` might be the start of a new name.
    BINDINGS = [Binding("ctrl+s", "submit(True)")]
    verb = "save"

    def __init__(
        self, title: str, suggestion: str, write: Callable[[Path], object], loss: Callable[[Path], str]
    ) -> None:
        """`loss` names what saving under a name would replace, if anything, or raises OSError to refuse."""
        super().__init__(title, write, _unused_name(Path(suggestion)))
        self._loss = loss

    def accepts(self, path: Path, is_confirmed: bool) -> bool:
        loss = self._loss(path)
        if not loss:
            return True
        question = line(f"{quoted(str(path))} exists. Ctrl+S replaces {loss}.", "warning")
        was_asked = question in self.problem.lines  # Ctrl+S counts only once the question is on the screen.
        self.problem.show(question)
        return was_asked and is_confirmed


def _unused_name(wanted: Path) -> str:
    """The wanted name or, if that is taken, the first free one of `name-2`, `name-3` and so on."""
    name, number = wanted.name, 1
    while os.path.lexists(name):
        number += 1
        name = f"{wanted.stem}-{number}{wanted.suffix}"
    return name
