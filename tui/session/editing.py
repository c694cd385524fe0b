"""Editing on the board. The changes go into a copy, which is a draft like a pasted puzzle."""

from collections.abc import Callable

from solvers.core.editing import EditError
from solvers.files import PuzzleFile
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
    blank = kind.edits.blank(spec.rows, spec.columns)
    text = judge_input([blank])
    draft = Draft(new_id(), session.library.numbered(f"My {kind.noun}"), text, original=text)
    session.add(Document.of(draft).load(Contents(PuzzleFile([blank], []))))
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
    session.changed()


def _open_copy(session: Session, editor: Editor, covered: bool) -> None:
    copy, puzzle = editor.case.document, editor.now
    if not (copy.draft and copy.draft.original):  # all else is the player's own, and is left alone
        copy = Document.of(_first_draft(session, editor.case, covered))
        session.library.unsaved.children.append(copy)
    old = copy.draft
    assert old
    copy.text = judge_input([puzzle])
    copy.draft = old._replace(id=new_id(), text=copy.text, rows=puzzle.rows, columns=puzzle.columns)
    session.store.replace_draft(old, copy.draft if copy.text != old.original else None)
    editor.case = copy.load(Contents(PuzzleFile([puzzle], []))).case(0)
    editor.case.set_cover(covered)
    session.open(copy)
    assert session.game
    editor.measure(session.game)


def _first_draft(session: Session, case: Case, covered: bool) -> Draft:
    title, text, path = (
        session.library.numbered("Edited copy"),
        judge_input([case.puzzle]),
        case.document.path,
    )
    origin = str(path.absolute()) if path else ""
    return Draft(new_id(), title, text, case.title, covered, original=text, origin=origin, number=case.number)
