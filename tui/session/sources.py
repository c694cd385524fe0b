"""Bringing text into the session and out of it: pasting, generating, saving and comparing."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from solvers.core.progress import OnProgress
from solvers.core.reading import InputError
from solvers.core.text import counted
from solvers.files import PuzzleFile, read_text
from solvers.generating import DIFFICULTIES, PuzzleSpec, SpecError, generate, new_seed
from solvers.kinds import KINDS, judge_input, kind_of
from solvers.writing import write_file
from tui.session.library.documents import Contents, Document
from tui.session.play.notes import sentence
from tui.session.session import QUICKLY_READ_BYTES, READER, Session

GENERATOR = "generator"


def paste(session: Session, text: str) -> None:
    def show(file: PuzzleFile) -> None:
        if file.puzzles:
            session.add(Document(f"Pasted {next(session.paste_numbers)}").load(Contents(file)))
        else:
            session.warn(str(file.error or "The pasted text holds no puzzles."))

    is_small = len(text) <= QUICKLY_READ_BYTES
    session.jobs.start("paste", "reading", lambda on_progress: read_text(text, "<paste>"), show, is_small)


def generate_puzzle(session: Session, spec: PuzzleSpec) -> None:
    session.last_spec = spec
    _generate(session, spec, new_seed(), f"making a new {spec}", session.add)


def reopen_generated(session: Session) -> None:
    """Makes the last generated puzzle again. It opens if it was open, or is listed if a ride is under way."""

    def show(document: Document) -> None:
        if session.settings.was_on_generated:
            session.last_spec = document.spec
            session.add(document)
        elif document.case(0).fingerprint in session.store.unfinished:
            session.library.opened.append(document)
            session.tree.rebuild()
            session.changed()
        else:
            session.choose(replace(session.settings, last_generated=""))

    match session.settings.last_generated.split() if session.resumes_last_puzzle else []:
        case [kind, size, difficulty, seed] if kind in KINDS and difficulty in DIFFICULTIES:
            with suppress(ValueError):  # the store has been tampered with
                spec = PuzzleSpec.parse(kind, size, difficulty)
                _generate(session, spec, int(seed), f"making your {spec} again", show)


def _generate(
    session: Session, spec: PuzzleSpec, seed: int, activity: str, done: Callable[[Document], None]
) -> None:
    def make(on_progress: OnProgress) -> PuzzleFile | SpecError:
        try:
            return PuzzleFile(list(generate(spec, seed, on_progress=on_progress)), [])
        except SpecError as error:
            return error

    def show(made: PuzzleFile | SpecError) -> None:
        if isinstance(made, SpecError):
            session.warn(sentence(str(made)))
        else:
            title = f"{spec.difficulty.title()} {KINDS[spec.kind].noun}"
            document = Document(title, is_challenge=True, spec=spec, seed=seed, case_title=f"Seed {seed}")
            done(document.load(Contents(made)))

    session.jobs.start(GENERATOR, activity, make, show)


def save(session: Session, path: Path) -> None:
    """Makes a file of the open document, which then follows it. Raises OSError.

    Of a bundled group only the open puzzle is saved, as a new document.
    """
    document = session.document
    puzzles = [document.puzzles[session.index]] if document.entries else document.puzzles
    write_file(path, judge_input(puzzles))
    if document.entries:
        session.add(Document(path.name, path, is_challenge=True))
    else:
        document.path, document.title, document.spec = path, path.name, None
        session.tree.rebuild()
    saved, side = f"Saved {counted(len(puzzles), 'puzzle')} as {path}.", kind_of(puzzles[0]).judge_side
    if any(max(puzzle.rows, puzzle.columns) > side for puzzle in puzzles):
        session.warn(f"{saved} It is larger than the {side}×{side} that the judge allows.")
    else:
        session.tell(saved)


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
