"""Where puzzles come from and go to: pasting, generating, discarding and comparing."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from solvers.core.progress import OnProgress
from solvers.files import PuzzleFile, read_text
from solvers.generating import PuzzleSpec, new_seed
from solvers.kinds import KINDS
from tui.session.library.documents import QUICKLY_READ_BYTES, Contents, Document
from tui.session.saved.draft import Draft, generated_draft, new_id
from tui.session.session import READER, Session


def paste(session: Session, text: str) -> None:
    text = text.replace("\r\n", "\n").replace("\r", "\n")  # A terminal sends each line's end as CR.

    def read(on_progress: OnProgress) -> PuzzleFile:
        return read_text(text, "<paste>")

    def show(file: PuzzleFile) -> None:
        if file.puzzles:
            draft = Draft(id=new_id(), title=session.drafts.numbered("Pasted"), text=text)
            session.add_draft(draft, Contents(file.puzzles, file.warnings, file.error))
        else:
            session.warn(str(file.error or "The pasted text holds no puzzles."))

    is_short = len(text) <= QUICKLY_READ_BYTES
    session.jobs.start("paste", "reading", read, show, quick=is_short, cancellable=True)


def generate_puzzle(session: Session, spec: PuzzleSpec) -> None:
    title = session.drafts.numbered(f"{spec.difficulty.title()} {KINDS[spec.kind].noun}")
    make = partial(generated_draft, spec, new_seed(), title)
    session.jobs.start("generator", f"making your {spec}", make, session.add_draft, cancellable=True)


def discard(session: Session, document: Document) -> None:
    """Deletes a draft. If it was open, the draft before it opens, or else a bundled puzzle."""
    drafts = session.drafts
    if document not in drafts.children:  # It was the oldest generated puzzle, and a new one pushed it out.
        return
    place = drafts.children.index(document)
    drafts.remove(document)
    if document is not session.document:
        session.tree.rebuild()
    elif drafts.children:
        place_before = max(0, place - 1)
        session.open(drafts.children[place_before])
    else:
        bundled = session.library.bundled_case(session.settings.last_puzzle)
        session.open(bundled.document, bundled.index)


def can_go_on(session: Session) -> bool:
    return bool(session.document.spec or session.neighbour(1))


def go_on(session: Session) -> None:
    """Opens the next puzzle or, after a generated one, makes another like it."""
    if session.document.spec:
        generate_puzzle(session, session.document.spec)
    else:
        session.step_case(1)


def compare(session: Session, document: Document, output: Path) -> None:
    """Judges a program's output for a file, and opens its first failure. Raises OSError."""
    # At the top of the file, this import would delay every first frame.
    from solvers.checking.verdicts import read_output

    output.stat()  # A mistyped name raises here, while the dialog is still open to correct it.

    def judge(on_progress: OnProgress) -> tuple[str, Contents]:
        text = read_output(str(output))
        copy = replace(document, output=text)  # A job's thread must not change the document itself.
        return text, copy.read(on_progress)

    def show(judged: tuple[str, Contents]) -> None:
        text, contents = judged
        document.output = text
        document.load(contents)
        session.open(document, document.first_failure)
        if session.game:
            session.game.leave_replay()  # This also puts the verdict in the status line.

    session.jobs.start(READER, "comparing", judge, show, cancellable=True)
