"""Bringing text into the session: pasting, generating and comparing."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from solvers.core.progress import OnProgress
from solvers.files import PuzzleFile, read_text
from solvers.generating import PuzzleSpec, new_seed
from solvers.kinds import KINDS
from tui.session.library.collection import QUICKLY_READ_BYTES
from tui.session.library.documents import Contents
from tui.session.saved.draft import Draft, generated_draft, new_id
from tui.session.session import READER, Session


def paste(session: Session, text: str) -> None:
    text = text.replace("\r\n", "\n").replace("\r", "\n")  # a terminal sends each line's end as CR

    def show(file: PuzzleFile) -> None:
        if file.puzzles:
            session.add(Draft(new_id(), session.library.numbered("Pasted"), text), Contents(*file))
        else:
            session.warn(str(file.error or "The pasted text holds no puzzles."))

    is_small = len(text) <= QUICKLY_READ_BYTES
    session.jobs.start("paste", "reading", lambda on_progress: read_text(text, "<paste>"), show, is_small)


def generate_puzzle(session: Session, spec: PuzzleSpec) -> None:
    title = session.library.numbered(f"{spec.difficulty.title()} {KINDS[spec.kind].noun}")
    make = partial(generated_draft, spec, new_seed(), title)
    session.jobs.start("generator", f"making your {spec}", make, session.add)


def discard(session: Session) -> None:
    """Deletes the open draft, and opens the one before it, or else a bundled puzzle."""
    document, drafts = session.document, session.library.unsaved.children
    place = drafts.index(document)
    session.forget_draft(document)
    if drafts:
        session.open(drafts[max(0, place - 1)])
    else:
        bundled = session.library.bundled_case(session.settings.last_puzzle)
        session.open(bundled.document, bundled.index)


def can_go_on(session: Session) -> bool:
    return bool(session.document.spec or session.neighbour(1))


def go_on(session: Session) -> None:
    """To the next puzzle, or to another like a generated one."""
    if session.document.spec:
        generate_puzzle(session, session.document.spec)
    else:
        session.step_case(1)


def compare(session: Session, output: Path) -> None:
    """Judges a program's output for the open file, and opens its first failure. Raises OSError."""
    from solvers.checking.verdicts import read_output  # not at the top: it would delay every first frame

    document = session.document
    output.stat()  # so that a mistyped name can be put right at once

    def judge(on_progress: OnProgress) -> tuple[str, Contents]:
        text = read_output(str(output))
        return text, replace(document, output=text).read(on_progress)

    def show(judged: tuple[str, Contents]) -> None:
        document.output, contents = judged
        session.open(document.load(contents), document.first_failure)
        if session.game:
            session.game.leave_replay()  # which also says the verdict

    session.jobs.start(READER, "comparing", judge, show)
