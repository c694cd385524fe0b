"""A draft is a puzzle that has no file: an edited, a pasted or a generated one."""

from contextlib import suppress
from typing import Any, NamedTuple
from uuid import uuid4

from solvers.core.progress import OnProgress, no_progress
from solvers.generating import DIFFICULTIES, PuzzleSpec, generate
from solvers.kinds import KINDS, judge_input


def new_id() -> str:
    """Each version of a draft has an id of its own, so two explorers that edit it both keep their work."""
    return uuid4().hex


class Draft(NamedTuple):
    """One row of the store's table of drafts."""

    id: str
    title: str
    text: str
    case_title: str = ""
    covered: bool = False
    spec: str = ""
    """For a generated puzzle: its kind, size and difficulty."""
    original: str = ""
    """For an edited puzzle: its judge input before the first change."""
    origin: bytes = b""
    """For an edited puzzle: the file that the original is in, if any. Its name need not be valid text."""
    number: int = 1
    """For an edited puzzle: the original's case number."""
    rows: int = 0
    columns: int = 0
    """`rows` and `columns` are a maze's size in the editor. Its text does not state a size."""

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Draft":
        """The draft in a row of the table.

        SQLite lets a column hold any type. A value whose type differs from that of its field's default
        is replaced by the default.
        """
        empty_draft = cls(id="", title="", text="")
        defaults = tuple(empty_draft)
        values: list[Any] = []
        for value, default in zip(row, defaults, strict=True):
            stored_type = int if isinstance(default, bool) else type(default)  # SQLite has no booleans.
            values.append(value if isinstance(value, stored_type) else default)
        return cls(*values)

    @property
    def is_worth_keeping(self) -> bool:
        """False while an edited puzzle is the same as its original."""
        return self.text != self.original


def generated_draft(spec: PuzzleSpec, seed: int, title: str, on_progress: OnProgress = no_progress) -> Draft:
    """Raises SpecError if no such puzzle can be made."""
    puzzles = list(generate(spec, seed, on_progress=on_progress))
    return Draft(
        id=new_id(),
        title=title,
        text=judge_input(puzzles),
        case_title=f"Seed {seed}",
        covered=KINDS[spec.kind].answer_is_route,
        spec=f"{spec.kind} {spec.size} {spec.difficulty}",
        rows=spec.rows,
        columns=spec.columns,
    )


def parse_spec(words: str) -> PuzzleSpec | None:
    """The spec that the store has as `abbott 9x9 hard`, if it makes sense."""
    with suppress(ValueError):
        kind, size, difficulty = words.split()
        if kind in KINDS and difficulty in DIFFICULTIES:
            return PuzzleSpec.parse(kind, size, difficulty)
    return None
