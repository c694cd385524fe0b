"""Editing on the board. The changes go into a copy, which stays in the browser like a pasted puzzle."""

from collections.abc import Callable

from solvers.core.editing import EditError
from solvers.files import PuzzleFile
from solvers.generating import PuzzleSpec
from solvers.kinds import KINDS
from tui.session.library.documents import Contents, Document
from tui.session.play.editor import Editor
from tui.session.play.history import RefusedError
from tui.session.play.notes import sentence
from tui.session.session import Session


def start(session: Session) -> None:
    """Edits the open puzzle. If it was edited before, the cursor and the history are as they were left."""
    if not (game := session.game):
        return
    editor = next((each for each in session.editors if each.case is game.case), None)
    if not editor:
        session.editors.append(editor := Editor(game.case))
    game.leave_replay()
    session.editor, editor.refusal = editor, ""
    editor.measure(game)
    session.set_browsing(False)


def stop(session: Session) -> None:
    session.editor = None
    session.changed()


def start_blank(session: Session, spec: PuzzleSpec) -> None:
    kind = KINDS[spec.kind]
    blank = PuzzleFile([kind.edits.blank(spec.rows, spec.columns)], [])
    session.add(document := Document(f"My {kind.noun}").load(Contents(blank)))
    start(session)
    if session.editor:
        session.editor.copy = document


def edit(session: Session, action: Callable[[Editor], None]) -> None:
    """Does something in the editor, or says why that is refused. If the puzzle changes, all else follows."""
    editor, game = session.editor, session.game
    if not editor or not game:
        return
    before, editor.refusal = editor.now, ""
    try:
        action(editor)
    except (EditError, RefusedError) as refusal:
        editor.refusal = sentence(str(refusal))
    if editor.now is not before:
        _open_copy(session, editor, game.covered)
    session.changed()


def _open_copy(session: Session, editor: Editor, covered: bool) -> None:
    if not editor.copy or editor.copy.path:  # once saved, it is the player's file, and is left alone
        editor.copy = Document("Edited copy", case_title=editor.case.title)
        session.library.opened.append(editor.copy)
    editor.case = editor.copy.load(Contents(PuzzleFile([editor.now], []))).case(0)
    editor.case.set_cover(covered)
    session.open(editor.copy)
    assert session.game
    editor.measure(session.game)
