"""The command that opens a puzzle's file in the player's own editor."""

import os
import shutil
from pathlib import Path

from solvers.core.system import split_command
from solvers.files import line_of_case
from tui.session.library.documents import Document

_PLUS_LINE = "vi vim nvim gvim mvim view nano pico emacs emacsclient micro kak joe jed mg ne mcedit gedit"
_FILE_AND_LINE = "hx helix subl zed"
_GO_TO = "code code-insiders codium cursor"

AT_A_LINE = {
    **dict.fromkeys(_PLUS_LINE.split(), ("+{line}", "{file}")),
    **dict.fromkeys(_FILE_AND_LINE.split(), ("{file}:{line}",)),
    **dict.fromkeys(_GO_TO.split(), ("--goto", "{file}:{line}")),
    "kate": ("--line", "{line}", "{file}"),
    "notepad++": ("-n{line}", "{file}"),
}
"""Any other editor is given only the file, in case it should take a number for a file's name."""


def chosen_editor() -> list[str]:
    """Empty if none is set. Raises ValueError if it cannot be split into words."""
    return split_command(os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", ""))


def command_to_edit(editor: list[str], path: Path, line: int) -> list[str]:
    # Debian's `editor` is a link to the real one.
    names = Path(editor[0]).stem.lower(), Path(os.path.realpath(shutil.which(editor[0]) or editor[0])).stem
    arguments = next((AT_A_LINE[name] for name in names if name in AT_A_LINE), ("{file}",))
    return [*editor, *(argument.format(file=path.absolute(), line=line) for argument in arguments)]


def line_to_edit(document: Document, index: int) -> int:
    """Where a case begins, or the line of the error that hides it."""
    file = document.contents.file if document.contents else None
    if not file or index >= len(file.puzzles):
        return (file and file.error and file.error.line) or 1
    return line_of_case(str(document.path), index)
