"""Hands the terminal to the player's text editor, and takes it back."""

import os
import subprocess
from contextlib import nullcontext
from typing import Any

from textual.app import App

from solvers.core import system
from tui.session.session import Session


def find_editor(session: Session) -> list[str]:
    """The editor's command. If there is none, the player is told what to do, and the list is empty."""
    setting = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "")
    try:
        editor = system.split_command(setting)
    except ValueError as error:
        session.warn(f"Your editor's command cannot be read: {error}.")
        return []
    if not editor:
        session.warn(f"No editor is set. Quit, type {system.HOW_TO_SET_AN_EDITOR}, and start again.")
    return editor


def edit_text(app: App[Any], session: Session, editor: list[str]) -> None:
    assert session.document.path
    session.tick()  # This saves the ride, in case the editor never returns.
    # A headless app, as in the tests, has no terminal to hand over.
    terminal_handed_over = nullcontext() if app.is_headless else app.suspend()
    with terminal_handed_over, system.keyboard_left_to_a_child():
        try:
            command = [*editor, str(session.document.path.absolute())]
            subprocess.run(system.startable(command), check=False)
        except OSError as error:
            session.warn(f"Your editor, {editor[0]}, cannot be started: {error.strerror}.")
    session.follow_the_file()
    session.changed()
