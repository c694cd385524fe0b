"""Bringing text into the session: pasting, generating and comparing."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from solvers.core.progress import OnProgress
from solvers.core.reading import InputError
from solvers.files import PuzzleFile, read_text
from solvers.generating import PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import KINDS, judge_input
from tui.session.library.collection import QUICKLY_READ_BYTES
from tui.session.library.documents import Contents, Document, parse_spec
from tui.session.play.notes import sentence
from tui.session.saved.draft import Draft, new_id
from tui.session.session import READER, Session

GENERATOR = "generator"
SEEDED = "generated"
"""The id of the draft that is made from a store of version 2, which has this word for "open last"."""


def paste(session: Session, text: str) -> None:
    text = text.replace("\r\n", "\n").replace("\r", "\n")  # a terminal sends each line's end as CR

    def show(file: PuzzleFile) -> None:
        if file.puzzles:
            draft = Draft(new_id(), session.library.numbered("Pasted"), text)
            session.store.replace_draft(None, draft)
            session.add(Document.of(draft).load(Contents(file)))
        else:
            session.warn(str(file.error or "The pasted text holds no puzzles."))

    is_small = len(text) <= QUICKLY_READ_BYTES
    session.jobs.start("paste", "reading", lambda on_progress: read_text(text, "<paste>"), show, is_small)


def generate_puzzle(session: Session, spec: PuzzleSpec) -> None:
    session.last_spec = spec
    _generate(session, GENERATOR, new_id(), spec, new_seed(), session.add)


def migrate_seeded_puzzle(session: Session) -> None:
    """Makes a draft of the generated puzzle that a store of version 2 has only as a seed."""

    def show(document: Document) -> None:
        session.choose(replace(session.settings, seeded_puzzle=""))
        if session.resumes_last_puzzle and session.settings.last_draft == SEEDED:
            session.add(document)

    words, _, seed = session.settings.seeded_puzzle.rpartition(" ")
    if (spec := parse_spec(words)) and seed.isdecimal() and SEEDED not in session.store.drafts:
        _generate(session, "migration", SEEDED, spec, int(seed), show)


def _generate(
    session: Session, slot: str, draft_id: str, spec: PuzzleSpec, seed: int, done: Callable[[Document], None]
) -> None:
    def make(on_progress: OnProgress) -> tuple[PuzzleFile, str] | SpecError:
        try:
            puzzles = list(generate(spec, seed, on_progress=on_progress))
        except SpecError as error:
            return error
        return PuzzleFile(puzzles, []), judge_input(puzzles)

    def show(made: tuple[PuzzleFile, str] | SpecError) -> None:
        if isinstance(made, SpecError):
            session.warn(sentence(str(made)))
            return
        file, text = made
        title = session.library.numbered(f"{spec.difficulty.title()} {KINDS[spec.kind].noun}")
        draft = Draft(
            draft_id, title, text, f"Seed {seed}", True, f"{spec.kind} {spec.size} {spec.difficulty}"
        )
        session.store.replace_draft(None, draft)
        done(Document.of(draft).load(Contents(file)))

    session.jobs.start(slot, f"making your {spec}", make, show)


def discard(session: Session) -> None:
    """Deletes the open draft, and opens the one before it, or else a bundled puzzle."""
    document, drafts = session.document, session.library.unsaved.children
    place = drafts.index(document)
    session.forget_draft(document)
    session.tree.rebuild()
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
    """Judges a program's output for the open file, and opens its first failure."""
    from solvers.checking.verdicts import read_output  # not at the top: it would delay every first frame

    document = session.document

    def judge(on_progress: OnProgress) -> tuple[str, Contents] | InputError:
        try:
            text = read_output(str(output))
        except InputError as error:
            return error
        return text, replace(document, output=text).read(on_progress)

    def show(judged: tuple[str, Contents] | InputError) -> None:
        if isinstance(judged, InputError):
            session.warn(str(judged))
            return
        document.output, contents = judged
        document.load(contents)
        session.tree.rebuild()
        session.open(document, document.first_failure)
        if session.game:
            session.game.leave_replay()  # which also says the verdict

    session.jobs.start(READER, "comparing", judge, show)
