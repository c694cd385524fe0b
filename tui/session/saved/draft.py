"""A draft is a puzzle that has no file: an edited, a pasted or a generated one."""

import os
from typing import Any, NamedTuple
from uuid import uuid4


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
    """For an edited puzzle: its judge input before the first change. The rest are also for edited ones."""
    origin: str = ""
    """The file that the original is in, if any."""
    number: int = 1
    """The original's case number."""
    rows: int = 0
    columns: int = 0
    """A maze's size, which its text does not state."""

    def row(self) -> tuple[object, ...]:
        # A file's name need not be valid text.
        return *self[:7], os.fsencode(self.origin), *self[8:]

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Draft":
        """SQLite's columns take any type, so a damaged one gets its default."""
        values = *row[:7], os.fsdecode(row[7]) if isinstance(row[7], bytes) else "", *row[8:]
        pairs = zip(values, cls("", "", ""), strict=True)
        return cls._make(value if isinstance(default, type(value)) else default for value, default in pairs)
