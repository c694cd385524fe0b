"""Hands the terminal to the player's editor, and takes it back."""

import subprocess
from typing import Any

from textual.app import App

from solvers.core import system
from tui.explorer.terminal import lending_the_terminal
from tui.session.editor import chosen_editor, command_to_edit, line_to_edit
from tui.session.session import Session


def find_editor(session: Session) -> list[str]:
    """Empty if there is none, and then the player has been told what to do."""
    try:
        editor = chosen_editor()
    except ValueError as error:
        session.warn(f"Your editor's command cannot be read: {error}.")
        return []
    if not editor:
        session.warn(f"No editor is set. Quit, type {system.HOW_TO_SET_AN_EDITOR}, and start again.")
    return editor


def edit(app: App[Any], session: Session, editor: list[str]) -> None:
    document = session.document
    assert document.path
    session.tick()  # the ride is saved, in case the editor never returns
    command = command_to_edit(editor, document.path, line_to_edit(document, session.index))
    with lending_the_terminal(app):
        try:
            subprocess.run(system.startable(command), check=False)
        except OSError as error:
            session.warn(f"Your editor, {editor[0]}, cannot be started: {error.strerror}.")
    session.follow_the_file()
