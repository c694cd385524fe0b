"""Saving the open puzzles as a file, so that nothing of theirs or of the file's is lost."""

import codecs
import errno
import os
from pathlib import Path

from solvers.core.text import counted
from solvers.files import read_file, read_text, with_case_replaced
from solvers.kinds import judge_input, kind_of
from solvers.writing import is_same_file, refuse_to_replace, refuse_unless_empty, write_file
from tui.session.library.documents import Document
from tui.session.session import Session

BOM = codecs.BOM_UTF8.decode()


def loss_by_picture(path: Path) -> str:
    """What saving a picture would replace, if anything. Raises OSError for a name that is not a picture's."""
    if not path.name.lower().endswith((".svg", ".png")):
        raise OSError(errno.EINVAL, "a picture's name must end in .svg or .png")
    return "all of it" if path.exists() else ""


def loss_by_text(path: Path) -> str:
    """Copied text may replace nothing, so this raises OSError for any file that is not empty."""
    refuse_unless_empty(path)
    return ""


def loss_by_puzzles(session: Session, path: Path) -> str:
    """What saving the open puzzles would replace, if anything. Raises OSError if that is not allowed."""
    _, index = _new_text(session, path)
    if index is not None:
        return f"case {index + 1}, and keeps the rest"
    count = len(read_file(path).puzzles)
    return f"the {counted(count, 'puzzle')} in it" if count else ""


def save(session: Session, path: Path) -> None:
    """Writes the open document, which then follows its file. Raises OSError.

    Of a bundled group only the open puzzle is written, and the group stays open.
    """
    document = session.document
    puzzles = [document.puzzles[session.index]] if document.entries else document.puzzles
    text, index = _new_text(session, path)
    write_file(path, text)
    if not document.entries:
        session.forget_draft(document)
        _open_as(session, document, path, session.index if index is None else index)
    what = counted(len(puzzles), "puzzle") + " as" if index is None else f"case {index + 1} of"
    saved, side = f"Saved {what} {path}.", kind_of(puzzles[0]).judge_side
    if any(max(puzzle.rows, puzzle.columns) > side for puzzle in puzzles):
        session.warn(f"{saved} It is larger than the {side}×{side} that the judge allows.")
    else:
        session.tell(saved)


def open_saved_copy(session: Session, path: Path) -> None:
    """After a bundled puzzle has been saved, leaves it for its file."""
    if session.document.entries:
        _open_as(session, Document("", starts_covered=session.document.starts_covered), path, 0)


def _new_text(session: Session, path: Path) -> tuple[str, int | None]:
    """All that the file is to hold and, if it is an edited case's own file, the index of that case."""
    document, draft = session.document, session.document.draft
    if not (draft and draft.origin and is_same_file(os.fsdecode(draft.origin), path)):
        refuse_to_replace(path)
        return document.text or judge_input([document.puzzles[session.index]]), None
    try:
        text = path.read_bytes().decode("utf-8")
    except UnicodeDecodeError:
        raise OSError(errno.EILSEQ, "it is not in UTF-8; choose another name") from None
    puzzles = read_text(text).puzzles
    places = [index for index, puzzle in enumerate(puzzles) if judge_input([puzzle]) == draft.original]
    if not places:
        raise OSError(errno.EEXIST, "the case that you edited has changed in it; choose another name")
    index = draft.number - 1 if draft.number - 1 in places else places[0]
    changed = with_case_replaced(text, index, document.puzzles[0])
    return BOM + changed.removeprefix(BOM) if text.startswith(BOM) else changed, index


def _open_as(session: Session, document: Document, path: Path, index: int) -> None:
    """Makes a document follow a file, unless the browser has that file already."""
    library = session.library
    listed = (each for each in [*library.opened, *library.folder.puzzle_files()] if each is not document)
    if twin := next((each for each in listed if each.path and is_same_file(each.path, path)), None):
        document = twin
    else:
        document.path, document.title, document.text = path, path.name, ""
        if document not in library.opened:
            library.opened.append(document)
    session.open(document.load(document.read()), index)
    if (game := session.game) and game.solution:  # an edited copy had its original's number
        game.answer = game.solution.answer(game.case.number)
