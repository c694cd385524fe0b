"""Editing on the board. The changes go into a copy, which is a draft like a pasted puzzle."""

import os
from collections.abc import Callable

from solvers.core.editing import EditError
from solvers.generating import PuzzleSpec
from solvers.kinds import KINDS, judge_input
from tui.session.library.documents import Case, Contents, Document
from tui.session.play.editor import Editor
from tui.session.play.history import RefusedError
from tui.session.play.notes import sentence
from tui.session.saved.draft import Draft, new_id
from tui.session.session import Session


def start(session: Session) -> None:
    """Edits the open puzzle. If it was edited before, the cursor and the history are as they were left."""
    if not session.game:
        return
    session.game.leave_replay()
    editor = _editor_for(session, session.game.case)
    editor.refusal = ""
    editor.line_colours = {}
    session.set_editor(editor)
    editor.measure(session.game)
    session.set_browsing(False)


def stop(session: Session) -> None:
    session.set_editor(None)


def start_blank(session: Session, spec: PuzzleSpec) -> None:
    kind = KINDS[spec.kind]
    blank = kind.edits.blank(spec.rows, spec.columns)
    title = session.drafts.numbered(f"My {kind.noun}")
    text = judge_input([blank])
    # The blank is its own original. So the editor makes no copy, and the store keeps it once it has changed.
    draft = Draft(id=new_id(), title=title, text=text, original=text)
    session.add_draft(draft, Contents([blank]))
    start(session)


def edit(session: Session, action: Callable[[Editor], None]) -> None:
    """Does something in the editor, or says why that is refused. A changed puzzle is kept as a draft."""
    editor = session.editor
    if not editor:
        return
    before = editor.now
    editor.refusal = ""
    try:
        action(editor)
    except (EditError, RefusedError) as refusal:
        editor.refusal = sentence(str(refusal))
    if editor.now is not before:
        _keep_and_show(session, editor)


def _editor_for(session: Session, case: Case) -> Editor:
    for editor in session.editors:
        if editor.case is case:
            return editor
    editor = Editor(case)
    session.editors.append(editor)
    return editor


def _keep_and_show(session: Session, editor: Editor) -> None:
    """Keeps the editor's puzzle in a draft, and opens that."""
    was_covered = editor.case.is_covered
    copy = _copy_to_change(session, editor.case)
    session.drafts.change(copy, editor.now)
    # A changed puzzle is a new `Case`, so the editor and the cover must move over to it.
    editor.case = copy.case(0)
    editor.case.set_cover(was_covered)
    session.open(copy)
    assert session.game
    editor.measure(session.game)


def _copy_to_change(session: Session, case: Case) -> Document:
    """The draft that takes a case's changes. A file, a paste or a generated puzzle is never changed."""
    document = case.document
    if document.draft and document.draft.original:
        return document  # The editor made this draft itself.
    text = judge_input([case.puzzle])
    draft = Draft(
        id=new_id(),
        title=session.drafts.numbered("Edited copy"),
        text=text,
        case_title=case.title,
        covered=case.is_covered,
        original=text,
        origin=os.fsencode(document.path.absolute()) if document.path else b"",
        number=case.number,
    )
    return session.drafts.add(draft)
