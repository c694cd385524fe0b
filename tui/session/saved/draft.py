"""A draft is a puzzle that has no file: an edited, a pasted or a generated one."""

from contextlib import suppress
from typing import Any, NamedTuple
from uuid import uuid4

from solvers.core.progress import OnProgress, no_progress
from solvers.generating import DIFFICULTIES, PuzzleSpec, generate
from solvers.kinds import KINDS, judge_input


def new_id() -> str:
    """Each change has an id of its own, so two explorers that edit one draft both keep their work."""
    return uuid4().hex


class Draft(NamedTuple):
    id: str
    title: str
    text: str
    case_title: str = ""
    covered: bool = False
    spec: str = ""
    """For a generated puzzle: its kind, size and difficulty."""
    original: str = ""
    """For an edited puzzle: its judge input before the first change. So are the next two."""
    origin: bytes = b""
    """The file that the original is in, if any. A file's name need not be valid text."""
    number: int = 1
    """The original's case number."""
    rows: int = 0
    columns: int = 0
    """A maze's size, which its text does not state."""

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Draft":
        """SQLite's columns take any type, so a damaged one gets its default."""
        pairs = zip(row, cls("", "", ""), strict=True)
        return cls._make(value if isinstance(default, type(value)) else default for value, default in pairs)


def generated_draft(spec: PuzzleSpec, seed: int, title: str, on_progress: OnProgress = no_progress) -> Draft:
    """Raises SpecError if no such puzzle can be made."""
    text = judge_input(list(generate(spec, seed, on_progress=on_progress)))
    covered, words = KINDS[spec.kind].answer_is_route, f"{spec.kind} {spec.size} {spec.difficulty}"
    return Draft(new_id(), title, text, f"Seed {seed}", covered, words, rows=spec.rows, columns=spec.columns)


def parse_spec(words: str) -> PuzzleSpec | None:
    """The spec that the store has as `abbott 9x9 hard`, if it makes sense."""
    with suppress(ValueError):
        kind, size, difficulty = words.split()
        if kind in KINDS and difficulty in DIFFICULTIES:
            return PuzzleSpec.parse(kind, size, difficulty)
    return None
