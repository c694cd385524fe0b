"""Saving puzzles, pictures and copied text, so that nothing that is in a file already is lost.

Each `loss_by_…` function tells the save dialog what saving would replace. Its words end the dialog's sentence
"The file exists. Ctrl+S replaces …". They are empty if nothing would be lost.
"""

import errno
import os
from pathlib import Path

from solvers.core.puzzle import AnyPuzzle
from solvers.core.text import counted
from solvers.files import read_file, read_text, with_case_replaced
from solvers.kinds import judge_input, kind_of
from solvers.writing import is_same_file, refuse_to_replace, refuse_unless_empty, write_file
from tui.session.library.documents import Case, Document
from tui.session.saved.draft import Draft
from tui.session.session import Session


def loss_by_picture(path: Path) -> str:
    """What saving a picture would replace, if anything. Raises OSError for a name that is not a picture's."""
    if not path.name.lower().endswith((".svg", ".png")):
        raise OSError(errno.EINVAL, "a picture's name must end in .svg or .png")
    return "all of it" if path.exists() else ""


def loss_by_text(path: Path) -> str:
    """Copied text may replace nothing, so this raises OSError for any file that is not empty."""
    refuse_unless_empty(path)
    return ""


def loss_by_puzzles(case: Case, path: Path) -> str:
    """What `save` would replace, if anything. Raises OSError if that is not allowed."""
    if draft := _edited_from(case, path):
        index = _place_of_the_original(draft, _text_of(path))
        return f"case {index + 1}, and keeps the rest"
    refuse_to_replace(path)
    count = len(read_file(path).puzzles)
    return f"the {counted(count, 'puzzle')} in it" if count else ""


def save(session: Session, case: Case, path: Path) -> None:
    """Writes a case's document to a file. From then on, the document shows that file. Raises OSError.

    Of a bundled group only that case is written, and the group stays as it is.
    """
    is_bundled = case.document.is_bundled
    puzzles = [case.puzzle] if is_bundled else case.document.puzzles
    if draft := _edited_from(case, path):
        index = _write_over_the_original(draft, case.puzzle, path)
        message = f"Saved case {index + 1} of {path}."
    else:
        refuse_to_replace(path)
        # A draft or piped text is saved letter for letter. Other documents keep no text, only puzzles.
        text = case.document.text or judge_input(puzzles)
        write_file(path, text)
        index = case.index
        message = f"Saved {counted(len(puzzles), 'puzzle')} as {path}."
    if not is_bundled:
        _turn_into_a_file(session, case.document, path, index)

    limit = kind_of(case.puzzle).judge_side
    is_too_large = any(puzzle.rows > limit or puzzle.columns > limit for puzzle in puzzles)
    if is_too_large:
        session.warn(f"{message} It is larger than the {limit}×{limit} that the judge allows.")
    else:
        session.tell(message)


def open_saved(session: Session, case: Case, path: Path) -> None:
    """Opens the file that a case has just been saved as, unless that is open already."""
    open_path = session.document.path
    if not (open_path and is_same_file(open_path, path)):
        new = Document(path.name, starts_covered=case.document.starts_covered)
        session.open(_list_as_file(session, new, path))


def _edited_from(case: Case, path: Path) -> Draft | None:
    """The case's draft, if it is an edited copy of a case in that very file."""
    draft = case.document.draft
    if draft and draft.origin and is_same_file(os.fsdecode(draft.origin), path):
        return draft
    return None


def _text_of(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8")
    except UnicodeDecodeError:
        raise OSError(errno.EILSEQ, "it is not in UTF-8; choose another name") from None


def _place_of_the_original(draft: Draft, text: str) -> int:
    """The index that an edited case's original has in its file now. Raises OSError if it has gone."""
    puzzles = read_text(text).puzzles
    places = [index for index, puzzle in enumerate(puzzles) if judge_input([puzzle]) == draft.original]
    if not places:
        raise OSError(errno.EEXIST, "the case that you edited has changed in it; choose another name")
    # The file may hold the same puzzle twice. The one that is still in the original's place is meant.
    old_place = draft.number - 1
    return old_place if old_place in places else places[0]


def _write_over_the_original(draft: Draft, puzzle: AnyPuzzle, path: Path) -> int:
    """Changes only the edited case in its own file, and returns that case's index."""
    text = _text_of(path)
    index = _place_of_the_original(draft, text)
    write_file(path, with_case_replaced(text, index, puzzle))
    return index


def _turn_into_a_file(session: Session, document: Document, path: Path, index: int) -> None:
    """Lists a saved document as its file. If it was open, the file opens at that index."""
    session.drafts.remove(document)
    file = _list_as_file(session, document, path)
    if document is not session.document:
        session.tree.rebuild()
        return
    session.open(file, index)
    game = session.game
    if game and game.solution:
        # The answer may state the case's number, which saving can change. So it is written again.
        game.answer = game.solution.answer(game.case.number)


def _list_as_file(session: Session, document: Document, path: Path) -> Document:
    """Reads a file into the browser's document for it. If there is none yet, `document` becomes that."""
    library = session.library
    listed_files = [*library.opened, *library.folder.puzzle_files()]
    for listed in listed_files:
        if listed.path and is_same_file(listed.path, path):
            return listed.load(listed.read())
    document.path = path
    document.title = path.name
    document.piped_text = ""
    if document not in library.opened:
        library.opened.append(document)
    return document.load(document.read())
