"""Editing on the board. The changes go into a copy, which is a draft like a pasted puzzle."""

import os
from collections.abc import Callable

from solvers.core.editing import EditError
from solvers.generating import PuzzleSpec
from solvers.kinds import KINDS, judge_input
from tui.session.library.documents import Contents, Document
from tui.session.play.editor import Editor
from tui.session.play.history import RefusedError
from tui.session.play.notes import sentence
from tui.session.saved.draft import Draft, new_id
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


def start_blank(session: Session, spec: PuzzleSpec) -> None:
    kind = KINDS[spec.kind]
    blank = kind.edits.blank(spec.rows, spec.columns)
    text = judge_input([blank])
    draft = Draft(new_id(), session.library.numbered(f"My {kind.noun}"), text, original=text)
    session.add(draft, Contents([blank]))
    start(session)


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


def _open_copy(session: Session, editor: Editor, covered: bool) -> None:
    case, puzzle = editor.case, editor.now
    copy, old = case.document, case.document.draft
    if not (old and old.original):  # all else is the player's own, and is left alone
        title, text = session.library.numbered("Edited copy"), judge_input([case.puzzle])
        origin = os.fsencode(copy.path.absolute()) if copy.path else b""
        old = Draft(new_id(), title, text, case.title, covered, "", text, origin, case.number)
        session.library.unsaved.children.append(copy := Document.of(old))
    copy.text = judge_input([puzzle])
    copy.draft = old._replace(id=new_id(), text=copy.text, rows=puzzle.rows, columns=puzzle.columns)
    session.store.replace_draft(old, copy.draft)
    editor.case = copy.load(Contents([puzzle])).case(0)
    editor.case.set_cover(covered)
    session.open(copy)
    assert session.game
    editor.measure(session.game)
